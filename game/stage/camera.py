"""The view of the ground plane, where lengths are inches. It pans, zooms and shakes."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from random import Random
from time import perf_counter

import pygame
from pygame import FRect, Vector2

from game.stage import atelier
from game.stage.atelier import FIGURE_PAINTER, GROUND_PAINTER, Urgency
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.keeping import on_leaving
from game.stage.projection import Projection
from game.stage.shelf import Shelf
from game.stage.theme import LIVERIES

EASE = 4.5
"""How fast the camera closes on its goal, per second."""
CALM_MARGIN = 1.5
"""With reduced motion, a shot leaves this many times the room round its subject, and so moves less."""
CLOSEST = 2.0
HELD_CLOSER = 1.25
"""A held shot is for a small picture, so it may go this much closer than the closest."""
APRON = 2.5
"""Inches of ground beyond what the wide shot shows."""


class Camera:
    def __init__(self, wide_shot: FRect, closest: float = CLOSEST) -> None:
        self.wide_shot = wide_shot
        self.closest = closest
        self.viewport = self._screen = FRect(0, 0, 1, 1)
        self._centre = self._goal_centre = Vector2(wide_shot.center)
        self._zoom = self._goal_zoom = 1.0
        self._lead = (self._centre, self._zoom)
        """What it is closing on: the goal, or with reduced motion a point on its own way there."""
        self._shake = 0.0
        self._jolt = Vector2()
        self._rng = Random()
        self._held: FRect | None = None
        self._aim()

    def fit(self, viewport: FRect, screen: FRect) -> None:
        """Say which part of the screen is clear of panels."""
        self.viewport, self._screen = viewport, screen
        self._aim()

    def ground(self) -> FRect:
        """All of the plane that can come into view."""
        return self._view(Vector2(self.wide_shot.center), self.wide_inch).inflate(2 * APRON, 2 * APRON)

    def look_at(self, centre: Vector2, zoom: float) -> None:
        self._goal_centre, self._goal_zoom = Vector2(centre), min(max(zoom, 1), self.closest)

    def frame(self, *points: Vector2, margin: float = 4) -> None:
        """Go as close as will keep all the points in view."""
        margin *= CALM_MARGIN if COMFORT.is_calm else 1
        xs, ys = [point.x for point in points], [point.y for point in points]
        box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin, 2 * margin)
        self.look_at(Vector2(box.center), min(self.wide_shot.w / box.w, self.wide_shot.h / box.h))

    def pull_back(self) -> None:
        self.look_at(Vector2(self.wide_shot.center), 1)

    def goal(self) -> FRect:
        """What the viewport will show once the camera has come to rest."""
        size = Vector2(self.viewport.size) / (self.wide_inch * self._goal_zoom)
        return FRect(self._goal_centre - size / 2, size)

    def hold(self, shot: FRect) -> None:
        """Cut to this much of the plane, and from now on neither travel nor shake."""
        self._held = shot
        self._aim()

    def shake(self, units: float) -> None:
        self._shake = 0 if COMFORT.is_calm else units

    def update(self, seconds: float) -> None:
        share = 1 - math.exp(-EASE * seconds)
        centre, zoom = self._goal_centre, self._goal_zoom
        if COMFORT.is_calm:  # eased twice over, it gathers speed instead of starting with a jerk
            centre, zoom = self._lead[0].lerp(centre, share), pygame.math.lerp(self._lead[1], zoom, share)
            self._shake = 0
        self._lead = (centre, zoom)
        self._centre = self._centre.lerp(centre, share)
        self._zoom += (zoom - self._zoom) * share
        if self._centre.distance_to(self._goal_centre) < 0.02 and abs(self._zoom - self._goal_zoom) < 0.002:
            self._centre, self._zoom = self._lead = self._goal_centre, self._goal_zoom
        self._shake = max(0, self._shake - 30 * seconds)
        self._jolt = Vector2(self._shake, 0).rotate(self._rng.uniform(0, 360))
        self._aim()

    def is_still(self) -> bool:
        if self._held is not None:
            return True
        return (self._centre, self._zoom, self._shake) == (self._goal_centre, self._goal_zoom, 0)

    def to_screen(self, point: Vector2) -> Vector2:
        return (point - self._corner) * self.inch

    def to_plane(self, point: Vector2) -> Vector2:
        return point / self.inch + self._corner

    def lay(
        self,
        canvas: Canvas,
        paint: Callable[[float], pygame.Surface],
        radius: float,
        at: Vector2,
        alpha: float = 1,
    ) -> None:
        """Draw something round on the ground. It is painted once, at its largest, and scaled."""
        largest = round(radius * self.wide_inch * self.closest * canvas.unit) + 1
        middle, reach = self.to_screen(at), 3 * radius * self.inch
        image = atelier.picture_or_like(atelier.painter_key(paint), largest, paint, largest)
        if image is None or not canvas.rect.inflate(reach, reach).collidepoint(middle):
            return
        width = round(image.width * radius * self.inch * canvas.unit / largest)
        is_passing = atelier.is_patient() and abs(self._zoom - self._goal_zoom) > 0.03 * self._zoom
        canvas.stamp(_scaled(image, width, is_passing), middle, alpha)

    def _aim(self) -> None:
        """Work out the view once, as near the wanted one as the painted ground allows."""
        self.wide_inch = min(self.viewport.w / self.wide_shot.w, self.viewport.h / self.wide_shot.h)
        self.inch = self.wide_inch * self._zoom
        """Layout units to the inch."""
        view = self._view(self._centre + self._jolt / self.inch, self.inch)
        if self._held is not None:
            fitting = min(self.viewport.w / self._held.w, self.viewport.h / self._held.h)
            self.inch = min(max(fitting, self.wide_inch), self.wide_inch * self.closest * HELD_CLOSER)
            view = self._view(Vector2(self._held.center), self.inch)
        self._corner = Vector2(view.clamp(self.ground()).topleft)

    def _view(self, centre: Vector2, inch: float) -> FRect:
        return FRect(centre - Vector2(self.viewport.center) / inch, Vector2(self._screen.size) / inch)


_scalings: Shelf[pygame.Surface] = Shelf(8)
on_leaving(_scalings.clear)


def _scaled(image: pygame.Surface, width: int, is_rough: bool) -> pygame.Surface:
    key = (image, width, is_rough)
    if found := _scalings.get(key):
        return found
    scale = pygame.transform.scale_by if is_rough else pygame.transform.smoothscale_by
    made = scale(image, width / image.width)
    return _scalings.put(key, made, made)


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


class Backdrop:
    """The painted ground under a camera. It is painted once, large, and scaled to each view."""

    MOST_PIXELS = 6_000_000
    DRAFT_PIXELS = 300_000
    FRAMES_TO_SETTLE = 8
    LONGEST_VEIL = 5
    """Seconds, once there is a draft."""
    BARE = (16, 10, 8)
    """Until there is even a draft."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._painting: pygame.Surface | None = None
        self._covers = FRect()
        self._draft: tuple[pygame.Surface, FRect] | None = None
        self._wanted: Hashable = None
        self._made_for: Hashable = None
        self._frames_at_size = 0
        self._veiled_until = 0.0
        self._projection = Projection()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if self._is_stale(canvas, camera):
            self._repaint(canvas, camera)
        if self._painting is None:
            self._draw_draft(canvas, camera)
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
        return self._painting is None or (
            wanted != self._made_for and self._frames_at_size > self.FRAMES_TO_SETTLE
        )

    def _repaint(self, canvas: Canvas, camera: Camera) -> None:
        covers, wanted = camera.ground(), self._wanted
        sharp = camera.wide_inch * canvas.unit * camera.closest * 0.8
        job = self._job(covers, min(sharp, math.sqrt(self.MOST_PIXELS / (covers.w * covers.h))))

        def keep(painting: pygame.Surface) -> None:
            self._painting, self._covers, self._made_for, self._draft = painting, covers, wanted, None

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
        covers = camera.ground()

        def keep(draft: pygame.Surface) -> None:
            self._draft = draft, covers

        job = self._job(covers, math.sqrt(self.DRAFT_PIXELS / (covers.w * covers.h)))
        FIGURE_PAINTER.order(self, job, keep, Urgency.BARE)
        canvas.surface.fill(self.BARE)
        self._veiled_until = perf_counter() + self.LONGEST_VEIL
        atelier.note_bare_stage()

    def _show(self, canvas: Canvas, camera: Camera, painting: pygame.Surface, covers: FRect) -> None:
        scale = painting.width / covers.w
        corner = (camera.to_plane(Vector2()) - covers.topleft) * scale
        view = pygame.Rect(corner, Vector2(canvas.rect.size) / camera.inch * scale)
        whole = painting.get_rect()
        self._projection.draw(canvas.surface, painting, view.clamp(whole).clip(whole), camera.is_still())
        is_outgrown = self._made_for != self._wanted and not whole.inflate(4, 4).contains(view)
        if is_outgrown and (seen := view.clip(whole)):
            # Until the new painting comes, the old one's lines must still lie under the right feet.
            zoom = canvas.surface.width / view.w
            part = pygame.transform.scale_by(painting.subsurface(seen), zoom)
            canvas.surface.blit(part, (Vector2(seen.topleft) - view.topleft) * zoom)
