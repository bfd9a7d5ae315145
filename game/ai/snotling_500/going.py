"""How good the going is: what the walls and obstacles will cost a wagon from each part of a track."""

from functools import lru_cache

from game.physics.sweeps import sweep
from game.rules.contact import Disc, Sweep
from game.rules.geometry import INCH, Point, distance
from game.rules.snotling_500.forecast import STEERED, wound_chance
from game.rules.snotling_500.questions import LOCK
from game.rules.snotling_500.track import RADIUS, Track

CELL = INCH
AVERAGE_MOVE = 6.4
"""Inches gained in a turn, with doubles and breakdowns allowed for."""
WOUND = 5.0
"""What a wound is worth, in inches."""

_SPEEDS = [(speed, float(chance)) for speed, chance in STEERED.items()]
_HEADINGS = ((0, 1.0), (LOCK // 2, 0.966), (-LOCK // 2, 0.966), (LOCK, 0.866), (-LOCK, 0.866))
"""Each with its cosine."""


class Going:
    """Cells are surveyed when first asked about, and each depends on the track alone."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._losses: dict[tuple[int, int], float] = {}

    def loss(self, at: Point) -> float:
        """The inches that a well-steered move from here should lose against one on open road."""
        cell = (at.x // CELL, at.y // CELL)
        if cell not in self._losses:
            middle = Point(cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2)
            self._losses[cell] = self._survey(self._track.board.nearest(middle, RADIUS + 10))
        return self._losses[cell]

    def _survey(self, start: Point) -> float:
        losses = []
        for heading, forwards in _HEADINGS:
            swept = sweep(Sweep(self._track.walls, (), Disc(start, RADIUS), heading, max(STEERED) * INCH))
            clear = distance(start, swept.to) / INCH
            losses.append(
                sum(
                    chance
                    * (speed - forwards * min(speed, clear) + (speed > clear + 0.1) * crash_cost(speed))
                    for speed, chance in _SPEEDS
                )
            )
        return min(losses)


@lru_cache(maxsize=8)
def going(track: Track) -> Going:
    return Going(track)


@lru_cache
def crash_cost(speed: int) -> float:
    return WOUND * float(wound_chance(speed))
