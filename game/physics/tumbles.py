"""Squigs sent sliding across the pit, as bodies in a pymunk space. Inside it, lengths are inches."""

import math
from itertools import combinations

import pymunk
from pymunk import Vec2d

from game.rules.contact import SKIN, Disc, Solid, Walls
from game.rules.geometry import INCH, Point, distance, heading, moved
from game.rules.squigiators.rowdy.events import (
    LONGEST_TUMBLE,
    TICKS_A_SECOND,
    Crash,
    Flight,
    Tumbled,
    Waypoint,
)
from game.rules.squigiators.rowdy.knocks import Tumble

DRAG = 26.0
"""Inches a second lost each second. The hardest knock then moves a base about its radius in a tick."""
SQUIG_BOUNCE, STONE_BOUNCE = 0.9, 0.55
"""pymunk multiplies those of the two things that meet."""
RIM_STONES = 60
WALL_DEPTH = 2.0
WAYPOINT_TICKS = 4
_SHUFFLES = 40


def tumble(query: Tumble) -> Tumbled:
    """In a fresh space, so that the answer depends on the query alone."""
    return _Floor(query).run()


class _Floor:
    def __init__(self, query: Tumble) -> None:
        self._query, self._space, self._tick = query, pymunk.Space(), 0
        self._space.collision_slop = 0.01
        self._bodies: dict[int, pymunk.Body] = {}
        self._seats: dict[pymunk.Shape, int] = {}
        self._stones: dict[pymunk.Shape, Solid] = {}
        self._rim_laid: set[int] = set()
        self._crashes: list[Crash] = []
        self._moving: dict[int, None] = {}
        for seat, base in query.bases:
            body = self._bodies[seat] = pymunk.Body(1, math.inf)
            body.position = Vec2d(*base.centre) / INCH
            shape = pymunk.Circle(body, base.radius / INCH)
            shape.elasticity, self._seats[shape] = SQUIG_BOUNCE, seat
            self._space.add(body, shape)
        for centre, radius in query.walls.posts:
            self._lay(pymunk.Circle(self._space.static_body, radius / INCH, Vec2d(*centre) / INCH), "post")
        if not query.walls.is_round:
            for side in range(4):
                self._lay_wall(90 * side, query.walls.board.width / INCH)
        for seat, way, length in query.kicks:
            self._bodies[seat].velocity = Vec2d(math.sqrt(2 * DRAG * length / INCH), 0).rotated_degrees(way)
            self._moving[seat] = None
            self._lay_rim_near(self._bodies[seat].position)
        self._space.on_collision(begin=self._meet)

    def run(self) -> Tumbled:
        starts = {seat: base.centre for seat, base in self._query.bases}
        paths = {seat: [Waypoint(0, starts[seat])] for seat in self._moving}
        while self._moving and self._tick < LONGEST_TUMBLE - 1:
            self._tick += 1
            crashes = len(self._crashes)
            self._space.step(1 / TICKS_A_SECOND)
            is_noted = self._tick % WAYPOINT_TICKS == 0 or len(self._crashes) > crashes
            for seat in list(self._moving):
                position = self._bodies[seat].position
                self._lay_rim_near(position)
                if not self._slow(seat) or is_noted or seat not in paths:
                    at = Point(round(position.x * INCH), round(position.y * INCH))
                    paths.setdefault(seat, []).append(Waypoint(self._tick, at))
        ends = {seat: paths[seat][-1].at if seat in paths else start for seat, start in starts.items()}
        for seat, end in _settled(self._query, ends).items():
            if seat in paths or end != starts[seat]:
                path = paths.setdefault(seat, [Waypoint(self._tick, starts[seat])])
                path.append(Waypoint(path[-1].tick + 1, end))
        return Tumbled(tuple(Flight(seat, tuple(path)) for seat, path in paths.items()), tuple(self._crashes))

    def _slow(self, seat: int) -> bool:
        """Returns whether it is still moving."""
        body = self._bodies[seat]
        velocity = body.velocity
        speed = velocity.length
        if speed <= DRAG / TICKS_A_SECOND:
            body.velocity = (0, 0)
            del self._moving[seat]
            return False
        body.velocity = velocity * (1 - DRAG / TICKS_A_SECOND / speed)
        return True

    def _meet(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        one, other = arbiter.bodies
        closing = max(0, (one.velocity - other.velocity).dot(arbiter.normal))
        force = round(closing**2 / (2 * DRAG) * INCH)
        into: Solid
        into = next((self._stones[shape] for shape in arbiter.shapes if shape in self._stones), "body")
        seats = [self._seats[shape] for shape in arbiter.shapes if shape in self._seats]
        for seat in sorted(seats, key=lambda seat: -self._bodies[seat].velocity.length):
            self._moving[seat] = None
            if force:
                self._crashes.append(Crash(self._tick, seat, into, force))

    def _lay_rim_near(self, position: Vec2d) -> None:
        """pymunk has no hollow circle, and a whole ring of stones takes longer to lay than a slide to run."""
        half = self._query.walls.board.width / INCH / 2
        x, y = position.x - half, position.y - half
        if self._query.walls.is_round and math.hypot(x, y) > half - 1.5:
            nearest = round(math.atan2(y, x) / math.tau * RIM_STONES)
            for stone in ((nearest + step) % RIM_STONES for step in (-1, 0, 1)):
                if stone not in self._rim_laid:
                    self._rim_laid.add(stone)
                    self._lay_wall(360 * stone / RIM_STONES, math.tau * half / RIM_STONES)

    def _lay_wall(self, bearing: float, reach: float) -> None:
        """A slab whose face touches the pit's circle on that bearing, and runs `reach` each way."""
        half, out = self._query.walls.board.width / INCH / 2, Vec2d(1, 0).rotated_degrees(bearing)
        middle, along = Vec2d(half, half) + out * (half + WALL_DEPTH), out.perpendicular() * reach
        self._lay(pymunk.Segment(self._space.static_body, middle - along, middle + along, WALL_DEPTH), "wall")

    def _lay(self, shape: pymunk.Shape, solid: Solid) -> None:
        shape.elasticity, self._stones[shape] = STONE_BOUNCE, solid
        self._space.add(shape)


def _settled(query: Tumble, ends: dict[int, Point]) -> dict[int, Point]:
    """pymunk lets things rest a little inside each other, and the rules do not."""
    bases = {seat: base._replace(centre=ends[seat]) for seat, base in query.bases}
    for _ in range(_SHUFFLES):
        before = dict(bases)
        for one, other in combinations(bases, 2):
            if (gap := bases[one].gap(bases[other])) < 1:
                way, push = heading(bases[one].centre, bases[other].centre), (SKIN - gap) / 2 + 1
                for seat, length in ((one, -push), (other, push)):
                    bases[seat] = bases[seat]._replace(centre=moved(bases[seat].centre, way, length))
        bases = {seat: _clear_of(query.walls, base) for seat, base in bases.items()}
        if bases == before:
            break
    return {seat: base.centre for seat, base in bases.items()}


def _clear_of(walls: Walls, base: Disc) -> Disc:
    at, middle, room = base.centre, walls.board.centre(), base.radius + SKIN
    if walls.gap_to_edge(base) < 1:
        inside = moved(middle, heading(middle, at), walls.board.width / 2 - room)
        at = inside if walls.is_round else walls.board.nearest(at, room)
    for centre, radius in walls.posts:
        if distance(centre, at) < radius + base.radius + 1:
            at = moved(centre, heading(centre, at), radius + room)
    return Disc(at, base.radius)
