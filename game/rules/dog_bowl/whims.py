"""How a seat plays at random: any legal action, with a leaning towards the balls.

An idea is worked out only when its turn comes, and is put to `options` unless it is plainly allowed.
"""

from collections.abc import Callable
from random import Random

from game.engine.frozen import shared
from game.engine.questions import Refused
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.attempts import can_shoot
from game.rules.dog_bowl.moves import errand_heading, is_alone, stopping_short
from game.rules.dog_bowl.options import REACTIONS, checked_first_half, checked_reaction, checked_second_half
from game.rules.dog_bowl.plights import shoos
from game.rules.dog_bowl.profiles import LONGEST_THROW
from game.rules.dog_bowl.state import State
from game.rules.geometry import moved

_Check = Callable[[State, Action], Action]
_KEEN = 0.5
"""How often he takes an interest in the balls. Pure wandering would hardly ever meet one."""


def any_first_half(state: State, models: tuple[int, ...], rng: Random) -> Action:
    model, check = rng.choice(models), checked_first_half
    if (carrier := state.carrier(state.seat_of(model))) in models and rng.random() < _KEEN:
        model = carrier
    allowance = state.profile(model).mov[0]
    if lob := _wild_throw(check, state, model, Act.LOB, rng):
        return lob
    if rng.random() < _KEEN and (
        errand := _straight(check, state, model, Act.MOVE, errand_heading(state, model), allowance)
    ):
        return errand
    for shoo in shoos(state, (model,)) if state.pack.plights else ():
        if rng.random() < _KEEN and _if_allowed(check, state, shoo):
            return shoo
    return _wander(check, state, model, Act.MOVE, allowance, rng) or check(state, Action(model, Act.MOVE))


def any_second_half(state: State, rng: Random) -> Action:
    """If he makes no throw, each allowed idea is as likely as the next, and each enemy is one idea."""
    model, check = state.current.model, checked_second_half
    action = _wild_throw(check, state, model, Act.THROW, rng)
    ideas: list[str | int] = ["wait", "duck", "dodge", "move", *state.enemies(model)]
    is_pinned = bool(state.touching(model))
    while action is None:
        idea = ideas.pop(rng.randint(0, len(ideas) - 1))
        if isinstance(idea, int):
            if is_pinned:
                action = _if_allowed(check, state, Action(model, Act.FIGHT, idea))
            elif can_shoot(state, model, idea):
                action = _shot(model, idea)
        elif idea == "wait":
            action = None if is_pinned else _wait(model)
        elif idea == "duck":
            action = Action(model, Act.DODGE, path=(state.position(model),))
        elif idea == "dodge":
            action = _wander(check, state, model, Act.DODGE, state.profile(model).dodge_length, rng)
        else:
            action = _wander(check, state, model, Act.MOVE, state.profile(model).mov[1], rng)
    return action


def any_reaction(state: State, model: int, rng: Random) -> Action:
    """If what he thinks of first is not allowed he shoots, and failing that he waits."""
    act, active, check = rng.choice(REACTIONS), state.current.model, checked_reaction
    if act is Act.WAIT:
        return _wait(model)
    if act is Act.DODGE and (
        dodge := _wander(check, state, model, act, state.profile(model).dodge_length, rng)
    ):
        return dodge
    if not state.touching(model):
        return _shot(model, active) if can_shoot(state, model, active) else _wait(model)
    fight = _if_allowed(check, state, Action(model, act)) if act is Act.FIGHT else None
    return fight or _if_allowed(check, state, Action(model, Act.SHOOT)) or _wait(model)


@shared
def _wait(model: int) -> Action:
    return Action(model, Act.WAIT)


@shared
def _shot(model: int, target: int) -> Action:
    return Action(model, Act.SHOOT, target)


def _wild_throw(check: _Check, state: State, model: int, act: Act, rng: Random) -> Action | None:
    if state.ball_of(model) is None or rng.random() >= _KEEN:
        return None
    aim = moved(state.position(model), 360 * rng.random(), LONGEST_THROW * rng.random())
    return _if_allowed(check, state, Action(model, act, aim=aim))


def _wander(check: _Check, state: State, model: int, act: Act, allowance: int, rng: Random) -> Action | None:
    return _straight(check, state, model, act, 360 * rng.random(), allowance * rng.random())


def _straight(check: _Check, state: State, model: int, act: Act, way: float, length: float) -> Action | None:
    base = state.base(model)
    path = (base.centre, state.yard.slide(base, way, length))
    # A slide keeps off the blocks and the edge, so only a model or a dog could rule it out.
    if not state.pack.plights and is_alone(state, model, *path):
        return Action(model, act, None, None, path)
    return _if_allowed(check, state, Action(model, act, path=stopping_short(state, model, path, length)))


def _if_allowed(check: _Check, state: State, action: Action) -> Action | None:
    try:
        return check(state, action)
    except Refused:
        return None
