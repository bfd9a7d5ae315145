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
        (to_x, to_y), other_x, other_y = other
        across, down = to_x - x, to_y - y
        length = math.hypot(across, down)
        slant = length * _SIDEWAYS
        if (
            -slant < across * out_x + down * out_y < slant
            and -slant < across * other_x + down * other_y < slant
        ):
            yield other, length


def _first_legs(start: Point, waypoints: Iterable[Waypoint]) -> Iterator[tuple[Waypoint, float]]:
    """One skims its curve like any other leg, unless he starts up against that curve."""
    x, y = start
    for waypoint in waypoints:
        (to_x, to_y), out_x, out_y = waypoint
        length = math.hypot(to_x - x, to_y - y)
        if length < _CLOSE_BY or abs((to_x - x) * out_x + (to_y - y) * out_y) < length * _SIDEWAYS:
            yield waypoint, length


class Terrain:
    """The part of the graph that never changes, for one size of base."""

    def __init__(self, board: Board, blocks: tuple[Block, ...], radius: int) -> None:
        self.board, self.radius = board, radius
        self.is_crowded = len(blocks) > FEW_BLOCKS
        self._index = index_for(blocks)
        self._ring_room = (radius + SKIN) * _OUTSIDE_CURVE + 2
        self._last_bar: Block | None = None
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
        # Legs come in bundles, so what barred the last is likely to bar this one too.
        if self._last_bar and self._bars(self._last_bar, start, end):
            return False
        for block in self._index.along(start, end, self.radius + _ROUNDING):
            if self._bars(block, start, end):
                self._last_bar = block
                return False
        return True

    def is_screened(self, start: Point, target: Disc) -> bool:
        """A quick look: whether one block bars every leg from there to the target."""
        if (length := distance(start, target.centre)) <= 2 * target.radius:
            return False
        # A shadow is convex, so it holds the target if it holds the near corners of a square round it.
        (x, y), share = target.centre, target.radius / length
        across, down = round((start.x - x) * share), round((start.y - y) * share)
        left, right = Point(x + across - down, y + down + across), Point(x + across + down, y + down - across)
        blocks = self._index.along(start, target.centre, self.radius)
        return any(self._bars(block, start, left) and self._bars(block, start, right) for block in blocks)

    def _bars(self, block: Block, start: Point, end: Point) -> bool:
        room = self.radius + _ROUNDING
        if block.is_skirted(start, end, room):
            return False
        gap = block.gap_to_leg(start, end)
        return gap == 0 or (gap < room and gap < min(block.gap_to(start), block.gap_to(end)) - 1e-6)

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
            each for centre, radius in self._circles for each in _ring(centre, radius, 0, 360)
        ]
        self._ringing_bases = set(self._round_bases)
        self._is_open: dict[tuple[Point, Waypoint], bool] = {}
        self._legs: dict[Waypoint, list[tuple[Waypoint, float]]] = {}

    def fits(self, point: Point) -> bool:
        return self._terrain.fits(point) and self._is_off_bases(point)

    def is_free(self, start: Point, end: Point) -> bool:
        return self._terrain.is_free(start, end) and self._misses_bases(start, end)

    def is_screened(self, start: Point, target: Disc) -> bool:
        return self._terrain.is_screened(start, target)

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

        def offer(legs: Iterable[tuple[Waypoint, float]], gone: float, before: Path) -> None:
            for waypoint, leg in legs:
                if (length := gone + leg) <= limit and waypoint not in reached:
                    to_go = 0 if goal is None else math.dist(waypoint.at, goal)
                    heapq.heappush(queue, (length + to_go, length, waypoint, before))

        reached: set[Waypoint] = set()
        offer(
            _first_legs(start, chain(self._terrain.waypoints_near(start, limit), self._round_bases)),
            0,
            (start,),
        )
        while queue:
            _, length, waypoint, before = heapq.heappop(queue)
            # A leg is checked only now, because the search ends before most of them come up.
            if waypoint in reached or not self._leads_to(before[-1], waypoint):
                continue
            reached.add(waypoint)
            path = before if waypoint.at == start else (*before, waypoint.at)
            yield length, path
            if self._terrain.is_crowded and limit - length < _SHORT_WAY:  # few waypoints are still in reach
                close = chain(self._terrain.waypoints_near(waypoint.at, limit - length), self._round_bases)
                offer(_in_line(waypoint, close), length, path)
            else:
                offer(self._legs_from(waypoint), length, path)

    def _leads_to(self, start: Point, waypoint: Waypoint) -> bool:
        is_open = self._is_open.get((start, waypoint))
        if is_open is None:
            is_open = self._is_open[start, waypoint] = self.is_free(start, waypoint.at) and self.fits(
                waypoint.at
            )
        return is_open

    def _legs_from(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        """Those worth trying. Some may be barred."""
        if waypoint not in self._legs:
            terrain, legs = self._terrain, list(_in_line(waypoint, self._round_bases))
            if waypoint not in self._ringing_bases:
                legs += terrain.legs(waypoint)
            elif terrain.is_crowded:
                legs += terrain.legs_to_blocks(waypoint)
            else:
                legs += _in_line(waypoint, terrain.waypoints)
            self._legs[waypoint] = legs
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
