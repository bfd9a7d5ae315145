"""The pause menu, where a seat can also pass between a human and the AI."""

from collections.abc import Callable

from pygame import FRect

from game.engine.nesting import guest_of
from game.match.games import find_game
from game.match.seats import Player
from game.rules.setup import ROWDY
from game.scenes.attractions import seat_figures
from game.scenes.backcloth import draw_company
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.manager import Scene
from game.scenes.match_scene import MatchScene
from game.scenes.menu_parts import draw_board
from game.scenes.options.scene import OptionsScene
from game.scenes.rulebook.scene import RulebookScene, pages_for
from game.scenes.seating import draw_seating
from game.stage.canvas import HEADING, SMALL
from game.stage.theme import BIG_GAP, FADED_CREAM
from game.stage.widgets import GO, Widgets, column


class PauseScene(Scene):
    is_overlay = pauses = True

    def __init__(
        self, paused: MatchScene, change_seat: Callable[[int, Player], None] | None = None, parting: str = ""
    ) -> None:
        """`parting` says what leaving will do to the match."""
        super().__init__(paused.app)
        self._paused = paused
        self._change_seat = change_seat
        self._parting = parting
        self._players = [seat.player for seat in paused.show.seats]
        self.app.speaker.hush()

    def go_back(self) -> None:
        self._seat_everyone()
        super().go_back()

    def draw(self, widgets: Widgets) -> None:
        canvas, app, settings = widgets.canvas, self.app, self.app.settings
        canvas.dim(0.55)
        room = draw_board(canvas, canvas.centred(860 if self._change_seat else 376, 592), "Paused")
        rows = column(FRect(room.topleft, (320, 46)))
        widgets.button("Carry on", rows(), self.go_back, tint=GO)
        widgets.button("How to play", rows(), self._explain)
        widgets.button("The rules", rows(), self._open_rules)
        widgets.button("The log and its dice", rows(), self._paused.open_log)
        widgets.stepper("speed", f"Speed: {self._paused.speed_label()}", rows(), self._paused.change_speed)
        widgets.stepper(
            "sound", f"Sound: {'off' if settings.muted else 'on'}", rows(), lambda _: app.toggle_sound()
        )
        widgets.button("Settings", rows(), lambda: app.push(OptionsScene(app)))
        leave = rows()
        usual = "Leave the match" if self._paused.show.is_live else "Stop watching"
        widgets.button(self._paused.way_out_early or usual, leave, self._leave)
        canvas.text(
            self._parting, FRect(leave.x, leave.bottom + 6, leave.w, 22), SMALL, FADED_CREAM, "centre"
        )
        if self._change_seat:
            seats = FRect(leave.right + 2 * BIG_GAP, room.y, room.w - leave.w - 2 * BIG_GAP, room.h)
            self._draw_seats(widgets, seats)

    def _draw_seats(self, widgets: Widgets, room: FRect) -> None:
        canvas, setup, count = widgets.canvas, self._paused.setup, len(self._players)
        canvas.text("Who is playing", FRect(room.x, room.y - 2, room.w, 30), HEADING)
        words = "Hand a seat to the AI, or to a friend, at any time."
        canvas.text(words, FRect(room.x, room.y + 28, room.w, 20), SMALL, FADED_CREAM)
        seats = FRect(room.x, room.y + 58, room.w, min(72 * count, room.h - 58))
        draw_seating(widgets, seats, setup, self._players)
        below = FRect(room.x + 2, seats.bottom + 4, room.w - 4, room.bottom - seats.bottom - 12)
        draw_company(canvas, below, seat_figures(setup), self.app.clock)

    def _explain(self) -> None:
        """The game that is on, which in a Festival is one of its events."""
        setup, guest = self._paused.setup, guest_of(self._paused.show.state)
        game = find_game(guest.game) if guest else setup.game
        pages = pages_for(setup, self._paused.show.state)
        self.app.push(HowToPlayScene(self.app, game, getattr(setup.terms, ROWDY, False), pages))

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, pages_for(self._paused.setup, self._paused.show.state)))

    def _seat_everyone(self) -> None:
        """Only on the way out, so that stepping past a level on the way to another records nothing."""
        for seat, player in enumerate(self._players):
            if self._change_seat and player != self._paused.show.seats[seat].player:
                self._change_seat(seat, player)

    def _leave(self) -> None:
        self._seat_everyone()
        self.app.leave(self._paused)
