"""The two kinds of figure in the pit that need more than an `Actor` does: fighters, and pillars."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Vector2

from game.stage import terrain
from game.stage.actors import Actor
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.sprites import stretched as stretched

WOBBLE_SECONDS = 0.45


@dataclass(eq=False)
class Gladiator(Actor):
    """His base is always where the rules have it. He is larger than life, so he leans off it to make room."""

    rider: Actor | None = None
    lean: Vector2 = field(default_factory=Vector2)
    lunge: Vector2 = field(default_factory=Vector2)
    is_in_front: bool = False
    tag_shift: float = field(default=0, kw_only=True)
    """How far to the right of his head his wounds are shown, to keep them off whoever is behind him."""
    _dent: float = 0
    _dent_age: float = WOBBLE_SECONDS

    def size(self) -> float:
        return self.height * self.scale

    def feet(self) -> Vector2:
        return self.at + self.lean + self.lunge - (0, self.lift)

    def above(self, share: float = 1) -> Vector2:
        """That share of the way up him. A rider adds to what is over his head."""
        return self.feet() - (0, self.size() * (share + 0.5 * (share >= 1 and self.rider is not None)))

    def bulk(self) -> FRect:
        """What he and his rider cover of the plane."""
        feet = self.feet()
        return FRect(0, 0, self.size(), feet.y - self.above().y).move_to(midbottom=feet)

    def perform(self, pose: str, seconds: float = 0.6, by_rider: bool = False) -> None:
        """Go through a pose from its start, then back to standing."""
        actor = self.rider if by_rider and self.rider else self
        actor.play(pose, seconds)

    def hold(self, pose: str, phase: float) -> None:
        """Put him and his rider at this point of a pose."""
        for actor in filter(None, (self, self.rider)):
            actor.strike(pose)
            actor.phase = phase

    def dent(self, amount: float) -> None:
        """Flatten him, as on landing, or with less than 0, squeeze him thin, as against a wall."""
        self._dent, self._dent_age = amount, 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._dent_age += seconds
        self.lunge = self.lunge * math.exp(-7 * seconds)
        if self.rider:
            self.rider.update(seconds)

    def depth(self) -> float:
        return self.at.y + 3 * self.is_in_front

    def draw_footing(self, canvas: Canvas, camera: Camera) -> None:
        if self.lift < 2 * self.height:
            if self.base:
                camera.lay(canvas, partial(terrain.base, self.livery), self.base, self.at)
            canvas.sprite(
                self.shadow(camera.inch * canvas.unit), camera.to_screen(self.feet() + (0, self.lift))
            )

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        pixels, feet = camera.inch * canvas.unit, camera.to_screen(self.feet())
        left = max(0, 1 - self._dent_age / WOBBLE_SECONDS)
        wobble = self._dent * left**2 * math.cos(self._dent_age * 17)
        stretch, sprite = Vector2(1 + wobble, 1 - wobble), self.sprite(pixels)
        canvas.sprite(stretched(sprite, stretch), feet)
        if rider := self.rider:
            rider.flip, rider.scale = self.flip, self.scale
            saddle = Vector2(sprite.points["saddle"]).elementwise() * stretch / canvas.unit
            canvas.sprite(rider.sprite(pixels), feet + saddle)


def left_to_right(gladiators: Iterable[Gladiator]) -> list[Gladiator]:
    """Two in one column must lean and face by the same order, or they fight back to back."""
    return sorted(gladiators, key=lambda each: (each.at.x, each.at.y))


@dataclass(eq=False)
class Pillar(Actor):
    """A pillar or a torch, which turns to glass while it hides anybody, or any bait."""

    solidity: float = 1

    def hides(self, fighter: Gladiator) -> bool:
        return self._is_before(fighter.feet(), fighter.size())

    def hides_bait(self, bait: Actor) -> bool:
        return self._is_before(bait.at, bait.height * bait.scale)

    def _is_before(self, feet: Vector2, size: float) -> bool:
        across, up = self.at - feet
        return abs(across) < self.height / 4 + size * 0.4 and 0 < up < self.height

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        canvas.sprite(self.sprite(camera.inch * canvas.unit), camera.to_screen(self.at), self.solidity)
