"""The visibility graph of a table's blocks.

A shortest path is straight, except where it hugs a block's corner or another base. Each such curve is
ringed with waypoints, and the graph joins those that have a free leg between them.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.block_index import index_for
from game.rules.dog_bowl.blocks import Block
from game.rules.dog_bowl.horizon import Horizon
from game.rules.geometry import INCH, Board, Point, point_from_pair

_STEP = 30
"""Degrees between the waypoints round a curve."""
_OUTSIDE_CURVE = 1 / math.cos(math.radians(_STEP / 2))
_SIDEWAYS = math.sin(math.radians(_STEP / 2 + 2))
_CLOSE_BY = 2 * INCH
FEW_BLOCKS = 40
"""With no more than these, trying every leg is quicker than working out which are worth trying."""
ROUNDING = 1
"""A leg keeps this much further off than it must, so that a move cut short on it is still clear."""


class Waypoint(NamedTuple):
    at: Point
    out_x: float
    out_y: float
    """The direction straight away from what it rings."""


@lru_cache(maxsize=256)
def ring_round(centre: Point, radius: int, first: int, sweep: int) -> tuple[Waypoint, ...]:
    x, y = centre
    return tuple(
        [
            Waypoint(point_from_pair((x + across, y + down)), out_x, out_y)
            for across, down, out_x, out_y in _spokes(radius, first, sweep)
        ]
    )


@lru_cache(maxsize=64)
def _spokes(radius: int, first: int, sweep: int) -> list[tuple[int, int, float, float]]:
    angles = map(math.radians, range(first + _STEP // 2, first + sweep, _STEP))
    outs, length = [(math.cos(angle), math.sin(angle)) for angle in angles], ring_size(radius)
    return [(round(length * out_x), round(length * out_y), out_x, out_y) for out_x, out_y in outs]


def ring_size(radius: int) -> float:
    return (radius + SKIN) * _OUTSIDE_CURVE


def in_line(waypoint: Waypoint, others: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
    """Those joined to it by a leg that skims both curves. A taut string takes no other leg."""
    (x, y), out_x, out_y = waypoint
    for other in others:
        at = other.at
        across, down = at.x - x, at.y - y
        length = math.hypot(across, down)
        slant = length * _SIDEWAYS
        if (
            -slant < across * out_x + down * out_y < slant
            and -slant < across * other.out_x + down * other.out_y < slant
        ):
            yield other, length


def may_skim(waypoint: Waypoint, centre: Point, size: float) -> bool:
    """A quick look: whether any waypoint within `size` of `centre` could be `in_line` with it."""
    at = waypoint.at
    across, down = centre.x - at.x, centre.y - at.y
    off_line = abs(across * waypoint.out_x + down * waypoint.out_y)
    return off_line - size < (math.hypot(across, down) + size) * _SIDEWAYS


def first_legs(start: Point, waypoints: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
    """One skims its curve like any other leg, unless he starts up against that curve."""
    x, y = start
    for waypoint in waypoints:
        at = waypoint.at
        across, down = at.x - x, at.y - y
        length = math.hypot(across, down)
        if length < _CLOSE_BY or abs(across * waypoint.out_x + down * waypoint.out_y) < length * _SIDEWAYS:
            yield waypoint, length


class Terrain:
    """The part of the graph that never changes, for one size of base."""

    def __init__(self, board: Board, blocks: tuple[Block, ...], radius: int) -> None:
        self.board, self.radius = board, radius
        self.is_crowded = len(blocks) > FEW_BLOCKS
        self._index = index_for(blocks)
        self._room = radius + ROUNDING
        self._ring_room = ring_size(radius) + 2
        self._circles = {
            block: (block.middle(), math.dist(block[1:3], block[3:]) / 2 + self._ring_room + 1, block)
            for block in blocks
        }
        self._last_bar: Block | None = None
        self._last_screen: Block | None = None
        self._rings: dict[Block, list[Waypoint]] = {}
        self._legs: dict[Waypoint, list[tuple[Waypoint, float]]] = {}

    @cached_property
    def waypoints(self) -> list[Waypoint]:
        return [waypoint for block in self._index.blocks for waypoint in self.ring(block)]

    def waypoints_near(self, point: Point, reach: float) -> list[Waypoint]:
        """All within reach, and some beyond."""
        if reach >= self.board.width:
            return self.waypoints
        blocks = self._index.around(point, reach + self._ring_room)
        return [waypoint for block in blocks for waypoint in self.ring(block)]

    def blocks_near(self, point: Point, reach: float) -> list[tuple[Point, float, Block]]:
        """All that have a waypoint within reach, each with the centre and radius of a circle round those."""
        if reach >= self.board.width:
            return list(self._circles.values())
        return [self._circles[block] for block in self._index.around(point, reach + self._ring_room)]

    def ring(self, block: Block) -> list[Waypoint]:
        if (ring := self._rings.get(block)) is None:
            ring = [
                waypoint
                for quarter, corner in enumerate(block.corners())
                for waypoint in ring_round(corner, self.radius, 180 + 90 * quarter, 90)
                if self.board.holds(waypoint.at, self.radius)
            ]
            for other in self._index.members(self._index.in_box(*block.box(), self._ring_room + self.radius)):
                if other != block:
                    ring = [waypoint for waypoint in ring if other.gap_to(waypoint.at) >= self.radius]
            self._rings[block] = ring
        return ring

    def fits(self, point: Point) -> bool:
        for block in self._index.near(point, point, self.radius):
            if block.gap_to(point) < self.radius:
                return False
        return self.board.holds(point, self.radius)

    def is_free(self, start: Point, end: Point) -> bool:
        # Legs come in bundles, so what barred the last is likely to bar this one too.
        if self._last_bar and self._last_bar.bars(start, end, self._room):
            return False
        for block in self._along(start, end):
            if block.bars(start, end, self._room):
                self._last_bar = block
                return False
        return True

    def is_screened(self, start: Point, target: Disc) -> bool:
        """A quick look: whether one block bars every leg from there to the target."""
        if (length := math.dist(start, target.centre)) <= 2 * target.radius:
            return False
        # A shadow is convex, so it holds the target if it holds the near corners of a square round it.
        (x, y), share = target.centre, target.radius / length
        across, down = round((start.x - x) * share), round((start.y - y) * share)
        left = point_from_pair((x + across - down, y + down + across))
        right, room = point_from_pair((x + across + down, y + down - across)), self._room
        # As with legs, what screened the last place is likely to screen this one.
        if (block := self._last_screen) and block.bars(start, left, room) and block.bars(start, right, room):
            return True
        for block in self._along(start, target.centre):
            if (
                block is not self._last_screen
                and block.bars(start, left, room)
                and block.bars(start, right, room)
            ):
                self._last_screen = block
                return True
        return False

    def _along(self, start: Point, end: Point) -> Iterable[Block]:
        return (self._index.along if self.is_crowded else self._index.near)(start, end, self._room)

    def legs(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        if (legs := self._legs.get(waypoint)) is None:
            legs = self._legs[waypoint] = list(self.legs_to_blocks(waypoint))
        return legs

    def legs_to_blocks(self, waypoint: Waypoint) -> Iterator[tuple[Waypoint, float]]:
        """From any waypoint that fits. They all run nearly square to its way out, to one side or other."""
        if not self.is_crowded:
            yield from self.free_legs(waypoint, self.waypoints)
            return
        at, out_x, out_y = waypoint
        for ahead in ((-out_y, out_x), (out_y, -out_x)):
            horizon = Horizon(self._index, at, ahead, self.radius, self._ring_room)
            for other, length in in_line(waypoint, chain.from_iterable(map(self.ring, horizon.blocks))):
                if not horizon.is_short_of(other.at) and self.is_free(at, other.at):
                    yield other, length

    def free_legs(self, waypoint: Waypoint, others: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
        return (leg for leg in in_line(waypoint, others) if self.is_free(waypoint.at, leg[0].at))
