"""Walls and crates, and how near a point or a straight line comes to one."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.geometry import Point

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
        return is_any_crossed((self.box(),), start, end)

    def gap_to_leg(self, start: Point, end: Point) -> float:
        if boxes_crossed((self[1:],), start, end):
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

    def is_skirted(self, start: Point, end: Point, room: int) -> bool:
        """A quick look: whether the whole line through the two points passes at least `room` away."""
        (x, y), (to_x, to_y), (_, left, top, right, bottom) = start, end, self
        across, down = to_x - x, to_y - y
        off_line = abs((left + right - 2 * x) * down - (top + bottom - 2 * y) * across)
        spread = (right - left) * abs(down) + (bottom - top) * abs(across)
        return off_line - spread > 2 * room * math.hypot(across, down)


def is_any_crossed(boxes: Iterable[Box], start: Point, end: Point) -> bool:
    return bool(boxes_crossed(boxes, start, end, most=1))


def boxes_crossed(boxes: Iterable[Box], start: Point, end: Point, most: int | None = None) -> list[Box]:
    """Grazing counts, so that walls which meet leave no slit. In whole numbers, so alike both ways."""
    (x, y), (to_x, to_y), crossed = start, end, []
    across, down = to_x - x, to_y - y
    for box in boxes:
        left, top, right, bottom = box
        if (x < left > to_x) or (x > right < to_x) or (y < top > to_y) or (y > bottom < to_y):
            continue
        off_line = (left + right - 2 * x) * down - (top + bottom - 2 * y) * across
        if abs(off_line) <= (right - left) * abs(down) + (bottom - top) * abs(across):
            crossed.append(box)
            if len(crossed) == most:
                break
    return crossed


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
    share = share_nearest(point, start, end)
    return math.hypot(
        start.x + share * (end.x - start.x) - point.x, start.y + share * (end.y - start.y) - point.y
    )


def part_way(start: Point, end: Point, share: float) -> Point:
    (x, y), (to_x, to_y) = start, end
    return Point(x + round(share * (to_x - x)), y + round(share * (to_y - y)))
