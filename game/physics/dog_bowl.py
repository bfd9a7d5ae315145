"""Dog Bowl's physics: a ball's flight, bounces and roll, in the vertical plane of the throw.

Lengths here are in inches. The rules have said where it ends, so the launch is aimed to make that come true.
"""

import math
from functools import lru_cache
from typing import Any

import pymunk

from game.engine.questions import Query
from game.physics.flight import GRAVITY, STEP, STEPS_A_SAMPLE, Sample, fly
from game.rules.dog_bowl.balls import Flight
from game.rules.dog_bowl.blocks import part_way
from game.rules.dog_bowl.events import BallFlew, Moment
from game.rules.dog_bowl.yard import BALL_RADIUS
from game.rules.geometry import INCH, distance, towards

RADIUS, RELEASE_HEIGHT = BALL_RADIUS / INCH, 1.2
BOUNCE, GRIP = 0.32, 0.9
DRAG = 0.90
"""What is left of its speed and spin after each step in touch with the dirt."""
FIRST_BOUNCE = 0.5
"""What is left of its forward speed when it first digs in."""
AT_REST, MOST_SAMPLES = 0.05, 80


def measure(query: Query[Any]) -> BallFlew:
    assert isinstance(query, Flight)
    ball, start, end = query.ball, query.start, query.end
    length = distance(start, end) / INCH
    samples = _bowled(round(max(length, RADIUS), 2))
    if query.is_caught or not _has_room_to_roll(query, samples):
        samples = tuple(fly(max(length, RADIUS), RELEASE_HEIGHT, mass=1, flick=0.4)[1])
    path = tuple(
        Moment(*part_way(start, end, along / samples[-1].along), max(0, round(up * INCH)), round(degrees))
        for along, up, degrees in samples
    )
    return BallFlew(ball, start, end, round((len(path) - 1) * STEPS_A_SAMPLE * STEP * 1000), path)


def _has_room_to_roll(flight: Flight, samples: tuple[Sample, ...]) -> bool:
    """Or it would be seen to bounce through a wall, so it had better drop dead on the spot."""
    heights = [sample.height for sample in samples]
    landing = next(n for n in range(1, len(heights) - 1) if heights[n - 1] > heights[n] <= heights[n + 1])
    run = towards(flight.end, flight.start, (samples[-1].along - samples[landing].along) * INCH)
    return all(block.gap_to_leg(run, flight.end) >= BALL_RADIUS for block in flight.blocks)


@lru_cache(maxsize=256)
def _bowled(length: float) -> tuple[Sample, ...]:
    """One that rolls to rest `length` away. Distance is in proportion to speed, so one trial aims it."""
    climb = GRAVITY * (0.4 + math.sqrt(length) / 6) / 2
    return _simulate(length * length / _simulate(length, climb)[-1].along, climb)


def _simulate(speed: float, climb: float) -> tuple[Sample, ...]:
    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    ground = pymunk.Segment(space.static_body, (-200, -1), (200, -1), 1)
    body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, RADIUS))
    body.position, body.velocity = (0, RELEASE_HEIGHT + RADIUS), (speed, climb)
    body.angular_velocity = speed  # backspin, as from an underarm lob
    shape = pymunk.Circle(body, RADIUS)
    ground.elasticity, ground.friction, shape.elasticity, shape.friction = 1, 1, BOUNCE, GRIP
    space.add(ground, body, shape)

    path, has_landed = [Sample(0, RELEASE_HEIGHT, 0)], False
    while len(path) < MOST_SAMPLES and not (has_landed and body.velocity.length < AT_REST):
        for _ in range(STEPS_A_SAMPLE):
            space.step(STEP)
            if body.position.y <= RADIUS:
                left, has_landed = DRAG if has_landed else FIRST_BOUNCE, True
                body.velocity = (body.velocity.x * left, body.velocity.y)
                body.angular_velocity *= left
        path.append(Sample(body.position.x, body.position.y - RADIUS, -math.degrees(body.angle)))
    return tuple(path)
