"""Choosing who carries on from the step that a replay has reached."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.seats import Player
from game.match.setup import Setup
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board
from game.scenes.seating import draw_seating
from game.stage.canvas import BODY
from game.stage.theme import FADED_CREAM
from game.stage.widgets import GO, Widgets


class TakeOverScene(Scene):
    is_overlay = True

    def __init__(
        self,
        app: SceneManager,
        setup: Setup,
        step: int,
        players: Sequence[Player],
        begin: Callable[[Sequence[Player]], None],
    ) -> None:
        """`step` is the last that is kept."""
        super().__init__(app)
        self._setup, self._step, self._begin = setup, step, begin
        self._players = list(players)
        self.focus.name = "Take over"

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        canvas.dim(0.55)
        seats = min(76 * len(self._players), 380)
        title = f"Take over after step {self._step}" if self._step else "Take over from the start"
        room = draw_board(canvas, canvas.centred(600, 240 + seats), title)
        words = "Choose who plays each seat from here. The dice are fresh, and it is saved as a new match: "
        words += "the one you are watching stays as it was."
        canvas.text(words, FRect(room.x, room.y - 4, room.w, 50), BODY, FADED_CREAM, "centre")
        draw_seating(widgets, FRect(room.x + 20, room.y + 62, room.w - 40, seats), self._setup, self._players)
        widgets.button("Back", FRect(room.x, room.bottom - 50, 160, 48), self.go_back)
        widgets.button("Take over", FRect(room.right - 240, room.bottom - 52, 240, 52), self._go, tint=GO)

    def _go(self) -> None:
        self.app.pop()
        self._begin(self._players)
