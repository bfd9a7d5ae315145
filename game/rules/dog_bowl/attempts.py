"""What a shot, throw, fight or dodge needs, and why it cannot be tried. Each raises `Refused` for that."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from game.engine.dice import Modifier
from game.engine.frozen import shared
from game.engine.questions import Refused
from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl.actions import Act, Action, Attempt, Path, Purpose
from game.rules.dog_bowl.blocks import gap_to_leg, legs_of
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.plights import among_dogs
from game.rules.dog_bowl.profiles import BALL_BANDS, LONGEST_THROW, Bands, Trait
from game.rules.dog_bowl.sight import can_see, has_cover, is_seen, likely_points, seen_points
from game.rules.dog_bowl.state import State
from game.rules.geometry import Point, inches, tape_measure

COVER = Modifier("Cover", -3)
SPECULATIVE = Modifier("Speculative", -6)
CLUMSY = Modifier("Machine", -6)
ATTACKS = (Act.SHOOT, Act.FIGHT)
THROWS = (Act.THROW, Act.LOB)
_UNROLLED = (Act.MOVE, Act.WAIT, Act.SHOO)


def attempt_for(state: State, action: Action) -> Attempt | None:
    """None for a move or a wait, which need no roll."""
    model, act, target, aim, _, spot = action
    if act in _UNROLLED:
        return None
    if act is Act.DODGE:
        return dodge(state, model)
    if act in THROWS:
        return throw(state, model, _aim_of(state, model, target, aim), spot, act is Act.LOB)._replace(
            target=target
        )
    if target is None or not state.is_enemy(model, target):
        raise Refused("Only a conscious enemy can be attacked.")
    return shot(state, model, target, spot) if act is Act.SHOOT else fight(state, model, target)


def can_shoot(state: State, model: int, target: int) -> bool:
    """Whether there is any `shot`, which is far quicker to tell than which is best."""
    still, trail, _ = _sides_of_shot(state, model, target)
    yard, longest = state.yard, state.models[model].profile.weapon.bands[-1].up_to
    spare, length = longest - math.dist(still, trail[-1]), path_length(trail) + TOUCH
    if spare < -length:
        return False
    if spare >= 0 and can_see(yard, still, trail[-1]):
        return True
    if not is_seen(yard, still, trail):
        return False
    if spare >= length:
        return True
    try:
        shot(state, model, target)
    except Refused:
        return False
    return True


def shot(state: State, model: int, target: int, spot: Point | None = None) -> Attempt:
    """A burst from the active model, or one die at it in reaction. Without a `spot`, from or at the best."""
    profile, (still, trail, is_reaction) = state.profile(model), _sides_of_shot(state, model, target)
    weapon, best, to_beat = profile.weapon, None, (-math.inf, False)
    unbeatable = (_best_bonus(weapon.bands, still, trail), True)
    for point in _latest_first(state, trail, still, spot):
        start, end = (still, point) if is_reaction else (point, still)
        band = range_modifiers(weapon.bands, start, end)
        bonus = band[0].amount if band else 0
        # Sight and cover are worked out only where the range leaves a chance of doing better.
        if band is not None and (bonus, True) > to_beat and can_see(state.yard, still, point):
            is_covered = is_in_cover(state, target, end, start)
            if (merit := (bonus + COVER.amount * is_covered, not is_covered)) > to_beat:
                best, to_beat = (band + (COVER,) * is_covered, start, end, is_covered), merit
                if merit == unbeatable:
                    break
    if best is None:
        raise Refused(f"A {weapon.name} reaches {inches(weapon.bands[-1].up_to)} at most.")
    (modifiers, start, end, is_covered), dice = best, 1 if is_reaction else weapon.dice
    return among_dogs(
        state,
        Attempt(
            model, Purpose.SHOT, profile.bs, modifiers, dice, target, start, end, weapon.damage, is_covered
        ),
    )


def _sides_of_shot(state: State, model: int, target: int) -> tuple[Point, Path, bool]:
    """Where one of the two stands, the other's move, and whether it is the target who moves."""
    if state.order is not None and state.order.model == target:
        return state.position(model), state.order.trail, True
    return state.position(target), trail_of(state, model), False


def _best_bonus(bands: Bands, still: Point, trail: Path) -> float:
    """No point of the move has a better range modifier than this."""
    away, length = math.dist(still, trail[-1]), path_length(trail) + TOUCH
    best = -math.inf
    for up_to, amount in bands:
        if up_to < away - length:
            continue
        if up_to >= away + length or up_to >= max([math.dist(still, point) for point in trail]) + TOUCH:
            return max(best, amount)
        if amount > best and _comes_within(trail, still, up_to + TOUCH):
            best = amount
    return best


