"""The AI Orc. A Classic joust is all dice, so without dogs his only skill there is in what he shouts."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.joustin.dogs import hide_dog, should_shoo
from game.ai.joustin.rowdy.brawl import choose_move
from game.ai.joustin.rowdy.plans import choose_plan
from game.engine.questions import Question
from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.joustin.events import Cry
from game.rules.joustin.rowdy.questions import Brawl, Plan
from game.rules.joustin.rowdy.state import RowdyState
from game.rules.joustin.state import State

_TASTE: dict[Skill, dict[Cry, int]] = {
    "easy": {Cry.ROAR: 2, Cry.BOAST: 1, Cry.INSULT: 1, Cry.BLURT: 5},
    "normal": {Cry.ROAR: 3, Cry.BOAST: 3, Cry.INSULT: 3, Cry.BLURT: 2},
    "hard": {Cry.ROAR: 2, Cry.BOAST: 3, Cry.INSULT: 5, Cry.BLURT: 0},
}


def decide(view: State, question: Question[Any], skill: Skill, rng: Random) -> object:
    if isinstance(question, PlaceDog):
        return hide_dog(view, question, skill, rng)
    if isinstance(question, Shoo):
        return should_shoo(view, question.seat)
    if isinstance(view, RowdyState) and isinstance(question, Plan):
        return choose_plan(view, question, skill, rng)
    if isinstance(view, RowdyState) and isinstance(question, Brawl):
        return choose_move(view, question, skill, rng)
    cries: list[Cry] = list(question.candidates())
    return rng.choices(cries, [_TASTE[skill][cry] for cry in cries])[0]
