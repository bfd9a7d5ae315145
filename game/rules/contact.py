"""Solid things on the tabletop, and the query that asks physics what a moving base runs into."""

from math import dist, hypot
from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.questions import Query
from game.rules.geometry import Board, Point

SKIN = 3
"""A base stops this far from what it meets, at any angle: more than rounding, so nothing overlaps."""
TOUCH = 10
"""Things this close are touching. It is the hundredth of an inch that distances are scored to."""


class Disc(NamedTuple):
    centre: Point
    radius: int

    def gap(self, other: "Disc") -> float:
        """Below zero if they overlap."""
        return dist(self.centre, other.centre) - self.radius - other.radius


def are_touching(one: Disc, other: Disc) -> bool:
    return one.gap(other) <= TOUCH


class Walls(NamedTuple):
    """All that never moves: the board's edge, and round things standing on it."""

    board: Board
    is_round: bool = False
    """The edge is the circle that fills the board, which must then be square."""
    posts: tuple[Disc, ...] = ()

    def gap_to_edge(self, disc: Disc) -> float:
        """Below zero if any of the disc is outside."""
        (x, y), (width, depth) = disc.centre, self.board
        if self.is_round:
            return width / 2 - hypot(x - width // 2, y - depth // 2) - disc.radius
        return min(x, y, width - x, depth - y) - disc.radius


Solid = Literal["wall", "post", "body"]


class Swept(Event, tag="swept"):
    """Physics' answer to a `Sweep`. It moves nothing: the game tells its own event for that."""

    to: Point
    hit: Solid | None = None
    which: int | None = None
    """The place of what was hit, among the posts or among the others."""
    normal: float | None = None
    """The heading straight away from what was hit, to a hundredth of a degree."""


@frozen
class Sweep(Query[Swept]):
    """Slide a base in a straight line until it has gone `length` or meets something.

    What it touches at the start stops it only if it heads into that. Met together, a body comes
    before a post and a post before the wall; after that the earlier in the list comes first.
    """

    answer_kind = Swept

    walls: Walls
    others: tuple[Disc, ...]
    mover: Disc
    heading: float
    length: float
