"""The pitch: its squares, the range of a throw, and where a scatter ends."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

LENGTH, WIDTH = 26, 15
END_ZONE = LENGTH - 1
"""The column that the attackers make for."""
SCATTERS = 3
MOST_BOUNCES = 2000
"""That the odds follow. Only a scrum of more than a dozen players takes so many."""
DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
"""By the face of a D8: 1 is towards the end zone, and the rest go clockwise."""


class Square(NamedTuple):
    x: int
    y: int

    @property
    def is_on_pitch(self) -> bool:
        return 0 <= self.x < LENGTH and 0 <= self.y < WIDTH

    def scattered(self, face: int) -> "Square":
        dx, dy = DIRECTIONS[face - 1]
        return Square(self.x + dx, self.y + dy)


class Range(StrEnum):
    QUICK = "quick"
    SHORT = "short"


_FURTHEST = {Range.QUICK: 10, Range.SHORT: 45}
"""As the square of the distance."""
SQUARES = tuple(Square(x, y) for x in range(LENGTH) for y in range(WIDTH))


def gap(first: Square, second: Square) -> int:
    """The steps from one square to another, diagonals included."""
    return max(abs(first.x - second.x), abs(first.y - second.y))


@cache
def around(square: Square) -> tuple[Square, ...]:
    """The eight squares that it may scatter to, on the pitch or not, with the straightest way ahead first."""
    return tuple(map(square.scattered, (1, 2, 8, 3, 7, 5, 4, 6)))


@cache
def neighbours(square: Square) -> tuple[Square, ...]:
    return tuple(each for each in around(square) if each.is_on_pitch)


def range_band(thrower: Square, target: Square) -> Range | None:
    """None for a throw that is too long.

    >>> [range_band(Square(0, 0), Square(x, 1)) for x in (3, 4, 7)]
    [<Range.QUICK: 'quick'>, <Range.SHORT: 'short'>, None]
    """
    squared = (thrower.x - target.x) ** 2 + (thrower.y - target.y) ** 2
    return next((band for band, furthest in _FURTHEST.items() if squared <= furthest), None)


@cache
def range_bands(thrower: Square) -> Mapping[Square, Range]:
    """Every square that can be aimed at from here."""
    furthest = max(_FURTHEST.values())
    near = (each for each in SQUARES if each != thrower and (each.x - thrower.x) ** 2 <= furthest)
    return {each: band for each in near if (band := range_band(thrower, each))}


@cache
def scatter_map(target: Square) -> Mapping[Square, float]:
    """The chance that a throw at `target` comes down on each square. Those off the pitch are the crowd."""
    chances = {target: 1.0}
    for _ in range(SCATTERS):
        onward: dict[Square, float] = defaultdict(float)
        for square, chance in chances.items():
            ways = around(square) if square.is_on_pitch else (square,)
            for each in ways:
                onward[each] += chance / len(ways)
        chances = dict(onward)
    return chances


def resting_places(
    start: Square, ways: Callable[[Square], tuple[Square, ...]], is_taken: Callable[[Square], bool]
) -> dict[Square, float]:
    """Where something stops that bounces from `start`, and bounces again off every taken square."""
    resting: dict[Square, float] = defaultdict(float)
    moving, bounces = {start: 1.0}, 0
    # It can rattle between two players for ever, so follow it until what is left is lost in the rounding.
    while sum(moving.values()) > 1e-15 and bounces < MOST_BOUNCES:
        bounces += len(moving)
        onward: dict[Square, float] = defaultdict(float)
        for square, chance in moving.items():
            share = chance / len(ways(square))
            for each in ways(square):
                (onward if is_taken(each) else resting)[each] += share
        moving = onward
    return resting
