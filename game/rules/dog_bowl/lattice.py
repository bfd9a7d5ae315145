"""Rough ways across a crowded table, from one square inch to the next.

A way found here can be walked, but is not the shortest, and a tight gap may be missed. It is found in a time
that does not grow with the number of blocks.
"""

import heapq
import math
from collections.abc import Iterator
from functools import cache
from itertools import product

from game.rules.dog_bowl.waypoints import Maze, Path
from game.rules.geometry import INCH, Point

_AROUND = tuple(product((-1, 0, 1), repeat=2))
_IN_A_SQUARE = ((500, 500), (150, 150), (850, 850), (150, 850), (850, 150))

Trails = dict[Point, tuple[float, Point]]
"""For each stop, how far it is from the start, and the stop before it."""


class Lattice:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._stop = cache(self._stop_in)
        self._links = cache(self._links_from)

    def joins(self, start: Point, goal: Point) -> bool:
        last_stops = {stop for stop, _ in self._links(goal)}
        queue, seen = [(0.0, start)], {start}
        while queue:
            _, here = heapq.heappop(queue)
            if here in last_stops:
                return True
            for stop, _ in self._links(here):
                if stop not in seen:
                    seen.add(stop)
                    heapq.heappush(queue, (math.dist(stop, goal), stop))
        return False

    def trails(self, start: Point) -> Trails:
        trails: Trails = {start: (0, start)}
        queue = [(0.0, start)]
        while queue:
            gone, here = heapq.heappop(queue)
            if gone == trails[here][0]:
                for stop, step in self._links(here):
                    if stop not in trails or gone + step < trails[stop][0]:
                        trails[stop] = (gone + step, here)
                        heapq.heappush(queue, (gone + step, stop))
        return trails

    def path(self, trails: Trails, end: Point) -> Path | None:
        """From the start of the trails, with its corners cut where they can be."""
        ways = [(trails[stop][0] + step, stop) for stop, step in self._links_from(end) if stop in trails]
        if not ways:
            return None
        back, here = [end], min(ways)[1]
        while (before := trails[here][1]) != here:
            if not self._maze.is_free(back[-1], before):
                back.append(here)
            here = before
        return tuple(dict.fromkeys((here, *reversed(back))))

    def _stop_in(self, column: int, row: int) -> Point | None:
        places = (Point(column * INCH + x, row * INCH + y) for x, y in _IN_A_SQUARE)
        return next(filter(self._maze.fits, places), None)

    def _links_from(self, point: Point) -> list[tuple[Point, float]]:
        return [(at, math.dist(point, at)) for at in self._stops_by(point) if self._maze.is_free(point, at)]

    def _stops_by(self, point: Point) -> Iterator[Point]:
        column, row = point.x // INCH, point.y // INCH
        return filter(None, (self._stop(column + across, row + down) for across, down in _AROUND))
