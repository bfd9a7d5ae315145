"""The odds of a throw or a whole plan, for the screen, the stars and the AI.

They add up every way the dice can fall, in floating point. A call takes a few milliseconds on a new
pitch and far less after that.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.throw_team_mate.checks import ESCAPE, Purpose, dogged
from game.rules.throw_team_mate.descent import descent
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.orders import Order, Plan
from game.rules.throw_team_mate.rehearsal import luck, rehearse

STAR_SHARES = (0.4, 0.75, 0.98)
"""For one, two and three stars: the share of the three-star plan's chance that a plan must reach."""


class Forecast(NamedTuple):
    """The first five add up to 1. The team re-roll, if there is one, goes on the first failure.

    What dogs have done already is counted, but no meeting that is still to come.
    """

    stopped: float
    """Before the bullet is picked up: by a stupid thrower, a fall or a dropped ball."""
    eaten: float
    fumbled: float
    """An escape from the Troll is one of these."""
    crashed: float
    landed: float
    touchdown: float
    """With best play by the bullet after he lands, and best use of the re-roll."""


def forecast(drive: Drive, orders: Sequence[Order]) -> Forecast:
    """For legal orders, the last of which is a throw. A single throw order will do."""
    return _forecast(drive, tuple(orders))


def plan_chance(drive: Drive, orders: Sequence[Order]) -> float:
    return forecast(drive, orders).touchdown


def stars(chance: float, par: float) -> int:
    """`par` is the chance of the puzzle's three-star plan.

    >>> [stars(chance, par=0.5) for chance in (0.1, 0.2, 0.4, 0.5, 0.6)]
    [0, 1, 2, 3, 3]
    """
    return sum(chance >= share * par - 1e-12 for share in STAR_SHARES)


@lru_cache(maxsize=2000)
def _forecast(drive: Drive, plan: Plan) -> Forecast:
    bullet, target = plan[-1].mate, plan[-1].target
    assert bullet is not None and target
    at_release, risks = rehearse(drive, plan)
    before = [risk for risk in risks[:-1] if risk.check.purpose != Purpose.ALWAYS_HUNGRY]
    held, spared, thrown = luck(drive, before).chance, luck(drive, risks[:-1]).chance, luck(drive, risks)
    thrower = drive.players[plan[-1].actor]
    eaten = (held - spared) * (1 - dogged(ESCAPE, thrower.profile, thrower.plight).chance)
    falling = descent(at_release, bullet)
    landed, touchdown = falling.lands(target).given(thrown), falling.scores(target).given(thrown)
    return Forecast(1 - held, eaten, held - eaten - thrown.chance, thrown.chance - landed, landed, touchdown)
