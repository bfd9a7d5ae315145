"""What a sliding base runs into, found by sweeping it through a pymunk space. Lengths are the rules' own."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import get_args

import pymunk
from pymunk import Vec2d

from game.rules.contact import SKIN, TOUCH, Disc, Solid, Sweep, Swept, Walls
from game.rules.geometry import Point

RIM_SEGMENTS = 720
"""pymunk has no hollow circle. With this many chords, the widest pit's rim is out by under 0.001 inch."""
FEW_POSTS = 12
"""With more than this, pymunk's index finds the near ones sooner than a look at each."""
_LEAVING = -1e-9
"""A heading whose cosine to a surface's normal is above this does not run into it."""
_EVERYTHING = pymunk.ShapeFilter()
_PRECEDENCE = {solid: -place for place, solid in enumerate(get_args(Solid))}


def sweep(query: Sweep) -> Swept:
    """The answer depends on the query alone, whatever was asked before."""
    return _in_the_open(query) or _course(query.walls).sweep(query)


def _in_the_open(query: Sweep) -> Swept | None:
    """Most moves come near nothing, and need no space. None if this one might meet something."""
    walls, ((x, y), radius), length = query.walls, query.mover, query.length
    if len(walls.posts) > FEW_POSTS:
        return None
    dx, dy = _way(query)
    for (other_x, other_y), other_radius in query.others + walls.posts:
        off_x, off_y = other_x - x, other_y - y
        nearest = min(length, max(0, off_x * dx + off_y * dy))
        if math.hypot(off_x - dx * nearest, off_y - dy * nearest) <= radius + other_radius + TOUCH:
            return None
    end = Point(round(x + dx * length), round(y + dy * length))
    first, last = walls.gap_to_edge(query.mover), walls.gap_to_edge(Disc(end, radius))
    # The board is convex, so a path is clear of its edge if both ends are, or if it leaves the edge steeply.
    is_clear = last > TOUCH and (first > TOUCH or (first >= 0 and last - first > length / 2))
    return Swept(end) if is_clear else None


def _way(query: Sweep) -> tuple[float, float]:
    angle = math.radians(query.heading)
    return math.cos(angle), math.sin(angle)


def add_walls(space: pymunk.Space, walls: Walls) -> dict[pymunk.Shape, tuple[Solid, int]]:
    """Put the walls in a space. Returns what each new shape is, and its place among its kind."""
    ground, corners = space.static_body, _outline(walls)
    shapes: dict[pymunk.Shape, tuple[Solid, int]] = {}
    for place, (start, end) in enumerate(pairwise([*corners, corners[0]])):
        shapes[pymunk.Segment(ground, start, end, 0)] = ("wall", place)
    for place, post in enumerate(walls.posts):
        shapes[pymunk.Circle(ground, post.radius, post.centre)] = ("post", place)
    space.add(*shapes)
    return shapes


class _Course:
    """A space is slow to build, so each set of walls keeps one, and the bodies in it are moved."""

    def __init__(self, walls: Walls) -> None:
        self._space = pymunk.Space()
        self._solids = add_walls(self._space, walls)
        self._bodies: list[pymunk.Circle] = []
        self._placed: tuple[Disc, ...] = ()

    def sweep(self, query: Sweep) -> Swept:
        self._place(query.others)
        # In plain numbers, since sums with vectors would take as long as the query.
        ((x, y), radius), (dx, dy) = query.mover, _way(query)
        across, down = dx * query.length, dy * query.length
        hits = self._space.segment_query((x, y), (x + across, y + down), radius + SKIN, _EVERYTHING)
        # A sweep that starts in contact reports a hit even when it is leaving.
        blocking = [hit for hit in hits if hit.normal.x * dx + hit.normal.y * dy < _LEAVING]
        share = min([hit.alpha for hit in blocking]) if blocking else 1
        stop = Point(round(x + across * share), round(y + down * share))
        if not blocking:
            return Swept(stop)

        def order(hit: pymunk.SegmentQueryInfo) -> tuple[int, int, int]:
            solid, which = self._solids[hit.shape]
            return round(hit.alpha * query.length), _PRECEDENCE[solid], which

        first = min(blocking, key=order) if len(blocking) > 1 else blocking[0]
        solid, which = self._solids[first.shape]
        normal = round(first.normal.angle_degrees, 2) % 360
        return Swept(stop, solid, None if solid == "wall" else which, normal)

    def _place(self, discs: tuple[Disc, ...]) -> None:
        if discs == self._placed:
            return
        while len(self._bodies) > len(discs):
            spare = self._bodies.pop()
            del self._solids[spare]
            self._space.remove(spare, _body_of(spare))
        for place, disc in enumerate(discs):
            if place == len(self._bodies):
                body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
                self._bodies.append(pymunk.Circle(body, disc.radius))
                self._solids[self._bodies[place]] = ("body", place)
                self._space.add(body, self._bodies[place])
            elif disc == self._placed[place]:
                continue
            shape = self._bodies[place]
            shape.unsafe_set_radius(disc.radius)
            _body_of(shape).position = disc.centre
            self._space.reindex_shape(shape)
        self._placed = discs


@lru_cache(maxsize=16)
def _course(walls: Walls) -> _Course:
    return _Course(walls)


def _outline(walls: Walls) -> list[tuple[float, float]]:
    if not walls.is_round:
        return list(walls.board.corners())
    radius, angles = walls.board.width / 2, (math.tau * each / RIM_SEGMENTS for each in range(RIM_SEGMENTS))
    return [(radius + radius * math.cos(angle), radius + radius * math.sin(angle)) for angle in angles]


def _body_of(shape: pymunk.Shape) -> pymunk.Body:
    assert shape.body
    return shape.body


def nearest_point(point: Vec2d) -> Point:
    return Point(round(point.x), round(point.y))
