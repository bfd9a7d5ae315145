"""Finding ways to score, which is how a defence or a level is known to leave a chance.

A plan is first outlined on a pitch from which the team-mates who could step aside have been left out. That is
quick, and never far wrong. `flesh_out` then turns an outline into orders that fit the real pitch.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.rules.throw_team_mate.descent import descent
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import Order, Plan, Verb, order_refusal
from game.rules.throw_team_mate.outlines import Leg, Outline, outlines, targets
from game.rules.throw_team_mate.pitch import END_ZONE, Square, gap, neighbours, scatter_map
from game.rules.throw_team_mate.rehearsal import after_plan, plan_refusal, rehearse
from game.rules.throw_team_mate.routes import routes

MOST_TRIES = 60


class Prospect(NamedTuple):
    chance: float
    plan: Plan


@lru_cache(maxsize=50)
def has_a_chance(drive: Drive) -> bool:
    # Most defences leave some hope to the plan for an empty pitch, and that is far quicker than a search.
    unopposed = drive.with_defence([None] * len(drive.defenders()))
    defence = [each.at for each in drive.players if not each.is_attacker]
    if any(lane.isdisjoint(defence) for lane in _lanes(unopposed)):
        return True
    usual = workable_plan(unopposed)
    return (usual is not None and _could_score(drive, usual)) or workable_plan(drive) is not None


@lru_cache(maxsize=500)
def workable_plan(drive: Drive) -> Plan | None:
    """The first plan found that could score, however unlikely."""
    found = (flesh_out(drive, outline, aims=1) for outline in islice(_hopeful(drive), MOST_TRIES))
    return next((prospect.plan for prospect in found if prospect and prospect.chance), None)


def flesh_out(drive: Drive, outline: Outline, aims: int) -> Prospect | None:
    """The outline's orders, aimed at the best of its `aims` likeliest targets. None if they do not fit."""
    orders: list[Order] = []
    now = drive
    for leg in outline.legs:
        for each in (*_making_way(now, leg, outline.legs), leg):
            route = routes(now, each.player, each.by_ball, each.to).get(each.to)
            if route is None:
                return None
            orders.append(Order(each.verb, each.player, route.path, each.mate))
            if each.verb != Verb.THROW:
                if order_refusal(now, orders[-1]):
                    return None
                now = after_plan(now, orders[-1:])
    throws = [orders[-1]._replace(target=target) for target in targets(outline)[:aims]]
    plans = [(*orders[:-1], throw) for throw in throws if not order_refusal(now, throw)]
    return max((Prospect(plan_chance(drive, plan), plan) for plan in plans), key=_chance, default=None)


@lru_cache(maxsize=50)
def _lanes(unopposed: Drive) -> tuple[frozenset[Square], ...]:
    """Sets of squares, any one of which leaves a chance if no defender stands in it.

    Tackle zones can make only the throw impossible. So a lane is the plan's paths, the squares round the
    thrower, and a straight run from somewhere that the bullet may land.
    """
    plan = workable_plan(unopposed)
    if plan is None:
        return ()
    at_release, throw = after_plan(unopposed, plan), plan[-1]
    assert throw.mate is not None and throw.target
    if at_release.carrier != throw.mate:
        return ()
    paths = [square for order in plan for square in order.path]
    run_up = frozenset((*paths, *neighbours(at_release.position(throw.actor))))
    falling, mates = descent(at_release, throw.mate), at_release.taken()
    # Of the landings in a row, the furthest on has the shortest run.
    landings = {at.y: at for at in sorted(scatter_map(throw.target)) if falling.from_square(at).without}
    runs = [{Square(x, at.y) for x in range(at.x, END_ZONE + 1)} for at in landings.values()]
    return tuple(run_up | run for run in runs if mates.isdisjoint(run))


def _could_score(drive: Drive, plan: Plan) -> bool:
    if plan_refusal(drive, plan):
        return False
    (at_release, risks), bullet, target = rehearse(drive, plan), plan[-1].mate, plan[-1].target
    assert bullet is not None and target
    falling, nearest_first = descent(at_release, bullet), sorted(scatter_map(target), reverse=True)
    return all(risk.check.chance for risk in risks) and any(
        falling.from_square(at).without for at in nearest_first
    )


def _chance(prospect: Prospect) -> float:
    return prospect.chance


def _hopeful(drive: Drive) -> Iterator[Outline]:
    for batch in outlines(drive):
        yield from batch[: MOST_TRIES // 4]


def _making_way(drive: Drive, leg: Leg, legs: Sequence[Leg]) -> list[Leg]:
    """A move for the idle team-mate, if any, who stands where this leg ends."""
    idler = drive.player_at(leg.to)
    if idler is None or any(idler in (each.player, each.mate) for each in legs):
        return []
    reach, wanted = routes(drive, idler), [each.to for each in legs]
    thrower = drive.position(legs[-1].player)

    def merit(square: Square) -> tuple[float, bool, int]:
        return reach[square].chance, gap(square, thrower) == 1, -square.x

    free = [square for square in reach if square not in wanted and square != drive.ball]
    return [Leg(Verb.MOVE, idler, max(free, key=merit))] if free else []
