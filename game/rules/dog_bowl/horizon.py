"""How far a base could go before a block must stop it, for each degree of a narrow fan of headings.

It spares the path-finder from trying a leg to every waypoint on a crowded table.
"""

import math

from game.rules.dog_bowl.block_index import BlockIndex
from game.rules.dog_bowl.blocks import Block
from game.rules.geometry import INCH, Point

HALF_FAN = 18
"""In degrees."""
_STAGES = tuple(depth * INCH for depth in (4, 8, 14, 24, 70))
_SPREAD = math.tan(math.radians(HALF_FAN))
_SURE = 5
"""A shadow is cast for a base this much smaller, so that rounding never hides a leg that is free."""


class Horizon:
    def __init__(
        self, index: BlockIndex, at: Point, ahead: tuple[float, float], radius: int, margin: float
    ) -> None:
        self._at, self._ahead, self._radius = at, ahead, radius - _SURE
        self._depths = [math.inf] * (2 * HALF_FAN)
        self.blocks: list[Block] = []
        """All that come within `margin` of the part of the fan that is open."""
        (x, y), (across, down), seen = at, ahead, 0
        shadows: list[tuple[float, int, int]] = []
        for depth in _STAGES:
            wide, deep = abs(down) * _SPREAD, abs(across) * _SPREAD
            left, right = x + depth * min(0, across - wide), x + depth * max(0, across + wide)
            top, bottom = y + depth * min(0, down - deep), y + depth * max(0, down + deep)
            found = index.in_box(left, top, right, bottom, margin)
            for block in index.members(found & ~seen):
                if self._may_matter(block, margin):
                    self.blocks.append(block)
                    shadows.append(self._shadow(block))
            seen = found
            for far, first, last in sorted(shadows, reverse=True):
                self._depths[first:last] = [far] * (last - first)
            if max(self._depths) <= depth:
                break

    def is_short_of(self, point: Point) -> bool:
        """Whether a straight move there is out of the fan or certain to be blocked."""
        ahead, aside = self._seen(*point)
        degree = math.floor(math.degrees(math.atan2(aside, ahead))) + HALF_FAN
        return not 0 <= degree < 2 * HALF_FAN or math.hypot(ahead, aside) > self._depths[degree]

    def _seen(self, x: float, y: float) -> tuple[float, float]:
        (from_x, from_y), (across, down) = self._at, self._ahead
        return (x - from_x) * across + (y - from_y) * down, (y - from_y) * across - (x - from_x) * down

    def _may_matter(self, block: Block, margin: float) -> bool:
        """False if the circle round it and its margin is wholly outside the fan, or in shadow already."""
        _, left, top, right, bottom = block
        ahead, aside = self._seen((left + right) / 2, (top + bottom) / 2)
        size, away = math.hypot(right - left, bottom - top) / 2 + margin, math.hypot(ahead, aside)
        if away <= size:
            return True
        bearing, half = (
            math.degrees(math.atan2(aside, ahead)) + HALF_FAN,
            math.degrees(math.asin(size / away)),
        )
        depths = self._depths[max(0, int(bearing - half)) : max(0, int(bearing + half + 1))]
        return bool(depths) and max(depths) >= away - size

    def _shadow(self, block: Block) -> tuple[float, int, int]:
        """How far off it begins, and the whole degrees that it covers. Only corners ahead are counted."""
        _, left, top, right, bottom = block
        far, least, most = 0.0, math.pi, -math.pi
        for corner in ((left, top), (right, top), (right, bottom), (left, bottom)):
            ahead, aside = self._seen(*corner)
            if ahead > 0 and (away := math.hypot(ahead, aside)) > self._radius:
                bearing, half = math.atan2(aside, ahead), math.asin(self._radius / away)
                far, least, most = max(far, away), min(least, bearing - half), max(most, bearing + half)
        first = max(0, math.ceil(math.degrees(least)) + HALF_FAN)
        last = min(2 * HALF_FAN, math.floor(math.degrees(most)) + HALF_FAN)
        return (far, first, last) if first < last else (far, 0, 0)
