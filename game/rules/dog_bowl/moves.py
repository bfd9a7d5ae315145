"""Where a model may go, and what it picks up and scores on the way."""

import math
from functools import lru_cache, partial
from itertools import pairwise

from game.engine.questions import Refused
from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl.actions import Path
from game.rules.dog_bowl.balls import is_on, roll_clear, score
from game.rules.dog_bowl.blocks import gap_to_leg
from game.rules.dog_bowl.events import Gait, Moved, PickedUp
from game.rules.dog_bowl.paths import (
    LEEWAY,
    cut_to_stand,
    path_length,
    path_refusal,
    path_to_contact,
    shortest_path,
)
from game.rules.dog_bowl.state import BowlTable, State, rival
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import INCH, Point, distance, entry, heading
from game.rules.travel import Hazard, travel

GUTS_PUSH = 2 * INCH


def barriers(state: State, model: int) -> tuple[Disc, ...]:
    """The bases that it must go round: its conscious enemies'."""
    seat = state.seat_of(model)
    return tuple([other.base for other in state.models if other.seat != seat and other.is_up])


def bystanders(state: State, model: int) -> tuple[Disc, ...]:
    """The bases that it may cross but not stop on: its friends', and those of the Unconscious."""
    seat, others = state.seat_of(model), state.models[:model] + state.models[model + 1 :]
    return tuple([each.base for each in others if each.is_on_table and (each.seat == seat or not each.is_up)])


def _bases_by(state: State, model: int, path: Path, allowance: float) -> tuple[list[Disc], list[Disc]]:
    """Those of the `barriers` and of the `bystanders` that are near enough to a path to matter."""
    enemies: list[Disc] = []
    others: list[Disc] = []
    for number in state.close_to(model, path[0], min(path_length(path), allowance) + 2 * LEEWAY):
        other = state.models[number]
        (enemies if other.is_up and other.seat != state.seat_of(model) else others).append(other.base)
    return enemies, others


def checked_path(state: State, model: int, path: Path, allowance: int) -> Path:
    """The path, or raise `Refused`."""
    base = state.base(model)
    enemies, others = _bases_by(state, model, path, allowance) if path else ([], [])
    if reason := path_refusal(state.yard, base, path, enemies, allowance, others):
        raise Refused(reason)
    return path


def route(state: State, model: int, destination: Point, allowance: int) -> Path:
    """The shortest path there, or raise `Refused`."""
    base = state.base(model)
    if destination == base.centre:
        return (destination,)
    path = shortest_path(state.yard, base, destination, barriers(state, model))
    # With no way round, the straight way names what is wrong.
    return checked_path(state, model, path or (base.centre, destination), allowance)


def route_towards(state: State, model: int, destination: Point, allowance: int) -> Path:
    """As far along the shortest path there as it can go and stop. With no such path, it stays put."""
    base = state.base(model)
    path = shortest_path(state.yard, base, destination, barriers(state, model))
    return stopping_short(state, model, path or (base.centre,), allowance)


def stopping_short(state: State, model: int, path: Path, allowance: float = math.inf) -> Path:
    """The path as far as the first enemy across it, and back from there until the model has room to stand."""
    if len(path) == 1:
        return tuple(path)
    radius, gone = state.models[model].profile.radius, 0.0
    enemies, others = _bases_by(state, model, path, allowance)
    for start, end in pairwise(path) if enemies else ():
        met = [entry(start, end, enemy.centre, enemy.radius + radius - LEEWAY) for enemy in enemies]
        allowance = min([allowance, *(gone + along for along in met if along is not None)])
        gone += distance(start, end)
    return cut_to_stand(state.yard, path, radius, allowance, enemies + others)


def is_alone(state: State, model: int, start: Point, end: Point) -> bool:
    """Whether it would touch no other model anywhere on that leg."""
    for other in state.close_to(model, start, math.dist(start, end) + TOUCH):
        centre, radius = state.base(other)
        if gap_to_leg(centre, start, end) - radius - state.base(model).radius <= TOUCH + 1:
            return False
    return True


