"""The orders that a coach may spend on a dog: shooing it, hitting it, or backing away from it."""

from collections.abc import Iterator

from game.ai.dog_bowl.appraisal import Choice, fire_on
from game.ai.dog_bowl.outlook import Outlook
from game.ai.dog_bowl.runs import turns_to_come
from game.rules.dog_bowl.actions import D20, Act, Action
from game.rules.dog_bowl.dogs import ways_to_wound_dog
from game.rules.dog_bowl.events import OrderGiven
from game.rules.dog_bowl.moves import stopping_short
from game.rules.dog_bowl.orders import source_of
from game.rules.dog_bowl.plights import blocker, shoos
from game.rules.dog_bowl.questions import FirstHalf
from game.rules.dog_bowl.state import State
from game.rules.geometry import heading

SHOOED, FREED = 0.07, 0.14
"""What being rid of a dog underfoot, or of one that bars the way, is worth for each turn left to use it."""
CARRIER = 2.5
"""How much more that is for a model with a ball."""
BACKED_OUT = 0.35
"""The share of its freedom that a model has by backing out, with the dog still ahead of it."""


def dog_orders(question: FirstHalf, outlook: Outlook) -> Iterator[Choice]:
    state = question.state
    for action, gain in _ideas(state, question.models()):
        if not question.refusal(action):
            model = action.model
            ordered = OrderGiven(model, source_of(state, model)).apply(state)
            turns = min(2, turns_to_come(state, question.seat) + bool(ordered.orders_for(model)))
            fire = min(1, fire_on(ordered, model, action.path or ordered.current.trail))
            gain *= turns * (CARRIER if model in state.carriers() else 1)
            loss = outlook.temper.caution * fire * outlook.price(model)
            yield Choice(outlook.value(ordered) + gain - loss, action)


def is_kept_by_a_dog(state: State, model: int) -> bool:
    """Its only orders are `dog_orders`. An enemy in contact comes before the dog."""
    return blocker(state, model) is not None and not state.touching(model)


def _ideas(state: State, models: tuple[int, ...]) -> Iterator[tuple[Action, float]]:
    yield from ((action, SHOOED) for action in shoos(state, models))
    for model in models:
        if (dog := blocker(state, model)) is not None and not state.touching(model):
            base, home = state.base(model), state.pack.known()[dog].at
            yield Action(model, Act.MOVE), FREED * ways_to_wound_dog(state, model) / D20**2
            stop = state.yard.slide(base, heading(home, base.centre), state.profile(model).mov[0])
            path = stopping_short(state, model, (base.centre, stop), state.profile(model).mov[0])
            if path[-1] != base.centre:
                yield Action(model, Act.MOVE, path=path), FREED * BACKED_OUT
