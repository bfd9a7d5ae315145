"""The dice tests that the games borrow from their parent wargame."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from game.engine.dice import SCATTER, Modifier, Roll, at_most
from game.engine.table import Table

NEVER = 7
"""A score that no D6 makes."""
ROLL_OFF, SCATTERING = "roll-off", "scatter"
"""The purposes of these rolls."""


@lru_cache
def to_wound(strength: int, toughness: int) -> int:
    """The lowest D6 that wounds.

    >>> [to_wound(4, toughness) for toughness in range(1, 9)]
    [2, 2, 3, 4, 5, 6, 6, 7]
    """
    gap = toughness - strength
    return NEVER if gap >= 4 else min(max(4 + gap, 2), 6)


@lru_cache(typed=True)
def leadership_test(purpose: str, seat: int, leadership: int, figure: int | None = None) -> Roll:
    return Roll(purpose, seat, dice=2, figure=figure, target=at_most(leadership))


@lru_cache
def roll_off_die(seat: int, modifiers: tuple[Modifier, ...] = ()) -> Roll:
    return Roll(ROLL_OFF, seat, modifiers=modifiers)


def roll_off(table: Table[Any], seats: Sequence[int]) -> list[int]:
    """The seats, highest roller first. Those who tie roll again among themselves."""
    if len(seats) == 1:
        return list(seats)

    ranked: list[int] = []
    for tied in _by_score(tuple(seats), table.until(partial(_unless_all_tie, seats))):
        ranked += roll_off(table, tied) if len(tied) > 1 else tied
    return ranked


def _unless_all_tie(seats: Sequence[int], table: Table[Any]) -> tuple[int, ...] | None:
    totals = tuple(map(table.total, map(roll_off_die, seats)))
    return totals if len(set(totals)) > 1 else None


@lru_cache
def _by_score(seats: tuple[int, ...], scores: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Those with the highest score, then those with the next, and so on."""
    return tuple(
        tuple(seat for seat, own in zip(seats, scores, strict=True) if own == score)
        for score in sorted(set(scores), reverse=True)
    )


def scatter(
    table: Table[Any], seat: int, figure: int | None, is_allowed: Callable[[int], bool] = lambda _: True
) -> int:
    """A heading of 1 to 360 degrees, rolled again until it is allowed. Some heading must be."""

    def attempt(table: Table[Any]) -> int | None:
        heading = table.total(Roll(SCATTERING, seat, sides=SCATTER, figure=figure))
        return heading if is_allowed(heading) else None

    return table.until(attempt)
