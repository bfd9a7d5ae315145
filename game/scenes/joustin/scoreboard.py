"""How far the joust has got, and each Orc's card: his wounds, his stat line and his chance."""

from collections.abc import Sequence
from dataclasses import astuple

from pygame import FRect

from game.rules.joustin.orcs import STATS
from game.rules.joustin.rolls import SEATS
from game.rules.joustin.state import State
from game.rules.numerals import fine_percent, whole_percent
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.signs import draw_wounds
from game.scenes.joustin.stat_line import draw_stats
from game.scenes.show import Show
from game.stage.canvas import FIGURES, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.theme import CREAM, FADED_CREAM, GOLD, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets, column

CARD_HEIGHT = 134
_TIPS = (
    "Weapon Skill: adds to the tilt, and hits on foot.",
    "Strength: adds to the tilt, and wounds.",
    "Toughness: keeps wounds out.",
    "Wounds: with none left he is out cold.",
    "Initiative: the higher strikes first on foot.",
    "Attacks: his dice in each round on foot.",
)


def percent(chance: float) -> str:
    return whole_percent(chance) if chance in (0, 1) else fine_percent(chance)


def draw_scoreboard(
    widgets: Widgets, room: FRect, show: Show[State], stage: str, up: int | None, is_falling: bool = False
) -> None:
    draw_stage(widgets.canvas, room, show.state, stage, is_falling)
    cards = column(FRect(room.x, room.y + PLAQUE_HEIGHT + SMALL_GAP, room.w, CARD_HEIGHT), SMALL_GAP)
    for seat in SEATS:
        draw_card(widgets, cards(), show, seat, seat == up)


def draw_stage(canvas: Canvas, room: FRect, state: State, stage: str, is_falling: bool = False) -> None:
    label, icon = ("On foot", "sword") if state.winner is None else ("All over", "jug")
    if state.is_mounted or is_falling:
        label, icon = "Off he comes" if is_falling else "In the saddle", "boar"
    figure = draw_plaque(canvas, FRect(room.topleft, (room.w, PLAQUE_HEIGHT)), label, [])
    canvas.text(stage, FRect(figure.topleft, (room.w - 80, figure.h)), FIGURES, GOLD, outline=1)
    canvas.icon(icon, (room.right - 44, room.y + PLAQUE_HEIGHT / 2), 46)


def draw_chances(canvas: Canvas, room: FRect, chances: Sequence[float], tug: float, has_dogs: bool) -> None:
    """Under the cards. `tug` is the first Orc's share of the bar, which trails his chance."""
    panel = FRect(room.x, room.y + PLAQUE_HEIGHT + 2 * CARD_HEIGHT + 3 * SMALL_GAP, room.w, 96)
    canvas.panel("iron", panel)
    inner = panel.inflate(-32, -20)
    heading = "Chance, leaving dogs out" if has_dogs else "Chance of winning"
    canvas.text(heading, FRect(inner.topleft, (inner.w, 18)), SMALL, FADED_CREAM, "centre")
    bar = FRect(inner.x, inner.bottom - 19, inner.w, 15)
    canvas.frame(bar.inflate(5, 5), INK, 0, 7)
    for seat, share in zip(SEATS, (tug, 1 - tug), strict=True):
        part = FRect(bar.topleft, (bar.w * share, bar.h))
        if part.w >= 1:
            canvas.frame(part.move_to(right=bar.right) if seat else part, LIVERIES[seat].colour, 0, 4)
        canvas.badge(LIVERIES[seat], (inner.right - 12 if seat else inner.x + 12, inner.y + 35), 25)
        box = FRect(inner.centerx + 2 if seat else inner.x + 28, inner.y + 20, inner.w / 2 - 30, 30)
        colour = GOLD if chances[seat] > 0.5 else CREAM
        canvas.text(percent(chances[seat]), box, Style("bold", 23), colour, "right" if seat else "left")
    canvas.frame(FRect(bar.x + bar.w * tug - 2, bar.y - 3, 4, bar.h + 6), CREAM, 0, 2)


def draw_card(widgets: Widgets, card: FRect, show: Show[State], seat: int, is_up: bool) -> None:
    canvas, state, orc = widgets.canvas, show.state, show.state.terms.orcs[seat]
    pose = "idle" if state.winner is None else "cheer" if state.winner == seat else "concussed"
    under = draw_seat_card(widgets, card, show, seat, orc_figure(orc), is_up, pose=pose)
    canvas.text(
        orc.title if orc.rank else "One of a kind", FRect(under.topleft, (under.w, 18)), SMALL, FADED_CREAM
    )
    draw_wounds(canvas, FRect(under.x, under.y + 19, under.w - 2, 26), state, seat)
    table = FRect(card.x + 10, card.bottom - 54, card.w - 20, 45)
    cells = draw_stats(canvas, table, astuple(state.profile(seat)))
    for stat, cell, tip in zip(STATS, cells, _TIPS, strict=True):
        widgets.focus.add(Control(f"{stat} {seat}", cell, focusable=False, tip=tip))
