"""What the end of a move is worth: in inches to the normal driver, and as a chance of winning to the hard."""

import math
from functools import cache

from game.ai.snotling_500.dogs import Wariness
from game.ai.snotling_500.rowdy.land import land
from game.engine.dice import binomial
from game.rules.common_rolls import to_wound
from game.rules.geometry import INCH
from game.rules.snotling_500.questions import LOCK, Steer
from game.rules.snotling_500.rowdy.effort import SHORTEST_COAST, run_on
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.rowdy.race import yet_to_go
from game.rules.snotling_500.rowdy.reckoning import Reckoned, crash_strength, ram_hits
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import RADIUS

AVERAGE_MOVE = 7.5
HURT = (8.0, 2.2, 0.7, 0.0)
"""The inches that it costs to have this many wounds left. A wreck loses a turn."""
HEAT = (0.0, 1.9, 2.3)
"""The inches that it costs to have a pump this hot."""
MOMENTUM = 0.35
"""The worth of each further inch that a hot wagon could coast."""
EXPOSURE = 1.6
"""What it costs to stop just ahead of a rival."""
LUCK_A_ROUND = 2.3
"""The lead, in inches, that multiplies the odds by e when one round is left."""


class Judgement:
    def __init__(self, state: State, question: Drive, is_wily: bool) -> None:
        wagon, seat = question.wagon, question.seat
        self._state, self._seat, self._is_wily = state, seat, is_wily
        # The others see mud and ramps only when this very move would reach them.
        self._made = land(state.track if is_wily else state.track.classic()).ground_made
        self._finish = state.track.finish_line - RADIUS
        self._has_roller = not state.pack.plight(wagon).startled
        is_wary = bool(state.pack.at_home())
        self._wariness = Wariness(state, Steer(seat, wagon, LOCK, question.has_met_dog)) if is_wary else None
        rivals = [each for each in state.on_track() if state.wagons[each].owner != seat]
        waiting = yet_to_go(state)
        self._chasers = [state.position(each) for each in rivals if state.wagons[each].is_running]
        self._rivals = {each: self._standing(each, each in waiting) for each in rivals}
        self._best = max(self._rivals.values())
        self._ahead = max(
            state.position(each).x + (each in waiting) * AVERAGE_MOVE * INCH * state.wagons[each].is_running
            for each in rivals
        )
        self._unsettled = 0.5 if set(rivals) & set(waiting) else 0.02
        """In rounds: the luck still to come in this one."""

    def of_move(self, end: Reckoned) -> tuple[float, float, float, float]:
        """Whatever the effort: the ground made, the chance of a wound, the run-on, and the rounds left."""
        made, risk = self._made(end.x, end.y), 0.0
        rounds = max(0, (self._finish - max(end.x, self._ahead)) / INCH / AVERAGE_MOVE)
        if end.met and end.met.other:
            made += self._harm(end, end.met.other.wagon, rounds)
        elif end.met and (strength := crash_strength(end.force)):
            risk = self._wound_chance(strength)
        if self._wariness:
            made -= self._wariness.cost(end.at)
        if self._is_wily:
            for x, y in self._chasers:
                if INCH < (lead := end.x - x) < 10 * INCH and abs(end.y - y) < 0.4 * lead + INCH:
                    made -= EXPOSURE * (1.15 - lead / (10 * INCH))
        return made, risk, MOMENTUM * (run_on(end.along) - SHORTEST_COAST), rounds

    def worth(self, move: tuple[float, float, float, float], wounds: int, heat: int) -> float:
        made, risk, momentum, rounds = move
        # Heat and wounds matter only while there is racing left in which to pay for them.
        future = min(1, rounds / 1.5) if self._is_wily else 1
        made -= future * (HEAT[heat] - momentum * (heat > 0))
        made -= _hurt(wounds, future) + (risk and risk * (_hurt(wounds - 1, future) - _hurt(wounds, future)))
        if not self._is_wily:
            return made
        lead = (made - self._best) / (LUCK_A_ROUND * math.sqrt(rounds + self._unsettled))
        # A little for the ground itself, so that he still races when the result is all but settled.
        return 0.5 + 0.5 * math.tanh(lead / 2) + 0.002 * made

    def _wound_chance(self, strength: int) -> float:
        return (7 - to_wound(strength, self._state.track.wagon.toughness)) / 6

    def _standing(self, wagon: int, has_turn: bool) -> float:
        rival, (x, y) = self._state.wagons[wagon], self._state.position(wagon)
        future = min(1, max(0, self._finish - x) / INCH / AVERAGE_MOVE / 1.5)
        return (
            self._made(x, y)
            + has_turn * AVERAGE_MOVE
            - _hurt(rival.wounds, future)
            - future * HEAT[rival.heat]
        )

    def _harm(self, end: Reckoned, wagon: int, rounds: float) -> float:
        """What it gains him to shunt or ram that wagon."""
        victim, (x, y) = self._state.wagons[wagon], self._state.position(wagon)
        harm = self._made(x, y) - self._made(x + end.shove[0], y + end.shove[1])
        if end.is_ram and self._has_roller:
            future = min(1, rounds / 1.5)
            after = _after_ram(
                victim.wounds, ram_hits(end.force), self._wound_chance(self._state.track.wagon.strength)
            )
            harm += sum(chance * _hurt(left, future) for left, chance in after) - _hurt(victim.wounds, future)
        if victim.owner == self._seat:
            return -harm
        # Only the leader's loss is all his gain.
        return harm * max(0.4, 1 - (self._best - self._rivals[wagon]) / 10)


def _hurt(wounds: int, future: float) -> float:
    return HURT[0] if wounds <= 0 else HURT[min(wounds, len(HURT) - 1)] * future


@cache
def _after_ram(wounds: int, hits: int, each: float) -> tuple[tuple[int, float], ...]:
    """The wounds left, and the chance of each. The crew's attacks are not counted."""
    return tuple((wounds - lost, chance) for lost, chance in enumerate(binomial(hits, each)))
