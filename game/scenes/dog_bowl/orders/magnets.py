"""Turning a rough point into the move that was meant. Cover and contact need a touch too fine for a mouse."""

from game.rules.contact import SKIN, TOUCH, Disc
from game.rules.dog_bowl.actions import Path
from game.rules.dog_bowl.blocks import Block
from game.rules.dog_bowl.moves import barriers, bystanders
from game.rules.dog_bowl.paths import path_to_contact, shortest_path
from game.rules.dog_bowl.profiles import Profile, Trait
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import Point, distance, towards

CRATE_PULL, BALL_PULL = 450, 900


def is_by_a_crate(yard: Yard, base: Disc) -> bool:
    return bool(_crates_within(yard, base, TOUCH))


def has_cover(yard: Yard, profile: Profile, at: Point) -> bool:
    return not profile.has(Trait.IMPETUOUS) and is_by_a_crate(yard, Disc(at, profile.radius))


def settled(yard: Yard, base: Disc) -> Point:
    """Off any block, and touching a crate if one is near."""
    centre = yard.nudged_clear(base)
    for crate in _crates_within(yard, Disc(centre, base.radius), CRATE_PULL):
        tucked = towards(crate.nearest(centre), centre, base.radius + SKIN)
        if yard.is_clear(Disc(tucked, base.radius)):
            return tucked
    return centre


def way_to(state: State, model: int, point: Point) -> Path | None:
    """However far it is: onto a ball that is near the point, up against an enemy there, or else to it."""
    base, enemies = state.base(model), barriers(state, model)
    if point == base.centre or (
        distance(point, base.centre) <= base.radius and not _gains_cover(state.yard, base, point)
    ):
        return (base.centre,)
    balls = state.loose_balls().values() if state.can_take_ball(model) else ()
    near = [ball for ball in balls if distance(ball, point) <= BALL_PULL]
    if near:
        point = state.yard.nudged_clear(Disc(min(near, key=lambda ball: distance(ball, point)), base.radius))
    else:
        point = settled(state.yard, Disc(point, base.radius))
    for enemy in enemies:
        if enemy.gap(Disc(point, base.radius)) <= TOUCH:
            return path_to_contact(state.yard, base, enemy, enemies, bystanders(state, model))
    return shortest_path(state.yard, base, point, enemies)


def _gains_cover(yard: Yard, base: Disc, point: Point) -> bool:
    there = Disc(settled(yard, Disc(point, base.radius)), base.radius)
    return is_by_a_crate(yard, there) and not is_by_a_crate(yard, base)


def _crates_within(yard: Yard, base: Disc, gap: int) -> list[Block]:
    return [
        block
        for block in yard.blocks
        if block.kind == "crate" and block.gap_to(base.centre) <= base.radius + gap
    ]
