"""Leaving a side's reactions to the AI, for one order or until the player takes them back."""

from weakref import WeakKeyDictionary

from game.match.decisions import Decision
from game.match.dog_bowl import DOG_BOWL
from game.match.setup import derived_seed
from game.rules.dog_bowl.questions import Reactions
from game.rules.dog_bowl.state import State
from game.scenes.show import Show

_DELEGATES: WeakKeyDictionary[Show[State], set[int]] = WeakKeyDictionary()


def delegates(show: Show[State]) -> set[int]:
    """The seats that have left their reactions to the AI. It outlasts any prompt, and goes with the show."""
    return _DELEGATES.setdefault(show, set())


def decision_for(question: Reactions) -> Decision:
    seed = derived_seed(question.state.turns_begun, "reactions", question.state.orders_left())
    return Decision(DOG_BOWL.name, question.state, question, "hard", seed)
