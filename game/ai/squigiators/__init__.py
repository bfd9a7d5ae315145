"""The AI squig handler, and the AI Big Boss."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.squigiators.boss import pick_kit, walk_or_charge
from game.ai.squigiators.dogs import hide_dog, shoos
from game.ai.squigiators.handler import pick_foe, pick_prey
from game.ai.squigiators.rowdy.stands import pick_throw
from game.ai.squigiators.rowdy.tricks import pick_trick
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.squigiators import questions as asked
from game.rules.squigiators.rowdy.questions import PickThrow, PickTrick
from game.rules.squigiators.state import State


def decide(state: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    match question:
        case asked.PickPrey():
            return pick_prey(state, question, skill, rng)
        case asked.PickFoe():
            return pick_foe(state, question, skill, rng)
        case asked.PickKit():
            return pick_kit(state, question, skill, rng)
        case asked.WalkOrCharge():
            return walk_or_charge(state, question, skill)
        case PickThrow():
            return pick_throw(state, question, skill, rng)
        case PickTrick():
            return pick_trick(state, question, skill, rng)
        case PlaceDog():
            return hide_dog(state, question, skill, rng)
        case Shoo():
            return shoos(state, question, skill, rng)
    raise LookupError(f"the AI handler cannot answer {question.tag}")
