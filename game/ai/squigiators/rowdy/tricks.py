"""The AI handler's trick before each hop."""

import cmath
import math
from operator import itemgetter
from random import Random

from game.ai import Skill
from game.ai.squigiators.rowdy.outlook import SCENT, STRAY, Outlook
from game.ai.squigiators.rowdy.reckoning import place, point, unit
from game.rules.squigiators.rowdy.questions import (
    NOTHING,
    WIDEST_SWERVE,
    Lob,
    PickTrick,
    Prod,
    Trick,
    is_open_floor,
)
from game.rules.squigiators.state import State

MUDDLE: dict[Skill, float] = {"easy": 0.5, "normal": 0.5, "hard": 0}
"""The error in his sums, in wounds."""
SWERVES = range(-WIDEST_SWERVE, WIDEST_SWERVE + 1, 15)
BYSTANDER = 0.2
"""What it is worth to have a second squig in the way."""


def pick_trick(state: State, question: PickTrick, skill: Skill, rng: Random) -> Trick:
    """Only `hard` sets traps and aims its flings. `easy` thinks only of this turn."""
    outlook = Outlook(state, question.seat, looks_ahead=skill != "easy")
    if skill == "hard":
        prods, baits = prod_ideas(outlook, question), bait_ideas(outlook, question)
    else:
        # His muddle makes him misjudge a trick, but not play one that plainly does nothing.
        ideas = bait_ideas(outlook, question) if outlook.own.wounds < state.terms.squig.wounds else []
        baits = [lob for lob in ideas if abs(place(lob.at) - outlook.own.at) < SCENT]
        prods = [Prod(prey) for prey in question.prey if outlook.is_in_reach(prey)]
    if not prods and not baits:
        return NOTHING
    kinds: list[list[Trick]] = [[NOTHING], [*prods], [*baits]]
    weighed = [[(outlook.worth(idea), idea) for idea in kind] for kind in kinds if kind]
    best = [max(kind, key=itemgetter(0)) for kind in weighed]
    return max(best, key=lambda pair: pair[0] + rng.gauss(0, MUDDLE[skill]))[1]


def prod_ideas(outlook: Outlook, question: PickTrick) -> list[Prod]:
    """At each enemy in reach: straight on, and the way that will hurt most."""
    ideas, nearest = [], outlook.nearest()
    for prey in question.prey:
        if prey == nearest or outlook.is_in_reach(prey):
            ideas += [Prod(prey, swerve) for swerve in dict.fromkeys((0, best_swerve(outlook, prey)))]
    return ideas


def best_swerve(outlook: Outlook, prey: int) -> int:
    at = outlook.enemies[prey].at
    way = unit(at - outlook.own.at)
    others = tuple(enemy.at for seat, enemy in outlook.enemies.items() if seat != prey)
    at_others = [round(math.degrees(cmath.phase((other - at) / way))) for other in others]

    def merit(swerve: int) -> tuple[float, float]:
        stop = outlook.ground.stop(at, way * cmath.rect(1, math.radians(swerve)), others)
        return outlook.prodded_harm(prey, stop) + BYSTANDER * (stop.cause == "body"), -stop.crunches_from

    return max((swerve for swerve in (*SWERVES, *at_others) if abs(swerve) <= WIDEST_SWERVE), key=merit)


def bait_ideas(outlook: Outlook, question: PickTrick) -> list[Lob]:
    """A meal out of harm's way, or a lure that the nearest enemy will smell and this squig will not."""
    if not question.missiles:
        return []
    own, foe = outlook.own.at, outlook.enemies[outlook.nearest()].at
    way, beyond_scent = unit(foe - own), SCENT + STRAY
    meals = [own - way * far * turn for far in (2, 6) for turn in (1, 1j, -1j)]
    lures = [own + way * max(beyond_scent, abs(foe - own) + more) for more in (-5, 3, 7)]
    lures += [foe + side * 6 for side in (outlook.ground.outwards(foe), way * 1j, way * -1j)]
    spots = [
        *meals[: 6 if outlook.is_in_reach(outlook.nearest()) else 3],
        *(at for at in lures if abs(at - own) > SCENT),
    ]
    open_spots = [at for at in dict.fromkeys(map(point, spots)) if is_open_floor(question.pit, at)]
    return [Lob("bait", at) for at in open_spots or [point(own)] if is_open_floor(question.pit, at)]
