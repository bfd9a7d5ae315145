"""Taking back a step."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from game.engine.dice import Roll
from game.engine.events import Event, Rewinder, Undone, standing
from game.engine.questions import Pick, Refused
from game.engine.table import Rules
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup import Setup


@dataclass(frozen=True)
class Order(Pick[str]):
    tag = "order"


class Went(Event):
    seat: int
    to: int

    def apply(self, state):
        return self.seat, self.to


def stroll(table):
    """Walk one square, dash a D6 of them, or hand over to the other seat."""
    seat, square = table.state
    order = table.ask(Order(seat, ("walk", "dash", "hand over")))
    squares = table.total(Roll("dash", seat)) if order == "dash" else order == "walk"
    table.tell(Went(seat ^ (order == "hand over"), square + squares))


@pytest.fixture
def setup(monkeypatch):
    rules = Rules(lambda terms: (0, 0), stroll, (Went,))
    monkeypatch.setitem(GAMES, "stroll", replace(GAMES["joustin"], rules=rules, undoable=("order",)))
    return Setup("stroll", (Seat("A", "human"), Seat("B", "human")), 5, SimpleNamespace(players=2))


def after(setup, *orders):
    match = Match(setup)
    for order in orders:
        match.advance()
        match.undo() if order == "undo" else match.answer(order)
    match.advance()
    return match


def test_moves_without_dice_are_taken_back_one_by_one_and_leave_the_dice_as_they_were(setup):
    wavering = after(setup, "dash", "walk", "walk", "undo", "undo", "dash")
    direct = after(setup, "dash", "dash")
    assert (wavering.state, standing(wavering.events)) == (direct.state, direct.events)
    assert wavering.events.count(Undone()) == 2


@pytest.mark.parametrize("orders", [(), ("dash",), ("walk", "hand over"), ("dash", "walk", "undo")])
def test_undo_never_crosses_a_roll_another_seats_move_or_the_start(setup, orders):
    match = after(setup, *orders)
    events = list(match.events)
    with pytest.raises(Refused, match="rolled no die"):
        match.undo()
    assert match.events == events


def test_a_match_resumed_or_followed_after_an_undo_is_where_it_was_left(setup):
    match = after(setup, "walk", "walk", "undo")
    state, rewinder = (0, 0), Rewinder((0, 0))
    for event in match.events:
        state = rewinder.after(state, event)
    assert state == Match(setup, match.events).state == (0, 1)


def test_a_change_of_seat_outlives_the_step_that_is_taken_back(setup):
    match = after(setup, "walk")
    match.change_seat(1, "hard")
    match.undo()
    assert [event.tag for event in standing(match.events)] == ["seat_changed"]
