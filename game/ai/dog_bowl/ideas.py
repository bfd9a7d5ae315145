"""The moves and throws that a coach thinks of. Nothing here judges them."""

from collections.abc import Iterator
from random import Random

from game.ai.dog_bowl.dogs import detours
from game.ai.dog_bowl.outlook import Outlook
from game.ai.dog_bowl.routes import INSIDE_RIM
from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.actions import Act, Action, Path
from game.rules.dog_bowl.moves import barriers, bystanders, route_towards, stopping_short
from game.rules.dog_bowl.paths import path_length, path_to_contact
from game.rules.dog_bowl.profiles import LONGEST_THROW, Trait
from game.rules.dog_bowl.state import State, rival
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import Point, distance, heading, moved


def moves(state: State, model: int, allowance: int, outlook: Outlook, rng: Random) -> list[Path]:
    """Standing still, its errand, the nearest cover, and a few ways at a venture."""
    base, headings = state.base(model), outlook.temper.headings
    paths = [(base.centre,), *errands(state, model, allowance, outlook)]
    if headings and not state.profile(model).has(Trait.IMPETUOUS):
        nooks = sorted(
            cover_spots(state.yard, base, _danger(state, model)), key=lambda at: distance(base.centre, at)
        )
        paths += [
            route_towards(state, model, at, allowance)
            for at in nooks[:2]
            if distance(base.centre, at) <= allowance
        ]
    first = rng.uniform(0, 360)
    for turn in range(headings):
        stop = state.yard.slide(base, first + 360 * turn / headings, allowance)
        paths.append(stopping_short(state, model, (base.centre, stop), allowance))
    return list(dict.fromkeys(paths))


def errands(state: State, model: int, allowance: int, outlook: Outlook) -> Iterator[Path]:
    """On along its own run for goal; and if it can carry nothing just now, across the enemy's."""
    at, goal = state.position(model), state.yard.goal(rival(state.seat_of(model))).centre
    if aim := outlook.ours.heading(state, model):
        path = _towards(state, model, aim, allowance)
        spare = int(allowance - path_length(path))
        if aim != goal and spare > 0:
            there = state.with_model(model, at=path[-1])
            path = stopping_short(state, model, path + _towards(there, model, goal, spare)[1:], allowance)
        yield from detours(state, model, aim, path, allowance)
        yield path
    if state.can_take_ball(model):
        for ball in state.loose_balls().values():
            if ball != aim and distance(at, ball) < allowance + state.profile(model).radius:
                yield _towards(state, model, ball, allowance)
    if state.ball_of(model) is None and outlook.threats and (steps := outlook.threats[0].steps):
        yield _towards(state, model, steps[len(steps) // 2], allowance)


def charges(state: State, model: int, allowance: int) -> Iterator[Path]:
    base, enemies = state.base(model), barriers(state, model)
    for enemy in enemies:
        if base.gap(enemy) <= allowance:
            path = path_to_contact(state.yard, base, enemy, enemies, bystanders(state, model))
            if path and path_length(path) <= allowance:
                yield path


def cover_spots(yard: Yard, base: Disc, danger: Point) -> Iterator[Point]:
    """For each crate, the place against its side away from the danger that is nearest to the base."""
    room = base.radius + SKIN
    for block in yard.blocks:
        if block.kind == "crate":
            (x, y), facing = block.nearest(base.centre), block.nearest(danger)
            if abs(danger.x - facing.x) >= abs(danger.y - facing.y):
                x = block.left - room if danger.x > facing.x else block.right + room
            else:
                y = block.top - room if danger.y > facing.y else block.bottom + room
            if yard.is_clear(Disc(Point(x, y), base.radius)):
                yield Point(x, y)


def throws(state: State, model: int, act: Act, trail: Path) -> Iterator[Action]:
    """At the goal's near rim, at its sides in case a wall hides that, and to each team-mate in range."""
    if state.ball_of(model) is None:
        return
    seat = state.seat_of(model)
    goal = state.yard.goal(rival(seat)).centre
    nearest = min(trail, key=lambda point: distance(point, goal))
    if distance(nearest, goal) <= LONGEST_THROW + INSIDE_RIM:
        for turn in (0,) if act is Act.LOB else (0, -75, 75):
            yield Action(model, act, aim=moved(goal, heading(goal, nearest) + turn, INSIDE_RIM))
    for friend in state.standing(seat):
        at = state.position(friend)
        is_in_range = any(distance(point, at) <= LONGEST_THROW for point in trail)
        if friend != model and state.profile(friend).can_carry and is_in_range:
            yield Action(model, act, friend)


def _towards(state: State, model: int, aim: Point, allowance: int) -> Path:
    """If somebody stands on the very spot, beside it will do."""
    at, radius = state.base(model)
    enemies = barriers(state, model)
    beside = (
        moved(aim, heading(aim, at) + turn, gap)
        for gap in (radius - SKIN, INSIDE_RIM)
        for turn in (0, 90, 270, 180)
    )
    for place in (aim, *beside):
        there = Disc(state.yard.nudged_clear(Disc(place, radius)), radius)
        if all(there.gap(enemy) >= 0 for enemy in enemies):
            return route_towards(state, model, there.centre, allowance)
    return (at,)


def _danger(state: State, model: int) -> Point:
    at = state.position(model)
    return min(map(state.position, state.enemies(model)), key=lambda enemy: distance(at, enemy), default=at)
