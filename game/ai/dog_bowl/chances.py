"""What comes of the dice: wounds from an attack, and goals from a throw.

These are the odds of the rules' `forecast`, as floats kept by modified value: a coach asks for thousands.
"""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from typing import NamedTuple

from game.rules.dog_bowl.actions import D20, Attempt
from game.rules.dog_bowl.attempts import COVER, is_in_cover
from game.rules.dog_bowl.balls import DIRECTIONS, goal_at, scatter_length, scattered
from game.rules.dog_bowl.face_off import FACES, rank, success_odds
from game.rules.dog_bowl.orders import is_interrupted
from game.rules.dog_bowl.profiles import Trait
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import Model, State
from game.rules.dog_bowl.wounds import COVER_ARMOUR
from game.rules.geometry import Point, distance


class Harm(NamedTuple):
    share: float = 0
    """How much of what the victim has left he can expect to lose."""
    down: float = 0
    """The chance that he loses all of it."""


def lives(model: Model) -> int:
    """The wounds that it takes to stop him for good."""
    return model.wounds + model.profile.has(Trait.NO_WOUND_INCAPACITATION) or 1


def harm(state: State, attack: Attempt, against: Attempt | None = None) -> Harm:
    assert attack.target is not None
    victim = state.models[attack.target]
    wounding = attack.damage - victim.profile.arm - COVER_ARMOUR.amount * attack.is_covered
    opposition = (against.value, against.dice) if against else (0, 1)
    return _harm(attack.value, attack.dice, *opposition, wounding, lives(victim))


def threat(state: State, shooter: int, start: Point, target: int, end: Point, dice: int = 1) -> float:
    """The share of him that an unopposed shot between those two points would take. Quick, for guesswork."""
    profile, victim, gap = state.profile(shooter), state.models[target], distance(start, end)
    band = next((modifier for up_to, modifier in profile.weapon.bands if gap <= up_to), None)
    if band is None or not can_see(state.yard, start, end):
        return 0
    is_covered = is_in_cover(state, target, end, start)
    wounding = profile.weapon.damage - victim.profile.arm - COVER_ARMOUR.amount * is_covered
    return _harm(profile.bs + band + COVER.amount * is_covered, dice, 0, 1, wounding, lives(victim)).share


@cache
def _harm(value: int, dice: int, against: int, against_dice: int, wounding: int, left: int) -> Harm:
    each, share, down = max(0, wounding) / D20, 0.0, 0.0
    for (plain, critical), odds in success_odds(value, dice, against, against_dice).items():
        for wounds in range(plain + 1):
            chance = float(odds) * comb(plain, wounds) * each**wounds * (1 - each) ** (plain - wounds)
            share += chance * min(1, (wounds + critical) / left)
            down += chance * (wounds + critical >= left)
    return Harm(share, down)


def dodges(dodge: Attempt, attacks: Sequence[Attempt]) -> float:
    """The chance that it succeeds and beats them all."""
    return throw_outcomes(dodge, attacks).on_target


class Outcomes(NamedTuple):
    """Of a throw. What is left over is the chance that it is stopped in the hand."""

    on_target: float
    scatters: dict[int, float]
    """By length."""

    @property
    def leaves_hand(self) -> float:
        return self.on_target + sum(self.scatters.values())


def throw_outcomes(throw: Attempt, attacks: Sequence[Attempt]) -> Outcomes:
    return _throw_outcomes(throw.value, tuple(sorted(attack.value for attack in attacks)))


@cache
def _throw_outcomes(value: int, attacks: tuple[int, ...]) -> Outcomes:
    lengths: dict[int, float] = {}
    for face in FACES:
        escapes = prod(_escapes(face, value, attack) for attack in attacks)
        length = scatter_length(face, value)
        lengths[length] = lengths.get(length, 0) + escapes / D20
    return Outcomes(lengths.pop(0, 0), lengths)


@cache
def _escapes(face: int, value: int, attack: int) -> float:
    return sum(not is_interrupted(rank(face, value), rank(other, attack)) for other in FACES) / D20


def goals_from(state: State, throw: Attempt, outcomes: Outcomes) -> float:
    """The goals that the thrower's side can expect, less the own goals."""
    seat, aim = state.seat_of(throw.model), throw.end
    assert aim is not None

    def worth(point: Point) -> int:
        owner = goal_at(state, point)
        return 0 if owner is None else -1 if owner == seat else 1

    goals = outcomes.on_target * worth(aim)
    for length, chance in outcomes.scatters.items():
        rings = (state.yard.goal(owner) for owner in (0, 1))
        if any(abs(distance(aim, centre) - length) < radius for centre, radius in rings):
            ends = (scattered(state, seat, aim, face, length) for face in range(DIRECTIONS))
            goals += chance * sum(map(worth, ends)) / DIRECTIONS
    return goals
