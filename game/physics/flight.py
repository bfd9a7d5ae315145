"""A thrown body's flight, in the vertical plane of the throw. Lengths here are in inches."""

import math
from typing import NamedTuple

import pymunk

from game.rules.geometry import INCH

GRAVITY = 36.0
"""Far below Earth's, so that there is time to enjoy it."""
STEP = 1 / 120
STEPS_A_SAMPLE = 6


class Sample(NamedTuple):
    along: float
    height: float
    degrees: float

    def recorded(self) -> tuple[int, int, int]:
        """In the rules' whole numbers."""
        return round(self.along * INCH), round(self.height * INCH), round(self.degrees)


def fly(length: float, release_height: float, mass: float, flick: float) -> tuple[float, list[Sample]]:
    """Launch a body to come down `length` away. Returns the seconds in the air and evenly timed samples.

    `flick` is how far off centre the push is, which is what makes him tumble.
    """
    samples = round((0.55 + math.sqrt(length) / 6) / (STEP * STEPS_A_SAMPLE))
    steps = samples * STEPS_A_SAMPLE
    seconds = steps * STEP
    # pymunk moves a body before it accelerates it, so gravity acts for one step fewer than the flight has.
    climb = (GRAVITY * STEP**2 * steps * (steps - 1) / 2 - release_height) / seconds
    launch = pymunk.Vec2d(length / seconds, climb)

    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    body = pymunk.Body(mass, pymunk.moment_for_box(mass, (1.0, 2.0)))
    body.position = (0, release_height)
    space.add(body)
    lever = launch.perpendicular_normal() * flick
    body.apply_impulse_at_local_point(launch * mass, lever)

    path = [Sample(0, release_height, 0)]
    for _ in range(samples):
        for _ in range(STEPS_A_SAMPLE):
            space.step(STEP)
        path.append(Sample(body.position.x, body.position.y, -math.degrees(body.angle)))
    return seconds, path
