"""What comes of the dice: wounds from an attack, and goals from a throw.

These are the odds of the rules' `forecast`, as floats kept by modified value: a coach asks for thousands.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import comb, dist, prod
from typing import NamedTuple

from game.rules.contact import Disc
from game.rules.dog_bowl.actions import D20, Attempt
from game.rules.dog_bowl.attempts import COVER
from game.rules.dog_bowl.balls import DIRECTIONS, goal_at, scatter_length, scattered
from game.rules.dog_bowl.face_off import FACES, rank, success_odds
from game.rules.dog_bowl.orders import is_interrupted
from game.rules.dog_bowl.profiles import Profile, Trait
from game.rules.dog_bowl.sight import can_see, has_cover
from game.rules.dog_bowl.state import Model, State
from game.rules.dog_bowl.wounds import COVER_ARMOUR
from game.rules.dog_bowl.yard import Yard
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
    if not can_see(state.yard, start, end):
        return 0
    profile, victim = state.profile(shooter), state.models[target]
    return _share(state.yard, profile, start, dice, victim.profile, lives(victim), end)


def field_of_fire(state: State, shooter: int, target: int) -> Callable[[Point], float]:
    """The `threat` of his reaction at each place that the target might pass, kept until he moves."""
    victim = state.models[target]
    return _field(state.yard, state.profile(shooter), state.position(shooter), victim.profile, lives(victim))


@lru_cache(maxsize=128)
def _field(
    yard: Yard, shooter: Profile, start: Point, victim: Profile, left: int
) -> Callable[[Point], float]:
    @lru_cache(maxsize=2048)
    def share_at(end: Point) -> float:
        return _share(yard, shooter, start, 1, victim, left, end) if can_see(yard, start, end) else 0

    return share_at


def _share(
    yard: Yard, shooter: Profile, start: Point, dice: int, victim: Profile, left: int, end: Point
) -> float:
    gap = dist(start, end)
    for up_to, band in shooter.weapon.bands:
        if gap <= up_to:
            is_covered = not victim.has(Trait.IMPETUOUS) and has_cover(yard, Disc(end, victim.radius), start)
            wounding = shooter.weapon.damage - victim.arm - COVER_ARMOUR.amount * is_covered
            return _harm(shooter.bs + band + COVER.amount * is_covered, dice, 0, 1, wounding, left).share
    return 0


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
