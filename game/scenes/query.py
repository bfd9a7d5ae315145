"""A question that must be answered before something is lost."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board
from game.stage.canvas import Style
from game.stage.theme import CREAM, GAP
from game.stage.widgets import GO, PLANK, Widgets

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
        pitch = (room.w + GAP) / len(self._answers)
        for place, (label, action) in enumerate(self._answers.items()):
            box = FRect(room.x + place * pitch, room.bottom - 50, pitch - GAP, 48)
            widgets.button(label, box, partial(self._answer, action), tint=PLANK if place else GO)

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.leave(self)
        action()
