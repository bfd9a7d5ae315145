"""The track's ground, painted strip by strip, and the marks that wagons leave on it."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.stage import atelier
from game.stage.atelier import GROUND_PAINTER
from game.stage.backdrop import Backdrop, Painter, ground_job
from game.stage.camera import Camera
from game.stage.canvas import Canvas

RACING = 1.8
"""The zoom for most of a race, at which the ground is drawn pixel for pixel."""


class Mark(NamedTuple):
    at: Vector2
    picture: Callable[[float], pygame.Surface]
    """Given the pixels to an inch."""

    def __copy__(self) -> "Mark":
        """It never changes, so a replay's copies of the track share it."""
        return self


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
        self._inch = 1.0
        self._marked: dict[int, list[Mark]] = {}
        """For each strip that has been painted, the marks that it is up to date with."""
        self._covered: dict[int, list[tuple[int, pygame.Rect, pygame.Surface]]] = {}
        """For each strip, what each mark on it hides, so that a replay can be wound back."""
        self._former: tuple[pygame.Surface, pygame.FRect] | None = None
        """The last whole painting, which is far sharper than the draft, until the next is whole too."""

    def forget(self) -> None:
        super().forget()
        self._former = None

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        painting = self._stretch_canvas(canvas, camera)
        zoom = camera.inch * canvas.unit / self._inch
        corner = (camera.to_plane(Vector2()) - self._covers.topleft) * self._inch
        view = pygame.Rect(round(corner), [round(side / zoom) for side in canvas.surface.size])
        view = view.clamp(painting.get_rect()).clip(painting.get_rect())
        strips = range(view.left // self.STRIP, (view.right - 1) // self.STRIP + 1)
        if atelier.is_patient():
            self._order_strips(painting, view.centerx / self.STRIP - 0.5)
            if not all(strip in self._marked for strip in strips):
                if self._former:
                    self._show(canvas, camera, *self._former)
                else:
                    self._draw_draft(canvas, camera)
                return
        if self._is_whole(painting):
            self._former = None
        for strip in strips:
            self._bring_up_to_date(painting, strip)
        edition = (sum(len(self._marked[strip]) for strip in strips), id(self.marks))
        self._projection.draw(canvas.surface, painting, view, camera.is_still(), edition)

    def chores(self) -> Iterator[None]:
        """Paint ahead of the race, if no worker is doing so."""
        strip = 0
        while self._painting and strip * self.STRIP < self._painting.width and not GROUND_PAINTER.is_open:
            self._bring_up_to_date(self._painting, strip)
            strip += 1
            yield

    def _is_whole(self, painting: pygame.Surface) -> bool:
        return len(self._marked) * self.STRIP >= painting.width

    def _stretch_canvas(self, canvas: Canvas, camera: Camera) -> pygame.Surface:
        if self._is_stale(canvas, camera) or self._painting is None:
            if self._painting and self._is_whole(self._painting):
                self._former = self._painting, self._covers
            self._window = canvas.surface.size
            covers = self._covers = camera.ground()
            sharpest = math.sqrt(self.MOST_PIXELS / (covers.w * covers.h))
            self._inch = min(camera.wide_inch * RACING * canvas.unit, sharpest)
            self._painting = atelier.blank((int(covers.w * self._inch), int(covers.h * self._inch)))
            self._made_for, self._marked, self._covered = self._wanted, {}, {}
        return self._painting

    def _order_strips(self, painting: pygame.Surface, middle: float) -> None:
        """Those nearest the `middle` of the view first."""
        bare = (strip for strip in range(math.ceil(painting.width / self.STRIP)) if strip not in self._marked)
        for strip in sorted(bare, key=lambda strip: abs(strip - middle))[:3]:
            job = self._strip_job(painting, strip)
            GROUND_PAINTER.order((painting, strip), job, partial(self._lay_strip, painting, strip))

    def _strip_job(self, painting: pygame.Surface, strip: int) -> Callable[[], pygame.Surface]:
        origin = Vector2(self._covers.topleft) * -self._inch - (strip * self.STRIP - self.BLEED, 0)
        return ground_job(self._paint, (self.STRIP + 2 * self.BLEED, painting.height), origin, self._inch)

    def _lay_strip(self, painting: pygame.Surface, strip: int, painted: pygame.Surface) -> None:
        if painting is self._painting and strip not in self._marked:
            painting.blit(painted, (strip * self.STRIP, 0), (self.BLEED, 0, self.STRIP, painting.height))
            self._marked[strip] = []

    def _bring_up_to_date(self, painting: pygame.Surface, strip: int) -> None:
        if self._marked.get(strip) == self.marks:
            return
        area = pygame.Rect(strip * self.STRIP, 0, self.STRIP, painting.height)
        origin = Vector2(self._covers.topleft) * -self._inch
        painting.set_clip(area)
        if strip not in self._marked:
            self._lay_strip(painting, strip, self._strip_job(painting, strip)())
        covered, before = self._covered.setdefault(strip, []), self._marked.get(strip, [])
        done = sum(1 for _ in takewhile(bool, map(_is_alike, before, self.marks)))
        while covered and covered[-1][0] >= done:
            _, patch, beneath = covered.pop()
            _daub(painting, beneath, patch)
        marks, most = self.marks.copy(), len(covered) + self.MARKS_A_FRAME
        for number, mark in enumerate(self.marks[done:], start=done):
            if len(covered) >= most and atelier.is_patient():
                del marks[number:]
                break
            centre = origin + mark.at * self._inch
            if abs(centre.x - area.centerx) < self.STRIP / 2 + 2 * self._inch:
                image = mark.picture(self._inch)
                box = image.get_rect(center=round(centre))
                if patch := image.get_bounding_rect().move(box.topleft).clip(painting.get_clip()):
                    covered.append((number, patch, painting.subsurface(patch).copy()))
                    _daub(painting, image, box)
        painting.set_clip(None)
        self._marked[strip] = marks


def _daub(painting: pygame.Surface, image: pygame.Surface, box: pygame.Rect) -> None:
    """Blending onto a `blank` surface zeroes its alpha, which would leave a hole once it is scaled."""
    painting.fill((0, 0, 0, 255), painting.blit(image, box), pygame.BLEND_RGBA_MAX)


def _is_alike(one: Mark, other: Mark) -> bool:
    return one.at == other.at
