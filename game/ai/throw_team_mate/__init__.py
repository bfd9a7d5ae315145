"""The AI coach."""

from random import Random
from typing import Any

from game.ai import Skill
from game.engine.questions import Question
from game.rules.throw_team_mate.dash import best_run
from game.rules.throw_team_mate.orders import END_DRIVE
from game.rules.throw_team_mate.plans import workable_plan
from game.rules.throw_team_mate.questions import GiveOrder
from game.rules.throw_team_mate.state import State


def decide(state: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    if isinstance(question, GiveOrder):
        plan = workable_plan(state.drive)
        return plan[0] if plan else best_run(state.drive) or END_DRIVE
    return question.candidates()[-1]
