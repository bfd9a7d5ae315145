"""Actors who are cheap to draw. A joust has large figures, a full crowd and a camera that is always zooming.

That is more than the stage's caches hold, so each pose is cut to a few pictures at a few sizes,
which are assembled once and only scaled after that.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Vector2

from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.figures import Sprite
from game.stage.theme import Colour

_SIZES_A_DOUBLING = 48
_PLAYED_ONCE = ("windup", "strike", "hurt", "rise")
"""These poses stop on their last picture."""


class _Picture(NamedTuple):
    figure: str
    pose: str
    phase: float
    height: int
    colour: Colour | None
    shade: Colour | None


class Flat(Actor):
    pictures: ClassVar[int] = 6
    """For each pose."""
    heights: ClassVar[tuple[int, ...]] = (133, 266, 400)
    """In pixels."""
    shade: ClassVar[Colour | None] = None

    def sprite(self, pixels_an_inch: float) -> Sprite:
        if self.turn:
            return super().sprite(pixels_an_inch)
        wanted = self.height * self.scale * pixels_an_inch
        picture = self._current(wanted)
        return _scaled(picture, round(math.log2(wanted / picture.height) * _SIZES_A_DOUBLING), self.flip)

    def point(self, name: str) -> Vector2:
        """A rider asks where the saddle is even in a skip, when no picture is wanted."""
        found = None if self.turn else figures.point(*self._current(1)[:3], name)
        if found is None:
            return super().point(name)
        return Vector2(-found[0] if self.flip else found[0], found[1]) * self.height * self.scale

    def _current(self, wanted: float) -> _Picture:
        pose, number = self._shown_pose(), int(self.phase * self.pictures)
        number = min(number, self.pictures - 1) if pose in _PLAYED_ONCE else number % self.pictures
        return self._picture(pose, number, wanted)

    def rehearse(self, pixels_an_inch: float, *poses: str) -> Iterator[None]:
        """Assemble the pictures of those poses before they are needed, yielding after each."""
        for pose, number in product(poses, range(self.pictures)):
            _assembled(self._picture(pose, number, self.height * pixels_an_inch))
            yield

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self._is_in_shot(canvas, camera):
            super().draw_footing(canvas, camera)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if self._is_in_shot(canvas, camera):
            super().draw(canvas, camera)

    def _picture(self, pose: str, number: int, wanted: float) -> _Picture:
        height = next((each for each in self.heights if each >= wanted), self.heights[-1])
        return _Picture(self.figure, pose, (number + 0.5) / self.pictures, height, self.colour, self.shade)

    def _is_in_shot(self, canvas: Canvas, camera: Camera) -> bool:
        side = 1.8 * self.height * camera.inch
        middle = camera.to_screen(self.at - (0, self.lift + self.height / 2))
        return canvas.rect.colliderect(FRect(0, 0, side, side).move_to(center=middle))


class Onlooker(Flat):
    """He is in the shade, or green jousters would be lost against a green crowd."""

    pictures, heights, shade = 4, (80, 266), (204, 198, 212)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """In the shade, he has no shadow."""


class Banner(Flat):
    heights = (80, 266)


class Prop(Flat):
    pictures = 1


@lru_cache(maxsize=240)
def _assembled(picture: _Picture) -> Sprite:
    figure, pose, phase, height, colour, shade = picture
    sprite = figures.sprite(figure, pose, phase, height=height, colour=colour)
    if shade is None:
        return sprite
    image = sprite.image.copy()
    image.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(image, sprite.anchor, sprite.points)


@lru_cache(maxsize=120)
def _scaled(picture: _Picture, size: int, flip: bool) -> Sprite:
    whole, scale, way = _assembled(picture), 2 ** (size / _SIZES_A_DOUBLING), -1 if flip else 1
    image = pygame.transform.smoothscale_by(whole.image, scale)
    x, y = whole.anchor[0] * scale, whole.anchor[1] * scale
    if flip:
        image, x = pygame.transform.flip(image, True, False), image.width - x
    points = {name: (way * across * scale, down * scale) for name, (across, down) in whole.points.items()}
    return Sprite(image, (x, y), points)
