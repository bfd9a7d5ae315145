"""The squares of the pitch as stray dogs measure them."""

from functools import lru_cache

from game.rules.geometry import Point
from game.rules.throw_team_mate.pitch import Square, gap

SIDE = 1000
"""Of a square."""
REACH = 2
"""A territory is the squares this near to its dog, diagonals included."""
TERRITORY = 2900
"""The radius that takes in just those squares."""
SIGHTING = 4 * SIDE
GETS_BY = 0.55
"""Roughly the share of a drive's chance that survives a meeting. It guides choices, and is never shown."""


def point_of(square: Square) -> Point:
    return Point(square.x * SIDE, square.y * SIDE)


def square_of(point: Point) -> Square:
    return Square(round(point.x / SIDE), round(point.y / SIDE))


@lru_cache(maxsize=20_000)
def enters_territory(dogs: tuple[Square, ...], before: Square | None, to: Square) -> bool:
    """`before` is None for a bullet.

    >>> [enters_territory((Square(5, 5),), Square(x - 1, 3), Square(x, 3)) for x in (2, 3, 4)]
    [False, True, False]
    """
    return any(gap(dog, to) <= REACH and (before is None or gap(dog, before) > REACH) for dog in dogs)
