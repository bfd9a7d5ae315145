"""The pause menu, where a seat can also pass between a human and the AI."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.seats import Player
from game.scenes.attractions import ATTRACTIONS
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.manager import Scene
from game.scenes.match_scene import MatchScene
from game.scenes.menu_parts import draw_board, draw_seat_face, player_stepper
from game.stage.canvas import LABEL, SMALL
from game.stage.theme import BIG_GAP, FADED_CREAM, GAP
from game.stage.widgets import GO, Widgets, column


class PauseScene(Scene):
    is_overlay = True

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
        room = draw_board(canvas, canvas.centred(860 if self._change_seat else 376, 476), "Paused")
        rows = column(FRect(room.topleft, (320, 46)))
        widgets.button("Carry on", rows(), self.go_back, tint=GO)
        widgets.button("How to play", rows(), lambda: app.push(HowToPlayScene(app, self._paused.setup.game)))
        widgets.stepper("speed", f"Speed: {self._paused.speed()}", rows(), self._paused.change_speed)
        widgets.stepper(
            "sound", f"Sound: {'off' if settings.muted else 'on'}", rows(), lambda _: app.toggle_sound()
        )
        screen = "Full screen" if settings.fullscreen else "In a window"
        widgets.stepper("screen", screen, rows(), lambda _: app.toggle_fullscreen())
        leave = rows()
        widgets.button(
            "Leave the match" if self._paused.show.is_live else "Stop watching", leave, self._leave
        )
        canvas.text(
            self._parting, FRect(leave.x, leave.bottom + 6, leave.w, 22), SMALL, FADED_CREAM, "centre"
        )
        if self._change_seat:
            self._draw_seats(
                widgets, FRect(leave.right + 2 * BIG_GAP, room.y, room.w - leave.w - 2 * BIG_GAP, room.h)
            )

    def _draw_seats(self, widgets: Widgets, room: FRect) -> None:
        setup, pitch = self._paused.setup, min(88, room.h / len(self._players))
        rows = column(FRect(room.topleft, (room.w, pitch * 0.8)), gap=pitch * 0.2)
        for seat, (name, player) in enumerate(zip(setup.names(), self._players, strict=True)):
            row = rows()
            draw_seat_face(
                widgets.canvas,
                FRect(row.topleft, (row.h, row.h)),
                ATTRACTIONS[setup.game_name].figure(setup.terms, seat),
                seat,
            )
            choice = FRect(row.right - 184, row.centery - 23, 184, 46)
            widgets.canvas.text(
                name, FRect(row.x + 84, choice.y + 11, choice.x - row.x - 84 - GAP, 24), LABEL
            )
            player_stepper(widgets, choice, seat, player, partial(self._players.__setitem__, seat))

    def _seat_everyone(self) -> None:
        """Only on the way out, so that stepping past a level on the way to another records nothing."""
        for seat, player in enumerate(self._players):
            if self._change_seat and player != self._paused.show.seats[seat].player:
                self._change_seat(seat, player)

    def _leave(self) -> None:
        self._seat_everyone()
        self.app.leave(self._paused)
