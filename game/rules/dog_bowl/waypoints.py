"""The visibility graph that shortest paths are found on.

A shortest path is straight, except where it hugs a block's corner or another base. Each such curve is
ringed with waypoints, so finding a path is a search among those that have a free leg between them.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.blocks import Block, gap_to_leg
from game.rules.geometry import INCH, Board, Point, distance, moved

Path = tuple[Point, ...]
"""From where the mover stands to where he ends. Standing still is a path of one point."""

_STEP = 30
"""Degrees between the waypoints round a curve."""
_OUTSIDE_CURVE = 1 / math.cos(math.radians(_STEP / 2))
_SIDEWAYS = math.sin(math.radians(_STEP / 2 + 2))
_CLOSE_BY = 2 * INCH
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
        room = radius + _ROUNDING
        self._bounds = [(b.left - room, b.top - room, b.right + room, b.bottom + room, b) for b in blocks]
        self.waypoints = [
            waypoint
            for block in blocks
            for quarter, corner in enumerate(block.corners())
            for waypoint in _ring(corner, radius, 180 + 90 * quarter, 90)
            if self.fits(waypoint.at)
        ]
        self._legs: dict[Waypoint, list[tuple[Waypoint, float]]] = {}

    def fits(self, point: Point) -> bool:
        x, y = point
        for left, top, right, bottom, block in self._bounds:
            if left < x < right and top < y < bottom and block.gap_to(point) < self.radius:
                return False
        return self.board.holds(point, self.radius)

    def is_free(self, start: Point, end: Point) -> bool:
        (x, y), (to_x, to_y) = start, end
        for left, top, right, bottom, block in self._bounds:
            if (x < left > to_x) or (x > right < to_x) or (y < top > to_y) or (y > bottom < to_y):
                continue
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
            self._legs[waypoint] = list(self.free_legs(waypoint, self.waypoints))
        return self._legs[waypoint]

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
        self._round_blocks = dict.fromkeys(each for each in terrain.waypoints if self._is_off_bases(each.at))
        self._waypoints = [*self._round_blocks, *self._round_bases]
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
        for _, path in self.spread(start, math.inf, goal):
            if self.is_free(path[-1], goal):
                return (*path, goal)
        return None

    def spread(self, start: Point, limit: float, goal: Point | None = None) -> Iterator[tuple[float, Path]]:
        """The shortest path to each waypoint within `limit`, with its length.

        The nearest comes first, or with a `goal` the most promising: Dijkstra's search, or A*.
        """
        queue: list[tuple[float, float, Waypoint, Path]] = []

        def offer(length: float, waypoint: Waypoint, before: Path) -> None:
            if length <= limit:
                to_go = 0 if goal is None else math.dist(waypoint.at, goal)
                heapq.heappush(queue, (length + to_go, length, waypoint, before))

        x, y = start
        for waypoint in self._waypoints:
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
            for onward, leg in self._legs_from(waypoint):
                if onward not in reached:
                    offer(length + leg, onward, path)

    def _legs_from(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        if waypoint not in self._legs:
            if waypoint in self._round_blocks:
                legs = [leg for leg in self._terrain.legs(waypoint) if leg[0] in self._round_blocks]
                legs += self._terrain.free_legs(waypoint, self._round_bases)
            else:
                legs = list(self._terrain.free_legs(waypoint, self._waypoints))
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
