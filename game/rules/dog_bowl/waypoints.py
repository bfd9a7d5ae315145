"""The search for shortest paths, among the waypoints round a table's blocks and round bases."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter

from game.rules.contact import Disc
from game.rules.dog_bowl.blocks import Block, gap_to_leg
from game.rules.dog_bowl.terrain import FEW_BLOCKS as FEW_BLOCKS
from game.rules.dog_bowl.terrain import ROUNDING, first_legs, in_line, may_skim, ring_round, ring_size
from game.rules.dog_bowl.terrain import Terrain as Terrain
from game.rules.dog_bowl.terrain import Waypoint as Waypoint
from game.rules.geometry import INCH, Board, Point, distance

Path = tuple[Point, ...]
"""From where the mover stands to where he ends. Standing still is a path of one point."""

_Ring = tuple[Point, float, tuple[Waypoint, ...]]
"""The waypoints round a base, after the centre and radius of a circle that holds them."""

_PATIENCE = 120
"""The waypoints that a search tries before it wonders whether there is a way at all."""
_SHORT_WAY = 6 * INCH


class _Queue:
    """The legs that a search has yet to try."""

    def __init__(self, limit: float, goal: Point | None) -> None:
        self._limit, self._goal = limit, goal
        self.legs: list[tuple[float, float, Waypoint, Path, bool]] = []
        """A heap of: the shortest conceivable way by it, the length so far, its end, and the path before."""

    def offer(
        self, legs: Iterable[tuple[Waypoint, float]], gone: float, before: Path, is_clear: bool = False
    ) -> None:
        """`is_clear` if the terrain is known to allow them."""
        limit, goal = self._limit, self._goal
        for waypoint, leg in legs:
            if (length := gone + leg) <= limit:
                to_go = 0 if goal is None else math.dist(waypoint.at, goal)
                heapq.heappush(self.legs, (length + to_go, length, waypoint, before, is_clear))


class Maze:
    """The terrain with the bases that are in the way just now."""

    def __init__(self, terrain: Terrain, others: tuple[Disc, ...]) -> None:
        self._terrain = terrain
        self._circles = [Disc(centre, radius + terrain.radius) for centre, radius in others]
        self._bounds = [
            (centre.x - room, centre.y - room, centre.x + room, centre.y + room, centre, radius)
            for centre, radius in self._circles
            for room in [radius + ROUNDING]
        ]
        self._ringing_bases: set[Waypoint] = set()
        self._is_open: dict[tuple[Point, Point], bool] = {}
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

    def spread(
        self,
        start: Point,
        limit: float,
        goal: Point | None = None,
        to_beat: Callable[[], float] | None = None,
    ) -> Iterator[tuple[float, Path]]:
        """The shortest path to each waypoint within `limit`, with its length.

        The nearest comes first, or with a `goal` the most promising: Dijkstra's search, or A*.
        It gives up when no way to the goal could be shorter than `to_beat`, which may fall as it goes.
        """
        queue, ahead = _Queue(limit, goal), self._obstacles(start, limit, goal)
        terrain, legs, bound = self._terrain, queue.legs, to_beat() if to_beat else math.inf
        reached: dict[Waypoint, tuple[float, Path]] = {}
        round_bases: list[_Ring] = []
        while legs or ahead:
            # An obstacle is ringed only once the search has come to it, which for most it never does.
            if ahead and (not legs or ahead[-1][0] <= legs[0][0]):
                round_bases += self._admit(ahead.pop()[1], start, queue, reached)
                continue
            promise, length, waypoint, before, is_clear = heapq.heappop(legs)
            if promise >= bound:
                return
            # A leg is checked only now, because the search ends before most of them come up.
            if waypoint in reached or not self._leads_to(before[-1], waypoint, is_clear):
                continue
            path = before if waypoint.at == start else (*before, waypoint.at)
            reached[waypoint] = length, path
            yield length, path
            if to_beat and (bound := to_beat()) <= promise:
                return
            for centre, size, ring in round_bases:
                if may_skim(waypoint, centre, size):
                    queue.offer(in_line(waypoint, ring), length, path)
            if terrain.is_crowded and limit - length < _SHORT_WAY:  # few waypoints are still in reach
                close = terrain.waypoints_near(waypoint.at, limit - length)
                queue.offer(in_line(waypoint, close), length, path)
            elif waypoint in self._ringing_bases:
                queue.offer(self._legs_from_base(waypoint), length, path)
            else:
                queue.offer(terrain.legs(waypoint), length, path, is_clear=True)

    def _admit(
        self, obstacle: Block | Disc, start: Point, queue: _Queue, reached: dict[Waypoint, tuple[float, Path]]
    ) -> tuple[_Ring, ...]:
        """Offer the legs to it that the terrain does not list. Returns any ring that the terrain lacks."""
        if isinstance(obstacle, Block):
            queue.offer(first_legs(start, self._terrain.ring(obstacle)), 0, (start,))
            return ()
        ring, size = ring_round(*obstacle, 0, 360), ring_size(obstacle.radius) + 2
        self._ringing_bases.update(ring)
        queue.offer(first_legs(start, ring), 0, (start,))
        for waypoint, (length, path) in reached.items():
            if may_skim(waypoint, obstacle.centre, size):
                queue.offer(in_line(waypoint, ring), length, path)
        return ((obstacle.centre, size, ring),)

    def _obstacles(self, start: Point, limit: float, goal: Point | None) -> list[tuple[float, Block | Disc]]:
        """Each with a length that no way by it can beat, the shortest last."""
        circles: list[tuple[Point, float, Block | Disc]] = [
            (base.centre, ring_size(base.radius) + 2, base) for base in self._circles
        ]
        circles += self._terrain.blocks_near(start, limit)
        ahead = [
            (near if goal is None else near + math.dist(centre, goal) - size, obstacle)
            for centre, size, obstacle in circles
            if (near := math.dist(start, centre) - size) <= limit
        ]
        return sorted(ahead, key=itemgetter(0), reverse=True)

    def _leads_to(self, start: Point, waypoint: Waypoint, is_clear: bool) -> bool:
        at = waypoint.at
        is_open = self._is_open.get((start, at))
        if is_open is None:
            if is_clear:
                is_open = self._misses_bases(start, at) and self._is_off_bases(at)
            else:
                is_open = self.is_free(start, at) and self.fits(at)
            self._is_open[start, at] = is_open
        return is_open

    def _legs_from_base(self, waypoint: Waypoint) -> list[tuple[Waypoint, float]]:
        """Those to blocks that are worth trying. Some may be barred."""
        if waypoint not in self._legs:
            terrain = self._terrain
            self._legs[waypoint] = list(
                terrain.legs_to_blocks(waypoint)
                if terrain.is_crowded
                else in_line(waypoint, terrain.waypoints)
            )
        return self._legs[waypoint]

    def _is_off_bases(self, point: Point) -> bool:
        x, y = point
        for left, top, right, bottom, centre, radius in self._bounds:
            if left < x < right and top < y < bottom and math.dist(point, centre) < radius:
                return False
        return True

    def _misses_bases(self, start: Point, end: Point) -> bool:
        west, east = (start.x, end.x) if start.x < end.x else (end.x, start.x)
        north, south = (start.y, end.y) if start.y < end.y else (end.y, start.y)
        for left, top, right, bottom, centre, radius in self._bounds:
            if left > east or right < west or top > south or bottom < north:
                continue
            gap = gap_to_leg(centre, start, end)
            if gap < radius + ROUNDING and gap < min(distance(centre, start), distance(centre, end)) - 1e-6:
                return False
        return True


_terrain = lru_cache(maxsize=24)(Terrain)


@lru_cache(maxsize=64)
def maze_for(board: Board, blocks: tuple[Block, ...], radius: int, others: tuple[Disc, ...] = ()) -> Maze:
    return Maze(_terrain(board, blocks, radius), others)
