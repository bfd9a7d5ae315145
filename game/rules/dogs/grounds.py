"""Where dogs may lie in a game, and the secret placing of them."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any, NamedTuple

from game.engine.frozen import frozen
from game.engine.questions import Question, Refused
from game.engine.table import Table
from game.rules.contact import Disc
from game.rules.dogs.events import DogPlaced, DogsHidden
from game.rules.geometry import INCH, Point, distance, millimetres, parse_point, towards

TERRITORY = millimetres(120)
SIGHTING = 8 * INCH
_SPOTS_ACROSS = 24


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.left), self.right), min(max(point.y, self.top), self.bottom))


Shape = Disc | Box


def gap_to(shape: Shape, point: Point) -> float:
    """0 for a point inside."""
    if isinstance(shape, Box):
        return distance(point, shape.nearest(point))
    return max(0, distance(point, shape.centre) - shape.radius)


@frozen
class Grounds:
    area: Shape
    """Where a dog may be."""
    keep_off: tuple[tuple[str, Shape], ...] = ()
    """What no territory may cover when it is placed, each with its name, as in "a goal"."""
    solids: tuple[Shape, ...] = ()
    """What a dog cannot lie on."""
    territory: int = TERRITORY
    sighting: int = SIGHTING
    """A dog is shown when someone comes this near. A game with its own rule of sight makes it `territory`."""
    grid: int = 1
    """A dog lies at whole multiples of this."""
    inch: int = INCH
    """How far a dog runs for each pip."""

    def nearest(self, point: Point) -> Point:
        """The nearest point of the area."""
        point = Point(round(point.x / self.grid) * self.grid, round(point.y / self.grid) * self.grid)
        if isinstance(self.area, Box):
            return self.area.nearest(point)
        return towards(self.area.centre, point, self.area.radius - 1) if gap_to(self.area, point) else point

    def is_free(self, point: Point) -> bool:
        return all(gap_to(solid, point) for solid in self.solids)

    def covers(self, dog: Point, point: Point) -> bool:
        return distance(dog, point) < self.territory

    @cached_property
    def spots(self) -> tuple[Point, ...]:
        """An even spread over the area."""
        area = self.area
        if isinstance(area, Disc):
            (x, y), radius = area
            area = Box(x - radius, y - radius, x + radius, y + radius)
        longest = max(area.right - area.left, area.bottom - area.top)
        pitch = self.grid * max(1, math.ceil(longest / _SPOTS_ACROSS / self.grid))
        xs, ys = (
            range(low + (high - low) % pitch // 2, high + 1, pitch)
            for low, high in ((area.left, area.right), (area.top, area.bottom))
        )
        return tuple(dict.fromkeys(self.nearest(Point(x, y)) for x in xs for y in ys))


@frozen
class PlaceDog(Question[Point]):
    tag = "place_dog"
    secret = True
    grounds: Grounds
    own: tuple[Point, ...]
    """Those that he has placed so far."""
    each: int

    def accept(self, answer: object) -> Point:
        grounds, point = self.grounds, parse_point(answer)
        if grounds.nearest(point) != point:
            raise Refused("A dog cannot lie there.")
        if not grounds.is_free(point):
            raise Refused("Something is in the way there.")
        for name, shape in grounds.keep_off:
            if gap_to(shape, point) < grounds.territory:
                raise Refused(f"Its territory may not cover {name}.")
        if self._overlaps_own(point):
            raise Refused("Your own dogs' territories may not overlap.")
        return point

    def candidates(self) -> Sequence[Point]:
        return self._spots

    def sample(self, rng: Random) -> Point:
        return rng.choice(self._spots)

    @cached_property
    def _spots(self) -> list[Point]:
        return [spot for spot in _open_spots(self.grounds) if not self._overlaps_own(spot)]

    def _overlaps_own(self, point: Point) -> bool:
        return any(distance(point, other) < 2 * self.grounds.territory for other in self.own)


@lru_cache(maxsize=8)
def _open_spots(grounds: Grounds) -> tuple[Point, ...]:
    """For a first dog. They are kept, since the placing is played again from its start at every answer."""
    question = PlaceDog(0, grounds, (), 1)
    return tuple(spot for spot in grounds.spots if not question.refusal(spot))


def place_dogs(table: Table[Any], grounds: Grounds) -> None:
    """A step of its own, for a game to play while its pack is not placed. A dog with no room stays away."""
    each = table.state.pack.each
    for seat in range(len(table.state.pack.dogs) // each):
        own: tuple[Point, ...] = ()
        while len(own) < each and (question := PlaceDog(seat, grounds, own, each)).candidates():
            own += (table.ask(question),)
            table.tell(DogPlaced(seat, seat * each + len(own) - 1, own[-1]))
    table.tell(DogsHidden())
