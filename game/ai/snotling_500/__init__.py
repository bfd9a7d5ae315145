"""The AI driver."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.snotling_500.dogs import hide_dog, shoos
from game.ai.snotling_500.lanes import pick_lane
from game.ai.snotling_500.rowdy import driving
from game.ai.snotling_500.steering import steer
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.snotling_500.questions import PickLane, Steer
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.state import State


def decide(state: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    match question:
        case Drive():
            return driving.drive(state, question, skill, rng)
        case PickLane() if state.terms.rowdy:
            return driving.pick_lane(state, question, skill, rng)
        case PickLane():
            return pick_lane(state, question, skill, rng)
        case Steer():
            return steer(state, question, skill, rng)
        case PlaceDog():
            return hide_dog(state, question, skill, rng)
        case Shoo():
            return shoos(state, question)
    raise LookupError(f"the AI driver cannot answer {question.tag}")
