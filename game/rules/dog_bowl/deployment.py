"""Where a team may be set up, and a sound way to do it."""

from collections.abc import Iterable, Sequence

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH
from game.rules.geometry import INCH, Point, distance, inches

LANES = tuple(lane * INCH for lane in (24, 16, 32, 20, 28, 12))
"""Where a team's models stand along the front of the zone: the first three face the rows of balls."""
_GRID = INCH // 2


def place_refusal(state: State, model: int, at: Point, others: Iterable[Disc]) -> str | None:
    """Why the model cannot be deployed there, among the bases of its team-mates, or None if it can."""
    base = Disc(at, state.profile(model).radius)
    if not state.yard.is_in_zone(state.seat_of(model), base):
        return f"The whole base must be on the table, within {inches(ZONE_DEPTH)} of your own edge."
    if not state.yard.is_clear(base):
        return "A model cannot stand in a wall or crate."
    if any(base.gap(other) < 0 for other in others):
        return "A model cannot stand on another."
    return None


def default_deployment(state: State, seat: int) -> tuple[Point, ...]:
    """Along the front of the zone, as near the balls as can be."""
    return deployment_near(state, seat, [Point(ZONE_DEPTH, lane) for lane in LANES])


def deployment_near(state: State, seat: int, wishes: Sequence[Point]) -> tuple[Point, ...]:
    """Each model as near its wish as is allowed. Wishes are as for seat 0, and turned about for seat 1."""
    bases: list[Disc] = []
    for model, wish in zip(state.team(seat), wishes, strict=False):
        radius = state.profile(model).radius
        front = ZONE_DEPTH - radius - SKIN
        places = [Point(min(max(wish.x, radius), front), wish.y)]
        if place_refusal(state, model, _turned(seat, places[0]), bases):
            grid = [Point(x, y) for x in range(front, 0, -_GRID) for y in range(0, SIDE, _GRID)]
            places = sorted(grid, key=lambda place: distance(place, wish))
        turned = (_turned(seat, place) for place in places)
        bases.append(Disc(next(at for at in turned if not place_refusal(state, model, at, bases)), radius))
    return tuple(base.centre for base in bases)


def _turned(seat: int, point: Point) -> Point:
    return Point(SIDE - point.x, SIDE - point.y) if seat else point
