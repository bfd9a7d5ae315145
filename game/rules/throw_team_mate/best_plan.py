"""The likeliest plan that the search can find: the hard coach's, and a new puzzle's three-star plan."""

from functools import lru_cache

from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import Order, Plan, Verb
from game.rules.throw_team_mate.outlines import Outline, ranked_outlines, targets
from game.rules.throw_team_mate.pitch import gap
from game.rules.throw_team_mate.plans import Prospect, flesh_out, workable_plan
from game.rules.throw_team_mate.rehearsal import after_plan, plan_refusal
from game.rules.throw_team_mate.routes import routes
from game.rules.throw_team_mate.squad import SQUAD, nearest

OUTLINES_WEIGHED, AIMS_WEIGHED = 16, 8
"""How many are worked out in full."""
WEIGHED_IN_A_CROWD = 4
_ROUNDING = 1e-12


@lru_cache(maxsize=200)
def best_plan(drive: Drive) -> Plan | None:
    best = Prospect(0, ())
    weighed = OUTLINES_WEIGHED if len(drive.attackers()) <= SQUAD else WEIGHED_IN_A_CROWD
    for outline in ranked_outlines(drive)[:weighed]:
        # Team-mates left out of an outline can only get in the way, so no later one can do better.
        if outline.estimate < best.chance + _ROUNDING:
            break
        prospect = flesh_out(drive, outline, AIMS_WEIGHED)
        if prospect and prospect.chance < outline.estimate - _ROUNDING:
            prospect = _with_idlers_cleared(drive, prospect, outline)
        if prospect and prospect.chance > best.chance + _ROUNDING:
            best = prospect
    return best.plan or workable_plan(drive)


def _with_idlers_cleared(drive: Drive, best: Prospect, outline: Outline) -> Prospect:
    """Send away any team-mate with no part in the plan who would be landed on, or be in the bullet's way."""
    aims = targets(outline)[:2]
    for idler in nearest(drive, drive.attackers(), aims[0], SQUAD):
        *before, throw = best.plan
        reach = routes(after_plan(drive, before), idler)
        safe = [
            square
            for square in reach
            if reach[square].path and not reach[square].rolls and not reach[square].meets_dog
        ]
        if idler in (throw.player, throw.mate) or not safe:
            continue
        away = max(safe, key=lambda square: (gap(square, aims[0]), -square.x))
        for target in aims:
            plan = (*before, Order(Verb.MOVE, idler, reach[away].path), throw._replace(target=target))
            if not plan_refusal(drive, plan) and plan_chance(drive, plan) > best.chance + _ROUNDING:
                best = Prospect(plan_chance(drive, plan), plan)
    return best
