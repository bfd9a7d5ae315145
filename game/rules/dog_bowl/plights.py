"""What stray dogs have done to the models: the modifiers that it brings, and the orders that it rules out."""

from game.engine.dice import Modifier
from game.rules.dog_bowl.actions import D20, Act, Action, Attempt
from game.rules.dog_bowl.state import State
from game.rules.dogs.grounds import TERRITORY
from game.rules.dogs.rolls import boldness, hindrance
from game.rules.geometry import distance

UNDERFOOT = -3
FOREWARNED = Modifier("No surprise", 3)
HELPLESS = "Helpless target"


def blocker(state: State, model: int) -> int | None:
    """The dog that bars its way, for as long as it is in that dog's territory."""
    number = state.pack.plight(model).blocked_by
    dog = None if number is None else state.pack.at_home().get(number)
    return number if dog and distance(dog.at, state.position(model)) < TERRITORY else None


def among_dogs(state: State, attempt: Attempt) -> Attempt:
    """With the modifiers that dogs bring. Every die hits the helpless, so that value is made up to 20."""
    pack, order = state.pack, state.order
    if not pack.plights:
        return attempt
    modifiers = attempt.modifiers + hindrance(pack, attempt.model, UNDERFOOT)
    is_reaction = order is not None and state.seat_of(order.model) != state.seat_of(attempt.model)
    if order and is_reaction and pack.plight(order.model).startled:
        modifiers += (FOREWARNED,)
    attempt = attempt._replace(modifiers=modifiers)
    if attempt.is_attack and attempt.target is not None and state.is_helpless(attempt.target):
        return attempt._replace(modifiers=(*modifiers, Modifier(HELPLESS, D20 - attempt.value)))
    return attempt


def nerve(state: State, model: int) -> int:
    """The value of its Guts roll."""
    if not state.pack.plights:
        return state.profile(model).wip
    modifiers = hindrance(state.pack, model, UNDERFOOT) + boldness(state.pack, model)
    return min(D20, state.profile(model).wip + sum(modifier.amount for modifier in modifiers))


def dog_refusal(state: State, first: Action) -> str | None:
    """Why a dog does not allow that start to an order, or None if it does."""
    model, dog = first.model, blocker(state, first.model)
    if first.act is Act.SHOO:
        return "No dog is under its feet." if state.pack.plight(model).underfoot is None else None
    if dog is None:
        return None
    here, home = state.position(model), state.pack.known()[dog].at
    end = first.path[-1] if first.path else first.aim or here
    if first.act is Act.MOVE and end == here:
        return None
    if model in state.held_up:
        return "A dog bars the way. Until next turn he can only stay and hit it."
    if first.act is not Act.MOVE or distance(end, home) <= distance(here, home):
        return "A dog bars the way. He can only stay and hit it, or back away."
    return None


def shoos(state: State, models: tuple[int, ...]) -> list[Action]:
    """An order to shoo for each of them that has a dog underfoot."""
    return [Action(model, Act.SHOO) for model in models if state.pack.plight(model).underfoot is not None]
