"""Where the mouse was left, so that an aim can stay under it while the view changes."""

from pygame import Vector2

from game.stage.canvas import Canvas
from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press


class StillMouse:
    """No input tells of a camera move or a resize, yet both change where a click would go."""

    def __init__(self) -> None:
        self.at: Vector2 | None = None
        """In layout units. None until the mouse has moved, and once the arrows have taken over."""
        self._unit: float | None = None

    def notice(self, given: Input) -> None:
        match given:
            case Hover(at) | Click(at):
                self.at = at
            case Press(key) if key in DIRECTIONS:
                self.at = None

    def measure(self, canvas: Canvas) -> None:
        """For every frame: a resize leaves the mouse on its pixel, not on its place in the layout."""
        if self.at is not None and self._unit:
            self.at = self.at * (self._unit / canvas.unit)
        self._unit = canvas.unit
