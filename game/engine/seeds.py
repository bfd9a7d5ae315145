"""The numbers that a seed gives: the faces of a match's dice, and a random seat's whims."""

import struct
from random import Random
from typing import Any

_64_BITS = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


def splitmix64(seed: int, index: int) -> int:
    """Number `index` of the SplitMix64 sequence that starts from `seed`.

    >>> hex(splitmix64(0, 0))
    '0xe220a8397b1dcdaf'
    """
    return _mixed(seed + (index + 1) * _STEP)


def _mixed(place: int) -> int:
    mixed = place & _64_BITS
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _64_BITS
    return mixed ^ (mixed >> 31)


_RUN = 48
_ONE_IN_EACH_LANE = sum(1 << 128 * lane for lane in range(_RUN))
_LANE_STEPS = sum(lane * _STEP << 128 * lane for lane in range(_RUN))
_LOW_HALVES = _64_BITS * _ONE_IN_EACH_LANE
_LANES = struct.Struct("<" + "Q8x" * _RUN)


def splitmix64_run(seed: int, first: int) -> tuple[int, ...]:
    """A few dozen numbers of the same sequence, from number `first` on, for about a third of the cost.

    They lie side by side in one long integer, so each step of `splitmix64` is done once for them all.
    Each has a lane of 128 bits, which is room for a product, and a mask clears whatever spills over.

    >>> splitmix64_run(7, 5) == tuple(splitmix64(7, 5 + index) for index in range(48))
    True
    """
    start = (seed + (first + 1) * _STEP) & _64_BITS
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

    __slots__ = ("_place", "gauss_next")

    def __init__(self, seed: int) -> None:
        self.restart(seed)

    def restart(self, seed: int) -> None:
        """Become `Whim(seed)`, which is quicker still than making one."""
        self._place, self.gauss_next = seed + _STEP, None

    def choice(self, seq: Any) -> Any:
        """The usual answer, without the detour through `_randbelow`."""
        if not (count := len(seq)):
            raise IndexError("there is nothing to choose from")
        self._place += _STEP
        return seq[_mixed(self._place) % count]

    def randint(self, a: int, b: int) -> int:
        """The usual answer, without the detour through `randrange`."""
        if b < a:
            raise ValueError(f"there is no number from {a} to {b}")
        self._place += _STEP
        return a + _mixed(self._place) % (b - a + 1)

    def random(self) -> float:
        self._place += _STEP
        return (_mixed(self._place) >> 11) / 2**53

    def _randbelow(self, n: int) -> int:
        """What `shuffle`, `randrange` and the rest draw on. The usual one may draw again and again."""
        self._place += _STEP
        return _mixed(self._place) % n

    def getrandbits(self, k: int) -> int:
        self._place += _STEP
        bits = _mixed(self._place)
        return bits >> (64 - k) if k <= 64 else bits << (k - 64) | self.getrandbits(k - 64)
