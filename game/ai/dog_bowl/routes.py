"""Ways across the empty table to a ball or a goal. They are rough, and are kept for each square inch."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.contact import Disc
from game.rules.dog_bowl.lattice import Lattice
from game.rules.dog_bowl.paths import Path, Reach, cut_to, path_length
from game.rules.dog_bowl.profiles import BALL_BANDS
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.waypoints import maze_for
from game.rules.dog_bowl.yard import GOAL_RADIUS, SIDE, Yard
from game.rules.geometry import INCH, Point, distance

STRIDE = 4 * INCH
"""Between the points of a route at which its danger is judged."""
INSIDE_RIM = GOAL_RADIUS - INCH // 20
"""The furthest from a goal's centre that a throw is aimed."""
_POCKET = 500
"""In square inches."""


class Route(NamedTuple):
    path: Path
    beyond_first_leg: float
    steps: tuple[Point, ...]
    """A point every stride, counted from the far end, so that routes which join share them."""

    def length_from(self, point: Point) -> float:
        return distance(point, self.path[min(1, len(self.path) - 1)]) + self.beyond_first_leg


class Atlas:
    """For one table and one size of base."""

    def __init__(self, yard: Yard, radius: int) -> None:
        self._yard, self._radius = yard, radius
        self._maze = maze_for(yard.board, yard.blocks, radius)
        self._lattice = Lattice(self._maze)
        self._search_from = lru_cache(maxsize=32)(self._search)
        self._route_from = lru_cache(maxsize=8192)(self._route)
        self.throwing_marks = lru_cache(maxsize=4096)(self._throwing_marks)

    def route(self, start: Point, end: Point) -> Route | None:
        return self._route_from(start.x // INCH, start.y // INCH, end)

    def _search(self, end: Point) -> Callable[[Point], Path | None]:
        """The way from there to any point."""
        origin = self._standing_at(end)
        if not self._yard.is_crowded:
            return Reach(self._yard, Disc(origin, self._radius), (), 4 * SIDE).path_to
        trails = self._lattice.trails(origin)

        def path_to(point: Point) -> Path | None:
            if path := self._lattice.path(trails, point):
                return path
            # One of the two is shut in, or nearly. A search is soon over if it starts from that one.
            if len(trails) < _POCKET:
                return self._maze.shortest(origin, point)
            back = self._maze.shortest(point, origin)
            return back and back[::-1]

        return path_to

    def _route(self, column: int, row: int, end: Point) -> Route | None:
        start = self._standing_at(Point(column * INCH + INCH // 2, row * INCH + INCH // 2))
        if (back := self._search_from(end)(start)) is None:
            return None
        steps = [cut_to(back, length)[-1] for length in range(0, round(path_length(back)), STRIDE)]
        return Route(back[::-1], path_length(back[:-1]), tuple(reversed(steps)))

    def _throwing_marks(self, route: Route) -> tuple[tuple[int, int], ...]:
        """For each range band: how far short of the goal the throw can be made, and its modifier."""
        back = route.path[::-1]
        marks = list(self._in_sight(back))
        return tuple(
            (max(left for left, gap in marks if gap <= up_to + INSIDE_RIM), modifier)
            for up_to, modifier in BALL_BANDS
        )

    def _in_sight(self, back: Path) -> Iterator[tuple[int, float]]:
        for left in range(0, min(round(path_length(back)), 4 * STRIDE) + INCH, INCH):
            if can_see(self._yard, point := cut_to(back, left)[-1], back[0]):
                yield left, distance(point, back[0])

    def _standing_at(self, point: Point) -> Point:
        return self._yard.nudged_clear(Disc(point, self._radius))


atlas_for = lru_cache(maxsize=12)(Atlas)
