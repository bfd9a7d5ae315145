"""Exact odds of a fight, from the same functions that play it."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.chains import match_odds
from game.engine.odds import odds
from game.engine.table import Rules
from game.rules.dogs.pack import NO_DOGS, Plight
from game.rules.dogs.rolls import afflict, lose_nerve
from game.rules.geometry import Point
from game.rules.squigiators.bout import end_if_one_is_left
from game.rules.squigiators.events import TurnBegan
from game.rules.squigiators.fight import fight
from game.rules.squigiators.state import Body, PitTable, State

MOVER, FOE = 0, 1


class Exchange(NamedTuple):
    """One round of a fight, for the mover."""

    kills: Fraction
    dies: Fraction
    loses: Fraction
    """Wounds on average, the rider's too."""


def exchange(state: State, seat: int, foe: int) -> Exchange:
    return _exchange(_alone(state, seat, foe))


def to_the_death(state: State, seat: int, foe: int) -> Fraction:
    """The mover's chance of winning, if he makes contact now and the two never part or shoo a dog."""
    return _to_the_death(_alone(state, seat, foe))


def _alone(state: State, seat: int, foe: int) -> State:
    """The two of them with nothing else about them, so that like fights are worked out once."""
    pair = tuple(replace(state.fighters[each], at=Point(0, 0)) for each in (seat, foe))
    pack = NO_DOGS
    for place, each in enumerate((seat, foe)):
        pack = pack.with_plight(place, _in_a_fight(state.pack.plight(each)))
    return State(state.terms, pair, state.kit, order=(MOVER, FOE), pack=pack)


def _in_a_fight(plight: Plight) -> Plight:
    """Only as much of it as changes a blow."""
    underfoot = None if plight.underfoot is None else 0
    return plight._replace(blocked_by=None, barked_at_by=None, is_down=False, underfoot=underfoot)


@lru_cache(maxsize=500)
def _exchange(pair: State) -> Exchange:
    def one_round(table: PitTable) -> tuple[bool, bool, int]:
        fight(table, MOVER, FOE, is_fresh=True)
        before, after = pair.fighters[MOVER], table.state.fighters[MOVER]
        lost = before.wounds + before.rider_wounds - after.wounds - after.rider_wounds
        return FOE in table.state.fallen, MOVER in table.state.fallen, lost

    ends = odds(pair, one_round).items()
    return Exchange(*(sum((end[part] * chance for end, chance in ends), Fraction()) for part in range(3)))


@lru_cache(maxsize=100)
def _to_the_death(pair: State) -> Fraction:
    def toe_to_toe(table: PitTable) -> None:
        seat, is_fresh = table.state.next_up(), table.state.up is None
        table.tell(TurnBegan(seat))
        afflict(table, seat, is_helpless=False)
        if table.state.fighters[seat].body is Body.SQUIG:
            lose_nerve(table, seat)  # on the roll for its hop
        fight(table, seat, 1 - seat, is_fresh)
        afflict(table, seat, startled=max(0, table.state.pack.plight(seat).startled - 1))
        end_if_one_is_left(table)

    return match_odds(pair, Rules(lambda _: pair, toe_to_toe, ())).get((MOVER,), Fraction())
