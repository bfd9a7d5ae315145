"""What it is to ignore each puzzle's lesson, as a test of a plan's throw and of the pitch when it is made."""

from typing import NamedTuple

from game.rules.throw_team_mate.checks import Purpose
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.forecast import plan_chance
from game.rules.throw_team_mate.orders import Plan, Verb
from game.rules.throw_team_mate.outlines import ranked_outlines
from game.rules.throw_team_mate.pitch import WIDTH, Range, range_band, range_bands
from game.rules.throw_team_mate.plans import flesh_out
from game.rules.throw_team_mate.rehearsal import Risk, rehearse


class Attempt(NamedTuple):
    plan: Plan
    drive: Drive
    """At the moment of the throw."""
    risks: tuple[Risk, ...]

    @property
    def thrower_at(self):
        return self.drive.position(self.plan[-1].player)

    @property
    def target(self):
        return self.plan[-1].target

    @property
    def band(self):
        return range_band(self.thrower_at, self.target)

    def needs(self, purpose):
        return [risk.check.need for risk in self.risks if risk.check.purpose == purpose]

    def skills_for(self, *purposes):
        return [risk.check.skill for risk in self.risks if risk.check.purpose in purposes]


IGNORING = {
    "01": lambda it: it.target.x - it.thrower_at.x < 6,
    "02": lambda it: it.thrower_at.x <= it.drive.ball.x,
    "03": lambda it: it.needs(Purpose.REALLY_STUPID) == [4],
    "04": lambda it: it.band == Range.SHORT,
    "05": lambda it: all(order.verb != Verb.HAND_OFF for order in it.plan),
    "06": lambda it: it.drive.tackle_zones()[it.thrower_at] > 0,
    "07": lambda it: abs(it.target.y - it.thrower_at.y) <= 1,
    "08": lambda it: it.band == Range.QUICK,
    "09": lambda it: it.target.y >= WIDTH - 2,
    "10": lambda it: None in it.skills_for(Purpose.DODGE, Purpose.THROW),
    "11": lambda it: it.drive.carrier is not None,
    "12": lambda it: it.needs(Purpose.REALLY_STUPID) == [4],
}


def attempt(drive, plan):
    return Attempt(plan, *rehearse(drive, plan))


def best_ignoring(drive, is_ignoring, outlines=60):
    """The chance of the best plan that ignores the lesson: each of the likeliest run-ups, at every target."""
    chances, run_ups = [], {outline.legs: outline for outline in reversed(ranked_outlines(drive))}
    for outline in sorted(run_ups.values(), key=lambda each: -each.estimate):
        if len(chances) < outlines and (prospect := flesh_out(drive, outline, aims=1)):
            *before, throw = prospect.plan
            rehearsed = attempt(drive, prospect.plan)
            aims = [aim for aim in range_bands(rehearsed.thrower_at) if aim.x > rehearsed.thrower_at.x]
            plans = [(*before, throw._replace(target=aim)) for aim in aims]
            ignoring = [plan for plan in plans if is_ignoring(rehearsed._replace(plan=plan))]
            if ignoring:
                chances.append(max(plan_chance(drive, plan) for plan in ignoring))
    return max(chances, default=0)
