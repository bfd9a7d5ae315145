"""Walls and crates, and how near a point or a straight line comes to one."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from game.rules.geometry import Point, point_from_pair

BlockKind = Literal["wall", "crate"]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom. Sight lines use these, as a bare tuple unpacks faster than a `Block`."""


class Block(NamedTuple):
    kind: BlockKind
    left: int
    top: int
    right: int
    bottom: int

    def box(self) -> Box:
        return self[1:]

    def middle(self) -> Point:
        return Point((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        _, left, top, right, bottom = self
        return (Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom))

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.left), self.right), min(max(point.y, self.top), self.bottom))

    def gap_to(self, point: Point) -> float:
        """Zero for a point on the block."""
        (x, y), (_, left, top, right, bottom) = point, self
        across = left - x if x < left else x - right if x > right else 0
        return math.hypot(across, top - y if y < top else y - bottom if y > bottom else 0)

    def is_crossed(self, start: Point, end: Point) -> bool:
        return first_crossed((self[1:],), start, end) is not None

    def gap_to_leg(self, start: Point, end: Point) -> float:
        if first_crossed((self[1:],), start, end):
            return 0
        (x, y), (to_x, to_y), (_, left, top, right, bottom) = start, end, self
        across, down = to_x - x, to_y - y
        squared = across * across + down * down
        gap = min(self.gap_to(start), self.gap_to(end))
        for off_x in (left - x, right - x):
            for off_y in (top - y, bottom - y):
                if 0 < off_x * across + off_y * down < squared:
                    gap = min(gap, abs(off_x * down - off_y * across) / math.sqrt(squared))
        return gap

    def bars(self, start: Point, end: Point, room: int) -> bool:
        """Whether a leg crosses it, or passes a corner closer than `room` and than either end is."""
        x, y, to_x, to_y = start.x, start.y, end.x, end.y
        across, down, (_, left, top, right, bottom) = to_x - x, to_y - y, self
        one, other = (left, right) if down > 0 else (right, left)
        low, high = (top, bottom) if across > 0 else (bottom, top)
        clearance = (one - x) * down - (high - y) * across
        if clearance <= 0:  # it is not wholly to that side of the line, but may be to the other
            clearance = (low - y) * across - (other - x) * down
        if clearance <= 0 and not (
            x < left > to_x or x > right < to_x or y < top > to_y or y > bottom < to_y
        ):
            return True
        squared = across * across + down * down
        length = math.sqrt(squared)
        if clearance > room * length:
            return False
        for off_x in (left - x, right - x):
            for off_y in (top - y, bottom - y):
                if 0 < off_x * across + off_y * down < squared:
                    gap = abs(off_x * down - off_y * across) / length
                    if gap < room and gap < min(self.gap_to(start), self.gap_to(end)) - 1e-6:
                        return True
        return False

    def is_skirted(self, start: Point, end: Point, room: int) -> bool:
        """A quick look: whether the whole line through the two points passes at least `room` away."""
        (x, y), (to_x, to_y), (_, left, top, right, bottom) = start, end, self
        across, down = to_x - x, to_y - y
        off_line = abs((left + right - 2 * x) * down - (top + bottom - 2 * y) * across)
        spread = (right - left) * abs(down) + (bottom - top) * abs(across)
        return off_line - spread > 2 * room * math.hypot(across, down)


def is_any_crossed(boxes: Iterable[Box], start: Point, end: Point) -> bool:
    return first_crossed(boxes, start, end) is not None


def boxes_crossed(boxes: Iterable[Box], start: Point, end: Point, most: int | None = None) -> list[Box]:
    return [box for box in boxes if first_crossed((box,), start, end)][: most or None]


def first_crossed(boxes: Iterable[Box], start: Point, end: Point) -> Box | None:
    """Grazing counts, so that walls which meet leave no slit. In whole numbers, so alike both ways."""
    x, y, to_x, to_y = start.x, start.y, end.x, end.y
    west, east = (x, to_x) if x < to_x else (to_x, x)
    north, south = (y, to_y) if y < to_y else (to_y, y)
    for left, top, right, bottom in boxes:
        if left <= east and right >= west and top <= south and bottom >= north:
            # It is crossed if the line parts the two corners that lie furthest to either side.
            across, down = to_x - x, to_y - y
            one, other = (left, right) if down > 0 else (right, left)
            low, high = (top, bottom) if across > 0 else (bottom, top)
            if (one - x) * down <= (high - y) * across and (other - x) * down >= (low - y) * across:
                return left, top, right, bottom
    return None


def near(blocks: Iterable[Block], one: Point, other: Point, margin: int = 0) -> list[Block]:
    """Those within `margin` of the box with these two corners. Only they need a closer look."""
    (left, top), (right, bottom) = one, other
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    return [b for b in blocks if b.left <= right and b.right >= left and b.top <= bottom and b.bottom >= top]


def share_nearest(point: Point, start: Point, end: Point) -> float:
    """How much of the leg, from 0 to 1, is behind you when you are nearest to `point`."""
    across, down = end.x - start.x, end.y - start.y
    along = (point.x - start.x) * across + (point.y - start.y) * down
    return min(1, along / (across * across + down * down)) if along > 0 else 0


def gap_to_leg(point: Point, start: Point, end: Point) -> float:
    """How near a straight leg comes to a point.

    >>> gap_to_leg(Point(5000, 3000), Point(0, 0), Point(9000, 0))
    3000.0
    """
    x, y, share = start.x, start.y, share_nearest(point, start, end)
    return math.hypot(x + share * (end.x - x) - point.x, y + share * (end.y - y) - point.y)


def legs_of(path: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    """Standing still is one leg, of no length."""
    return pairwise(path) if len(path) > 2 else ((path[0], path[-1]),)


def part_way(start: Point, end: Point, share: float) -> Point:
    x, y = start.x, start.y
    return point_from_pair((x + round(share * (end.x - x)), y + round(share * (end.y - y))))