def _comes_within(trail: Path, point: Point, length: int) -> bool:
    return any(gap_to_leg(point, *leg) <= length for leg in legs_of(trail))


def _latest_first(state: State, trail: Path, other: Point, spot: Point | None) -> Iterator[Point]:
    """The points to try for a shot. The move's end is often the best, and then no others are worked out."""
    if spot is None:
        # A point that the move comes back to takes its turn by when it was first passed.
        if len(trail) <= 2 or not _comes_within(trail[:-1], trail[-1], TOUCH):
            yield trail[-1]
        if points := likely_points(state.yard, other, trail):
            yield from reversed(points)
            return
    yield from reversed(_vantages(state, trail, other, spot))


def throw(
    state: State, model: int, aim: Point, spot: Point | None = None, is_speculative: bool = False
) -> Attempt:
    """From the part of his move that he made with the ball."""
    if state.ball_of(model) is None:
        raise Refused(f"The {state.profile(model).title} has no ball to throw.")
    if not state.yard.board.holds(aim):
        raise Refused("That is off the table.")
    trail = trail_of(state, model)
    if state.order and state.order.model == model:
        trail = trail[state.order.held_from :]
    starts = trail[-1:] if is_speculative else _vantages(state, trail, aim, spot)
    extra = (SPECULATIVE,) * is_speculative
    throws = [
        Attempt(model, Purpose.THROW, state.profile(model).ph, band + extra, start=start, end=aim)
        for start in starts
        if (band := range_modifiers(BALL_BANDS, start, aim)) is not None
    ]
    if not throws:
        raise Refused(f"A ball can be thrown {inches(LONGEST_THROW)} at most.")
    return among_dogs(state, max(reversed(throws), key=lambda each: each.value))


def fight(state: State, model: int, target: int) -> Attempt:
    if target not in state.touching(model):
        raise Refused("Only models in contact can fight.")
    profile = state.profile(model)
    return among_dogs(state, Attempt(model, Purpose.FIGHT, profile.cc, target=target, damage=profile.ph))


def dodge(state: State, model: int) -> Attempt:
    profile = state.profile(model)
    return among_dogs(state, _dodge(model, profile.ph, profile.traits))


@shared
def _dodge(model: int, ph: int, traits: tuple[Trait, ...]) -> Attempt:
    return Attempt(model, Purpose.DODGE, ph, (CLUMSY,) * (Trait.MACHINE in traits))


def are_opposed(active: Attempt | None, reaction: Attempt) -> bool:
    """Whether the two rolls affect each other, and so are a face-off."""
    if active is None:
        return False
    return active.target == reaction.model if active.is_attack else reaction.is_attack


def is_in_cover(state: State, model: int, at: Point, shooter: Point) -> bool:
    profile = state.models[model].profile
    return has_cover(state.yard, Disc(at, profile.radius), shooter) and not profile.has(Trait.IMPETUOUS)


def range_modifiers(bands: Bands, start: Point, end: Point) -> tuple[Modifier, ...] | None:
    """None if it is out of range."""
    length = tape_measure(start, end)
    for up_to, amount in bands:
        if length <= up_to:
            return _for_range(amount)
    return None


@cache
def _for_range(amount: int) -> tuple[Modifier, ...]:
    return (Modifier("Range", amount),) if amount else ()


def trail_of(state: State, model: int) -> Path:
    """Its moves in this order, or just where it stands."""
    return state.order.trail if state.order and state.order.model == model else (state.position(model),)


def _aim_of(state: State, model: int, target: int | None, aim: Point | None) -> Point:
    if target is None and aim is not None:
        return aim
    if target is None or aim is not None:
        raise Refused("A throw is at one model or at one point.")
    if target == model or not state.models[target].is_up:
        raise Refused("Only another conscious model can be thrown to.")
    return state.position(target)


def _vantages(state: State, trail: Path, other: Point, spot: Point | None) -> tuple[Point, ...]:
    """The points of a move to measure from: the one picked, or all that are in sight of `other`."""
    if spot is None:
        points = seen_points(state.yard, other, trail)
    elif spot in trail or any(gap_to_leg(spot, *leg) <= TOUCH for leg in pairwise(trail)):
        points = (spot,) * can_see(state.yard, other, spot)
    else:
        raise Refused("That point is no part of the move.")
    if not points:
        raise Refused("A wall blocks the line of sight.")
    return points
