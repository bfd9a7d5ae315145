"""A chance that goes by if it is ignored, and waits for whoever shows any interest in it."""

from pygame import FRect, Vector2

from game.stage.inputs import Hover, Input
from game.stage.widgets import Widgets

_TREMOR = 12
"""How far, in layout units, the pointer may drift under a resting hand."""


class Lapse:
    def __init__(self, seconds: float, is_timed: bool) -> None:
        self.is_held = False
        """While the pointer rests on the thing that is offered."""
        self._seconds, self._left, self._is_timed = seconds, seconds, is_timed
        self._pointer: Vector2 | None = None

    def notice(self, given: Input) -> None:
        if isinstance(given, Hover):
            self._pointer = given.at if self._pointer is None else self._pointer
            if given.at.distance_to(self._pointer) < _TREMOR:
                return
        self._is_timed = False

    def runs_out(self, seconds: float) -> bool:
        if self._is_timed and not self.is_held:
            self._left -= seconds
        return self._left < 0

    def draw(self, widgets: Widgets, button: FRect) -> None:
        if self._is_timed:
            widgets.fuse(button, self._left / self._seconds)
