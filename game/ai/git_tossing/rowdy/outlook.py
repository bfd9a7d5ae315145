"""An Ogre's chance of winning a Rowdy contest, from the scoreboard alone."""

import math
from functools import cache, lru_cache
from statistics import NormalDist
from typing import NamedTuple

from game.rules.geometry import INCH

NOTCH = INCH // 2
NOTCHES = 80
USUAL_DICE, NOTCHES_A_DIE = 5, 10
"""Ogres with more dice than any usual one has need a longer tape."""
TECHNIQUE_WORTH = 6.0
"""Inches that a technique in hand adds to the best of the tosses to come."""
DOUBT = 0.9 * INCH
"""A lead this small is often overturned, by a bowl or by the referee."""


class Prospect(NamedTuple):
    """What an Ogre has left."""

    tosses: int
    dice: int
    has_technique: bool


def chance_to_win(own_best: float, rival_best: float, own: Prospect, rivals: tuple[Prospect, ...]) -> float:
    chances = _chances(round(rival_best / NOTCH), own, rivals)
    notch, part = divmod(min(max(own_best, 0) / NOTCH, len(chances) - 1.001), 1)
    return chances[int(notch)] * (1 - part) + chances[int(notch) + 1] * part


@cache
def _at_most(prospect: Prospect, notches: int) -> list[float]:
    """For each notch, the chance that none of the tosses to come is longer."""
    mean = prospect.dice * 3.2 + 2 + TECHNIQUE_WORTH * prospect.has_technique
    toss = NormalDist(mean * INCH, math.sqrt(prospect.dice * 35 / 12 + 4) * INCH)
    return [(0.1 + 0.9 * toss.cdf(notch * NOTCH)) ** prospect.tosses for notch in range(notches)]


@lru_cache(maxsize=4096)
def _chances(rival_notch: int, own: Prospect, rivals: tuple[Prospect, ...]) -> list[float]:
    """For each notch that his own best toss might stand at."""
    notches = NOTCHES + NOTCHES_A_DIE * max(0, *(each.dice - USUAL_DICE for each in (own, *rivals)))
    holds = [1 / (1 + math.exp((rival_notch - notch) * NOTCH / DOUBT)) for notch in range(notches)]
    for rival in rivals:
        holds = [hold * under for hold, under in zip(holds, _at_most(rival, notches), strict=True)]
    at_most, by_bettering, chances = _at_most(own, notches), 0.0, []
    for notch in reversed(range(notches)):
        chances.append(at_most[notch] * holds[notch] + by_bettering)
        by_bettering += (at_most[notch] - at_most[max(notch - 1, 0)]) * holds[notch]
    return chances[::-1]
