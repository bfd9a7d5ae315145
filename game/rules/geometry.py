"""Lengths, points and circles on the tabletop.

A length is a whole number of thousandths of an inch, so states compare and save exactly.
x runs to the right and y down; a heading is in degrees, clockwise from the right.
"""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.engine.questions import Refused

INCH = 1000
_FAR_OFF_ANY_TABLE = 10_000 * INCH


def millimetres(length: float) -> int:
    return round(length * INCH / 25.4)


def inches(length: int) -> str:
    """A length as it is written for players.

    >>> inches(14_250), inches(14_500), inches(14_000)
    ('14.25"', '14.5"', '14"')
    """
    return f"{length / INCH:.2f}".rstrip("0").rstrip(".") + '"'


class Point(NamedTuple):
    x: int
    y: int


point_from_pair: Callable[[tuple[int, int]], Point] = partial(tuple.__new__, Point)
"""`Point(*pair)` in half the time, for the few places that make most of them."""


def parse_point(answer: object) -> Point:
    far = _FAR_OFF_ANY_TABLE
    match answer:
        # A bool is an int to Python, but not to a record.
        case (x, y) if type(x) is type(y) is int and -far < x < far and -far < y < far:
            return answer if type(answer) is Point else Point(x, y)
    raise Refused("That is not a point.")


def distance(start: Point, end: Point) -> float:
    return math.dist(start, end)


def tape_measure(start: Point, end: Point) -> int:
    """The distance as it is scored: to a hundredth of an inch."""
    return round(math.dist(start, end) / 10) * 10


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def moved(start: Point, degrees: float, length: float) -> Point:
    angle = math.radians(degrees)
    return point_from_pair(
        (start.x + round(length * math.cos(angle)), start.y + round(length * math.sin(angle)))
    )


def towards(start: Point, end: Point, length: float) -> Point:
    """The point `length` from `start` on the line through `end`."""
    return moved(start, heading(start, end), length)


def entry(start: Point, end: Point, centre: Point, radius: int) -> float | None:
    """How far along the way from `start` to `end` a circle is entered, or None if it is not.

    A way that starts inside the circle does not enter it.

    >>> entry(Point(0, 0), Point(9000, 0), Point(5000, 0), 1000)
    4000.0
    """
    length, gap = math.dist(start, end), math.dist(start, centre)
    if length == 0 or gap < radius:
        return None
    abreast = ((centre.x - start.x) * (end.x - start.x) + (centre.y - start.y) * (end.y - start.y)) / length
    half_chord_squared = radius**2 - (gap**2 - abreast**2)
    if abreast <= 0 or half_chord_squared <= 0:
        return None
    reached = abreast - math.sqrt(half_chord_squared)
    return reached if reached < length else None


class Board(NamedTuple):
    """A rectangle with one corner at the origin."""

    width: int
    depth: int

    def holds(self, point: Point, margin: int = 0) -> bool:
        return margin <= point.x <= self.width - margin and margin <= point.y <= self.depth - margin

    def nearest(self, point: Point, margin: int = 0) -> Point:
        return Point(
            min(max(point.x, margin), self.width - margin), min(max(point.y, margin), self.depth - margin)
        )

    def centre(self) -> Point:
        return Point(self.width // 2, self.depth // 2)

    @lru_cache(maxsize=32)  # noqa: B019 (a board is two numbers)
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the origin."""
        return (Point(0, 0), Point(self.width, 0), Point(self.width, self.depth), Point(0, self.depth))

    def heading_to_nearest_edge(self, point: Point) -> int:
        gaps = {0: self.width - point.x, 90: self.depth - point.y, 180: point.x, 270: point.y}
        return min(gaps, key=gaps.__getitem__)
