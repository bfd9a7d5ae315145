"""Finding the few blocks that are near a point or a line, on a table of hundreds.

A set of blocks is an integer with a bit for each. For a direction, a table gives the set that lies between
any two distances along it, and a line's neighbours are those in three such strips at once.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_

from game.rules.dog_bowl.blocks import Block
from game.rules.geometry import INCH, Point

_DIRECTIONS = 32
_PATCH = 2 * INCH
"""What lies round a point is remembered for each square of this size."""
_CELL, _CELLS = INCH // 2, 280
"""Enough for the table's diagonal on both sides of its corner. Anything further is in an end cell."""


def _cell(distance: float) -> int:
    cell = int(distance // _CELL) + _CELLS // 2
    return 0 if cell < 0 else cell if cell < _CELLS else _CELLS - 1


class _Strips:
    def __init__(self, blocks: Sequence[Block], direction: int) -> None:
        angle = math.pi * direction / _DIRECTIONS
        self.across, self.down = across, down = math.cos(angle), math.sin(angle)
        starts, ends = [0] * _CELLS, [0] * _CELLS
        for number, (_, left, top, right, bottom) in enumerate(blocks):
            middle = ((left + right) * across + (top + bottom) * down) / 2
            half = ((right - left) * abs(across) + (bottom - top) * down) / 2 + 1
            starts[_cell(middle - half)] |= 1 << number
            ends[_cell(middle + half)] |= 1 << number
        self._begun: list[int] = list(accumulate(starts, or_))
        self._not_ended: list[int] = list(accumulate(reversed(ends), or_))[::-1]

    def between(self, one: float, other: float, margin: float) -> int:
        if one > other:
            one, other = other, one
        return self._begun[_cell(other + margin)] & self._not_ended[_cell(one - margin)]


def _running_sets(edges: Sequence[int]) -> tuple[list[int], list[int]]:
    """The edges in order, and the set of blocks that own the first none, one, two... of them."""
    order = sorted(range(len(edges)), key=edges.__getitem__)
    return sorted(edges), [0, *accumulate((1 << number for number in order), or_)]


class BlockIndex:
    """An answer has every block that was asked for, in order, and may have a few more."""

    def __init__(self, blocks: tuple[Block, ...]) -> None:
        self.blocks = blocks
        self._columns, self._rows = _Strips(blocks, 0), _Strips(blocks, _DIRECTIONS // 2)
        self._slants: dict[int, _Strips] = {}
        self._round_patch = lru_cache(maxsize=8000)(self._survey)
        self._lefts, self._by_left = _running_sets([block.left for block in blocks])
        self._tops, self._by_top = _running_sets([block.top for block in blocks])
        self._rights, self._by_right = _running_sets([-block.right for block in blocks])
        self._bottoms, self._by_bottom = _running_sets([-block.bottom for block in blocks])
        self._listed = lru_cache(maxsize=2000)(lambda found: tuple(self.members(found)))

    def near(self, one: Point, other: Point, margin: int) -> tuple[Block, ...]:
        """Just those within `margin` of the box with these two corners. It suits a short leg."""
        left, right = (one.x, other.x) if one.x < other.x else (other.x, one.x)
        top, bottom = (one.y, other.y) if one.y < other.y else (other.y, one.y)
        return self._listed(
            self._by_left[bisect_right(self._lefts, right + margin)]
            & self._by_top[bisect_right(self._tops, bottom + margin)]
            & self._by_right[bisect_right(self._rights, margin - left)]
            & self._by_bottom[bisect_right(self._bottoms, margin - top)]
        )

    def in_box(self, left: float, top: float, right: float, bottom: float, margin: float) -> int:
        return self._columns.between(left, right, margin) & self._rows.between(top, bottom, margin)

    def around(self, point: Point, margin: float) -> Iterator[Block]:
        x, y = point
        reach = int(min(margin, _CELLS * _CELL) // _PATCH) + 1
        return iter(self._round_patch(x // _PATCH, y // _PATCH, reach))

    def _survey(self, column: int, row: int, reach: int) -> tuple[Block, ...]:
        left, top = column * _PATCH, row * _PATCH
        return tuple(self.members(self.in_box(left, top, left + _PATCH, top + _PATCH, reach * _PATCH)))

    def along(self, start: Point, end: Point, margin: float = 0) -> Iterator[Block]:
        (x, y), (to_x, to_y) = start, end
        found = self._columns.between(x, to_x, margin) & self._rows.between(y, to_y, margin)
        if found.bit_count() > 2:
            square_on = round(math.atan2(to_x - x, y - to_y) * _DIRECTIONS / math.pi) % _DIRECTIONS
            if (strips := self._slants.get(square_on)) is None:
                strips = self._slants[square_on] = _Strips(self.blocks, square_on)
            across, down = strips.across, strips.down
            found &= strips.between(x * across + y * down, to_x * across + to_y * down, margin)
        return self.members(found)

    def members(self, found: int) -> Iterator[Block]:
        while found:
            lowest = found & -found
            yield self.blocks[lowest.bit_length() - 1]
            found ^= lowest


index_for = lru_cache(maxsize=16)(BlockIndex)
