"""The view of the ground plane, where lengths are inches. It pans, zooms and shakes."""

import math
import weakref
from collections.abc import Callable
from random import Random

import pygame
from pygame import FRect, Vector2

from game.stage import atelier
from game.stage.backdrop import Backdrop as Backdrop
from game.stage.backdrop import Painter as Painter
from game.stage.backdrop import ground_job as ground_job
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.keeping import shelved

EASE = 4.5
"""How fast the camera closes on its goal, per second."""
CALM_EASE = 0.85 * EASE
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

    def shot(self) -> FRect:
        """The part of the plane that is on the screen, under the panels too."""
        return FRect(self._corner, Vector2(self._screen.size) / self.inch)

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
        share = 1 - math.exp(-(CALM_EASE if COMFORT.is_calm else EASE) * seconds)
        centre, zoom = self._goal_centre, self._goal_zoom
        if COMFORT.is_calm:  # eased twice over, it gathers speed instead of starting with a jerk
            centre, zoom = self._lead[0].lerp(centre, share), _zoom_between(self._lead[1], zoom, share)
            self._shake = 0
        self._lead = (centre, zoom)
        self._centre = self._centre.lerp(centre, share)
        self._zoom = _zoom_between(self._zoom, zoom, share)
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
        canvas.stamp(_scaled(weakref.ref(image), width, is_passing), middle, alpha)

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


def _zoom_between(start: float, end: float, share: float) -> float:
    """The view's width eases as its centre does, so what both shots show is in sight all the way."""
    return start if start == end else 1 / pygame.math.lerp(1 / start, 1 / end, share)


@shelved(megabytes=3)
def _scaled(original: weakref.ref[pygame.Surface], width: int, is_rough: bool) -> pygame.Surface:
    """The key must not keep the original, which may be a large stand-in that is never seen again."""
    image = original()
    assert image is not None
    scale = pygame.transform.scale_by if is_rough else pygame.transform.smoothscale_by
    return scale(image, width / image.width)
