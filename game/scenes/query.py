"""A question that must be answered before something is lost."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_button_row
from game.stage.canvas import Style
from game.stage.theme import CREAM
from game.stage.widgets import Widgets

Answers = Mapping[str, Callable[[], object]]


class QueryScene(Scene):
    is_overlay = True

    def __init__(self, app: SceneManager, heading: str, words: str, answers: Answers) -> None:
        """The first answer is the safe one. Going back gives none."""
        super().__init__(app)
        self.heading, self._words, self._answers = heading, words, answers

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        canvas.dim(0.6)
        room = draw_board(canvas, canvas.centred(720, 260), self.heading)
        canvas.text(
            self._words, FRect(room.topleft, (room.w, room.h - 64)), Style("plain", 19), CREAM, "centre"
        )
        buttons = {label: partial(self._answer, action) for label, action in self._answers.items()}
        draw_button_row(widgets, FRect(room.x, room.bottom - 50, room.w, 48), buttons)

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.leave(self)
        action()
