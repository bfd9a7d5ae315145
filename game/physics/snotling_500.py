"""The Snotling 500's physics: what a wagon meets, and the recoil, spin and debris when it does."""

import math
from random import Random
from typing import Any

import pymunk
from pymunk import Vec2d

from game.engine.events import Event
from game.engine.questions import Query
from game.physics.careering import career
from game.physics.sweeps import add_walls, sweep
from game.rules.contact import Disc, Sweep
from game.rules.geometry import INCH
from game.rules.snotling_500.events import Jolted, Path, Pose
from game.rules.snotling_500.questions import Jolt
from game.rules.snotling_500.rowdy.questions import Career

STEP = 1 / 120
STEPS_A_SAMPLE = 5
SAMPLES, SETTLING_SAMPLES = 22, 4
PIECE = INCH // 5
"""The radius of a piece of debris. It never goes so far in a step, so it cannot pass through a wall."""
FASTEST_PIECE = 20 * INCH
DRAG = 0.02
"""The share of its speed that anything keeps after a second on the dirt."""


def measure(query: Query[Any]) -> Event:
    if isinstance(query, Jolt):
        return jolt(query)
    if isinstance(query, Career):
        return career(query)
    assert isinstance(query, Sweep)
    return sweep(query)


def jolt(query: Jolt) -> Jolted:
    """The wagon is driven into what it met. Springs then haul it back to where the rules have put it."""
    space, bases = pymunk.Space(), dict(query.wagons)
    space.damping, space.collision_slop = DRAG, INCH / 200
    add_walls(space, query.walls)
    shaken = {each: _wagon(space, bases[each]) for each in (query.wagon, query.victim) if each is not None}
    for each, base in bases.items():
        if each not in shaken:
            space.add(pymunk.Circle(space.static_body, base.radius, base.centre))

    # The same query always falls apart the same way.
    rng, base = Random(repr((bases[query.wagon], query.speed))), bases[query.wagon]
    mover = shaken[query.wagon]
    mover.velocity = Vec2d((4 + 1.5 * query.speed) * INCH * bool(query.speed), 0).rotated_degrees(
        query.heading
    )
    for body in shaken.values():
        # No pump wagon has its weight in the middle, so even a square blow twists it.
        body.angular_velocity = rng.choice((-1, 1)) * (7 + query.speed)
    pieces = [_piece(space, query, base, rng) for _ in range(query.pieces)]
    for shape in space.shapes:
        shape.elasticity, shape.friction = 0.9, 0.15

    bodies = [*shaken.values(), *pieces]
    paths = [[_pose(body)] for body in bodies]
    for _ in range(SAMPLES):
        for _ in range(STEPS_A_SAMPLE):
            space.step(STEP)
        for path, body in zip(paths, bodies, strict=True):
            path.append(_pose(body))
    settled = [_settled(path) for path in paths[: len(shaken)]]
    return Jolted(
        query.wagon,
        query.victim,
        round(SAMPLES * STEPS_A_SAMPLE * STEP * 1000),
        recoil=settled[0],
        shunt=() if query.victim is None else settled[1],
        debris=tuple(map(tuple, paths[len(shaken) :])),
    )


def _wagon(space: pymunk.Space, base: Disc) -> pymunk.Body:
    moment = pymunk.moment_for_circle(1, 0, base.radius)
    body = pymunk.Body(1, moment)
    body.position = base.centre
    shape = pymunk.Circle(body, base.radius)
    shape.filter = pymunk.ShapeFilter(categories=1)
    tether = pymunk.DampedSpring(space.static_body, body, base.centre, (0, 0), 0, 55, 6)
    straightener = pymunk.DampedRotarySpring(space.static_body, body, 0, 70 * moment, 3 * moment)
    space.add(body, shape, tether, straightener)
    return body


def _piece(space: pymunk.Space, query: Jolt, base: Disc, rng: Random) -> pymunk.Body:
    """It flies off the side that was struck, or off any side of a wagon that falls apart."""
    body = pymunk.Body(0.05, pymunk.moment_for_circle(0.05, 0, PIECE))
    way = query.towards + rng.choice((-1, 1)) * rng.uniform(60, 150) if query.speed else rng.uniform(0, 360)
    body.position = Vec2d(base.radius - 2 * PIECE, 0).rotated_degrees(query.towards if query.speed else way)
    body.position += base.centre
    body.velocity = Vec2d(FASTEST_PIECE * rng.uniform(0.35, 1), 0).rotated_degrees(way)
    body.angular_velocity = rng.uniform(-30, 30)
    shape = pymunk.Circle(body, PIECE)
    # Pieces start inside the wagon that sheds them, so they pass over it, and over each other.
    shape.filter = pymunk.ShapeFilter(group=1, mask=pymunk.ShapeFilter.ALL_MASKS() ^ 1)
    space.add(body, shape)
    return body


def _pose(body: pymunk.Body) -> Pose:
    return Pose(round(body.position.x), round(body.position.y), round(math.degrees(body.angle)))


def _settled(path: list[Pose]) -> Path:
    """The springs leave it a little out, and the rules' place is exact, so the end is eased home."""
    home, eased = path[0], []
    for number, pose in enumerate(path):
        kept = min(1, (len(path) - 1 - number) / SETTLING_SAMPLES)
        eased.append(Pose(*(round(to + (now - to) * kept) for now, to in zip(pose, home, strict=True))))
    return tuple(eased)
