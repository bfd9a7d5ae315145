"""Short ways to set a scene in the pit. Places are in inches."""

from dataclasses import replace

from game.engine.scripted import ScriptedTable
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.squigiators import SQUIGIATORS as GAME
from game.rules.geometry import Point
from game.rules.squigiators.bout import step
from game.rules.squigiators.pit import PillarEntry, PitFile
from game.rules.squigiators.state import opening_state
from game.rules.squigiators.terms import agree_terms
from game.storage.levels import find_level

MISSES = (1, 1)
"""A squig's two attacks."""


def point(x, y):
    return Point(round(x * 1000), round(y * 1000))


def pit(*pillars, shape="square", across=36):
    return PitFile("Test", "", shape, across, tuple(PillarEntry(*each) for each in pillars)).level()


def empty(players=2, variant=None, level=None):
    return opening_state(agree_terms(players, level or pit(), {variant: 1} if variant else {}))


def placed(*places, variant=None, level=None, kit=None, first=0):
    """With a fighter at each place, and the seat `first` about to move."""
    state = empty(len(places), variant, level)
    for seat, place in enumerate(places):
        state = state.with_fighter(seat, at=point(*place))
    seats = tuple(state.seats)
    return replace(state, kit=kit, order=seats[first:] + seats[:first])


def play(state, *dice, answers=()):
    """One step, which must use exactly these dice and answers."""
    table = ScriptedTable(state, dice, answers, GAME.physics)
    step(table)
    table.check_spent()
    return table


def bout(players, *variants, level="round", seed=1):
    seats = parse_seats(players, GAME.seat_names)
    return arrange(GAME, seats, find_level(GAME, level), dict.fromkeys(variants, 1), seed)
