"""The hard driver's estimate of his seat's chance of winning, after a move that he might make.

Each wagon has a weight that grows with its lead and shrinks with the danger it is in, and a seat's chance
is its share of all the weight.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ai.snotling_500.dogs import Wariness
from game.ai.snotling_500.going import AVERAGE_MOVE, going
from game.rules.geometry import INCH, Point
from game.rules.melee import Profile
from game.rules.snotling_500.course import Stop, is_in_rear
from game.rules.snotling_500.forecast import STEERED, wound_chance, wreck_chance
from game.rules.snotling_500.questions import LOCK
from game.rules.snotling_500.state import State
from game.rules.snotling_500.terms import WAGON
from game.rules.snotling_500.track import RADIUS

LUCK_A_ROUND = 2.4
"""The lead, in inches, that multiplies the odds by e when one round is left."""
ROUNDS_TO_A_WRECK = {3: 90.0, 2: 35.0, 1: 12.0}
"""By wounds left."""
NEXT_TURN = 0.6
"""How much of a ram that is lined up for next turn is still on by then."""
LIKELY_RUNS = (4, 7, 9)
GOING_ROUND = 0.7
"""The turns that it costs to be stopped by a wreck."""
BEST_LEAD, LEAD_SPREAD = 3, 12
"""A rival is easiest to stalk when he is about this many inches ahead, give or take."""
SIDESTEP, WIDEST_STALK = 4, 16
"""The inches across the track that a stalker allows himself for each turn left, and in all."""

_ROLLS_AT_LEAST = [float(sum(STEERED[each] for each in STEERED if each >= least)) for least in range(13)]
_HOPELESS = -600
"""The lowest power of e that a weight is given, so that a wagon lost in a maze still has one."""


class _Frailty(NamedTuple):
    wrecks: dict[int, float]
    """The chance that a ram wrecks a wagon, by its wounds left."""
    wounds: dict[int, float]
    """The chance that a crash wounds it, by its speed."""
    rounds: dict[int, float]
    """How long it can expect to last, by its wounds left."""


@lru_cache(maxsize=8)
def _frailty(wagon: Profile, crew: Profile) -> _Frailty:
    own, usual = (
        sum(STEERED[speed] * wound_chance(speed, line) for speed in STEERED) for line in (wagon, WAGON)
    )
    lives, most = range(1, wagon.wounds + 1), max(ROUNDS_TO_A_WRECK)
    rounds = {
        left: ROUNDS_TO_A_WRECK.get(left, ROUNDS_TO_A_WRECK[most] * (left / most) ** 2) for left in lives
    }
    return _Frailty(
        {left: float(wreck_chance(left, wagon, crew)) for left in lives},
        {speed: float(wound_chance(speed, wagon)) for speed in STEERED},
        {left: rounds[left] * float(usual / own) for left in lives},
    )


class _Runner(NamedTuple):
    at: Point
    heading: int
    wounds: int
    is_ours: bool
    is_stalled: bool
    is_against: bool
    weight: float


class Prospects:
    def __init__(self, state: State, wagon: int, wariness: Wariness) -> None:
        self._wariness, self._frailty = wariness, _frailty(state.track.wagon, state.track.crew)
        self._has_roller = not state.pack.plight(wagon).startled
        """Without it, a ram is hardly worth counting."""
        self._me, self._going, self._finish = state.wagons[wagon], going(state.track), state.track.finish_line
        leading = max(state.position(each).x for each in state.running()) + RADIUS
        self._rounds = max(0.4, (self._finish - leading) / INCH / AVERAGE_MOVE - 0.5)
        self._luck, self._leading = LUCK_A_ROUND * math.sqrt(self._rounds), leading
        self._the_track = 0.05 * self._pace(state.position(wagon), 1, False)
        """The weight of a rival who is always there: even the last wagon running has to finish."""
        to_move = state.still_to_move()
        self._others = {
            each: self._runner(state, each, each in to_move) for each in state.running() if each != wagon
        }

    def after(self, heading: int, speed: int, stop: Stop) -> float:
        wounds = self._me.wounds
        health = self._health(wounds)
        if stop.into:
            health += self._frailty.wounds[speed] * (self._health(wounds - 1) - health)
        is_against = stop.into is not None or stop.victim is not None
        is_stuck = stop.into == "wreck"  # of which the going knows nothing
        mine = self._pace(stop.at, -GOING_ROUND * is_stuck, is_against) * health
        mine *= math.exp(-self._wariness.cost(stop.at) / self._luck)
        victim = stop.victim if self._has_roller else None
        ours = theirs = 0.0
        for number, other in self._others.items():
            weight, alive = other.weight, 1 - (number == victim) * self._frailty.wrecks[other.wounds]
            if other.is_ours:
                ours += weight * alive
                continue
            if not other.is_stalled:
                danger = _ram_chance(other.at, other.is_against, stop.at, heading)
                mine *= 1 - alive * danger * self._frailty.wrecks[wounds]
            if stop.at.x + RADIUS <= self._finish:
                threat = max(self._chase(stop.at, is_against, other), self._stalk(stop.at, other))
                alive *= 1 - threat * self._frailty.wrecks[other.wounds]
            theirs += weight * alive
        return (mine + ours) / (mine + ours + theirs + self._the_track)

    def _chase(self, at: Point, is_free: bool, rival: _Runner) -> float:
        """The chance of ramming him next turn, if he goes straight on."""
        runs = (0,) if rival.is_stalled else LIKELY_RUNS
        ahead = [Point(rival.at.x + run * INCH, rival.at.y) for run in runs]
        return NEXT_TURN * sum(_ram_chance(at, is_free, each, 0) for each in ahead) / len(ahead)

    def _stalk(self, at: Point, rival: _Runner) -> float:
        """The chance of ramming him some turns from now, by working across the track onto his tail."""
        lead, aside = (rival.at.x - at.x) / INCH, abs(rival.at.y - at.y) / INCH
        turns = (self._finish - rival.at.x) / INCH / AVERAGE_MOVE
        in_range = math.exp(-(((lead - BEST_LEAD) / LEAD_SPREAD) ** 2))
        return in_range * max(0, 1 - aside / min(WIDEST_STALK, SIDESTEP * max(turns, 0.1)))

    def _runner(self, state: State, number: int, has_turn: bool) -> _Runner:
        wagon, at = state.wagons[number], state.position(number)
        pace = self._pace(at, has_turn - wagon.is_broken_down, wagon.is_against)
        return _Runner(
            at,
            wagon.heading,
            wagon.wounds,
            wagon.owner == self._me.owner,
            wagon.is_broken_down,
            wagon.is_against,
            pace * self._health(wagon.wounds),
        )

    def _pace(self, at: Point, turns_in_hand: float, is_against: bool) -> float:
        snags = 0 if at.x + RADIUS > self._finish else self._going.loss(at) * (0.5 if is_against else 1)
        lead = self._going.ground_made(at) - self._leading / INCH
        return math.exp(max(_HOPELESS, (lead + turns_in_hand * AVERAGE_MOVE - snags) / self._luck))

    def _health(self, wounds: int) -> float:
        return math.exp(-self._rounds / self._frailty.rounds[wounds]) if wounds else 0


def _ram_chance(start: Point, is_free: bool, target: Point, heading: int) -> float:
    """Roughly, for a wagon that steers as near as it may at the target's middle, with nothing in between."""
    across, down = (target.x - start.x) / INCH, (target.y - start.y) / INCH
    gap, reach = math.hypot(across, down), 2 * RADIUS / INCH
    if gap > max(STEERED) + reach:
        return 0
    bearing = math.degrees(math.atan2(down, across))
    course = bearing if is_free else max(-LOCK, min(LOCK, bearing))
    off = math.radians(bearing - course)
    if abs(off) > math.pi / 2 or abs(miss := gap * math.sin(off)) >= reach:
        return 0
    if not is_in_rear(heading, course + 180 + math.degrees(math.asin(miss / reach))):
        return 0
    run = gap * math.cos(off) - math.sqrt(reach**2 - miss**2)
    return _ROLLS_AT_LEAST[max(0, min(12, math.ceil(run)))]
