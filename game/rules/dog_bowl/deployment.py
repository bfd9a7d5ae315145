"""Where a team may be set up, and a sound way to do it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product, takewhile

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.profiles import Trait
from game.rules.dog_bowl.sight import can_see, has_cover
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.yard import SIDE, ZONE_DEPTH, Yard
from game.rules.geometry import INCH, Point, inches

LANES = tuple(lane * INCH for lane in (24, 16, 32, 20, 28, 12))
"""Where a team's models stand along the front of the zone: the first three face the rows of balls."""
_GRID, _CLOSE = INCH // 2, 2 * INCH
_GUNS = tuple(Point(x * INCH, y * INCH) for x in (29, 36) for y in range(10, 39, 4))
"""Where the enemy may well stand in his first turn."""
_WORTH_OF_HIDING, _WORTH_OF_ROOM = 14 * INCH, 40 * INCH
"""How far a model would stray from its lane to be out of all sight, and to be clear of a team-mate."""
_ROOM = Point(3 * INCH, 5 * INCH)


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


def sheltered_deployment(state: State, seat: int) -> tuple[Point, ...]:
    """Near the same lanes, but spread out, and behind a wall or against a crate where there is one."""
    wishes: list[Point] = []
    for model, lane in zip(state.team(seat), LANES, strict=False):
        profile = state.profile(model)
        is_impetuous = profile.has(Trait.IMPETUOUS)
        exposures = _exposures(state.yard, seat, profile.radius, not is_impetuous)
        # One who is bound to run out of hiding had better start with a clear run.
        hiding = _WORTH_OF_HIDING / (4 if is_impetuous else 1)
        costs = {
            place: hiding * exposure
            + _WORTH_OF_ROOM * any(_is_crowding(place, other) for other in wishes)
            + (ZONE_DEPTH - place.x)
            + abs(place.y - lane) / 2
            for place, exposure in exposures.items()
        }
        wishes.append(min(costs, key=costs.__getitem__, default=Point(ZONE_DEPTH, lane)))
    return deployment_near(state, seat, wishes)


@lru_cache(maxsize=32)
def _exposures(yard: Yard, seat: int, radius: int, takes_cover: bool) -> dict[Point, float]:
    """For places as seat 0 has them, the share of the enemy's guns that bear. Cover counts as half."""
    front, guns = ZONE_DEPTH - radius - SKIN, [_turned(seat, gun) for gun in _GUNS]
    places = [Point(x, y) for x in range(front, 4 * INCH, -INCH) for y in range(8 * INCH, 41 * INCH, INCH)]
    for crate in yard.crates:
        near, far = sorted(_turned(seat, corner) for corner in crate.corners())[:2]
        places.append(Point(near.x - radius - SKIN, (near.y + far.y) // 2))
    bases = {place: Disc(_turned(seat, place), radius) for place in places}
    return {
        place: sum(
            0.5 if takes_cover and has_cover(yard, base, gun) else 1
            for gun in guns
            if can_see(yard, gun, base.centre)
        )
        / len(guns)
        for place, base in bases.items()
        if yard.is_in_zone(seat, base) and yard.is_clear(base) and base.gap(yard.goal(seat)) > -radius
    }


def _is_crowding(place: Point, other: Point) -> bool:
    return abs(place.x - other.x) < _ROOM.x and abs(place.y - other.y) < _ROOM.y


def deployment_near(state: State, seat: int, wishes: Sequence[Point]) -> tuple[Point, ...]:
    """Each model as near its wish as is allowed. Wishes are as for seat 0, and turned about for seat 1."""
    bases: list[Disc] = []
    for model, wish in zip(state.team(seat), wishes, strict=False):
        radius = state.profile(model).radius
        places = _places_near(state.yard, seat, wish, radius)
        bases.append(Disc(next(at for at in places if not place_refusal(state, model, at, bases)), radius))
    return tuple(base.centre for base in bases)


def _places_near(yard: Yard, seat: int, wish: Point, radius: int) -> Iterator[Point]:
    front = ZONE_DEPTH - radius - SKIN
    yield _turned(seat, Point(min(max(wish.x, radius), front), wish.y))
    # Only if nothing close by will do is it worth sorting the whole zone.
    columns = [x for x in range(front, 0, -_GRID) if abs(x - wish.x) <= _CLOSE]
    rows = [y for y in range(0, SIDE, _GRID) if abs(y - wish.y) <= _CLOSE]
    away = partial(math.dist, wish)
    for x, y in takewhile(lambda place: away(place) <= _CLOSE, sorted(product(columns, rows), key=away)):
        yield _turned(seat, Point(x, y))
    for place in sorted(_grid(front), key=away):
        yield _turned(seat, place)
    # A gap may fit a base only off the half inch, and these are the places that every table has.
    yield from yard.standing_room(seat)


@lru_cache(maxsize=8)
def _grid(front: int) -> list[Point]:
    return [Point(x, y) for x in range(front, 0, -_GRID) for y in range(0, SIDE, _GRID)]


def _turned(seat: int, point: Point) -> Point:
    return Point(SIDE - point.x, SIDE - point.y) if seat else point
