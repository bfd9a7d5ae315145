"""The AI coach."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.throw_team_mate.attack import give_order, make_plan
from game.ai.throw_team_mate.defence import set_defence
from game.ai.throw_team_mate.dogs import hide_dog, wary_drive
from game.ai.throw_team_mate.rerolls import wants_reroll
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.throw_team_mate.questions import CommitPlan, GiveOrder, SetDefence, UseReroll
from game.rules.throw_team_mate.state import State


def decide(state: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    match question:
        case SetDefence():
            return set_defence(question, skill, rng)
        case PlaceDog():
            return hide_dog(state, question, skill, rng)
        case CommitPlan():
            return make_plan(question.drive, skill, rng) or question.candidates()[0]
        case GiveOrder():
            return give_order(wary_drive(state) if state.pack.each else question.drive, skill, rng)
        case UseReroll():
            return wants_reroll(state, question, skill)
    raise LookupError(f"the AI coach cannot answer {question.tag}")
