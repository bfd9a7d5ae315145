"""Panels that are worked out in one frame, and only drawn again in the next few."""

from collections.abc import Callable, Hashable

from game.stage import atelier
from game.stage.canvas import Stroke
from game.stage.focus import Control
from game.stage.widgets import Widgets


class Tracing:
    """In the live window it is worked out once in `every` frames: the one whose `turn` it is."""

    def __init__(self, every: int, turn: int) -> None:
        self._every, self._turn = every, turn
        self._subject: Hashable = None
        self._strokes: list[Stroke] = []
        self._controls: list[Control] = []
        self._offers: list[Control] = []

    def draw(self, widgets: Widgets, subject: Hashable, draw: Callable[[Widgets], object]) -> None:
        """A new `subject` shows at once. `draw` must use the canvas's methods, and never its surface."""
        canvas, focus = widgets.canvas, widgets.focus
        if canvas.proof or not atelier.is_patient():  # larger text is checked as a whole, each frame
            self._subject = None
            draw(widgets)
            return
        subject = (subject, canvas.surface.size)
        if subject != self._subject or atelier.frame_number() % self._every == self._turn:
            controls, offers = len(focus.controls), len(focus.offers)
            self._subject, self._strokes = subject, []
            canvas.strokes = self._strokes
            try:
                draw(widgets)
            finally:
                canvas.strokes = None
            self._controls, self._offers = focus.controls[controls:], focus.offers[offers:]
        else:
            for control in self._controls:
                focus.add(control)
            focus.offers += self._offers
        for paint, arguments in self._strokes:
            paint(canvas.surface, *arguments)
