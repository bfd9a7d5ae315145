"""Exact odds of a whole match. Its steps may go round in circles, so they are solved as equations."""

from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from game.engine.bulk import Policy
from game.engine.odds import Endless, odds
from game.engine.table import Rules, Table

S = TypeVar("S")


class _Result(NamedTuple):
    winners: tuple[int, ...]


_Ways = dict[Any, Fraction]
"""The chance of going on to each state or `_Result`."""


def match_odds(state: S, rules: Rules[S], policy: Policy[S] | None = None) -> dict[tuple[int, ...], Fraction]:
    """The chance of each set of winners. The game must have few enough states to visit them all."""
    return odds_from_every_state(state, rules, policy)[state]


def odds_from_every_state(
    start: S, rules: Rules[S], policy: Policy[S] | None = None
) -> dict[S, dict[tuple[int, ...], Fraction]]:
    """`match_odds` for each state in which a step may begin. Raises `Endless` unless the end is certain."""
    ways = _explore(start, rules, policy)
    # Each state is put in terms of those found before it, the last first, which leaves the start solved.
    states = list(ways)
    for place, state in reversed(list(enumerate(states))):
        leaving = 1 - ways[state].pop(state, Fraction())
        if not leaving:
            raise Endless("the match may never end")
        ways[state] = {onward: chance / leaving for onward, chance in ways[state].items()}
        for earlier in states[:place]:
            _substitute(ways[earlier], state, ways[state])
    for state in states:
        for earlier in [each for each in ways[state] if not isinstance(each, _Result)]:
            _substitute(ways[state], earlier, ways[earlier])
    return {state: {end.winners: chance for end, chance in ways[state].items()} for state in states}


def _explore(start: S, rules: Rules[S], policy: Policy[S] | None) -> dict[S, _Ways]:
    def step(table: Table[S]) -> Any:
        rules.step(table)
        return _Result(table.ending.winners) if table.ending else table.state

    ways: dict[S, _Ways] = {}
    found = [start]
    for state in found:
        if state not in ways:
            ways[state] = odds(state, step, policy)
            found += [onward for onward in ways[state] if not isinstance(onward, _Result)]
    return ways


def _substitute(ways: _Ways, state: object, its_ways: _Ways) -> None:
    if share := ways.pop(state, None):
        for onward, chance in its_ways.items():
            ways[onward] = ways.get(onward, 0) + share * chance
