"""The seats of a match that is under way, each with a choice of who plays it."""

from functools import partial

from pygame import FRect

from game.match.seats import Player
from game.match.setup import Setup
from game.scenes.attractions import seat_figures
from game.scenes.menu_parts import draw_seat_face, player_stepper
from game.stage.canvas import LABEL
from game.stage.theme import GAP
from game.stage.widgets import Widgets, column


def draw_seating(widgets: Widgets, room: FRect, setup: Setup, players: list[Player]) -> None:
    """Choices are made in `players`."""
    pitch = min(88, room.h / len(players))
    rows = column(FRect(room.topleft, (room.w, pitch * 0.8)), gap=pitch * 0.2)
    seats = zip(setup.names(), seat_figures(setup), players, strict=True)
    for seat, (name, figure, player) in enumerate(seats):
        row = rows()
        draw_seat_face(widgets.canvas, FRect(row.topleft, (row.h, row.h)), figure, seat)
        choice = FRect(row.right - 184, row.centery - 23, 184, 46)
        widgets.canvas.text(name, FRect(row.x + 84, choice.y + 11, choice.x - row.x - 84 - GAP, 24), LABEL)
        player_stepper(widgets, choice, seat, player, partial(players.__setitem__, seat))
