"""The Rowdy scoreboard. It shows no chance of winning, which would depend on how the two play."""

from pygame import FRect

from game.rules.joustin.rolls import SEATS
from game.rules.joustin.rowdy.rolls import SHOUTED_ATTACKS
from game.rules.joustin.rowdy.state import LOUDEST, WORST_SHIELD, RowdyState
from game.rules.joustin.state import State
from game.scenes.cards import PLAQUE_HEIGHT
from game.scenes.joustin.scoreboard import CARD_HEIGHT, draw_card, draw_stage
from game.scenes.show import Show
from game.stage.canvas import LABEL, Style
from game.stage.focus import Control
from game.stage.theme import CREAM, FADED_CREAM, SMALL_GAP
from game.stage.widgets import Widgets

_KIT_HEIGHT = 44
_NAME = Style("plain", 12)


def draw_scoreboard(
    widgets: Widgets,
    room: FRect,
    show: Show[State],
    state: RowdyState,
    stage: str,
    up: int | None,
    is_falling: bool = False,
) -> None:
    draw_stage(widgets.canvas, room, state, stage, is_falling)
    for seat in SEATS:
        top = room.y + PLAQUE_HEIGHT + SMALL_GAP + seat * (CARD_HEIGHT + _KIT_HEIGHT + SMALL_GAP)
        card = FRect(room.x, top, room.w, CARD_HEIGHT)
        _draw_kit(widgets, FRect(card.x + 4, card.bottom - 4, card.w - 8, _KIT_HEIGHT + 2), state, seat)
        draw_card(widgets, card, show, seat, seat == up)


def _draw_kit(widgets: Widgets, strip: FRect, state: RowdyState, seat: int) -> None:
    canvas, lungs, grudge = widgets.canvas, state.lungs[seat], state.terms.grudge(seat)
    cry = f"+{lungs if state.is_mounted else SHOUTED_ATTACKS}" if lungs else "0"
    kit = [
        (
            "fist",
            f"{state.grips[seat]}",
            "Grip: he loses it by the margin of a tilt. With none he falls off.",
        ),
        (
            "shield",
            f"−{state.shields[seat]}",
            f"Shield: comes off a tilt aimed where he guards. Each block dents it, down to {WORST_SHIELD}.",
        ),
        (
            "warcry",
            cry,
            f"Warcry: spent once, on a tilt or on {SHOUTED_ATTACKS} more Attacks. "
            f"It grows in each pass that he holds it in, up to +{LOUDEST}.",
        ),
        *[("skull", f"+{grudge}", "Grudge: added to every tilt, for his past defeats.")] * bool(grudge),
    ]
    canvas.panel("iron", strip)
    width = (strip.w - 20) / len(kit)
    for place, (icon, figure, tip) in enumerate(kit):
        cell = FRect(strip.x + 10 + place * width, strip.y + 10, width, strip.h - 14)
        is_live = lungs > 0 if icon == "warcry" else state.is_mounted
        side, alpha = 26 if len(kit) < 4 else 18, 1 if is_live else 0.45
        canvas.icon(icon, (cell.x + side / 2, cell.centery), side, alpha=alpha)
        words = FRect(cell.x + side + 2, cell.y - 1, cell.w - side - 3, 15)
        canvas.text(tip.partition(":")[0], words, _NAME, FADED_CREAM, alpha=alpha)
        canvas.text(figure, FRect(words.x, words.bottom - 3, words.w, 20), LABEL, CREAM, alpha=alpha)
        widgets.focus.add(Control(f"{icon} {seat}", cell, focusable=False, tip=tip))
