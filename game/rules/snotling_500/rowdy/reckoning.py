"""Dead reckoning along one heading, through mud and over ramps. It is exact up to the first thing met.

What happens after that is physics' to say. The estimate of it here is for previews and the AI.
"""

import math
from typing import NamedTuple

from game.rules.geometry import INCH, Point
from game.rules.snotling_500.course import is_in_rear
from game.rules.snotling_500.events import Barrier
from game.rules.snotling_500.rowdy.questions import Parked, Traffic
from game.rules.snotling_500.track import RADIUS

MUD_COST = 2
"""An inch of mud uses up this many of the move."""
SHORTEST_JUMP, LONGEST_JUMP = INCH, 5 * INCH
SKID_COST = 3
"""How much sooner a shunted wagon stops than one that is rolling the way its wheels point."""
DRIVEN_MASS = 4
"""A wagon with its crew's weight behind the pump, against one that is standing."""
WAGON_BOUNCE, SCENERY_BOUNCE = 0.64, 0.44
SCRAPE = 2 * INCH
"""A knock with less force than this does no harm."""
ROLLER_HITS, MOST_HITS = 3, 8

_MUD_BEGINS, _MUD_ENDS, _RAMP, _SOLID = range(4)


def jump_length(left: float) -> float:
    """A jump is as long as what is left of the move, and uses none of it."""
    return min(left, LONGEST_JUMP) if left >= SHORTEST_JUMP else 0


