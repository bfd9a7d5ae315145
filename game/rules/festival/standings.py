"""Places, points and teeth."""

from collections.abc import Sequence

from game.engine.events import MatchEnded
from game.rules.festival.state import POINT, Bet, State

PLACE_POINTS = (5, 3, 2, 1)
MOST_STAKED = 3
TEETH_A_POINT = 5


def reached_in(ending: MatchEnded) -> tuple[int, ...]:
    """How many each seat beat. A winner beats any score, and if nobody won, all tie.

    >>> reached_in(MatchEnded(winners=(1,), scores=(70, 61, 20, 20)))
    (2, 3, 0, 0)
    """
    standing = [(seat in ending.winners, score) for seat, score in enumerate(ending.scores)]
    standing = [(True, 0) if won or not ending.winners else (False, score) for won, score in standing]
    return tuple(sum(other < own for other in standing) for own in standing)


def places_of(reached: Sequence[int]) -> tuple[int, ...]:
    """
    >>> places_of((2, 3, 0, 0))
    (2, 1, 3, 3)
    """
    return tuple(1 + sum(other > own for other in reached) for own in reached)


def points_for(places: Sequence[int], worth: int) -> tuple[int, ...]:
    """Those who tie share the points of the places that they fill.

    >>> [points / POINT for points in points_for((2, 1, 3, 3), worth=2)]
    [6.0, 10.0, 3.0, 3.0]
    """
    shared = [PLACE_POINTS[place - 1 :][: places.count(place)] for place in places]
    return tuple(worth * POINT * sum(each) // len(each) for each in shared)


def payout(bet: Bet | None, winners: Sequence[int], tribes: int) -> int:
    """If nobody won, the stake comes back."""
    if bet is None:
        return 0
    return bet.stake * (tribes * (bet.on in winners) if winners else 1)


def lying_last_alone(state: State) -> int | None:
    least = min(state.points)
    return state.points.index(least) if state.points.count(least) == 1 else None


def leaders(state: State) -> tuple[int, ...]:
    """By points, and then by wins."""
    records = list(zip(state.points, state.wins, strict=True))
    return tuple(seat for seat in state.seats if records[seat] == max(records))
