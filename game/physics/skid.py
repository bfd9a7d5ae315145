"""A git skidding along the ground, and whoever he bowls over. Lengths in the space are inches."""

import math

import pymunk
from pymunk import Vec2d

from game.rules.geometry import INCH, Point, distance, entry, moved
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.rowdy.events import GitSkidded, Slide
from game.rules.git_tossing.rowdy.questions import Skid
from game.rules.git_tossing.rowdy.techniques import ROLLS_FURTHER
from game.rules.git_tossing.terms import GIT_BASE

STEP = 1 / 60
STEPS_A_SAMPLE = 3
MOST_SAMPLES = 100
FRICTION = 12.0
"""Inches a second, lost each second."""
GIT_BOUNCE, ROCK_BOUNCE = 0.95, 0.6


class _Slider:
    def __init__(self, space: pymunk.Space, git: int, at: Point, friction: float) -> None:
        self.git, self.path, self._friction = git, [at], friction
        self.body = pymunk.Body(1, math.inf)
        self.body.position = Vec2d(*at) / INCH
        self._shape = pymunk.Circle(self.body, GIT_BASE / INCH / 2)
        self._shape.elasticity = GIT_BOUNCE
        space.add(self.body, self._shape)

    def at(self) -> Point:
        x, y = self.body.position
        return Point(round(x * INCH), round(y * INCH))

    def drag(self, query: Skid, traps: list[Obstacle]) -> bool:
        """Let the ground do its work for a step. Returns whether he is still moving."""
        velocity = self.body.velocity
        if not (speed := velocity.length):
            return False
        at = self.at()
        # A git who was lying in a briar patch may be knocked out of it.
        trap = next((each.kind for each in traps if each.covers(at) and not each.covers(self.path[0])), None)
        is_lost = trap is Terrain.PIT or not query.board.holds(at)
        if is_lost:
            self._shape.sensor = True
        left = 0 if trap or is_lost else max(0, speed - self._friction * STEP)
        self.body.velocity = velocity * (left / speed)
        return left > 0


def _is_clear(query: Skid) -> bool:
    """Whether there is nothing to hit, as on most tosses, so that nobody else need be simulated."""
    end = moved(query.start, query.heading, query.length + GIT_BASE)
    things = [(at, 2 * GIT_BASE) for _, at in query.others]
    things += [(centre, radius + GIT_BASE) for _, centre, radius in query.obstacles]
    return all(
        distance(query.start, at) >= room and entry(query.start, end, at, room) is None for at, room in things
    )


def skid(query: Skid) -> GitSkidded:
    space = pymunk.Space()
    # Walkers pass through each other, so bases may overlap. Only a blow may part them.
    space.collision_bias = 1
    reach = query.length * ROLLS_FURTHER + GIT_BASE * (len(query.others) + 1)
    near = [each for each in query.obstacles if distance(query.start, each.centre) < reach + each.radius]
    traps = [each for each in near if each.kind is not Terrain.ROCKS]
    for kind, centre, radius in near:
        if kind is Terrain.ROCKS:
            # As everywhere, it is the middle of his base that meets an obstacle.
            rocks = pymunk.Circle(
                space.static_body, max(1, radius - GIT_BASE / 2) / INCH, Vec2d(*centre) / INCH
            )
            rocks.elasticity = ROCK_BOUNCE
            space.add(rocks)
    thrown = _Slider(space, query.git, query.start, FRICTION)
    # Friction acts after each step's move, so half a step of it is taken off beforehand.
    speed = math.sqrt(2 * FRICTION * query.length / INCH) - FRICTION * STEP / 2
    thrown.body.velocity = Vec2d(speed, 0).rotated_degrees(query.heading)
    is_clear = _is_clear(query)
    sliders = [thrown] + [
        _Slider(space, git, at, FRICTION / ROLLS_FURTHER)
        for git, at in query.others
        if distance(query.start, at) < reach and not is_clear
    ]

    moving = 1
    while moving and len(thrown.path) <= MOST_SAMPLES:
        for _ in range(STEPS_A_SAMPLE):
            space.step(STEP)
            moving = sum(slider.drag(query, traps) for slider in sliders)
        for slider in sliders:
            slider.path.append(slider.at())
    slides = [
        Slide(each.git, tuple(each.path)) for each in sliders if each is thrown or len({*each.path}) > 1
    ]
    milliseconds = round((len(thrown.path) - 1) * STEPS_A_SAMPLE * STEP * 1000)
    return GitSkidded(query.git, milliseconds, tuple(slides))
