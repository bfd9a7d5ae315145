"""What the menus have in common: the ground behind them, their board, and a seat's row."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.match.seats import Player
from game.scenes.dressing import draw_bunting, draw_onlookers
from game.scenes.percentages import fine_percent
from game.stage import atelier, figures, materials
from game.stage.canvas import HEADING, LABEL, TITLE, Canvas, unit_for
from game.stage.focus import Control
from game.stage.ground import paint_ground
from game.stage.theme import BIG_GAP, CREAM, GOLD, INK, LIVERIES, Colour
from game.stage.widgets import Widgets

PLAYER_LABELS: dict[Player, str] = {
    "human": "Human",
    "easy": "Easy AI",
    "normal": "Normal AI",
    "hard": "Hard AI",
    "random": "Random AI",
}
_OFFERED: tuple[Player, ...] = ("human", "easy", "normal", "hard")
VIEW = "view"
_QUICK_PIXELS = 1920 * 1080
_DRAFT_SHRINK = 5
_turfs: dict[tuple[tuple[int, int], bool], pygame.Surface] = {}
"""The latest only, by its size and whether it is finished."""


def draw_ground(canvas: Canvas, has_margins: bool = True) -> None:
    """Onlookers stand in the margins of a wide window, unless the screen fills those too."""
    size = canvas.surface.size
    # Painted in steps of size, so that dragging the window's edge does not repaint it every frame.
    canvas.surface.blit(_turf((-(-size[0] // 320) * 320, -(-size[1] // 180) * 180)), (0, 0))
    canvas.surface.blit(materials.vignette(size), (0, 0))
    if has_margins:
        draw_onlookers(canvas)


def _turf(size: tuple[int, int]) -> pygame.Surface:
    """Patient drawing orders a large one, and shows a draft. It is too big for `atelier.picture`."""
    if (size, True) in _turfs:
        return _turfs[size, True]
    if not atelier.is_patient() or size[0] * size[1] <= _QUICK_PIXELS:
        return _keep_turf(True, _paint_turf(size))
    atelier.GROUND_PAINTER.order(("turf", size), partial(_paint_turf, size), partial(_keep_turf, True))
    if (size, False) not in _turfs:
        draft = _paint_turf((size[0] // _DRAFT_SHRINK, size[1] // _DRAFT_SHRINK))
        _keep_turf(False, pygame.transform.smoothscale(draft, size))
    return _turfs[size, False]


def _keep_turf(is_finished: bool, turf: pygame.Surface) -> pygame.Surface:
    _turfs.clear()
    _turfs[turf.size, is_finished] = turf
    return turf


def _paint_turf(size: tuple[int, int]) -> pygame.Surface:
    return paint_ground(size, 46 * unit_for(size), "meadow", seed=7)


def draw_board(canvas: Canvas, board: FRect, title: str) -> FRect:
    """A wooden board with a heading. Returns the room under the heading."""
    canvas.panel("wood", board)
    inner = board.inflate(-2 * BIG_GAP - 8, -2 * BIG_GAP)
    heading = FRect(inner.x, inner.y - 6, inner.w, 52)
    draw_bunting(
        canvas, heading.inflate(-24, 0), canvas.text(title, heading, TITLE, GOLD, "centre", outline=2)
    )
    return FRect(inner.x, inner.y + 54, inner.w, inner.h - 54)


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
    bar = FRect(board.x + 40, board.bottom - 52, board.w - 80, 16)
    canvas.frame(bar.inflate(6, 6), INK, 0, 8)
    canvas.frame(FRect(bar.topleft, (max(8, bar.w * share), bar.h)), GOLD, 0, 6)
    with atelier.patient():
        canvas.figure("referee", "idle", 0, (board.centerx, board.y + 4), 170)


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
        words = f"{names[seat]} {percent(chances[seat])}"
        canvas.text(words, half.move(seat * (half.w + 8), 0), LABEL, ink, "right" if seat else "left")


percent = fine_percent


def player_stepper(
    widgets: Widgets, rect: FRect, seat: int, player: Player, change: Callable[[Player], object]
) -> None:
    place = _OFFERED.index(player) if player in _OFFERED else 0
    widgets.stepper(
        f"player {seat}",
        PLAYER_LABELS[player],
        rect,
        lambda step: change(_OFFERED[(place + step) % len(_OFFERED)]),
        icon="human" if player == "human" else "ai",
    )
