"""The Big Boss on foot: his kit, and when to walk and when to charge."""

from functools import lru_cache
from random import Random

from game.ai import Skill
from game.ai.squigiators.dogs import move_risk
from game.ai.squigiators.foresight import Prospects, after_walking, prospects, run_at, straight_hops
from game.rules.geometry import INCH, Point, distance, towards
from game.rules.squigiators.questions import CHARGE_IN, BossMove, PickKit, WalkOrCharge
from game.rules.squigiators.state import Kit, State
from game.rules.squigiators.terms import CHARGE, PATIENCE, SQUIG_SEAT, WALK

LOOK_AHEAD = 4
"""Turns."""
NOTCH = INCH // 2
"""Gaps are weighed to the nearest of these."""
JITTERS = 3
"""With this few turns of the crowd's patience left, he stops being clever."""
DOG_COST = 0.2
"""A guess at what trouble with a dog takes off his chance of winning."""


def pick_kit(state: State, question: PickKit, skill: Skill, rng: Random) -> Kit:
    if skill == "hard":
        return max(question.options, key=lambda kit: max(prospects(state, kit)))
    return rng.choice(question.options)


def walk_or_charge(state: State, question: WalkOrCharge, skill: Skill) -> BossMove:
    """`easy` always runs straight in, and so do the others once the crowd is restless.

    Until it is, they all keep clear of the dogs that they know of.
    """
    seat, is_hurried = question.seat, PATIENCE - state.dawdled % PATIENCE <= JITTERS
    walks = [move for move in question.candidates() if isinstance(move, Point)]
    if (dog := question.blocker) is not None:
        return (
            question.start if skill == "easy" or is_hurried else max(walks, key=lambda to: distance(to, dog))
        )
    if is_hurried:
        return _run_in(state, question, walks)
    if skill == "hard":
        chances = prospects(state)
        return max(
            question.candidates(),
            key=lambda move: _worth(state, chances, seat, move) - DOG_COST * move_risk(state, seat, move),
        )
    is_waiting = skill == "normal" and not _is_in_sight_of_winning(state, question)
    wish = _wait_for_it(state, question) if is_waiting else _run_in(state, question, walks)
    if not move_risk(state, seat, wish):
        return wish
    safe = [walk for walk in walks if not move_risk(state, seat, walk)]
    return min(safe, key=lambda walk: _remoteness(state, seat, walk))


def _run_in(state: State, question: WalkOrCharge, walks: list[Point]) -> BossMove:
    if question.can_charge:
        return CHARGE_IN
    if run_at(state, question.seat, SQUIG_SEAT).is_clear:
        return towards(question.start, state.position(SQUIG_SEAT), question.full_walk)
    return min(walks, key=lambda walk: _remoteness(state, question.seat, walk))


def _is_in_sight_of_winning(state: State, question: WalkOrCharge) -> bool:
    return question.can_charge and state.fighters[SQUIG_SEAT].wounds == 1


def _wait_for_it(state: State, question: WalkOrCharge) -> Point:
    """Being charged gives him two goes in a row, so he walks to about one hop off and stands."""
    further = run_at(state, question.seat, SQUIG_SEAT).gap - CHARGE
    return towards(question.start, state.position(SQUIG_SEAT), min(max(further, 0), question.full_walk))


def _remoteness(state: State, seat: int, walk: Point) -> tuple[bool, float]:
    run = run_at(after_walking(state, seat, walk), seat, SQUIG_SEAT)
    return not run.is_clear, run.gap


def _worth(state: State, chances: Prospects, seat: int, move: BossMove) -> float:
    """His chance of winning, if the pit were a bare straight line from here on."""
    if not isinstance(move, Point):
        return chances.charging
    after = after_walking(state, seat, move)
    if after.touching(seat):
        return chances.charging
    run = run_at(after, SQUIG_SEAT, seat)
    return _squig_to_move(chances, round(run.gap / NOTCH) * NOTCH, LOOK_AHEAD * run.is_clear)


@lru_cache(maxsize=5000)
def _squig_to_move(chances: Prospects, gap: int, turns: int) -> float:
    """Running out of turns is the worse of the two fights, which keeps him from dithering."""
    if turns == 0:
        return min(chances)
    hops = straight_hops()
    straight = sum(
        chance * (chances.charged if length >= gap else _boss_to_move(chances, gap - length, turns - 1))
        for length, chance in hops.items()
    )
    return float(straight + (1 - sum(hops.values())) * _boss_to_move(chances, gap, turns - 1))


@lru_cache(maxsize=5000)
def _boss_to_move(chances: Prospects, gap: int, turns: int) -> float:
    walks = range(max(NOTCH, gap - WALK), gap + WALK + 1, NOTCH)
    waiting = max(_squig_to_move(chances, walked, turns) for walked in walks)
    return max(waiting, chances.charging) if gap <= CHARGE else waiting
