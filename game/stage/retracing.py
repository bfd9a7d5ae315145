"""Panels that are worked out in one frame, and only drawn again in the next few."""

import math
from collections.abc import Callable, Hashable

from game.stage import atelier
from game.stage.canvas import Stroke
from game.stage.focus import Control
from game.stage.widgets import Widgets

LETTERING_SECONDS = 0.0015
_MOST_DELAY = 3
"""Frames for which the old strokes may stay, while the text of the new ones is set."""


class Tracing:
    """In the live window it is worked out once in `every` frames: the one whose `turn` it is."""

    def __init__(self, every: int, turn: int) -> None:
        self._every, self._turn = every, turn
        self._subject: Hashable = None
        self._size: tuple[int, int] | None = None
        """Of the screen that the strokes are for. None if they are not fit to be shown again."""
        self._delay = 0
        self._strokes: list[Stroke] = []
        self._controls: list[Control] = []
        self._offers: list[Control] = []

    def draw(self, widgets: Widgets, subject: Hashable, draw: Callable[[Widgets], object]) -> None:
        """A new `subject` has its controls at once. `draw` must use the canvas, and never its surface."""
        canvas, focus = widgets.canvas, widgets.focus
        if canvas.proof or not atelier.is_patient():  # larger text is checked as a whole, each frame
            self._size = None
            draw(widgets)
            return
        is_new = (subject, canvas.surface.size) != (self._subject, self._size)
        if is_new or self._delay or atelier.frame_number() % self._every == self._turn:
            self._work_out(widgets, draw)
            is_veiled = canvas.letters_until < math.inf
            self._subject, self._size = subject, None if is_veiled else canvas.surface.size
        else:
            for control in self._controls:
                focus.add(control)
            focus.offers += self._offers
        for paint, arguments in self._strokes:
            paint(canvas.surface, *arguments)

    def _work_out(self, widgets: Widgets, draw: Callable[[Widgets], object]) -> None:
        canvas, focus = widgets.canvas, widgets.focus
        controls, offers = len(focus.controls), len(focus.offers)
        strokes: list[Stroke] = []
        may_wait = self._size == canvas.surface.size and self._delay < _MOST_DELAY
        canvas.strokes, canvas.lettering_left = strokes, LETTERING_SECONDS if may_wait else math.inf
        try:
            draw(widgets)
            if canvas.lettering_left < 0:
                self._delay += 1
            else:
                self._delay, self._strokes = 0, strokes
        finally:
            canvas.strokes, canvas.lettering_left = None, math.inf
        self._controls, self._offers = focus.controls[controls:], focus.offers[offers:]
