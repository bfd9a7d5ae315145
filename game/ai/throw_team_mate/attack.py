"""Planning a drive, and giving its orders. The plan is made afresh for each, from what the dice have done."""

from random import Random

from game.ai import Skill
from game.rules.throw_team_mate.best_plan import AIMS_WEIGHED as AIMS_WEIGHED
from game.rules.throw_team_mate.best_plan import OUTLINES_WEIGHED as OUTLINES_WEIGHED
from game.rules.throw_team_mate.best_plan import best_plan as best_plan
from game.rules.throw_team_mate.dash import best_run, scoring_chance
from game.rules.throw_team_mate.drive import Drive, Stance
from game.rules.throw_team_mate.forecast import forecast, plan_chance
from game.rules.throw_team_mate.orders import END_DRIVE, Order, Plan, Verb, order_refusal
from game.rules.throw_team_mate.outlines import Outline, ranked_outlines, targets
from game.rules.throw_team_mate.pitch import range_bands
from game.rules.throw_team_mate.plans import flesh_out, workable_plan
from game.rules.throw_team_mate.routes import approach, routes
from game.rules.throw_team_mate.squad import squad

GOOD_ENOUGH = {"easy": 0.5, "normal": 0.7}
"""The share of the best outline's chance that will do."""
WILD_AIMS, LOOSE_AIMS = 24, 8
"""How many of the best targets look alike to the easy coach, and to the normal one."""
_ROUNDING = 1e-12


def give_order(drive: Drive, skill: Skill, rng: Random) -> Order:
    if shoo := _shoo(drive):
        return shoo
    if plan := make_plan(drive, skill, rng):
        return plan[0]
    run = best_run(_unmarked(drive) if skill == "easy" else drive)
    if run or skill == "easy" or drive.is_puzzle:
        return run or END_DRIVE
    return _throw_for_a_point(drive) or _gain_ground(drive) or END_DRIVE


def make_plan(drive: Drive, skill: Skill, rng: Random) -> Plan | None:
    """None if no throw could score."""
    if not drive.throwers():
        return None
    if skill == "hard":
        return best_plan(drive)
    ranked = ranked_outlines(drive)
    if skill == "easy":
        ranked = tuple(filter(_has_no_helper, ranked)) or ranked
    fair = [outline for outline in ranked if outline.estimate >= GOOD_ENOUGH[skill] * ranked[0].estimate]
    for outline in rng.sample(fair, min(len(fair), 4)):
        if prospect := flesh_out(drive, outline, aims=1):
            *before, throw = prospect.plan
            target = rng.choice(targets(outline)[: WILD_AIMS if skill == "easy" else LOOSE_AIMS])
            return (*before, throw._replace(target=target))
    return workable_plan(drive)


def _shoo(drive: Drive) -> Order | None:
    """When the dog underfoot costs more than half a move does."""
    for player, him in enumerate(drive.players):
        if him.plight and not order_refusal(drive, order := Order(Verb.SHOO, player)):
            rid = drive.with_player(player, plight=None, has_acted=True)
            rid = rid._replace(active=player, moves=drive.moves_of(player) - him.half_move)
            if _hope(rid) > _hope(drive) + _ROUNDING:
                return order
    return None


def _hope(drive: Drive) -> float:
    plan = best_plan(drive) if drive.throwers() else None
    return plan_chance(drive, plan) if plan else scoring_chance(drive)


def _has_no_helper(outline: Outline) -> bool:
    """A beginner forgets that a Troll needs minding."""
    return all(leg.verb != Verb.MOVE or leg.player == outline.legs[-1].mate for leg in outline.legs)


def _unmarked(drive: Drive) -> Drive:
    """The pitch as a beginner sees it: with defenders to run round, but no tackle zones."""
    for defender in drive.defenders():
        drive = drive.with_player(defender, stance=Stance.PRONE)
    return drive


def _throw_for_a_point(drive: Drive) -> Order | None:
    """With no touchdown to be had, a flight that ends on the feet is still worth something."""
    orders, few = [], squad(drive)
    for thrower in (each for each in few if drive.can_throw(each)):
        for bullet in (each for each in few if each != thrower and drive.players[each].at):
            if route := approach(drive, thrower, bullet):
                at = route.path[-1] if route.path else drive.position(thrower)
                aims = [square for square in range_bands(at) if square.y == at.y]
                orders += [Order(Verb.THROW, thrower, route.path, bullet, square) for square in aims]
    legal = [order for order in orders if not order_refusal(drive, order)]
    return max(legal, key=lambda order: forecast(drive, [order]).landed, default=None)


def _gain_ground(drive: Drive) -> Order | None:
    """Ties go to whoever got the ball nearest."""
    if drive.carrier is None:
        return None
    reach = routes(drive, drive.carrier)
    ahead = [square for square in reach if square.x > drive.ball.x]
    best = max(ahead, key=lambda square: reach[square].merit * (square.x - drive.ball.x), default=None)
    return None if best is None else Order(Verb.MOVE, drive.carrier, reach[best].path)
