"""Quick sums about a Rowdy bout, with ruler and pencil in place of physics. Places are complex inches."""

import math
from functools import cache
from typing import NamedTuple

from game.ai.squigiators.foresight import straight_hops
from game.engine.dice import binomial
from game.rules.common_rolls import to_wound
from game.rules.geometry import INCH, Point
from game.rules.melee import Profile
from game.rules.squigiators.pit import BASE, Pit
from game.rules.squigiators.rowdy.knocks import CRUNCHING, HARD_ENOUGH, HURTS_ON, MOST_KNOCKS, Cause

RADIUS = BASE / INCH
WILD = 1 / 6
"""The chance of a double."""
HITS, WOUNDS = 1 / 2, 2 / 3
"""One usual squig's chances against another."""
KILL = 1.5
"""What the last wound is worth over any other."""
_OUT_OF_REACH = 1000


def place(point: Point) -> complex:
    return complex(*point) / INCH


def point(at: complex) -> Point:
    return Point(round(at.real * INCH), round(at.imag * INCH))


def unit(way: complex) -> complex:
    return way / abs(way) if way else 1


def hurt_chance(cause: Cause) -> float:
    return (7 - HURTS_ON[cause]) / 6


def bite_chance(squig: Profile) -> float:
    """That a hit wounds. All the squigs in a bout are alike, so their skill makes no difference."""
    return (7 - to_wound(squig.strength, squig.toughness)) / 6


class Stop(NamedTuple):
    """The first thing in a sliding squig's way."""

    room: float
    slams_from: float
    """The least knock that makes a slam of it. A glancing one needs more."""
    crunches_from: float
    cause: Cause


class Ground:
    def __init__(self, pit: Pit) -> None:
        self.middle, self._is_round = place(pit.board.centre()), pit.shape == "round"
        self._half = pit.across / INCH / 2 - RADIUS
        self._pillars = [(place(centre), radius / INCH + RADIUS) for centre, radius in pit.pillars]

    def is_blocked(self, start: complex, way: complex, length: float) -> bool:
        return any(_meets(start, way, *pillar)[0] < length for pillar in self._pillars)

    def stop(self, start: complex, way: complex, squigs: tuple[complex, ...] = ()) -> Stop:
        cause: Cause = "wall"
        room, square_on = self._to_wall(start - self.middle, way)
        for centre, radius in self._pillars:
            if (met := _meets(start, way, centre, radius))[0] < room:
                (room, square_on), cause = met, "post"
        for centre in squigs:
            if (met := _meets(start, way, centre, 2 * RADIUS))[0] < room:
                (room, square_on), cause = met, "body"
        slant = 1 / INCH / max(square_on, 0.01) ** 2
        crunches_from = _OUT_OF_REACH if cause == "body" else room + CRUNCHING * slant
        return Stop(room, room + HARD_ENOUGH * slant, crunches_from, cause)

    def outwards(self, at: complex) -> complex:
        """The way to the nearest wall."""
        out = at - self.middle
        if self._is_round:
            return unit(out)
        return unit(out.real if abs(out.real) > abs(out.imag) else 1j * out.imag)

    def _to_wall(self, at: complex, way: complex) -> tuple[float, float]:
        if self._is_round:
            local = at / way
            half_chord = math.sqrt(max(0, self._half**2 - local.imag**2))
            return max(0, half_chord - local.real), half_chord / self._half
        return min(
            (max(0, (math.copysign(self._half, speed) - offset) / speed), abs(speed))
            for offset, speed in ((at.real, way.real), (at.imag, way.imag))
            if speed
        )


def _meets(start: complex, way: complex, centre: complex, radius: float) -> tuple[float, float]:
    """How far off a circle is met, and the cosine of the angle."""
    local = (centre - start) / way
    if local.real <= 0 or abs(local.imag) >= radius:
        return math.inf, 0
    half_chord = math.sqrt(radius**2 - local.imag**2)
    return max(0, local.real - half_chord), half_chord / radius


@cache
def hops(gap: int) -> tuple[float, float]:
    """The chance of hopping that many inches in a straight line, and the mean of the shorter hops."""
    lengths = {length // INCH: float(chance) for length, chance in straight_hops().items()}
    short = {length: chance for length, chance in lengths.items() if length < gap}
    mean = sum(length * chance for length, chance in short.items()) / sum(short.values()) if short else 0
    return sum(chance for length, chance in lengths.items() if length >= gap), mean


def spread(dice: int, chance: float) -> list[float]:
    """Of the number that pass."""
    return binomial(dice, chance)


class Slams(NamedTuple):
    """The hits that it takes to slam a squig into something, and to crunch it."""

    least: int
    crunching: int
    chance: float

    def wounds(self, hits: int) -> int:
        hits = min(hits, MOST_KNOCKS)
        return (hits >= self.least) + (hits >= self.crunching)


class Bite(NamedTuple):
    hits: int
    chance: float
    harm: float
    kills: float


@cache
def bites(
    attacks: int, is_sure: bool, wounds: int, slams: Slams, wounding: float = WOUNDS
) -> tuple[Bite, ...]:
    """By the number of hits."""
    each = []
    for hits, chance in enumerate(spread(attacks, 1 if is_sure else HITS)):
        harm = kills = 0.0
        for bitten, share in enumerate(spread(hits, wounding)):
            for slammed, part in ((0, 1 - slams.chance), (slams.wounds(hits), slams.chance)):
                harm += share * part * min(wounds, bitten + slammed)
                kills += share * part * (bitten + slammed >= wounds)
        if chance:
            each.append(Bite(hits, chance, harm + KILL * kills, kills))
    return tuple(each)


@cache
def mean_harm(attacks: int, is_sure: bool, wounds: int, slams: Slams, wounding: float = WOUNDS) -> float:
    return sum(bite.chance * bite.harm for bite in bites(attacks, is_sure, wounds, slams, wounding))