def crash_strength(force: float) -> int | None:
    """
    >>> [crash_strength(inches * INCH) for inches in (1, 2, 3, 4, 6, 15)]
    [None, 3, 3, 4, 5, 5]
    """
    return None if force < SCRAPE else min(5, 2 + int(force // SCRAPE))


def ram_hits(force: float) -> int:
    """
    >>> [ram_hits(inches * INCH) for inches in (1, 2, 7, 15)]
    [3, 4, 6, 8]
    """
    return min(MOST_HITS, ROLLER_HITS + int(force // SCRAPE))


class Solid(NamedTuple):
    """Something that a line runs into."""

    into: Barrier
    leaves: float
    """How far along the line it ends."""
    normal: tuple[float, float]
    """From the wagon's middle towards the contact."""
    other: Parked | None = None


class Reckoned(NamedTuple):
    along: float
    """How far the wagon gets before it stops or meets something."""
    x: float
    y: float
    """Where it comes to rest: an estimate, if it has met something."""
    flights: tuple[tuple[float, float], ...] = ()
    """How far along each jump begins and ends."""
    met: Solid | None = None
    force: float = 0
    is_ram: bool = False
    shove: tuple[float, float] = (0, 0)
    """Roughly how a wagon that it meets is moved."""

    @property
    def at(self) -> Point:
        return Point(round(self.x), round(self.y))

    @property
    def is_crash(self) -> bool:
        return self.met is not None and self.met.other is None and self.force >= SCRAPE


class Line:
    def __init__(self, traffic: Traffic, heading: float) -> None:
        track, (self._x, self._y) = traffic.track, traffic.start
        self._dx, self._dy = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        self._marks: list[tuple[float, int, Solid | None]] = []
        for centre, radius in track.mud:
            if chord := self._chord(centre, radius):
                self._marks += [(max(0, chord[0]), _MUD_BEGINS, None), (chord[1], _MUD_ENDS, None)]
        for (x, y), width in track.ramps:
            if self._dx > 1e-6 and x > self._x:
                along = (x - self._x) / self._dx
                if abs(self._y + along * self._dy - y) <= width / 2:
                    self._marks.append((along, _RAMP, None))
        for kind, centre, radius in track.obstacles:
            if chord := self._chord(centre, radius + RADIUS):
                self._add_solid(kind.value, centre, chord)
        for other in traffic.others:
            if chord := self._chord(other.at, 2 * RADIUS):
                self._add_solid("wagon" if other.is_running else "wreck", other.at, chord, other)
        self._add_wall(track.length, track.width)
        self._marks.sort(key=lambda mark: mark[:2])

    def point(self, along: float) -> Point:
        return Point(round(self._x + along * self._dx), round(self._y + along * self._dy))

    def reckon(self, reach: float) -> Reckoned:
        along, puddles = 0.0, 0
        flights: tuple[tuple[float, float], ...] = ()
        for place, kind, solid in self._marks:
            is_flown_over = place < along
            if not is_flown_over:
                cost = (place - along) * (MUD_COST if puddles else 1)
                if cost >= reach:
                    break
                along, reach = place, reach - cost
            if solid:
                if solid.leaves > along:
                    return self._meet(solid, along, reach, flights, place if is_flown_over else None)
            elif kind != _RAMP:
                puddles += 1 if kind == _MUD_BEGINS else -1
            elif not is_flown_over and (jump := jump_length(reach)):
                flights += ((along, along + jump),)
                along += jump
        along += reach / (MUD_COST if puddles else 1)
        return Reckoned(along, self._x + along * self._dx, self._y + along * self._dy, flights)

    def _meet(
        self,
        solid: Solid,
        along: float,
        left: float,
        flights: tuple[tuple[float, float], ...],
        in_the_air_at: float | None,
    ) -> Reckoned:
        other = solid.other
        if in_the_air_at is not None and solid.into != "wall":
            # It comes down on top, and bounces clear.
            clear = self.point(solid.leaves + left)
            is_ram = other is not None and other.is_running
            return Reckoned(along, *clear, flights, solid, left if is_ram else 0, is_ram)
        along = along if in_the_air_at is None else in_the_air_at
        nx, ny = solid.normal
        closing = nx * self._dx + ny * self._dy
        lost = closing * ((1 + WAGON_BOUNCE) / (1 + DRIVEN_MASS) if other else 1 + SCENERY_BOUNCE)
        vx, vy = self._dx - lost * nx, self._dy - lost * ny
        # Distance goes as the square of speed.
        onward = left * math.hypot(vx, vy)
        x, y = self._x + along * self._dx + onward * vx, self._y + along * self._dy + onward * vy
        if other is None:
            return Reckoned(along, x, y, flights, solid, left * closing**2)
        shove = left * (lost * DRIVEN_MASS) ** 2 / SKID_COST
        is_ram = other.is_running and is_in_rear(other.heading, math.degrees(math.atan2(-ny, -nx)))
        return Reckoned(along, x, y, flights, solid, left * closing**2, is_ram, (shove * nx, shove * ny))

    def _chord(self, centre: Point, radius: float) -> tuple[float, float] | None:
        """How far along the line enters and leaves a circle, unless that is all behind it."""
        x, y = centre.x - self._x, centre.y - self._y
        aside = x * self._dy - y * self._dx
        if not -radius < aside < radius:
            return None
        abreast, half = x * self._dx + y * self._dy, math.sqrt(radius**2 - aside**2)
        return (abreast - half, abreast + half) if abreast > -half else None

    def _add_solid(
        self, into: Barrier, centre: Point, chord: tuple[float, float], other: Parked | None = None
    ) -> None:
        """What it touches at the start stops it only if it heads into that."""
        if sum(chord) > 0:
            along = max(0, chord[0])
            x, y = centre.x - self._x - along * self._dx, centre.y - self._y - along * self._dy
            size = math.hypot(x, y)
            self._marks.append((along, _SOLID, Solid(into, chord[1], (x / size, y / size), other)))

    def _add_wall(self, length: int, width: int) -> None:
        walls = []
        if abs(self._dx) > 1e-6:
            gap = (length - RADIUS if self._dx > 0 else RADIUS) - self._x
            walls.append((gap / self._dx, (math.copysign(1, self._dx), 0.0)))
        if abs(self._dy) > 1e-6:
            gap = (width - RADIUS if self._dy > 0 else RADIUS) - self._y
            walls.append((gap / self._dy, (0.0, math.copysign(1, self._dy))))
        along, normal = min(walls)
        self._marks.append((max(0, along), _SOLID, Solid("wall", math.inf, normal)))
