"""The painted ground under a camera."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING
from weakref import WeakSet

import pygame
from pygame import FRect, Vector2

from game.stage import atelier
from game.stage.atelier import FIGURE_PAINTER, GROUND_PAINTER, Urgency
from game.stage.canvas import Canvas
from game.stage.keeping import leave_place, on_leaving
from game.stage.projection import Projection, bleed_outwards, stretch
from game.stage.spooling import rest_picture
from game.stage.theme import LIVERIES

if TYPE_CHECKING:
    from game.stage.camera import Camera

Painter = Callable[[tuple[int, int], Callable[[Vector2], Vector2], float], pygame.Surface]
"""Paints the ground, given its size in pixels, where a point of the plane falls, and pixels to the inch.

It must pickle, since a worker may run it.
"""


def ground_job(
    paint: Painter, size: tuple[int, int], origin: Vector2, inch: float
) -> Callable[[], pygame.Surface]:
    """The painting, to be done in any process. `origin` is the pixel where the plane's own falls."""
    return partial(_paint_ground, paint, size, origin, inch, LIVERIES.wearers())


def _paint_ground(
    paint: Painter, size: tuple[int, int], origin: Vector2, inch: float, wearers: Sequence[int]
) -> pygame.Surface:
    with LIVERIES.worn_by(wearers):
        return paint(size, lambda point: origin + point * inch, inch)


def _on_a_clear_bench(job: Callable[[], pygame.Surface]) -> pygame.Surface:
    """For the figure painter, who would otherwise hold his parts and the ground's workings at once."""
    leave_place()
    return job()


