"""The visibility graph that shortest paths are found on.

A shortest path is straight, except where it hugs a block's corner or another base. Each such curve is
ringed with waypoints, so finding a path is a search among those that have a free leg between them.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.block_index import index_for
from game.rules.dog_bowl.blocks import Block, gap_to_leg
from game.rules.dog_bowl.horizon import Horizon
from game.rules.geometry import INCH, Board, Point, distance, moved

Path = tuple[Point, ...]
"""From where the mover stands to where he ends. Standing still is a path of one point."""

_STEP = 30
"""Degrees between the waypoints round a curve."""
_OUTSIDE_CURVE = 1 / math.cos(math.radians(_STEP / 2))
_SIDEWAYS = math.sin(math.radians(_STEP / 2 + 2))
_CLOSE_BY = 2 * INCH
FEW_BLOCKS = 40
"""With no more than these, trying every leg is quicker than working out which are worth trying."""
_PATIENCE = 120
"""The waypoints that a search tries before it wonders whether there is a way at all."""
_SHORT_WAY = 6 * INCH
_ROUNDING = 1
"""A leg keeps this much further off than it must, so that a move cut short on it is still clear."""


class Waypoint(NamedTuple):
    at: Point
    out_x: float
    out_y: float
    """The direction straight away from what it rings."""


@lru_cache(maxsize=256)
def _ring(centre: Point, radius: int, first: int, sweep: int) -> tuple[Waypoint, ...]:
    out = (radius + SKIN) * _OUTSIDE_CURVE
    return tuple(
        Waypoint(moved(centre, turn, out), math.cos(math.radians(turn)), math.sin(math.radians(turn)))
        for turn in range(first + _STEP // 2, first + sweep, _STEP)
    )


def _in_line(waypoint: Waypoint, others: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
    """Those joined to it by a leg that skims both curves. A taut string takes no other leg."""
    (x, y), out_x, out_y = waypoint
    for other in others:
        across, down = other.at.x - x, other.at.y - y
        length = math.hypot(across, down)
        slant = length * _SIDEWAYS
        if abs(across * out_x + down * out_y) < slant > abs(across * other.out_x + down * other.out_y):
            yield other, length


class Terrain:
    """The part of the graph that never changes, for one size of base."""

    def __init__(self, board: Board, blocks: tuple[Block, ...], radius: int) -> None:
        self.board, self.radius = board, radius
        self.is_crowded = len(blocks) > FEW_BLOCKS
        self._index = index_for(blocks)
        self._ring_room = (radius + SKIN) * _OUTSIDE_CURVE + 2
        self._rings: dict[Block, list[Waypoint]] = {}
        self._legs: dict[Waypoint, list[tuple[Waypoint, float]]] = {}

    @cached_property
    def waypoints(self) -> list[Waypoint]:
        return [waypoint for block in self._index.blocks for waypoint in self._round(block)]

    def waypoints_near(self, point: Point, reach: float) -> list[Waypoint]:
        """All within reach, and some beyond."""
        if reach >= self.board.width:
            return self.waypoints
        blocks = self._index.around(point, reach + self._ring_room)
        return [waypoint for block in blocks for waypoint in self._round(block)]

    def _round(self, block: Block) -> list[Waypoint]:
        if block not in self._rings:
            ring = [
                waypoint
                for quarter, corner in enumerate(block.corners())
                for waypoint in _ring(corner, self.radius, 180 + 90 * quarter, 90)
                if self.board.holds(waypoint.at, self.radius)
            ]
            for other in self._index.members(self._index.in_box(*block.box(), self._ring_room + self.radius)):
                if other != block:
                    ring = [waypoint for waypoint in ring if other.gap_to(waypoint.at) >= self.radius]
            self._rings[block] = ring
        return self._rings[block]

    def fits(self, point: Point) -> bool:
        for block in self._index.around(point, self.radius):
            if block.gap_to(point) < self.radius:
                return False
        return self.board.holds(point, self.radius)

    def is_free(self, start: Point, end: Point) -> bool:
        for block in self._index.along(start, end, self.radius + _ROUNDING):
            if block.is_skirted(start, end, self.radius + _ROUNDING):
                continue
            gap = block.gap_to_leg(start, end)
            if gap == 0 or (
                gap < self.radius + _ROUNDING and gap < min(block.gap_to(start), block.gap_to(end)) - 1e-6
            ):
                return False
        return True

    def legs(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        if waypoint not in self._legs:
            self._legs[waypoint] = list(self.legs_to_blocks(waypoint))
        return self._legs[waypoint]

    def legs_to_blocks(self, waypoint: Waypoint) -> Iterator[tuple[Waypoint, float]]:
        """From any waypoint that fits. They all run nearly square to its way out, to one side or other."""
        if not self.is_crowded:
            yield from self.free_legs(waypoint, self.waypoints)
            return
        at, out_x, out_y = waypoint
        for ahead in ((-out_y, out_x), (out_y, -out_x)):
            horizon = Horizon(self._index, at, ahead, self.radius, self._ring_room)
            for other, length in _in_line(waypoint, chain.from_iterable(map(self._round, horizon.blocks))):
                if not horizon.is_short_of(other.at) and self.is_free(at, other.at):
                    yield other, length

    def free_legs(self, waypoint: Waypoint, others: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
        return (leg for leg in _in_line(waypoint, others) if self.is_free(waypoint.at, leg[0].at))


class Maze:
    """The terrain with the bases that are in the way just now."""

    def __init__(self, terrain: Terrain, others: tuple[Disc, ...]) -> None:
        self._terrain = terrain
        self._circles = [(centre, radius + terrain.radius) for centre, radius in others]
        self._bounds = [
            (centre.x - room, centre.y - room, centre.x + room, centre.y + room, centre, radius)
            for centre, radius in self._circles
            for room in [radius + _ROUNDING]
        ]
        self._round_bases = [
            waypoint
            for centre, radius in self._circles
            for waypoint in _ring(centre, radius, 0, 360)
            if self.fits(waypoint.at)
        ]
        self._ringing_bases = set(self._round_bases)
        self._covered = {
            waypoint
            for centre, radius in self._circles
            for waypoint in terrain.waypoints_near(centre, radius)
            if math.dist(waypoint.at, centre) < radius
        }
        self._legs: dict[Waypoint, list[tuple[Waypoint, float]]] = {}

    def fits(self, point: Point) -> bool:
        return self._terrain.fits(point) and self._is_off_bases(point)

    def is_free(self, start: Point, end: Point) -> bool:
        return self._misses_bases(start, end) and self._terrain.is_free(start, end)

    def shortest(self, start: Point, goal: Point) -> Path | None:
        if not self.fits(goal):
            return None
        if self.is_free(start, goal):
            return (start,) if start == goal else (start, goal)
        for tried, (_, path) in enumerate(self.spread(start, math.inf, goal)):
            if self.is_free(path[-1], goal):
                return (*path, goal)
            if tried == _PATIENCE and self._terrain.is_crowded and self._is_shut_in(goal, start):
                break
        return None

    def _is_shut_in(self, point: Point, outside: Point) -> bool:
        """Whether it is in a small pocket, which is quicker to search than the rest of a crowded table."""
        ways = list(islice(self.spread(point, math.inf), _PATIENCE))
        return len(ways) < _PATIENCE and not any(self.is_free(path[-1], outside) for _, path in ways)

    def spread(self, start: Point, limit: float, goal: Point | None = None) -> Iterator[tuple[float, Path]]:
        """The shortest path to each waypoint within `limit`, with its length.

        The nearest comes first, or with a `goal` the most promising: Dijkstra's search, or A*.
        """
        queue: list[tuple[float, float, Waypoint, Path]] = []

        def offer(length: float, waypoint: Waypoint, before: Path) -> None:
            if length <= limit and waypoint not in self._covered:
                to_go = 0 if goal is None else math.dist(waypoint.at, goal)
                heapq.heappush(queue, (length + to_go, length, waypoint, before))

        x, y = start
        for waypoint in chain(self._terrain.waypoints_near(start, limit), self._round_bases):
            (to_x, to_y), out_x, out_y = waypoint
            length = math.hypot(to_x - x, to_y - y)
            # A first leg skims its curve like any other, unless he starts up against that curve.
            if length < _CLOSE_BY or abs((to_x - x) * out_x + (to_y - y) * out_y) < length * _SIDEWAYS:
                offer(length, waypoint, (start,))
        reached: set[Waypoint] = set()
        while queue:
            _, length, waypoint, before = heapq.heappop(queue)
            # First legs are checked only now, because the search ends before most of them come up.
            if waypoint in reached or (len(before) == 1 and not self.is_free(start, waypoint.at)):
                continue
            reached.add(waypoint)
            path = before if waypoint.at == start else (*before, waypoint.at)
            yield length, path
            is_short = self._terrain.is_crowded and limit - length < _SHORT_WAY
            legs = self._short_legs(waypoint, limit - length) if is_short else self._legs_from(waypoint)
            for onward, leg in legs:
                if onward not in reached:
                    offer(length + leg, onward, path)

    def _short_legs(self, waypoint: Waypoint, left: float) -> Iterator[tuple[Waypoint, float]]:
        """For the last of a move, when few of a crowded table's waypoints are in reach."""
        others = chain(self._terrain.waypoints_near(waypoint.at, left), self._round_bases)
        for other, length in _in_line(waypoint, others):
            if length <= left and self.is_free(waypoint.at, other.at):
                yield other, length

    def _legs_from(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        if waypoint not in self._legs:
            terrain = self._terrain
            legs = chain(
                terrain.legs_to_blocks(waypoint)
                if waypoint in self._ringing_bases
                else terrain.legs(waypoint),
                terrain.free_legs(waypoint, self._round_bases),
            )
            self._legs[waypoint] = [leg for leg in legs if self._misses_bases(waypoint.at, leg[0].at)]
        return self._legs[waypoint]

    def _is_off_bases(self, point: Point) -> bool:
        x, y = point
        for left, top, right, bottom, centre, radius in self._bounds:
            if left < x < right and top < y < bottom and math.dist(point, centre) < radius:
                return False
        return True

    def _misses_bases(self, start: Point, end: Point) -> bool:
        (x, y), (to_x, to_y) = start, end
        for left, top, right, bottom, centre, radius in self._bounds:
            if (x < left > to_x) or (x > right < to_x) or (y < top > to_y) or (y > bottom < to_y):
                continue
            gap = gap_to_leg(centre, start, end)
            if gap < radius + _ROUNDING and gap < min(distance(centre, start), distance(centre, end)) - 1e-6:
                return False
        return True


_terrain = lru_cache(maxsize=24)(Terrain)


@lru_cache(maxsize=64)
def maze_for(board: Board, blocks: tuple[Block, ...], radius: int, others: tuple[Disc, ...] = ()) -> Maze:
    return Maze(_terrain(board, blocks, radius), others)
