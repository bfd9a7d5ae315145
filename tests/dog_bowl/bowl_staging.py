"""Positions set up by hand, in inches, for scripted dice."""

from dataclasses import replace

from game.engine.scripted import ScriptedTable
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.contest import step
from game.rules.dog_bowl.profiles import Team
from game.rules.dog_bowl.state import Ball, opening_state
from game.rules.dog_bowl.terms import Terms
from game.rules.dog_bowl.yard import Block, Yard
from game.rules.geometry import Point

HOME_GOAL, AWAY_GOAL = (8.35, 24), (39.65, 24)


def at(x, y):
    return Point(round(x * 1000), round(y * 1000))


def block(kind, left, top, right, bottom):
    return Block(kind, *at(left, top), *at(right, bottom))


def staged(ours, theirs, blocks=(), carrying=(), pool=3, **changes):
    """Seat 0's first turn. A side is (profile, x, y) for each model; `carrying` hold the first balls."""
    teams = tuple(Team("Team", "", tuple(profile for profile, _, _ in side)) for side in (ours, theirs))
    state = opening_state(Terms(Yard("Yard", "", blocks=tuple(blocks)), teams, 4))
    for model, (_, x, y) in enumerate([*ours, *theirs]):
        state = state.with_model(model, at=at(x, y))
    for ball, model in enumerate(carrying):
        state = state.with_ball(ball, Ball(carrier=model))
    return replace(state, **{"first": 0, "turns_begun": 1, "active": 0, "pool": pool} | changes)


def played(state, *answers, dice=(), steps=1):
    """The table after those steps, which must use every answer and die."""
    table = ScriptedTable(state, dice, answers)
    for _ in range(steps):
        step(table)
    table.check_spent()
    return table


def move(model, *place):
    return Action(model, Act.MOVE, aim=at(*place) if place else None)


def dodge(model, *place):
    return Action(model, Act.DODGE, aim=at(*place) if place else None)


def throw(model, x, y):
    return Action(model, Act.THROW, aim=at(x, y))


def shoot(model, target=None):
    return Action(model, Act.SHOOT, target)


def fight(model, target=None):
    return Action(model, Act.FIGHT, target)


def wait(model):
    return Action(model, Act.WAIT)
