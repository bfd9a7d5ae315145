"""The parts of a scoreboard that every game has."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.scenes.menu_parts import PLAYER_LABELS, draw_seat_face
from game.scenes.show import Show
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.theme import FADED_CREAM, GOLD
from game.stage.widgets import Widgets

PLAQUE_HEIGHT = 72
_FACTS = Style("plain", 13)


def draw_plaque(canvas: Canvas, plaque: FRect, label: str, facts: Sequence[str]) -> FRect:
    """Up to three short facts stand at the right. Returns the room under the label, for one large figure."""
    canvas.panel("iron", plaque)
    inner = plaque.inflate(-32, -18)
    canvas.text(label, FRect(inner.topleft, (110, 18)), SMALL, FADED_CREAM)
    canvas.text(
        "\n".join(facts), FRect(inner.right - 116, inner.y, 116, inner.h), _FACTS, FADED_CREAM, "right"
    )
    return FRect(inner.x, inner.y + 17, 102, 36)


def draw_seat_card(
    widgets: Widgets,
    card: FRect,
    show: Show[Any],
    seat: int,
    figure: str,
    is_up: bool,
    *,
    pose: str = "idle",
    keep_clear: float = 0,
) -> FRect:
    """A card with the seat's face and name, lit if he `is_up`. Returns the room under the name.

    `keep_clear` is a width to leave free after the name.
    """
    canvas, side = widgets.canvas, min(52, card.h - 20)
    if is_up:
        canvas.frame(card.inflate(7, 7), GOLD, 0, 10)
    canvas.panel("wood", card)
    draw_seat_face(canvas, FRect(card.x + 11, card.y + 10, side, side), figure, seat, pose)
    name = FRect(card.x + side + 22, card.y + 8, card.w - side - 58 - keep_clear, 24)
    canvas.text(show.seats[seat].name, name, Style("heading", 20), outline=1)
    player, mark = show.seats[seat].player, FRect(card.right - 33, card.y + 10, 20, 20)
    canvas.icon(
        "human" if player == "human" else "ai", mark.center, 19, None if player == "human" else FADED_CREAM
    )
    widgets.focus.add(Control(f"player {seat}", mark, focusable=False, tip=PLAYER_LABELS[player]))
    return FRect(name.x, name.bottom + 1, card.right - 10 - name.x, card.bottom - name.bottom - 9)
