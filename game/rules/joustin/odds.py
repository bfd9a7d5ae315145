"""The exact odds of a joust, from the same steps that play it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from game.engine.chains import odds_from_every_state
from game.engine.frozen import replace
from game.engine.odds import odds
from game.engine.questions import Question
from game.rules.dogs.pack import NO_DOGS
from game.rules.joustin import RULES
from game.rules.joustin.brawl import finish_round
from game.rules.joustin.lists import STANDARD_LISTS
from game.rules.joustin.orcs import Orc, parse_orc
from game.rules.joustin.state import JoustTable, State, opening_state
from game.rules.joustin.terms import Terms


def joust_odds(first: Orc, second: Orc) -> tuple[Fraction, Fraction]:
    """Each Orc's chance of winning, or raise `Unplayable`.

    >>> round(float(joust_odds(parse_orc("boy"), parse_orc("big-un"))[0]), 6)
    0.167261
    """
    return standing_odds(opening_state(Terms(STANDARD_LISTS, (first, second))))


def standing_odds(state: State) -> tuple[Fraction, Fraction]:
    """Each Orc's chance as it stands: before a pass, or before either Orc's blows on foot.

    Dogs are left out, found or not, but for the wounds that they have already caused.
    """
    # Only the stat lines count, so all jousts between the same two share one working-out.
    terms = Terms(STANDARD_LISTS, tuple(Orc(orc.profile) for orc in state.terms.orcs))
    riders = opening_state(terms).riders if state.is_mounted else ()
    state = replace(state, terms=terms, riders=riders, pack=NO_DOGS)
    ends = odds(state, _round_finished)
    first = sum((chance * _first_wins(end) for end, chance in ends.items()), Fraction())
    return first, 1 - first


def forecast(entrants: Sequence[str], own: Sequence[Orc] = ()) -> list[float]:
    return [float(chance) for chance in joust_odds(*(parse_orc(entrant, own) for entrant in entrants))]


def _round_finished(table: JoustTable) -> State:
    finish_round(table)
    return table.state


def _first_wins(state: State) -> Fraction:
    if state.winner is not None:
        return Fraction(state.winner == 0)
    # A record made under other rules may hold a state that these never reach from the start.
    chances = _odds_onwards(opening_state(state.terms)).get(state) or _odds_onwards(state)[state]
    return chances.get((0,), Fraction())


@lru_cache(maxsize=128)
def _odds_onwards(start: State) -> Mapping[State, Mapping[tuple[int, ...], Fraction]]:
    return odds_from_every_state(start, RULES, _any_cry)


def _any_cry(state: State, question: Question[Any]) -> object:
    return question.candidates()[0]
