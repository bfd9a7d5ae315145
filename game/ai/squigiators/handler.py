"""Which enemy to set a squig on."""

from collections.abc import Sequence
from random import Random

from game.ai import Skill
from game.ai.squigiators.dogs import clear_of_dogs
from game.rules.squigiators.chances import exchange
from game.rules.squigiators.questions import PickFoe, PickPrey
from game.rules.squigiators.state import State


def pick_prey(state: State, question: PickPrey, skill: Skill, rng: Random) -> int:
    """The last one standing is mostly the one who fought least.

    So `hard` goes for whoever moves last, and leaves those who move sooner to find each other.
    """
    options = clear_of_dogs(state, question)
    if skill != "hard":
        return _by_eye(state, options, skill, rng)

    def turns_away(prey: int) -> int:
        return (state.order.index(prey) - state.order.index(question.seat)) % len(state.order)

    return min(options, key=lambda prey: (state.fighters[prey].wounds, -turns_away(prey)))


def pick_foe(state: State, question: PickFoe, skill: Skill, rng: Random) -> int:
    if skill != "hard":
        return _by_eye(state, question.options, skill, rng)
    return min(question.options, key=lambda foe: exchange(state, question.seat, foe).loses)


def _by_eye(state: State, options: Sequence[int], skill: Skill, rng: Random) -> int:
    shuffled = rng.sample(options, len(options))
    return shuffled[0] if skill == "easy" else min(shuffled, key=lambda seat: state.fighters[seat].wounds)
