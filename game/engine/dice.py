"""What a roll is, what its faces mean, and its exact odds."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar

from game.engine.frozen import frozen
from game.engine.seeds import Whim as Whim
from game.engine.seeds import seeded_faces as seeded_faces
from game.engine.seeds import splitmix64 as splitmix64
from game.engine.seeds import splitmix64_run as splitmix64_run

Chance = TypeVar("Chance", float, Fraction)

SCATTER = 360
"""The sides of a scatter die: one for each whole degree."""


class Modifier(NamedTuple):
    label: str
    amount: int


class Target(NamedTuple):
    """The totals that pass. An open end is None."""

    low: int | None
    high: int | None

    def is_met(self, total: int) -> bool:
        return (self.low is None or total >= self.low) and (self.high is None or total <= self.high)


def at_least(total: int) -> Target:
    return Target(total, None)


def at_most(total: int) -> Target:
    return Target(None, total)


@frozen
class Roll:
    """A roll before it is made: what it is for, who makes it, and how to read it.

    >>> Roll("shout", seat=0, dice=3, best=2).total((2, 6, 5))
    11
    >>> Roll("stupidity", seat=0, dice=2, target=at_most(5)).chance()
    Fraction(5, 18)
    >>> Roll("to-hit", seat=0, dice=3, each=at_least(4)).total((2, 6, 5))
    2
    """

    purpose: str
    seat: int | None
    dice: int = 1
    sides: int = 6
    figure: int | None = None
    target: Target | None = None
    modifiers: tuple[Modifier, ...] = ()
    best: int | None = None
    """Count only this many of the highest dice."""
    halved: bool = False
    """Halve the sum and round up, which makes a D3 of a D6."""
    each: Target | None = None
    """Makes it a pool: each die is a test of its own, and the total is how many pass."""

    def total(self, faces: Sequence[int]) -> int:
        if self.each:
            modified = map(self._modified, faces) if self.modifiers or self.halved else faces
            return sum(map(self.each.is_met, modified))
        pips = sum(faces if self.best is None else sorted(faces)[-self.best :])
        return self._modified(pips) if self.modifiers or self.halved else pips

    def totals(self) -> dict[int, Fraction]:
        """The exact chance of each total."""
        if self.each:
            return dict(_passes(self.dice, sum(map(self.counts, range(1, self.sides + 1))), self.sides))
        chances: dict[int, Fraction] = {}
        for pips, chance in _sums(self.dice, self.sides, self.best or self.dice).items():
            total = self._modified(pips)
            chances[total] = chances.get(total, 0) + chance
        return chances

    def chance(self) -> Fraction:
        """The exact chance of meeting the target."""
        return sum((chance for total, chance in self.totals().items() if self.is_pass(total)), Fraction())

    def counts(self, face: int) -> bool:
        """Whether a die of a pool passes. In any other roll, every die counts."""
        return self.each is None or self.each.is_met(self._modified(face))

    def discards(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The places of the dice that add nothing to the total."""
        lowest_first = sorted(range(len(faces)), key=faces.__getitem__)
        dropped = lowest_first[: -self.best] if self.best else []
        return tuple(place for place, face in enumerate(faces) if place in dropped or not self.counts(face))

    def is_pass(self, total: int) -> bool:
        if self.target is None:
            raise ValueError(f"the {self.purpose} roll has no target to pass")
        return self.target.is_met(total)

    def outcomes_of_reroll(self, faces: Sequence[int], which: Sequence[int]) -> list[int]:
        """The equally likely totals when the dice at the places `which` are rolled again."""
        hands = [list(faces)]
        for place in which:
            hands = [
                [*hand[:place], face, *hand[place + 1 :]]
                for hand in hands
                for face in range(1, self.sides + 1)
            ]
        return [self.total(hand) for hand in hands]

    def _modified(self, pips: int) -> int:
        total = (pips + 1) // 2 if self.halved else pips
        for modifier in self.modifiers:
            total += modifier.amount
        return total


def binomial(dice: int, chance: Chance) -> list[Chance]:
    """The chance that none, one, two... of the dice pass, if each has that chance.

    >>> binomial(2, 0.5)
    [0.25, 0.5, 0.25]
    """
    return [math.comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in range(dice + 1)]


@cache
def _passes(dice: int, good_faces: int, sides: int) -> Mapping[int, Fraction]:
    return dict(enumerate(binomial(dice, Fraction(good_faces, sides))))


@cache
def _sums(dice: int, sides: int, best: int) -> Mapping[int, Fraction]:
    hands: Counter[tuple[int, ...]] = Counter({(): 1})
    for _ in range(dice):
        grown: Counter[tuple[int, ...]] = Counter()
        for hand, ways in hands.items():
            for face in range(1, sides + 1):
                # Hands that can only ever add up alike are merged, or ten dice would be 60 million hands.
                kept = (sum(hand) + face,) if best >= dice else tuple(sorted((*hand, face))[-best:])
                grown[kept] += ways
        hands = grown
    sums: Counter[int] = Counter()
    for hand, ways in hands.items():
        sums[sum(hand)] += ways
    return {pips: Fraction(ways, sides**dice) for pips, ways in sorted(sums.items())}
