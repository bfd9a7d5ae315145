"""The Leadbelcher's cannon, whose barrel is laid along the shot."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.stage.actors import Actor

_STEEPEST, _STEP = 105, 5
"""Degrees, as in the figure's pose "laid". The field is turned, so a shot may lean past the upright."""


@dataclass(eq=False)
class Cannon(Actor):
    elevation: float = 25
    """Degrees up the screen from the way that it faces."""

    def elevation_for(self, way: Vector2) -> float:
        degrees = math.degrees(math.atan2(-way.y, -way.x if self.flip else way.x))
        return min(max(degrees, -_STEEPEST), _STEEPEST)

    def muzzle(self) -> Vector2:
        return self.at + self.point("muzzle")

    def shot_turn(self) -> float:
        """The turn of a git who is in it feet first."""
        return (90 - self.elevation) * (1 if self.flip else -1)

    def depth(self) -> float:
        """It hides the legs of a git in its muzzle, even when it points down the screen."""
        return max(self.at.y, self.muzzle().y + 0.01)

    def _glimpse(self, pixels_an_inch: float) -> None:
        """Its picture may not lag, or the git would swing round ahead of the barrel."""

    def _shown_pose(self) -> str:
        return "burst" if self.pose == "burst" else "laid"

    def _shown_phase(self) -> float:
        last = 2 * _STEEPEST // _STEP
        shudder = self.pose == "fizz" and self.phase * 4 % 1 < 0.5
        frame = round((self.elevation + _STEEPEST) / _STEP) - shudder
        return (max(frame, 0) + 0.5) / (last + 1)
