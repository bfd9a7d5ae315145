"""How many are left in the pit, and each fighter's card."""

from pygame import FRect, Vector2

from game.commentary.squigiators import words
from game.rules.geometry import inches
from game.rules.squigiators.state import Body, Kit, State
from game.rules.squigiators.terms import BAIT, JABS
from game.scenes.cards import PLAQUE_HEIGHT, draw_plaque, draw_seat_card
from game.scenes.show import Show
from game.scenes.squigiators.cast import seat_figure
from game.scenes.squigiators.markers import MOST_HEARTS, draw_hearts
from game.stage.canvas import FIGURES, LABEL, Canvas, Style
from game.stage.focus import Control
from game.stage.theme import FADED_CREAM, GOLD, SMALL_GAP
from game.stage.widgets import Widgets, column

TALLEST_CARD, ROOMY_CARD = 92, 86
_STATS_CARD = 101
"""With two lines for the stats, in whole words."""
HEART = 21
_STATS = "Skill hits, Strength wounds, Toughness keeps wounds out, and each Attack is a die."


def draw_scoreboard(widgets: Widgets, room: FRect, show: Show[State], up: int | None) -> None:
    """`up` is the seat whose turn it is."""
    canvas, state, pit = widgets.canvas, show.state, show.state.pit
    facts = [
        "Rowdy " * state.terms.rowdy + words.CONTESTS[state.terms.contest],
        f"{pit.shape.title()} pit, {inches(pit.across)}",
    ]
    count = draw_plaque(canvas, FRect(room.topleft, (room.w, PLAQUE_HEIGHT)), "Still standing", facts)
    canvas.text(
        f"{len(state.seats) - len(state.fallen)} of {len(state.seats)}", count, FIGURES, GOLD, outline=1
    )
    share = (room.h - PLAQUE_HEIGHT) / len(state.seats) - SMALL_GAP
    has_stats = not state.terms.rowdy and share >= _STATS_CARD
    height = _STATS_CARD if has_stats else min(TALLEST_CARD, share)
    cards = column(FRect(room.x, room.y + PLAQUE_HEIGHT + SMALL_GAP, room.w, height), SMALL_GAP)
    for seat in state.seats:
        figure, pose = seat_figure(state.terms, seat, state.kit), "sulk" if seat in state.fallen else "idle"
        inside = draw_seat_card(widgets, cards(), show, seat, figure, seat == up, pose=pose)
        is_packed = state.terms.rowdy and state.terms.contest == "hoppers" and height < ROOMY_CARD
        _draw_wounds(canvas, FRect(inside.topleft, (inside.w, 24)), state, seat, 0.8 if is_packed else 1)
        if state.terms.rowdy:
            _draw_tricks(canvas, inside, state, seat, is_roomy=height >= ROOMY_CARD)
        elif has_stats:
            line = FRect(inside.x, inside.y + 25, inside.w, 34)
            canvas.text(_stat_line(state, seat), line, Style("plain", 13), FADED_CREAM)
            widgets.focus.add(Control(f"stats {seat}", line, focusable=False, tip=_STATS))


def _draw_wounds(canvas: Canvas, row: FRect, state: State, seat: int, scale: float) -> None:
    fighter, left = state.fighters[seat], Vector2(row.midleft)
    if seat in state.fallen:
        canvas.icon("skull", left + (HEART / 2, 0), HEART)
        place = words.place(len(state.seats), state.fallen.index(seat))
        canvas.text(f"Out, {place}", FRect(row.x + 28, row.y, row.w - 28, row.h), LABEL, FADED_CREAM)
        return
    heart = HEART * scale
    draw_hearts(
        canvas,
        left,
        heart,
        fighter.wounds,
        state.profile(fighter.body).wounds,
        3 if fighter.body is Body.BOSS else MOST_HEARTS,
    )
    if state.terms.contest == "hoppers":
        canvas.icon("hopper", left + (92 * scale, 0), 25 * scale, alpha=1 if fighter.rider_wounds else 0.4)
        draw_hearts(
            canvas, left + (108 * scale, 0), heart, fighter.rider_wounds, state.terms.boss.wounds, most=2
        )
    elif fighter.body is Body.BOSS and state.kit:
        canvas.icon(state.kit, left + (70, 0), 24)
        if state.kit is Kit.SPEAR:
            canvas.icon("shield", left + (96, 0), 22)


def _draw_tricks(canvas: Canvas, inside: FRect, state: State, seat: int, is_roomy: bool) -> None:
    """The bait and jabs that are left: each one in a row of their own, or else as numbers."""
    fighter, is_out = state.fighters[seat], seat in state.fallen
    stock = [("bait", fighter.bait, BAIT), ("prod", 0 if is_out else fighter.jabs, JABS)]
    if is_roomy:
        at = Vector2(inside.x + 11, inside.y + 37)
        for icon, left, full in stock:
            for place in range(full):
                canvas.icon(icon, at + (23 * place, 0), 22, alpha=1 if place < left else 0.22)
            at.x += 23 * full + 12
        return
    for row, (icon, left, _) in enumerate(stock):
        at = Vector2(inside.right - 20, inside.y + 6 + 15 * row)
        canvas.icon(icon, at, 16, alpha=1 if left else 0.3)
        canvas.text(str(left), FRect(at.x + 9, at.y - 8, 12, 16), Style("bold", 13))


def _stat_line(state: State, seat: int) -> str:
    line = state.profile(state.fighters[seat].body)
    attacks = line.attacks + state.carries(seat, Kit.BLADES)
    hitting = f"Skill {line.weapon_skill} · Strength {line.strength}"
    return f"{hitting}\nToughness {line.toughness} · Attacks {attacks}"
