"""How good the going is: what the walls and obstacles will cost a wagon from each part of a track."""

import heapq
import math
from functools import lru_cache
from itertools import product

from game.physics.sweeps import sweep
from game.rules.contact import Disc, Sweep
from game.rules.geometry import INCH, Point, distance
from game.rules.melee import Profile
from game.rules.snotling_500.forecast import STEERED, wound_chance
from game.rules.snotling_500.questions import LOCK
from game.rules.snotling_500.terms import WAGON
from game.rules.snotling_500.track import RADIUS, Track

CELL = INCH
AVERAGE_MOVE = 6.4
"""Inches gained in a turn, with doubles and breakdowns allowed for."""
WOUND = 5.0
"""What a wound is worth, in inches."""

_SPEEDS = [(speed, float(chance)) for speed, chance in STEERED.items()]
_HEADINGS = ((0, 1.0), (LOCK // 2, 0.966), (-LOCK // 2, 0.966), (LOCK, 0.866), (-LOCK, 0.866))
"""Each with its cosine."""
_STRIDE = 2
_STEPS = [
    (x, y, math.hypot(x, y))
    for x, y in product(range(-_STRIDE, _STRIDE + 1), repeat=2)
    if math.gcd(x, y) == 1
]
_THROUGH_AN_OBSTACLE = 12
"""How many times longer an inch counts there. A finite cost gives a wagon that is touching one a way out."""


class Going:
    """Cells are surveyed when first asked about, and each depends on the track alone."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._losses: dict[tuple[int, int], float] = {}
        self._detours = _detours(track) if track.obstacles else {}

    def ground_made(self, at: Point) -> float:
        """Inches down the track, less those that getting round the obstacles ahead will add."""
        return at.x / INCH - self._detours.get((at.x // CELL, at.y // CELL), 0)

    def loss(self, at: Point) -> float:
        """The inches that a well-steered move from here should lose against one on open road."""
        cell = (at.x // CELL, at.y // CELL)
        if cell not in self._losses:
            self._losses[cell] = self._survey(self._track.board.nearest(_middle(cell), RADIUS + 10))
        return self._losses[cell]

    def _survey(self, start: Point) -> float:
        losses, wagon = [], self._track.wagon
        for heading, forwards in _HEADINGS:
            swept = sweep(Sweep(self._track.walls, (), Disc(start, RADIUS), heading, max(STEERED) * INCH))
            clear = distance(start, swept.to) / INCH
            losses.append(
                sum(
                    chance
                    * (
                        speed
                        - forwards * min(speed, clear)
                        + (speed > clear + 0.1) * crash_cost(speed, wagon)
                    )
                    for speed, chance in _SPEEDS
                )
            )
        return min(losses)


def _detours(track: Track) -> dict[tuple[int, int], float]:
    """From each cell, how much longer the shortest way to the finish is than the straight one."""
    finish, rows = track.finish_line // CELL, range(track.width // CELL + 1)
    dear = {(x, y) for x in range(finish) for y in rows if not RADIUS <= y * CELL < track.width - RADIUS}
    for _, centre, radius in track.obstacles:
        reach = range(-(radius + RADIUS) // CELL - 1, (radius + RADIUS) // CELL + 2)
        near = [(centre.x // CELL + x, centre.y // CELL + y) for x, y in product(reach, repeat=2)]
        dear.update(cell for cell in near if distance(_middle(cell), centre) < radius + RADIUS)
    # Cells are numbered down each column, within a border that no step can improve on.
    pitch = len(rows) + 2 * _STRIDE
    to_go = [-math.inf] * (pitch * (finish + 1 + 2 * _STRIDE))
    cells = {(x, y): (x + _STRIDE) * pitch + y + _STRIDE for x in range(finish + 1) for y in rows}
    for (x, _), cell in cells.items():
        to_go[cell] = math.inf if x < finish else 0.0
    slow = {cells[each] for each in dear if each in cells}
    steps = [(across * pitch + down, length) for across, down, length in _STEPS]
    frontier = [(0.0, cells[finish, y]) for y in rows]
    while frontier:
        cost, cell = heapq.heappop(frontier)
        if cost == to_go[cell]:
            rate = _THROUGH_AN_OBSTACLE if cell in slow else 1
            for step, length in steps:
                if (further := cost + length * rate) < to_go[cell + step]:
                    to_go[cell + step] = further
                    heapq.heappush(frontier, (further, cell + step))
    return {(x, y): (to_go[cell] - (finish - x)) * CELL / INCH for (x, y), cell in cells.items()}


def _middle(cell: tuple[int, int]) -> Point:
    return Point(cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2)


@lru_cache(maxsize=8)
def going(track: Track) -> Going:
    return Going(track)


@lru_cache
def crash_cost(speed: int, wagon: Profile = WAGON) -> float:
    """A wound matters less to a wagon that has many."""
    return WOUND * (WAGON.wounds / wagon.wounds) * float(wound_chance(speed, wagon))