def errand_heading(state: State, model: int) -> float:
    """Straight at the nearest ball if it could take one, and otherwise at the enemy's goal."""
    at = state.position(model)
    if state.can_take_ball(model) and (balls := state.loose_balls()):
        return heading(at, min(balls.values(), key=partial(math.dist, at)))
    return heading(at, state.yard.goal(rival(state.seat_of(model))).centre)


def rush_path(state: State, model: int) -> Path | None:
    """An Impetuous model's compulsory move, or None if there is no way to any enemy."""
    if state.touching(model):
        return (state.position(model),)
    path = _way_to_nearest(state.yard, state.base(model), barriers(state, model), bystanders(state, model))
    return path and stopping_short(state, model, path, state.profile(model).mov[0])


@lru_cache(maxsize=256)
def _way_to_nearest(
    yard: Yard, base: Disc, enemies: tuple[Disc, ...], others: tuple[Disc, ...]
) -> Path | None:
    best, shortest = None, math.inf
    for enemy in sorted(enemies, key=base.gap):
        if base.gap(enemy) >= shortest:
            break
        if (path := path_to_contact(yard, base, enemy, enemies, others)) and path_length(path) < shortest:
            best, shortest = path, path_length(path)
    return best


def walk(table: BowlTable, model: int, path: Path, gait: Gait) -> None:
    """Pick-ups and run-in goals happen as the model moves."""
    if gait != "guts" and table.state.ball_of(model) is not None:
        _score_if_in_goal(table, model)
    for start, end in pairwise(path):
        if gait != "guts" and (hazards := _on_the_way(table, model, start, end)):
            travel(start, end, hazards, partial(_arrive, table, model, gait))
        else:
            _arrive(table, model, gait, end)
    centre, radius = table.state.base(model)
    for number, ball in enumerate(table.state.balls):
        if ball.at and math.dist(centre, ball.at) < radius:
            roll_clear(table, number, ball.at, model)


def push_back(table: BowlTable, model: int, shooter: int) -> None:
    """A failed Guts roll. Every conscious model is solid to it."""
    state, base = table.state, table.state.base(model)
    solid = [state.base(other) for other in state.on_table() if other != model and state.models[other].is_up]
    stop = state.yard.slide(base, heading(state.position(shooter), base.centre), GUTS_PUSH, solid)
    walk(table, model, stopping_short(state, model, (base.centre, stop)), "guts")


def _arrive(table: BowlTable, model: int, gait: Gait, at: Point) -> None:
    if at != table.state.position(model):
        table.tell(Moved(model, at, gait))


def _on_the_way(table: BowlTable, model: int, start: Point, end: Point) -> list[Hazard]:
    """The balls that it might pass over, and the goal if that is near and it has or may take one."""
    state, hazards = table.state, []
    radius = state.models[model].profile.radius
    reach = math.dist(start, end) + radius + LEEWAY
    for number, ball in enumerate(state.balls):
        if ball.at and math.dist(start, ball.at) <= reach and state.can_take_ball(model):
            hazards.append(Hazard(ball.at, radius, partial(_pick_up, table, model, number)))
    goal = state.yard.goal(rival(state.seat_of(model)))
    if math.dist(start, goal.centre) <= reach + goal.radius and (
        state.can_take_ball(model) or state.ball_of(model) is not None
    ):
        hazards.append(Hazard(*goal, partial(_run_in, table, model)))
    return hazards


def _pick_up(table: BowlTable, model: int, ball: int) -> bool:
    if table.state.can_take_ball(model):
        table.tell(PickedUp(model, ball))
        _score_if_in_goal(table, model)
    return False


def _score_if_in_goal(table: BowlTable, model: int) -> None:
    state = table.state
    if is_on(state.yard.goal(rival(state.seat_of(model))), state.position(model)):
        _run_in(table, model)


def _run_in(table: BowlTable, model: int) -> bool:
    if (ball := table.state.ball_of(model)) is not None:
        score(table, ball, model, rival(table.state.seat_of(model)), "run")
    return False
