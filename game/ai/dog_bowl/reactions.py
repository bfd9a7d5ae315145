"""Reacting to an enemy's order, before knowing what its second half will be."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from game.ai.dog_bowl import ideas
from game.ai.dog_bowl.appraisal import Choice
from game.ai.dog_bowl.chances import dodges, goals_from, harm, throw_outcomes
from game.ai.dog_bowl.orders import pick
from game.ai.dog_bowl.outlook import Outlook
from game.engine.questions import Refused
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Act, Action, Attempt
from game.rules.dog_bowl.forecast import after_move
from game.rules.dog_bowl.questions import Reactions
from game.rules.dog_bowl.state import State

ATTACKS = 0.7
"""How often an enemy who could attack or throw does so."""


def react(question: Reactions, outlook: Outlook, rng: Random) -> tuple[Action, ...]:
    throw = None if question.is_late else _throw_at_goal(question.state)
    return tuple(
        Action(model, Act.WAIT)
        if rng.random() < outlook.temper.dozing
        else pick(_choices(question, model, throw, outlook, rng), outlook, rng).action
        for model in question.models
    )


def _choices(
    question: Reactions, model: int, throw: Attempt | None, outlook: Outlook, rng: Random
) -> Iterator[Choice]:
    state = question.state
    coming = None if question.is_late else _attack_on(state, model)
    throws = goals_from(state, throw, throw_outcomes(throw, [])) if throw else 0
    likelihood = ATTACKS * (1 - throws) / len(question.models) if coming else 0
    stake = outlook.price(model) + max(0, outlook.value(state) - outlook.value(state, without=model))
    for action in question.options_of(model):
        if (attempt := attempts.attempt_for(state, action)) is None:
            continue
        if attempt.is_attack:
            share = likelihood * harm(state, attempt, coming).share
            share += (1 - likelihood) * harm(state, attempt, throw).share
            value = share * outlook.bounty(state.current.model) + _goals_saved(state, throw, attempt)
        else:
            gain, action = _best_dodge(state, model, outlook, rng)
            value = gain * dodges(attempt, [])
        if coming:
            value -= likelihood * harm(state, coming, attempt).share * stake
        yield Choice(value, action)


def _best_dodge(state: State, model: int, outlook: Outlook, rng: Random) -> Choice:
    """Onto a ball, into the goal, or to a better post."""
    paths = ideas.moves(state, model, state.profile(model).dodge_length, outlook, rng)
    values = [outlook.value(after_move(state, model, path).state) for path in paths]
    best = paths[values.index(max(values))]
    return Choice(max(values) - outlook.value(state), Action(model, Act.DODGE, path=best))


def _attack_on(state: State, model: int) -> Attempt | None:
    active = state.current.model
    with suppress(Refused):
        return (attempts.fight if state.touching(active) else attempts.shot)(state, active, model)
    return None


def _throw_at_goal(state: State) -> Attempt | None:
    """The best that the active model has from where he has been, if he has any."""
    found = []
    for action in ideas.throws(state, state.current.model, Act.THROW, state.current.trail):
        if action.aim:
            with suppress(Refused):
                found.append(attempts.throw(state, action.model, action.aim))
    return max(found, key=lambda throw: throw.value, default=None)


def _goals_saved(state: State, throw: Attempt | None, attack: Attempt) -> float:
    if throw is None:
        return 0
    left_alone, opposed = (goals_from(state, throw, throw_outcomes(throw, each)) for each in ([], [attack]))
    return ATTACKS * (left_alone - opposed)
