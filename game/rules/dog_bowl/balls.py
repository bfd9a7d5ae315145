"""A ball out of the hand: its scatter and flight, what it lands on, and goals."""

from collections.abc import Iterator
from itertools import count

from game.engine.dice import Roll
from game.engine.frozen import frozen
from game.engine.questions import Query
from game.rules.contact import Disc
from game.rules.dog_bowl.actions import D20, Attempt, Purpose
from game.rules.dog_bowl.events import BallFlew, BallRolled, Dropped, PickedUp, Scored, Scoring, Thrown
from game.rules.dog_bowl.state import SEATS, BowlTable, State, rival
from game.rules.dog_bowl.yard import BALL_RADIUS, Block
from game.rules.geometry import INCH, Point, distance, heading, moved, towards

SCATTER_A_POINT, LONGEST_SCATTER = 2500, 8 * INCH
SHORT_DROP, LONG_DROP = 2 * INCH, 4 * INCH
DIRECTIONS = 10


@frozen
class Flight(Query[BallFlew]):
    """The dice have said where the ball ends up. Physics shows how it gets there."""

    answer_kind = BallFlew

    ball: int
    start: Point
    end: Point
    is_caught: bool
    blocks: tuple[Block, ...]

    def sketch(self) -> BallFlew:
        return BallFlew(self.ball, self.start, self.end)


def let_fly(table: BowlTable, throw: Attempt, face: int) -> None:
    """A throw that nothing stopped."""
    model, ball, aim = throw.model, table.state.ball_of(throw.model), throw.end
    assert ball is not None and aim is not None
    seat, astray = table.state.seat_of(model), scatter_length(face, throw.value)
    end = aim
    if astray:
        way = table.total(Roll(Purpose.SCATTER, seat, sides=D20, figure=model))
        end = scattered(table.state, seat, aim, way, astray)
    table.tell(Thrown(model, ball, aim, astray))
    fly(table, ball, model, end, "scatter" if astray else "throw")


def drop(table: BowlTable, model: int) -> None:
    if (ball := table.state.ball_of(model)) is None:
        return
    seat, at = table.state.seat_of(model), table.state.position(model)
    table.tell(Dropped(model, ball))
    face = table.total(Roll(Purpose.DROP, seat, sides=D20, figure=model))
    fly(table, ball, model, scattered(table.state, seat, at, face, drop_length(face)), "drop")


def scatter_length(face: int, value: int) -> int:
    """
    >>> [scatter_length(face, 11) for face in (11, 12, 14, 15)]
    [0, 2500, 7500, 8000]
    """
    return min(max(0, face - value) * SCATTER_A_POINT, LONGEST_SCATTER)


def drop_length(face: int) -> int:
    return SHORT_DROP if face <= D20 // 2 else LONG_DROP


def scattered(state: State, seat: int, start: Point, face: int, length: int) -> Point:
    """A 1 points at the table's centre, and each unit more is a step clockwise. The edge stops the ball."""
    board = state.yard.board
    pole = state.yard.goal(rival(seat)).centre if start == board.centre() else board.centre()
    end = moved(start, heading(start, pole) + (face - 1) % DIRECTIONS * 360 / DIRECTIONS, length)
    inside = board.nearest(end)
    shares = [
        (edge - near) / (far - near)
        for near, far, edge in zip(start, end, inside, strict=True)
        if far != edge
    ]
    return board.nearest(towards(start, end, length * min(shares))) if shares else end


def fly(table: BowlTable, ball: int, by: int, end: Point, how: Scoring) -> None:
    state = table.state
    # Once the ball is out of his hand, his team may take one again.
    flown = BallFlew(ball, end, end).apply(state)
    under = model_at(state, end)
    is_caught = goal_at(state, end) is None and under is not None and flown.can_take_ball(under)
    table.measure(Flight(ball, state.position(by), end, is_caught, state.yard.blocks))
    land(table, ball, by, end, how)


def land(table: BowlTable, ball: int, by: int, at: Point, how: Scoring) -> None:
    """A goal comes before a model standing in it."""
    state = table.state
    if (owner := goal_at(state, at)) is not None:
        score(table, ball, by, owner, how)
    elif (model := model_at(state, at)) is not None:
        if state.can_take_ball(model):
            table.tell(PickedUp(model, ball, is_catch=True))
        else:
            roll_clear(table, ball, at, model)
    elif (clear := state.yard.rolled_clear(at)) != at:
        table.tell(BallRolled(ball, clear))
        land(table, ball, by, clear, how)


def score(table: BowlTable, ball: int, by: int, owner: int, how: Scoring) -> None:
    goals = tuple(total + (seat != owner) for seat, total in enumerate(table.state.goals))
    table.tell(Scored(rival(owner), owner, ball, by, how, goals))


def roll_clear(table: BowlTable, ball: int, at: Point, model: int) -> None:
    centre, radius = table.state.base(model)
    away = heading(centre, at)
    table.tell(BallRolled(ball, clear_point(table.state, centre, radius + BALL_RADIUS, away), model))


def clear_point(state: State, centre: Point, least: int, way: float) -> Point:
    """The nearest place for a ball at `least` from `centre` or more, and then the nearest to that heading."""
    return next(point for point in points_around(centre, least, way) if is_free(state, point))


def points_around(centre: Point, least: int, way: float) -> Iterator[Point]:
    """Rings without end, each starting from that heading and working round both ways."""
    for length in count(least, INCH // 20):
        for turn in sorted(range(-165, 181, 15), key=abs):
            yield moved(centre, way + turn, length)


def is_free(state: State, point: Point) -> bool:
    """Whether a ball can lie here: on open ground, in no goal, under no model and on no other ball."""
    return (
        state.yard.is_clear(Disc(point, BALL_RADIUS))
        and goal_at(state, point) is None
        and model_at(state, point) is None
        and all(distance(point, other) >= BALL_RADIUS for other in state.loose_balls().values())
    )


def restart_points(state: State) -> tuple[Point, ...]:
    """The free starting spots, or failing that the nearest clear point to each."""
    spots = state.yard.ball_spots
    free = tuple(spot for spot in spots if is_free(state, spot))
    return free or tuple(clear_point(state, spot, BALL_RADIUS, 90) for spot in spots)


def goal_at(state: State, point: Point) -> int | None:
    """The seat whose goal this point is in."""
    return next((seat for seat in SEATS if is_on(state.yard.goal(seat), point)), None)


def model_at(state: State, point: Point) -> int | None:
    return next((model for model in state.on_table() if is_on(state.base(model), point)), None)


def is_on(disc: Disc, point: Point) -> bool:
    return distance(disc.centre, point) < disc.radius
