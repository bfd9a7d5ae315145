"""The AI coach for Dog Bowl."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.dog_bowl.dogs import hide_dog
from game.ai.dog_bowl.orders import first_half, pick_rusher, second_half
from game.ai.dog_bowl.outlook import Outlook
from game.ai.dog_bowl.placing import deploy, place_ball
from game.ai.dog_bowl.reactions import react
from game.ai.dog_bowl.temper import TEMPERS
from game.engine.frozen import replace
from game.engine.questions import Question
from game.rules.dog_bowl.questions import (
    Deploy,
    FirstHalf,
    PickRusher,
    PlaceBall,
    Reactions,
    SecondHalf,
    WhoGoesFirst,
)
from game.rules.dog_bowl.state import State
from game.rules.dogs.grounds import PlaceDog


def decide(view: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    temper = TEMPERS[skill]
    if isinstance(question, FirstHalf | Reactions):
        question = replace(question, state=view)  # with the dogs that he hid himself
    match question:
        case PlaceDog():
            return hide_dog(view, question, skill, rng)
        case WhoGoesFirst():
            return question.seat
        case Deploy():
            return deploy(question, temper, rng)
        case PlaceBall():
            return place_ball(view, question, temper, rng)
        case PickRusher():
            return pick_rusher(view, question, Outlook(view, question.seat, temper), rng)
        case FirstHalf():
            return first_half(question, Outlook(view, question.seat, temper), rng)
        case SecondHalf():
            return second_half(view, Outlook(view, question.seat, temper), rng)
        case Reactions():
            return react(question, Outlook(view, question.seat, temper), rng)
    raise LookupError(f"the AI coach cannot answer {question.tag}")
