"""The places that matter to a model: those that Tab offers, and that the camera keeps in shot."""

from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl import attempts
from game.rules.dog_bowl.actions import Path
from game.rules.dog_bowl.forecast import after_move
from game.rules.dog_bowl.moves import route_towards
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.profiles import BALL_BANDS, LONGEST_THROW
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import State, rival
from game.rules.geometry import INCH, Point, distance, towards
from game.scenes.dog_bowl.orders import magnets

_WIDE_BERTH = INCH // 2
"""Enough that a move to there is not taken for a charge."""


def destinations(state: State, model: int, allowance: int, can_charge: bool = True) -> list[Point]:
    """His errand first; then enemies to charge, cover, and where he stands."""
    here, radius = state.base(model)
    if state.ball_of(model) is not None:
        aims = [their_bowl(state, model)]
    elif state.can_take_ball(model):
        aims = nearest_balls(state, model)[:3]
    else:
        aims = []
    enemies = sorted(
        state.enemies(model), key=lambda enemy: (enemy not in state.carriers(), _gap(state, model, enemy))
    )
    if not aims and enemies and not (can_charge and _gap(state, model, enemies[0]) <= allowance):
        aims = [_beside(state, model, enemies[0])]
    if can_charge and raider_in_sight(state, model) is not None:
        aims = [here, *aims]
    charges = [
        state.position(enemy) for enemy in enemies if can_charge and _gap(state, model, enemy) <= allowance
    ]
    crates = [block.nearest(here) for block in state.yard.blocks if block.kind == "crate"]
    cover = [
        magnets.settled(state.yard, Disc(towards(edge, here, radius), radius))
        for edge in crates
        if distance(here, edge) - radius <= allowance
    ]
    return list(
        dict.fromkeys([*(short_of(state, model, aim, allowance) for aim in aims), *charges, *cover, here])
    )


def catchers(state: State, model: int) -> list[Point]:
    """Their bowl and the team-mates with hands, if in range; failing the bowl, a throw up the table."""
    goal, here = their_bowl(state, model), state.position(model)
    mates = [
        mate
        for mate in state.standing(state.seat_of(model))
        if mate != model and state.profile(mate).can_carry
    ]
    aims = [goal, *sorted(map(state.position, mates), key=lambda at: distance(at, goal))]
    trail = attempts.trail_of(state, model)
    in_range = [aim for aim in aims if any(distance(start, aim) <= LONGEST_THROW for start in trail)]
    return in_range if goal in in_range else [*in_range, towards(here, goal, BALL_BANDS[1].up_to)]


def can_run_in(state: State, model: int, by_way_of: Point | None = None) -> bool:
    if state.ball_of(model) is None or state.touching(model):
        return False
    aim = by_way_of or past_guards(state, model, their_bowl(state, model))
    path = route_towards(state, model, aim, state.profile(model).mov[1])
    return after_move(state, model, path).scores


def ball_within(state: State, model: int, allowance: int) -> Point | None:
    """The nearest that he could pick up with a move of that length."""
    here = state.position(model)
    for ball in nearest_balls(state, model):
        if state.can_take_ball(model) and distance(here, ball) < allowance + state.profile(model).radius:
            path = _towards(state, model, ball, allowance)
            if after_move(state, model, path).picks_up is not None:
                return ball
    return None


def nearest_hands(state: State, seat: int, spot: Point) -> int | None:
    """How far the side's nearest model that can carry has to go."""
    ways = (
        magnets.way_to(state, model, spot) for model in state.standing(seat) if state.profile(model).can_carry
    )
    return min((round(path_length(way)) for way in ways if way), default=None)


def in_play(state: State) -> list[Point]:
    """What the camera must keep in shot while a player decides."""
    points = [*map(state.position, (*state.standing(0), *state.standing(1))), *state.loose_balls().values()]
    if state.active is not None and state.carrier(state.active) is not None:
        points.append(state.yard.goal(rival(state.active)).centre)
    return points


def in_reach(state: State, model: int, half: int) -> list[Point]:
    """What it must keep in shot for that half of a model's order: his ground, and all that bears on it."""
    here, reach = state.position(model), state.profile(model).mov[half]
    ways = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
    ground = [state.yard.board.nearest(Point(here.x + x * reach, here.y + y * reach)) for x, y in ways]
    enemies = map(state.position, state.enemies(model))
    points = [*ground, *(at for at in enemies if any(can_see(state.yard, at, spot) for spot in ground))]
    if state.ball_of(model) is not None:
        points.append(their_bowl(state, model))
    elif has_errand(state, model):
        points.append(nearest_balls(state, model)[0])
    return points


def watchers(state: State, model: int) -> list[Point]:
    """The enemies who see him where he stands."""
    here = state.position(model)
    return [at for at in map(state.position, state.enemies(model)) if can_see(state.yard, at, here)]


def raider_in_sight(state: State, model: int) -> int | None:
    """The enemy's carrier, if he is one move and a throw from scoring and this model has no ball to run."""
    raider = state.carrier(rival(state.seat_of(model)))
    if raider is None or model in state.carriers():
        return None
    at = state.position(raider)
    is_close = distance(at, their_bowl(state, raider)) <= LONGEST_THROW + state.profile(raider).mov[0]
    return raider if is_close and can_see(state.yard, state.position(model), at) else None


def their_bowl(state: State, model: int) -> Point:
    return state.yard.goal(rival(state.seat_of(model))).centre


def nearest_balls(state: State, model: int) -> list[Point]:
    """The loose ones, the nearest first."""
    return sorted(state.loose_balls().values(), key=lambda ball: distance(state.position(model), ball))


def has_errand(state: State, model: int) -> bool:
    return state.ball_of(model) is not None or (state.can_take_ball(model) and bool(state.loose_balls()))


def short_of(state: State, model: int, aim: Point, allowance: int) -> Point:
    """As near to it as he can get."""
    return _towards(state, model, aim, allowance)[-1]


def past_guards(state: State, model: int, aim: Point) -> Point:
    """There is no path to where an enemy stands, so this is just short of any who stands on it."""
    here, radius = state.base(model)
    for guard in map(state.base, state.enemies(model)):
        if guard.gap(Disc(aim, radius)) <= TOUCH:
            return towards(guard.centre, here, guard.radius + radius + _WIDE_BERTH)
    return aim


def _gap(state: State, model: int, other: int) -> float:
    return state.base(model).gap(state.base(other))


def _beside(state: State, model: int, enemy: int) -> Point:
    apart = state.profile(model).radius + state.profile(enemy).radius + INCH
    return state.yard.nudged_clear(
        Disc(towards(state.position(enemy), state.position(model), apart), apart // 2)
    )


def _towards(state: State, model: int, aim: Point, allowance: int) -> Path:
    """A ball may lie closer to a wall or crate than his centre can go."""
    clear = state.yard.nudged_clear(Disc(past_guards(state, model, aim), state.profile(model).radius))
    return route_towards(state, model, clear, allowance)
