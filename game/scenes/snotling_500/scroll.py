"""The track's ground: which strips to paint, and how much of the work a frame can take."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from time import perf_counter

from pygame import Rect, Surface, Vector2

from game.scenes.snotling_500.projector import Projector
from game.scenes.snotling_500.strips import Mark as Mark
from game.scenes.snotling_500.strips import Strip, Strips
from game.stage import atelier
from game.stage.atelier import GROUND_PAINTER
from game.stage.backdrop import Backdrop, Painter, ground_job
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.projection import Projection

RACING = 1.8
"""The zoom for most of a race, at which the ground is drawn pixel for pixel."""

_LAYING_SECONDS, _MARKING_SECONDS = 0.001, 0.002
"""In each frame of the live window."""
_MOST_ON_THE_WAY = 3
_IN_STRIPS = Surface((1, 1))
"""Tells `Backdrop` that there is a painting, though not in one piece."""


class Scroll(Backdrop):
    """Painting a whole track at once would hold up the first frame. `marks` become part of the painting."""

    MOST_PIXELS = 16_000_000
    STRIP = 256
    MARKS_A_FRAME = 4
    """On each strip in the live window, since a match that is carried on brings hundreds at once."""
    BLEED = 32
    """Pixels painted and thrown away at each side of a strip, where the texture is not true."""

    def __init__(self, paint: Painter) -> None:
        super().__init__(paint)
        self.marks: list[Mark] = []
        self._strips: Strips | None = None
        self._former: Strips | None = None
        """The last whole painting, which is far sharper than the draft, until the next is whole too."""
        self._laying: dict[Strip, Iterator[None]] = {}
        self._projector = Projector()

    def forget(self) -> None:
        super().forget()
        self._strips, self._former, self._laying, self._projector = None, None, {}, Projector()

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        strips = self._strips_for(canvas, camera)
        view = _view(strips, canvas, camera)
        shown = strips.between(view.left, view.right)
        strips.hand_out(self.marks)
        if atelier.is_patient():
            _work_for(_LAYING_SECONDS, chain(*self._laying.values()))
            self._mark(sorted(shown, key=lambda strip: abs(strip.area.centerx - view.centerx)), strips.inch)
            self._order_strips(strips, view.centerx)
        else:
            for strip in shown:
                self._finish(strips, strip)
        if strips.is_whole():
            # The draft's smoothed bands are as large as the screen.
            self._former, self._projection = None, Projection()
        if all(strip.ground for strip in shown):
            self._projector.draw(canvas.surface, shown, view, camera.is_still())
        elif self._former and self._former.covers.contains(camera.shot()):
            view = _view(self._former, canvas, camera)
            self._projector.draw(
                canvas.surface, self._former.between(view.left, view.right), view, camera.is_still()
            )
        else:
            self._draw_draft(canvas, camera)

    def chores(self) -> Iterator[None]:
        """Paint ahead of the race, if no worker is doing so."""
        place = 0
        while self._strips and place < len(self._strips.all) and not GROUND_PAINTER.is_open:
            self._finish(self._strips, self._strips.all[place])
            self._strips.all[place].rest()
            place += 1
            yield

    def _strips_for(self, canvas: Canvas, camera: Camera) -> Strips:
        if self._is_stale(canvas, camera) or self._strips is None:
            if self._strips and self._strips.is_whole():
                self._former = self._strips
            covers = self._covers = camera.ground()
            sharpest = math.sqrt(self.MOST_PIXELS / (covers.w * covers.h))
            self._strips = Strips(covers, min(camera.wide_inch * RACING * canvas.unit, sharpest), self.STRIP)
            self._painting, self._window, self._made_for = _IN_STRIPS, canvas.surface.size, self._wanted
            self._laying = {}
        return self._strips

    def _mark(self, shown: list[Strip], inch: float) -> None:
        for strip in shown:
            strip.rub_out()
        marking = (islice(strip.catch_up(inch), self.MARKS_A_FRAME) for strip in shown)
        _work_for(_MARKING_SECONDS, chain.from_iterable(marking))

    def _order_strips(self, strips: Strips, middle: int) -> None:
        """Those nearest the `middle` of the view first."""
        self._laying = {strip: steps for strip, steps in self._laying.items() if not strip.ground}
        bare = [strip for strip in strips.all if not (strip.ground or strip in self._laying)]
        bare.sort(key=lambda strip: abs(strip.area.centerx - middle))
        for strip in bare[: max(0, _MOST_ON_THE_WAY - len(self._laying))]:
            GROUND_PAINTER.order(strip, self._strip_job(strips, strip), partial(self._take, strips, strip))

    def _strip_job(self, strips: Strips, strip: Strip) -> Callable[[], Surface]:
        area = strip.area.inflate(2 * self.BLEED, 0)
        return ground_job(self._paint, area.size, strips.origin - area.topleft, strips.inch)

    def _take(self, strips: Strips, strip: Strip, painted: Surface) -> None:
        if strips is self._strips and not strip.ground:
            self._laying.setdefault(strip, strip.lay(painted.subsurface((self.BLEED, 0), strip.area.size)))

    def _finish(self, strips: Strips, strip: Strip) -> None:
        if not (strip.ground or strip in self._laying):
            self._take(strips, strip, self._strip_job(strips, strip)())
        for _ in chain(self._laying.pop(strip, ()), strip.catch_up(strips.inch)):
            pass


def _view(strips: Strips, canvas: Canvas, camera: Camera) -> Rect:
    """The screen, in the painting's pixels."""
    zoom = camera.inch * canvas.unit / strips.inch
    corner = strips.origin + camera.to_plane(Vector2()) * strips.inch
    view = Rect(round(corner), [round(side / zoom) for side in canvas.surface.size])
    return view.clamp(strips.rect).clip(strips.rect)


def _work_for(seconds: float, steps: Iterable[None]) -> None:
    until = perf_counter() + seconds
    for _ in steps:
        if perf_counter() > until:
            return
