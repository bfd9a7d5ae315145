"""The run of a joust: passes until an Orc is knocked off, then rounds on foot until one is knocked out."""

from typing import cast

from game.engine.events import MatchEnded
from game.rules.dogs.grounds import place_dogs
from game.rules.dogs.meeting import clear_plight
from game.rules.joustin.brawl import fight_round
from game.rules.joustin.dogs import grounds_of
from game.rules.joustin.events import BeerServed, Concussed
from game.rules.joustin.rolls import rival
from game.rules.joustin.rowdy import brawl as rowdy_brawl
from game.rules.joustin.rowdy import state as rowdy_state
from game.rules.joustin.rowdy import tilt as rowdy_tilt
from game.rules.joustin.state import JoustTable, State, opening_state
from game.rules.joustin.terms import Terms
from game.rules.joustin.tilt import ride_pass


def start(terms: Terms) -> State:
    return rowdy_state.opening_state(terms) if terms.rowdy else opening_state(terms)


def step(table: JoustTable) -> None:
    state = table.state
    if not state.pack.is_placed:
        place_dogs(table, grounds_of(state.terms.lists))
    elif state.terms.rowdy:
        play = rowdy_tilt.ride_pass if state.is_mounted else rowdy_brawl.take_turn
        play(cast(rowdy_state.RowdyTable, table))
    elif state.is_mounted:
        ride_pass(table)
    else:
        fight_round(table)
    if (winner := table.state.winner) is not None:
        clear_plight(table, rival(winner))
        table.tell(Concussed(rival(winner)))
        table.tell(BeerServed(winner))
        table.tell(MatchEnded((winner,), table.state.wounds))
