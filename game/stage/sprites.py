"""Pictures of figures, and fitting them to a size and an angle in the time that a frame allows."""

import cmath
import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from game.stage import atelier, shading
from game.stage.atelier import FIGURE_PAINTER
from game.stage.rig import Placement
from game.stage.shading import Cutout
from game.stage.shelf import Shelf

_PIXELS_A_FRAME = 300_000
_MOST_PIXELS = 450_000
_OVERHEAD = 40_000
"""What any new sprite and its shadow cost, in pixels' worth."""
_TURNING = 8
"""Turning smoothly costs this many times as much as scaling smoothly."""
_NEAR = 1.15
"""Within this ratio, a rough change of size cannot be seen while it lasts."""


@dataclass(frozen=True)
class Sprite:
    """A picture, the pixel of it that stands on the base, and named points relative to that pixel."""

    image: pygame.Surface
    anchor: tuple[float, float]
    points: Mapping[str, tuple[float, float]]
    original: "Sprite | None" = None
    """The sprite of which this is a rough copy at another size."""


class Stance(NamedTuple):
    height: float
    flip: bool = False
    angle: int = 0


def pair(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def transformed(frame: Sprite, scale: float, stance: Stance) -> Sprite:
    _, flip, angle = stance
    image, anchor = frame.image, complex(*frame.anchor)
    points = {label: complex(*point) for label, point in frame.points.items()}
    spin = cmath.rect(1, -math.radians(angle))
    if flip:
        # Turning the other way before the mirror comes to the same, and mirrors fewer pixels.
        spin = spin.conjugate()
    if angle:
        image, corner = shading.moved(Cutout(image, -anchor), Placement(0, 0, spin))
        anchor = -corner
    width, height = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    x, y = anchor.real * width / image.width, anchor.imag * height / image.height
    image = pygame.transform.smoothscale(image, (width, height))
    points = {label: point * spin * scale for label, point in points.items()}
    if flip:
        image, x = pygame.transform.flip(image, True, False), width - x
        points = {label: -point.conjugate() for label, point in points.items()}
    return Sprite(image, (x, y), {label: pair(point) for label, point in points.items()})


def resized(sprite: Sprite, scale: float) -> Sprite:
    """Roughly, and several times quicker."""
    size = (max(1, round(sprite.image.width * scale)), max(1, round(sprite.image.height * scale)))
    points = {label: (x * scale, y * scale) for label, (x, y) in sprite.points.items()}
    anchor = (sprite.anchor[0] * scale, sprite.anchor[1] * scale)
    return Sprite(pygame.transform.scale(sprite.image, size), anchor, points, sprite)


def stretched(sprite: Sprite, by: pygame.Vector2) -> Sprite:
    if by.x == by.y == 1:
        return sprite
    anchor = (sprite.anchor[0] * by.x, sprite.anchor[1] * by.y)
    return Sprite(pygame.transform.smoothscale_by(sprite.image, (by.x, by.y)), anchor, sprite.points)


def _roughly_transformed(frame: Sprite, scale: float, stance: Stance) -> Sprite:
    small, way = resized(frame, scale), -1 if stance.flip else 1
    image = pygame.transform.flip(small.image, True, False) if stance.flip else small.image
    image = pygame.transform.rotate(image, stance.angle) if stance.angle else image

    def carry(point: complex) -> complex:
        return complex(way * point.real, point.imag) * cmath.rect(1, -math.radians(stance.angle))

    anchor = carry(complex(*small.anchor) - complex(*small.image.size) / 2) + complex(*image.size) / 2
    return Sprite(image, pair(anchor), {name: pair(carry(complex(*at))) for name, at in small.points.items()})


class Scaler:
    """Makes a few sprites properly in each screen frame. In a zoom or a spin, the rest are rough."""

    def __init__(self, shelf: Shelf[Sprite]) -> None:
        self._shelf = shelf
        self._frame_number = -1
        self._pixels_left = 0
        self._rough: dict[Hashable, Sprite] = {}
        self._rough_before: dict[Hashable, Sprite] = {}
        self._latest: Shelf[tuple[Hashable, Stance]] = Shelf(2)
        """What was last made properly, by look and by pose."""

    def fit(
        self,
        frame: Sprite,
        height: int,
        look: Hashable,
        pose: Hashable,
        stance: Stance,
        job: Callable[[], Sprite],
    ) -> Sprite:
        """`frame` is `look` at that `height`, one of the frames of `pose`. A worker could do it by `job`."""
        if self._frame_number != atelier.frame_number():
            self._frame_number, self._pixels_left = atelier.frame_number(), _PIXELS_A_FRAME
            self._rough, self._rough_before = {}, self._rough
        key = (look, stance)
        if key in self._rough:
            return self._rough[key]
        keep, before = partial(self._keep, look, pose, stance), self._rough_before.get(key)
        rough = before or self._nearly(look, stance)
        if before or not rough:
            cost = frame.image.width * frame.image.height * (_TURNING if stance.angle else 1) + _OVERHEAD
            if cost <= _MOST_PIXELS and self._pixels_left > 0:
                self._pixels_left -= cost
                return keep(transformed(frame, stance.height / height, stance))
            if cost > _MOST_PIXELS and before:
                FIGURE_PAINTER.order(key, job, keep)
        rough = (
            rough or self._nearly(pose, stance) or _roughly_transformed(frame, stance.height / height, stance)
        )
        self._rough[key] = rough
        return rough

    def _keep(self, look: Hashable, pose: Hashable, stance: Stance, made: Sprite) -> Sprite:
        for kin in (look, pose):
            self._latest.put((kin, stance.flip, stance.angle), (look, stance))
        return self._shelf.put((look, stance), made, made.image)

    def _nearly(self, kin: Hashable, stance: Stance) -> Sprite | None:
        latest = self._latest.get((kin, stance.flip, stance.angle))
        found = self._shelf.get(latest) if latest else None
        if latest is None or found is None:
            return None
        scale = stance.height / latest[1].height
        return found if scale == 1 else resized(found, scale) if 1 / _NEAR < scale < _NEAR else None
