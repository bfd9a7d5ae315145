"""What an order is worth once both its halves are known: the rules' odds, times what each outcome leaves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.ai.dog_bowl import ideas
from game.ai.dog_bowl.chances import dodges, goals_from, harm, threat, throw_outcomes
from game.ai.dog_bowl.outlook import Outlook
from game.engine.questions import Refused
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action, Attempt, Path
from game.rules.dog_bowl.balls import goal_at
from game.rules.dog_bowl.forecast import after_move, threats
from game.rules.dog_bowl.state import Ball, State


class Choice(NamedTuple):
    value: float
    action: Action


def second_halves(state: State, outlook: Outlook, rng: Random, breadth: int) -> Iterator[Choice]:
    """Every attack and throw, and the `breadth` likeliest moves. Undeclared reactions count as attacks."""
    model = state.current.model
    profile, attacks, foes = state.profile(model), threats(state), state.touching(model)
    if foes:
        actions = [Action(model, Act.FIGHT, foe) for foe in foes]
    else:
        actions = [Action(model, Act.WAIT), *(Action(model, Act.SHOOT, foe) for foe in state.enemies(model))]
        actions += ideas.throws(state, model, Act.THROW, state.current.trail)
        for path, there in _likeliest(state, profile.mov[1], outlook, rng, breadth):
            if len(path) > 1:
                yield Choice(_settled(there, outlook, threats(there)), Action(model, Act.MOVE, path=path))
    if attacks or foes:
        path, _ = _likeliest(state, profile.dodge_length, outlook, rng, breadth)[0]
        actions.append(Action(model, Act.DODGE, path=path))
    for action in actions:
        with suppress(Refused):
            yield Choice(appraise(state, action, outlook, attacks), action)


def appraise(state: State, action: Action, outlook: Outlook, attacks: Sequence[Attempt]) -> float:
    """Of anything but a move. Raises `Refused` if it cannot be tried."""
    attempt = attempts.attempt_for(state, action)
    value = _settled(state, outlook, attacks, attempt)
    if attempt is None:
        return value
    if action.act is Act.DODGE:
        gain = outlook.value(after_move(state, action.model, action.path).state) - outlook.value(state)
        return value + dodges(attempt, attacks) * gain
    if not attempt.is_attack:
        return value + _throw_gain(state, attempt, outlook, attacks)
    assert attempt.target is not None
    return value + harm(state, attempt, _answer(state, attempt.target, attacks)).share * outlook.bounty(
        attempt.target
    )


def fire_on(state: State, model: int, at: Path) -> float:
    """A quick guess at how much of him the reactions to a move would take."""
    ends = {at[0], at[-1]}
    return sum(
        max(threat(state, enemy, state.position(enemy), model, end) for end in ends)
        for enemy in state.enemies(model)
    )


def _settled(state: State, outlook: Outlook, attacks: Sequence[Attempt], own: Attempt | None = None) -> float:
    """The table after the order, allowing for what the attacks may do to the active model."""
    model, value = state.current.model, outlook.value(state)
    if not attacks:
        return value
    whole = upright = 1.0
    for attack in attacks:
        share, down = harm(state, attack, own if attempts.are_opposed(own, attack) else None)
        whole, upright = whole * (1 - share), upright * (1 - down)
    loss = (1 - whole) * outlook.price(model)
    loss += (1 - (whole + upright) / 2) * max(0, value - outlook.value(state, without=model))
    return value - outlook.temper.caution * loss


def _throw_gain(state: State, throw: Attempt, outlook: Outlook, attacks: Sequence[Attempt]) -> float:
    ball, aim = state.ball_of(throw.model), throw.end
    assert ball is not None and aim is not None
    outcomes, held = throw_outcomes(throw, attacks), outlook.value(state)
    gone = outlook.value(state.with_ball(ball, Ball(owed_to=0)))
    gain = goals_from(state, throw, outcomes) + outcomes.leaves_hand * (gone - held)
    if throw.target is not None and goal_at(state, aim) is None:
        gain += outcomes.on_target * (outlook.value(state.with_ball(ball, Ball(carrier=throw.target))) - gone)
    return gain


def _answer(state: State, enemy: int, attacks: Sequence[Attempt]) -> Attempt | None:
    """What the target of an attack rolls against it."""
    if any(each.model == enemy and each.act is Act.DODGE for each in state.current.reactions):
        return attempts.dodge(state, enemy)
    return next((attack for attack in attacks if attack.model == enemy), None)


def _likeliest(
    state: State, allowance: int, outlook: Outlook, rng: Random, count: int
) -> list[tuple[Path, State]]:
    """The moves that end best, with the state after each. With a count of 1 it tries only its errands."""
    model = state.current.model
    if count == 1:
        paths = [(state.position(model),), *ideas.errands(state, model, allowance, outlook)]
    else:
        paths = ideas.moves(state, model, allowance, outlook, rng)
    ends = [(path, after_move(state, model, path).state) for path in paths]
    return sorted(ends, key=lambda end: -outlook.value(end[1]))[:count]
