"""What a roll is, what its faces mean, and where the faces come from."""

import math
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any, NamedTuple

from game.engine.frozen import frozen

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


@cache
def _passes(dice: int, good_faces: int, sides: int) -> Mapping[int, Fraction]:
    chance = Fraction(good_faces, sides)
    return {
        passed: math.comb(dice, passed) * chance**passed * (1 - chance) ** (dice - passed)
        for passed in range(dice + 1)
    }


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


_64_BITS = (1 << 64) - 1


def splitmix64(seed: int, index: int) -> int:
    """Number `index` of the SplitMix64 sequence that starts from `seed`.

    >>> hex(splitmix64(0, 0))
    '0xe220a8397b1dcdaf'
    """
    mixed = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _64_BITS
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _64_BITS
    return mixed ^ (mixed >> 31)


_RUN = 48
_ONE_IN_EACH_LANE = sum(1 << 128 * lane for lane in range(_RUN))
_LANE_STEPS = sum(lane * 0x9E3779B97F4A7C15 << 128 * lane for lane in range(_RUN))
_LOW_HALVES = _64_BITS * _ONE_IN_EACH_LANE
_LANES = struct.Struct("<" + "Q8x" * _RUN)


def splitmix64_run(seed: int, first: int) -> tuple[int, ...]:
    """A few dozen numbers of the same sequence, from number `first` on, for about a third of the cost.

    They lie side by side in one long integer, so each step of `splitmix64` is done once for them all.
    Each has a lane of 128 bits, which is room for a product, and a mask clears whatever spills over.

    >>> splitmix64_run(7, 5) == tuple(splitmix64(7, 5 + index) for index in range(48))
    True
    """
    start = (seed + (first + 1) * 0x9E3779B97F4A7C15) & _64_BITS
    mixed = (start * _ONE_IN_EACH_LANE + _LANE_STEPS) & _LOW_HALVES
    mixed = (((mixed ^ (mixed >> 30)) & _LOW_HALVES) * 0xBF58476D1CE4E5B9) & _LOW_HALVES
    mixed = (((mixed ^ (mixed >> 27)) & _LOW_HALVES) * 0x94D049BB133111EB) & _LOW_HALVES
    return _LANES.unpack((mixed ^ (mixed >> 31)).to_bytes(_LANES.size, "little"))


def seeded_faces(seed: int, first: int, count: int, sides: int) -> tuple[int, ...]:
    """Dice `first`, `first + 1`, ... of a match. Each hangs on the seed alone, so reloading changes none."""
    if count == 1:
        return (splitmix64(seed, first) % sides + 1,)
    return tuple([splitmix64(seed, index) % sides + 1 for index in range(first, first + count)])


class Whim(Random):
    """A `Random` for a few draws, which is ten times quicker to seed.

    >>> Whim(7).random() == Whim(7).random() != Whim(8).random()
    True
    """

    def __init__(self, seed: int) -> None:
        self.restart(seed)

    def restart(self, seed: int) -> None:
        """Become `Whim(seed)`, which is quicker still than making one."""
        self._seed, self._drawn, self.gauss_next = seed, 0, None

    def choice(self, seq: Any) -> Any:
        """The usual answer, without the detour through `_randbelow`."""
        if not (count := len(seq)):
            raise IndexError("there is nothing to choose from")
        self._drawn += 1
        return seq[splitmix64(self._seed, self._drawn) % count]

    def randint(self, a: int, b: int) -> int:
        """The usual answer, without the detour through `randrange`."""
        if b < a:
            raise ValueError(f"there is no number from {a} to {b}")
        self._drawn += 1
        return a + splitmix64(self._seed, self._drawn) % (b - a + 1)

    def random(self) -> float:
        self._drawn += 1
        return (splitmix64(self._seed, self._drawn) >> 11) / 2**53

    def _randbelow(self, n: int) -> int:
        """What `shuffle`, `randrange` and the rest draw on. The usual one may draw again and again."""
        self._drawn += 1
        return splitmix64(self._seed, self._drawn) % n

    def getrandbits(self, k: int) -> int:
        self._drawn += 1
        bits = splitmix64(self._seed, self._drawn)
        return bits >> (64 - k) if k <= 64 else bits << (k - 64) | self.getrandbits(k - 64)
