"""The words on a GIF: a caption under each clip, and the card that closes the highlights."""

from typing import Any

import pygame
from pygame import FRect

from game.engine.events import MatchEnded
from game.match.setup import Setup
from game.scenes.attractions import seat_figures
from game.scenes.menu_parts import by_rank
from game.scenes.show import Show
from game.stage.canvas import Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import column

_LAYOUT = (880, 495)
CAPTION_HEIGHT = 50
FIELD_HEIGHT = _LAYOUT[1] - CAPTION_HEIGHT
_NAME, _LABEL, _FACT = Style("bold", 22), Style("heading", 30), Style("bold", 21)
_HEAD = Style("bold", 19)


class Screen(Canvas):
    """Laid out in fewer units than a window, so that the field's own labels can be read in a small GIF."""

    def __init__(self, surface: pygame.Surface) -> None:
        super().__init__(surface)
        self.unit = min(surface.width / _LAYOUT[0], surface.height / _LAYOUT[1])
        self.rect = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)
        self.field = FRect(0, 0, self.rect.w, self.rect.h - CAPTION_HEIGHT)


def draw_caption(screen: Screen, setup: Setup, seat: int | None, words: str, icon: str = "") -> None:
    """With an icon it is the label of a big moment, and without one a line of the log."""
    bar = FRect(screen.field.bottomleft, (screen.rect.w, CAPTION_HEIGHT))
    screen.frame(bar.inflate(8, 4).move(0, 2), INK, 0, 1)
    screen.frame(FRect(-4, bar.y, bar.w + 8, 3), GOLD if seat is None else LIVERIES[seat].colour, 0, 1)
    room = bar.inflate(-2 * GAP, -SMALL_GAP).move(0, 1)
    left = room.x
    if seat is not None:
        screen.badge(LIVERIES[seat], (left + 19, room.centery), 38)
        left += 46
    if seat is not None and icon:
        left = screen.text(setup.seats[seat].name, FRect(left, room.y, 210, room.h), _NAME).right + 2 * GAP
    if icon:
        screen.icon(icon, (left + 16, room.centery), 32)
        left += 42
    mark = screen.text("Gobfest", room, Style("heading", 20), FADED_CREAM, "right")
    box = FRect(left, room.y, mark.x - GAP - left, room.h)
    screen.text(words, box, _LABEL if icon else _FACT, GOLD if icon else CREAM)


def draw_closing_card(screen: Screen, setup: Setup, show: Show[Any], ending: MatchEnded | None) -> None:
    screen.dim(0.55)
    board = screen.centred(780, 430)
    screen.panel("wood", board)
    room = board.inflate(-64, -44)
    headline = show.commentator.headline(ending) if ending else "To be continued"
    where = f"Gobfest  ·  {setup.game.title}  ·  {setup.terms.level.name}"
    screen.text(where, FRect(room.x, room.bottom - 32, room.w, 30), _NAME, FADED_CREAM, "centre")
    middle = FRect(room.x, room.y + 78, room.w, room.h - 120)
    _draw_podium(screen, FRect(middle.topleft, (310, middle.h)), setup, show, ending)
    _draw_scores(screen, FRect(middle.x + 330, middle.y, middle.w - 330, middle.h), setup, show, ending)
    screen.text(headline, FRect(room.topleft, (room.w, 70)), Style("heading", 54), GOLD, "centre", outline=2)


def _draw_podium(
    screen: Screen, room: FRect, setup: Setup, show: Show[Any], ending: MatchEnded | None
) -> None:
    winners = ending.winners if ending else ()
    seats = winners or range(len(setup.seats))
    pose = "cheer" if winners else "sulk" if ending else "idle"
    pitch = room.w / len(seats)
    height = min(room.h - 112, pitch * 1.1)
    for number, seat in enumerate(seats):
        figure = show.figure(seat) or seat_figures(setup)[seat]
        at = (room.x + pitch * (number + 0.5), room.centery + height * 0.72)
        screen.figure(figure, pose, 0.25, at, height, LIVERIES[seat].colour)


def _draw_scores(
    screen: Screen, room: FRect, setup: Setup, show: Show[Any], ending: MatchEnded | None
) -> None:
    seats = range(len(setup.seats))
    room = FRect(room.x, room.y + 20, room.w, room.h - 20)
    pitch = min(62, room.h / len(seats))
    rows = column(FRect(room.x, room.centery - pitch * len(seats) / 2, room.w, pitch - SMALL_GAP), SMALL_GAP)
    if ending:
        head = FRect(room.x, room.centery - pitch * len(seats) / 2 - 26, room.w - 14, 24)
        screen.text(show.commentator.score_heading(setup.terms), head, _HEAD, FADED_CREAM, "right")
    for seat in by_rank(ending) if ending else seats:
        row, colour = rows(), GOLD if ending and seat in ending.winners else CREAM
        screen.panel("slot", row)
        screen.badge(LIVERIES[seat], (row.x + 28, row.centery), min(40, row.h - 4))
        name = FRect(row.x + 56, row.y, row.w - 190, row.h)
        screen.text(setup.seats[seat].name, name, Style("heading", 28), colour)
        if ending:
            score = show.commentator.score(setup.terms, ending.scores[seat])
            screen.text(score, FRect(name.right, row.y, 120, row.h), Style("bold", 26), colour, "right")
