"""The lie of the land: what a place is worth, with the mud, the ramps and the obstacles that lie ahead."""

import math
from functools import lru_cache

from game.rules.geometry import INCH
from game.rules.snotling_500.rowdy.reckoning import MUD_COST
from game.rules.snotling_500.track import RADIUS, Track

USUAL_JUMP = 3
"""Inches."""
THROUGH_AN_OBSTACLE = 4.0
"""How many times longer an inch counts there."""
STRAYING = 0.25
"""How much the worse ways on count beside the best, since nobody drives just where he means to."""
SIDEWAYS = 1.3
_STRIDE = 2
_SLANT = math.hypot(_STRIDE, 1) / _STRIDE


class Land:
    """On a grid of inches, worked out from the finish backwards."""

    def __init__(self, track: Track) -> None:
        self._columns, self._rows = track.finish_line // INCH, track.width // INCH
        rates, rows = _rates(track, self._columns + _STRIDE, self._rows), range(self._rows)
        lips = {
            (x // INCH, row)
            for (x, y), width in track.ramps
            for row in rows
            if abs((row + 0.5) * INCH - y) <= width / 2
        }
        self._delays = delays = [[0.0] * self._rows for _ in range(self._columns + _STRIDE + USUAL_JUMP)]
        """How many inches longer the way to the finish is than on open dirt."""
        for x in reversed(range(self._columns)):
            column = delays[x]
            for y in rows:
                if (x + 1, y) in lips or (x + 2, y) in lips:
                    column[y] = delays[x + _STRIDE + USUAL_JUMP][y] - USUAL_JUMP
                    continue
                ways = [
                    (rates[x][y] + rates[x + 1][to]) * (1 if to == y else _SLANT)
                    - _STRIDE
                    + delays[x + _STRIDE][to]
                    for to in (y - 1, y, y + 1)
                    if to in rows
                ]
                column[y] = (1 - STRAYING) * min(ways) + STRAYING * sum(ways) / len(ways)
            for y, beside in (*((y, y - 1) for y in rows[1:]), *((y, y + 1) for y in rows[-2::-1])):
                column[y] = min(column[y], column[beside] + SIDEWAYS * rates[x][y])

    def ground_made(self, x: float, y: float) -> float:
        """Inches down the track, less the delays to come."""
        column, row = int(x // INCH), int(y // INCH)
        if not 0 <= column < self._columns:
            return x / INCH
        return x / INCH - self._delays[column][0 if row < 0 else row if row < self._rows else -1]


def _rates(track: Track, columns: int, rows: int) -> list[list[float]]:
    """What an inch costs in each cell."""
    rates = [[1.0] * rows for _ in range(columns)]
    patches = [(centre, radius, float(MUD_COST)) for centre, radius in track.mud]
    patches += [(centre, radius + RADIUS, THROUGH_AN_OBSTACLE) for centre, radius in track.walls.posts]
    for (cx, cy), radius, rate in patches:
        for x in range(max(0, (cx - radius) // INCH), min(columns, (cx + radius) // INCH + 1)):
            for y in range(max(0, (cy - radius) // INCH), min(rows, (cy + radius) // INCH + 1)):
                if math.hypot((x + 0.5) * INCH - cx, (y + 0.5) * INCH - cy) < radius:
                    rates[x][y] = rate
    return rates


@lru_cache(maxsize=8)
def land(track: Track) -> Land:
    return Land(track)
