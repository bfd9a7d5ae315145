"""Actors who are cheap to draw. A joust has large figures, a full crowd and a camera that is always zooming.

That is more than the stage's caches hold, so each pose is cut to a few pictures, and none is very large.
"""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar

from game.stage import figures
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas

_PLAYED_ONCE = ("windup", "strike", "hurt", "rise")
"""These poses stop on their last picture."""


class Flat(Actor):
    pictures: ClassVar[int] = 6
    """For each pose."""
    sharp_to = 400

    def rehearse(self, pixels_an_inch: float, *poses: str) -> Iterator[None]:
        """Assemble the pictures of those poses before they are needed, yielding after each."""
        height = min(self.height * pixels_an_inch, self.sharp_to)
        for pose, number in product(poses, range(self.pictures)):
            figures.rehearse(
                self.figure, pose, (number + 0.5) / self.pictures, height, self.colour, self.shade
            )
            yield

    def _shown_phase(self) -> float:
        number = int(self.phase * self.pictures)
        is_once = self._shown_pose() in _PLAYED_ONCE
        return ((min(number, self.pictures - 1) if is_once else number % self.pictures) + 0.5) / self.pictures


class Onlooker(Flat):
    """He is in the shade, or green jousters would be lost against a green crowd."""

    pictures, sharp_to, shade = 4, 266, (204, 198, 212)

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        """In the shade, he has no shadow."""


class Banner(Flat):
    sharp_to = 266


class Prop(Flat):
    pictures = 1
