"""Handlers who play as `hard` does but for one fixed habit, to show that no trick is always right."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ai.squigiators.rowdy.outlook import Outlook
from game.ai.squigiators.rowdy.tricks import bait_ideas, prod_ideas
from game.engine.questions import Question
from game.rules.squigiators.rowdy.questions import NOTHING, PickThrow, PickTrick, Prod, Trick
from game.rules.squigiators.state import State

Ideas = Callable[[list[Trick], list[Trick], list[Trick]], list[Trick]]
"""From leaving the squig alone, the ways to bait and the ways to prod: those that he will consider."""


def _keep_to(ideas: Ideas, state: State, question: Question[Any], hard_answer: object) -> object:
    if not isinstance(question, PickTrick) or isinstance(question, PickThrow):
        return hard_answer
    outlook = Outlook(state, question.seat)
    allowed = ideas([NOTHING], [*bait_ideas(outlook, question)], [*prod_ideas(outlook, question)])
    return hard_answer if hard_answer in allowed or not allowed else max(allowed, key=outlook.worth)


_IDEAS: dict[str, Ideas] = {
    "hop": lambda hop, baits, prods: hop,
    "bait": lambda hop, baits, prods: baits,
    "prod": lambda hop, baits, prods: prods,
    "no-bait": lambda hop, baits, prods: hop + prods,
    "no-prod": lambda hop, baits, prods: hop + baits,
    "straight": lambda hop, baits, prods: [
        *hop,
        *baits,
        *(prod for prod in prods if isinstance(prod, Prod) and not prod.swerve),
    ],
}
HABITS = {name: partial(_keep_to, ideas) for name, ideas in _IDEAS.items()}
