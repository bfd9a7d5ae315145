"""Which enemy to set a squig on."""

from random import Random

from game.ai import Skill
from game.ai.squigiators.foresight import after_going, run_at
from game.rules.geometry import INCH
from game.rules.squigiators.chances import exchange
from game.rules.squigiators.questions import PickFoe, PickPrey
from game.rules.squigiators.state import State

AVERAGE_HOP = 7 * INCH
HUNTED = 0.5
"""What it costs, in wounds, to be somebody's prey while still out of his reach."""


def pick_prey(state: State, question: PickPrey, skill: Skill, rng: Random) -> int:
    seat, options = question.seat, rng.sample(question.options, len(question.options))

    def trouble(prey: int) -> float:
        return _trouble(after_going(state, seat, state.position(prey), question.length), seat)

    if skill == "hard":
        return min(options, key=trouble)
    return options[0] if skill == "easy" else min(options, key=lambda prey: _health(state, prey))


def pick_foe(state: State, question: PickFoe, skill: Skill, rng: Random) -> int:
    options = rng.sample(question.options, len(question.options))
    if skill == "hard":
        return min(options, key=lambda foe: exchange(state, question.seat, foe).loses)
    return options[0] if skill == "easy" else min(options, key=lambda foe: _health(state, foe))


def _health(state: State, seat: int) -> tuple[int, int]:
    return state.fighters[seat].wounds, state.fighters[seat].rider_wounds


def _trouble(state: State, seat: int) -> float:
    """The last one standing is mostly the one who fought least, so count who will be coming for him.

    Each of the others is played one average hop forward, in turn.
    """
    bitten = min((float(exchange(state, seat, foe).loses) for foe in state.touching(seat)), default=0)
    place = state.order.index(seat)
    for enemy in state.order[place + 1 :] + state.order[:place]:
        if enemy not in state.fallen:
            nearest = state.nearest(enemy)
            if seat in nearest:
                bitten += (HUNTED + float(run_at(state, enemy, seat).chance())) / len(nearest)
            state = after_going(state, enemy, state.position(nearest[0]), AVERAGE_HOP)
    return bitten