class Backdrop:
    """It is painted once, large, and scaled to each view."""

    MOST_PIXELS = 6_000_000
    DRAFT_PIXELS = 300_000
    DRAFT_SPREAD = (1.1, 1.35)
    """The draft takes in more ground, to fill the edges when the results make the view draw back."""
    FRAMES_TO_SETTLE = 8
    LONGEST_VEIL = 5
    """Seconds, once there is a draft."""
    BARE = (16, 10, 8)
    """Until there is even a draft."""

    def __init__(self, paint: Painter) -> None:
        self.is_sidelined = False
        """Play is over, and the view has drawn back to make way for the results."""
        self._paint = paint
        self._painting: pygame.Surface | None = None
        self._covers = FRect()
        self._draft: tuple[pygame.Surface, FRect] | None = None
        self._wider: tuple[pygame.Surface, FRect] | None = None
        """Of the one shot that the results leave beside them, if that goes past the painting."""
        self._wanted: Hashable = None
        self._made_for: Hashable = None
        self._window = (0, 0)
        """Its size, when the painting was made."""
        self._frames_at_size = 0
        self._veiled_until = 0.0
        self._projection = Projection()
        _backdrops.add(self)

    def forget(self) -> None:
        """A Festival comes back to its fair, which is veiled and painted again as its figures are."""
        self._painting, self._draft, self._wider, self._projection = None, None, None, Projection()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if self._is_stale(canvas, camera):
            lacks_only_edges = self._painting and self._window == canvas.surface.size
            is_passing = self.is_sidelined and lacks_only_edges and atelier.is_patient()
            (self._widen if is_passing else self._repaint)(canvas, camera)
        if self._painting is None:
            self._draw_draft(canvas, camera)
        elif self._wider and self.is_sidelined and self._wider[1].contains(camera.shot()):
            rest_picture(self._painting)
            self._show(canvas, camera, *self._wider)
        else:
            self._show(canvas, camera, self._painting, self._covers)

    def is_veiled(self) -> bool:
        """From when it has no ground until all that stands on it has some picture."""
        if not (atelier.is_patient() and FIGURE_PAINTER.has_gaps()):
            self._veiled_until = 0
        return perf_counter() < self._veiled_until

    def _is_stale(self, canvas: Canvas, camera: Camera) -> bool:
        """While a window is being dragged to a new size, the old painting is stretched instead."""
        wanted = (canvas.surface.size, tuple(camera.ground()))
        self._frames_at_size = self._frames_at_size + 1 if wanted == self._wanted else 0
        self._wanted = wanted
        if self._painting is None:
            return True
        # The results narrow the view, which is no reason to paint it all again.
        will_do = self._window == canvas.surface.size and self._covers.contains(camera.shot())
        return wanted != self._made_for and self._frames_at_size > self.FRAMES_TO_SETTLE and not will_do

    def _widen(self, canvas: Canvas, camera: Camera) -> None:
        """A second painting at full size, and a process to paint it, would be the peak of our memory."""
        covers, window = camera.shot().inflate(1, 1), self._window

        def keep(painting: pygame.Surface) -> None:
            self._wider = (painting, covers) if window == self._window else None

        if camera.is_still() and not (self._wider and self._wider[1].contains(camera.shot())):
            job = partial(_on_a_clear_bench, self._job(covers, camera.inch * canvas.unit))
            FIGURE_PAINTER.order((self, self._wanted), job, keep, Urgency.EXTRA)

    def _repaint(self, canvas: Canvas, camera: Camera) -> None:
        covers, wanted, window = camera.ground(), self._wanted, canvas.surface.size
        sharp = camera.wide_inch * canvas.unit * camera.closest * 0.8
        job = self._job(covers, min(sharp, math.sqrt(self.MOST_PIXELS / (covers.w * covers.h))))

        def keep(painting: pygame.Surface) -> None:
            self._painting, self._covers, self._made_for = painting, covers, wanted
            self._window, self._wider = window, None
            self._projection = Projection()  # the old one holds the old painting

        if atelier.is_patient():
            GROUND_PAINTER.order((self, wanted), job, keep)
        else:
            keep(job())

    def _job(self, covers: FRect, inch: float) -> Callable[[], pygame.Surface]:
        size = (round(covers.w * inch), round(covers.h * inch))
        return ground_job(self._paint, size, Vector2(covers.topleft) * -inch, inch)

    def _draw_draft(self, canvas: Canvas, camera: Camera) -> None:
        if self._draft:
            self._show(canvas, camera, *self._draft)
            return
        self._order_draft(camera)
        canvas.surface.fill(self.BARE)
        self._veiled_until = perf_counter() + self.LONGEST_VEIL
        atelier.note_bare_stage()

    def _order_draft(self, camera: Camera) -> None:
        covers = camera.ground().scale_by(*self.DRAFT_SPREAD)

        def keep(draft: pygame.Surface) -> None:
            self._draft = draft, covers

        job = self._job(covers, math.sqrt(self.DRAFT_PIXELS / (covers.w * covers.h)))
        FIGURE_PAINTER.order(self, job, keep, Urgency.BARE)

    def _show(self, canvas: Canvas, camera: Camera, painting: pygame.Surface, covers: FRect) -> None:
        view, whole = _view_of(canvas, camera, painting, covers), painting.get_rect()
        is_current = painting is self._painting and self._made_for == self._wanted
        if is_current or whole.inflate(4, 4).contains(view):
            self._projection.draw(canvas.surface, painting, view.clamp(whole).clip(whole), camera.is_still())
        else:
            self._piece_together(canvas, camera, painting, covers)

    def _piece_together(
        self, canvas: Canvas, camera: Camera, painting: pygame.Surface, covers: FRect
    ) -> None:
        """Until the new painting comes, the old one's lines must still lie under the right feet."""
        self._projection = Projection()  # the old one's bands are as large as the screen
        if atelier.is_patient() and not (self._draft and self._draft[1].contains(camera.ground())):
            self._order_draft(camera)  # it comes far sooner than the new painting
        layers = [self._draft] if self._draft and self._draft[0] is not painting else []
        laid = [part for layer in (*layers, (painting, covers)) if (part := _lay(canvas, camera, *layer))]
        if laid:
            bleed_outwards(canvas.surface, laid[0].unionall(laid))
        else:
            stretch(painting, canvas.surface)


def _view_of(canvas: Canvas, camera: Camera, painting: pygame.Surface, covers: FRect) -> pygame.Rect:
    """The screen, in the painting's pixels."""
    scale = painting.width / covers.w
    corner = (camera.to_plane(Vector2()) - covers.topleft) * scale
    return pygame.Rect(corner, round(Vector2(canvas.rect.size) / camera.inch * scale))


def _lay(canvas: Canvas, camera: Camera, painting: pygame.Surface, covers: FRect) -> pygame.Rect | None:
    """Draw as much of the screen as the painting reaches, and say how much that is."""
    view = _view_of(canvas, camera, painting, covers)
    if not (seen := view.clip(painting.get_rect())):
        return None
    zoom = canvas.surface.width / view.w
    near, far = (
        round((Vector2(corner) - view.topleft) * zoom) for corner in (seen.topleft, seen.bottomright)
    )
    if not (share := pygame.Rect(near, far - near).clip(canvas.surface.get_rect())):
        return None
    stretch(painting.subsurface(seen), canvas.surface.subsurface(share))
    return share


_backdrops: WeakSet[Backdrop] = WeakSet()


def _forget_all() -> None:
    for backdrop in _backdrops:
        backdrop.forget()


on_leaving(_forget_all)


def draw_veil(canvas: Canvas) -> None:
    """`veil.draw_veil`, for programs that import it from here."""
    from game.stage import veil  # it imports this module

    veil.draw_veil(canvas)
