"""The standings, the teeth and the programme: in full at the fair, and as a strip during the games."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.commentary.festival import words
from game.commentary.voice import counted
from game.rules.festival.state import Phase, State
from game.scenes.cards import draw_seat_card
from game.scenes.festival import notices
from game.scenes.festival.cast import Tribe, chief
from game.scenes.show import Show
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM, GOLD, GOOD, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets

if TYPE_CHECKING:
    from game.scenes.festival.fair import FairShow

_HEAD, _CARD, _FIXTURE = 44, 72, 22
_PITCH = _CARD + SMALL_GAP
_ROOMY_CELL = 146
"""A tribe with this much of the strip has its figures spelt out."""


def draw_scoreboard(widgets: Widgets, room: FRect, show: "FairShow") -> None:
    canvas, state = widgets.canvas, show.state
    head = FRect(room.topleft, (room.w, _HEAD))
    canvas.panel("iron", head)
    canvas.icon("cloak", (head.x + 28, head.centery), 30)
    canvas.text(
        _heading(state), FRect(head.x + 50, head.y + 6, head.w - 64, 32), Style("heading", 23), outline=1
    )
    top = head.bottom + SMALL_GAP
    for tribe in sorted(show.fair.tribes, key=lambda tribe: -tribe.rank):
        _draw_card(widgets, FRect(room.x, top + tribe.line * _PITCH, room.w, _CARD), show, tribe)
    top += len(state.seats) * _PITCH
    _draw_programme(canvas, FRect(room.x, top, room.w, room.bottom - top), state)


def _heading(state: State) -> str:
    if state.champion is not None:
        return "The ceremony"
    if state.phase is Phase.BETWEEN and state.results:
        return f"After event {len(state.results)}"
    return notices.progress(state)


def draw_standings_strip(canvas: Canvas, box: FRect, show: Show[State]) -> None:
    """The leader first: each tribe's points, and the teeth that it has riding on whom."""
    state = show.state
    canvas.panel("slot", box)
    canvas.icon("cloak", (box.x + 18, box.centery), 22)
    event = min(len(state.results) + 1, len(state.programme))
    progress = f"{event}/{len(state.programme)}" if len(state.results) < len(state.programme) else "Tie"
    canvas.text(progress, FRect(box.x + 32, box.y + 3, 36, box.h - 6), SMALL, FADED_CREAM)
    width = (box.w - 72) / len(state.seats)
    for rank, seat in enumerate(state.table_order()):
        cell = FRect(box.x + 68 + rank * width, box.y + 3, width, box.h - 6)
        canvas.frame(FRect(cell.x, cell.y + 3, 1, cell.h - 6), FADED_CREAM, 0, 0)
        canvas.badge(LIVERIES[seat], (cell.x + 17, cell.centery), 22)
        if seat == state.leg_up:
            canvas.icon("reroll", (cell.x + 25, cell.bottom - 5), 14, GOOD)
        is_roomy = width >= _ROOMY_CELL
        x = cell.x + 32 + 17 * is_roomy
        if is_roomy:
            canvas.icon("star", (x - 9, cell.centery), 15, GOLD)
        canvas.text(words.points(state.points[seat]), FRect(x, cell.y, 31, cell.h), LABEL, GOLD)
        if (bet := state.bets[seat]) and bet.stake:
            canvas.text(str(bet.stake), FRect(x + 31, cell.y, 10, cell.h), SMALL, CREAM, "right")
            canvas.icon("tooth", (x + 48, cell.centery), 13)
            if is_roomy:
                canvas.text("on", FRect(x + 57, cell.y, 20, cell.h), SMALL, FADED_CREAM)
            canvas.badge(LIVERIES[bet.on], (x + 63 + 22 * is_roomy, cell.centery), 16)


def _draw_card(widgets: Widgets, card: FRect, show: "FairShow", tribe: Tribe) -> None:
    canvas, seat = widgets.canvas, tribe.seat
    is_up = seat in (show.state.champion, show.bettor())
    room = draw_seat_card(widgets, card, show, seat, chief(None, seat), is_up)
    for icon, x, width, figure, colour in (
        ("star", 0, 44, words.points(tribe.points), GOLD),
        ("tooth", 68, 26, str(tribe.teeth), CREAM),
    ):
        canvas.icon(icon, (room.x + x + 10, room.centery), 20, colour)
        canvas.text(figure, FRect(room.x + x + 23, room.y, width, room.h), Style("bold", 21), colour)
    wins = show.state.wins[seat]
    note, colour = ("Leg-up", GOOD) if tribe.has_leg_up else (counted(wins, "win") * bool(wins), FADED_CREAM)
    if note:
        canvas.text(note, FRect(room.right - 48, room.y, 46, room.h), Style("plain", 13), colour, "right")


def _draw_programme(canvas: Canvas, room: FRect, state: State) -> None:
    """As many events as fit, round the one that is on."""
    fitting = min(len(state.programme), int((room.h - 16) // _FIXTURE))
    if fitting < 1:
        return
    first = min(max(0, len(state.results) - 1), len(state.programme) - fitting)
    canvas.panel("slot", FRect(room.topleft, (room.w, fitting * _FIXTURE + 16)))
    for number, fixture in enumerate(state.programme[first : first + fitting], start=first):
        row = FRect(room.x + 12, room.y + 8 + (number - first) * _FIXTURE, room.w - 24, _FIXTURE)
        is_done, is_on = number < len(state.results), number == len(state.results)
        colour = GOLD if is_on else FADED_CREAM if is_done else CREAM
        if is_done or is_on:
            canvas.icon("tick" if is_done else "play", (row.x + 8, row.centery), 15, colour)
        title = fixture.title + " ×2" * (fixture.worth > 1)
        canvas.text(title, FRect(row.x + 22, row.y, 150, row.h), Style("bold", 15), colour)
        places = state.results[number] if is_done else ()
        winners = [seat for seat, place in enumerate(places) if place == 1 and max(places) > 1]
        for place, seat in enumerate(winners):
            canvas.badge(LIVERIES[seat], (row.right - 9 - 17 * place, row.centery), 19)
