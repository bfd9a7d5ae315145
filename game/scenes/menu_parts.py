"""What the menus have in common: their board, their grids and rows of buttons, and a seat's row."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from game.engine.events import MatchEnded
from game.match.seats import Player
from game.rules.numerals import fine_percent
from game.scenes.cycling import cycled
from game.scenes.dressing import draw_bunting
from game.scenes.menu_ground import draw_ground as draw_ground
from game.stage import atelier, figures
from game.stage.canvas import HEADING, LABEL, TITLE, Canvas
from game.stage.focus import Control
from game.stage.icons import mix
from game.stage.theme import BIG_GAP, CREAM, GAP, GOLD, INK, LIVERIES, Colour
from game.stage.widgets import GO, PLANK, Widgets

PLAYER_LABELS: dict[Player, str] = {
    "human": "Human",
    "easy": "Easy AI",
    "normal": "Normal AI",
    "hard": "Hard AI",
    "random": "Random AI",
}
_OFFERED: tuple[Player, ...] = ("human", "easy", "normal", "hard")
VIEW = "view"
OPEN_TAB, SHUT_TAB = mix(PLANK, GOLD, 0.55), mix(PLANK, INK, 0.3)


def draw_board(canvas: Canvas, board: FRect, title: str) -> FRect:
    """A wooden board with a heading. Returns the room under the heading."""
    canvas.panel("wood", board)
    inner = board.inflate(-2 * BIG_GAP - 8, -2 * BIG_GAP)
    heading = FRect(inner.x, inner.y - 6, inner.w, 52)
    draw_bunting(
        canvas, heading.inflate(-24, 0), canvas.text(title, heading, TITLE, GOLD, "centre", outline=2)
    )
    return FRect(inner.x, inner.y + 54, inner.w, inner.h - 54)


def grid_cell(first: FRect, place: int, across: int, gap: float) -> FRect:
    """Of a grid of boxes like `first`, which is filled row by row."""
    return first.move(place % across * (first.w + gap), place // across * (first.h + gap))


def draw_button_row(
    widgets: Widgets, row: FRect, buttons: Mapping[str, Callable[[], object]], main: str = ""
) -> None:
    """All of one width. The `main` one stands out, or else the first."""
    pitch, main = (row.w + GAP) / len(buttons), main or next(iter(buttons))
    for place, (label, press) in enumerate(buttons.items()):
        box = FRect(row.x + place * pitch, row.y, pitch - GAP, row.h)
        widgets.button(label, box, press, tint=GO if label == main else PLANK)


def views(
    canvas: Canvas, text_scale: float, room: FRect, bands: Sequence[tuple[float, float]]
) -> list[Control]:
    """An enlarged menu shows the focus, so a page needs stops for it: three across each top and height."""
    width = min(room.w - 80, canvas.rect.w / text_scale - 2 * BIG_GAP)
    return [
        Control(f"{VIEW} {row} {place}", FRect(room.x + place * (room.w - width) / 2, top, width, height))
        for row, (top, height) in enumerate(bands)
        for place in range(3)
    ]


def draw_progress(canvas: Canvas, words: str, share: float) -> None:
    """A board in the middle of the screen, for a short wait."""
    board = canvas.centred(480, 130)
    canvas.panel("wood", board)
    canvas.text(words, FRect(board.x + 30, board.y + 24, board.w - 60, 36), HEADING, CREAM, "centre")
    draw_gauge(canvas, FRect(board.x + 40, board.bottom - 52, board.w - 80, 16), share)
    with atelier.patient():
        canvas.figure("referee", "idle", 0, (board.centerx, board.y + 4), 170)


def draw_gauge(canvas: Canvas, bar: FRect, share: float) -> None:
    """That share of the bar is gold. Its dark rim lies outside it."""
    rim = min(6, bar.h / 2)
    canvas.frame(bar.inflate(rim, rim), INK, 0, (bar.h + rim) / 2)
    canvas.frame(FRect(bar.topleft, (max(bar.h / 2, bar.w * share), bar.h)), GOLD, 0, bar.h * 0.4)


def by_rank(ending: MatchEnded) -> list[int]:
    """The seats, with the winners first, since a tie on points may have been broken."""
    return sorted(
        range(len(ending.scores)), key=lambda seat: (seat not in ending.winners, -ending.scores[seat])
    )


def draw_seat_face(canvas: Canvas, square: FRect, figure: str, seat: int, pose: str = "idle") -> None:
    """A portrait in the seat's colour, with its emblem."""
    livery = LIVERIES[seat]
    canvas.panel("button", square, livery.colour)
    canvas.stamp(
        figures.portrait(figure, canvas.pixels(square.h - 8), livery.colour, pose), square.move(0, -1).center
    )
    canvas.badge(livery, (square.right - 5, square.bottom - 8), min(26, square.h * 0.48))


def draw_chances(
    canvas: Canvas, box: FRect, names: Sequence[str], chances: Sequence[float], ink: Colour = CREAM
) -> None:
    """Two seats' chances of winning, as one bar that they push from either end."""
    bar = FRect(box.x + 19, box.bottom - 32, box.w - 38, 22)
    canvas.frame(bar.inflate(5, 5), INK, 0, 6)
    canvas.frame(bar, LIVERIES[1].colour, 0, 4)
    canvas.frame(FRect(bar.topleft, (bar.w * chances[0], bar.h)), LIVERIES[0].colour, 0, 4)
    canvas.frame(FRect(bar.x + bar.w * chances[0] - 2, bar.y - 4, 4, bar.h + 8), GOLD, 0, 1)
    half = FRect(box.topleft, (box.w / 2 - 4, bar.y - box.y - 8))
    for seat, end in enumerate((bar.midleft, bar.midright)):
        canvas.badge(LIVERIES[seat], end, 36)
        words = f"{names[seat]} {fine_percent(chances[seat])}"
        canvas.text(words, half.move(seat * (half.w + 8), 0), LABEL, ink, "right" if seat else "left")


def player_stepper(
    widgets: Widgets, rect: FRect, seat: int, player: Player, change: Callable[[Player], object]
) -> None:
    current = player if player in _OFFERED else _OFFERED[0]
    widgets.stepper(
        f"player {seat}",
        PLAYER_LABELS[player],
        rect,
        lambda step: change(cycled(_OFFERED, current, step)),
        icon="human" if player == "human" else "ai",
    )


percent = fine_percent
"""Its older name."""
