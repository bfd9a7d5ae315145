"""Searches that are too long for one frame, cut into short steps.

The rules keep what a search finds out. So once its steps have been run, asking the rules is quick.
"""

import math
import time
from collections.abc import Iterator
from functools import lru_cache

from game.rules.contact import Disc
from game.rules.dog_bowl.moves import barriers, stopping_short
from game.rules.dog_bowl.paths import fan_out
from game.rules.dog_bowl.sight import seen_points
from game.rules.dog_bowl.state import State
from game.rules.dog_bowl.waypoints import maze_for
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import Point, distance, towards
from game.scenes.dog_bowl.orders import magnets
from game.scenes.dog_bowl.orders.areas import Polygons
from game.scenes.dog_bowl.orders.landmarks import nearest_balls, their_bowl

Steps = Iterator[object]

SLICE = 0.003
"""Seconds of a frame after which no further step is begun."""


class Shift:
    """One frame's share of the work."""

    def __init__(self) -> None:
        self._ends = time.thread_time() + SLICE
        self._has_begun = False

    def work(self, steps: Steps) -> bool:
        """Returns whether they are finished. The first step of a shift is always taken."""
        while not self._has_begun or time.thread_time() < self._ends:
            if next(steps, self) is self:
                return True
            self._has_begun = True
        return False


class Area:
    """Where a model can get to. It has no `polygons` until its `steps` have all been run."""

    def __init__(self, yard: Yard, base: Disc, enemies: tuple[Disc, ...], allowance: int) -> None:
        self.polygons: Polygons = ()
        self.steps = self._survey(fan_out(yard, base, enemies, allowance))

    def _survey(self, fans: Iterator[tuple[Point, ...]]) -> Steps:
        found = []
        for fan in fans:
            found.append(fan)
            yield None
        self.polygons = tuple(found)


_areas = lru_cache(maxsize=32)(Area)


def area(state: State, model: int, allowance: int) -> Area:
    return _areas(state.yard, state.base(model), barriers(state, model), allowance)


def search(state: State, model: int, point: Point) -> Steps:
    """The way to a point, a waypoint at a time."""
    yard, (start, radius) = state.yard, state.base(model)
    enemies = barriers(state, model)
    maze, goal = (
        maze_for(yard.board, yard.blocks, radius, enemies),
        magnets.settled(yard, Disc(point, radius)),
    )
    for enemy in enemies:
        if enemy.gap(Disc(goal, radius)) < 0:
            goal = magnets.settled(
                yard, Disc(towards(enemy.centre, start, enemy.radius + 2 * radius), radius)
            )
    if maze.fits(goal) and not maze.is_free(start, goal):
        for _, path in maze.spread(start, math.inf, goal):
            if maze.is_free(path[-1], goal):
                break
            yield None


def scout(state: State, model: int, point: Point, allowance: int) -> Steps:
    """The way to a point, and what each enemy would see of it."""
    yield from search(state, model, point)
    if way := magnets.way_to(state, model, point):
        path = stopping_short(state, model, way, allowance)
        for enemy in state.enemies(model):
            yield seen_points(state.yard, state.position(enemy), path)


def errands(state: State, model: int) -> Steps:
    """All that picking this model asks for: his reach, and the ways to wherever he may be advised to go."""
    here = state.position(model)
    if state.ball_of(model) is not None:
        aims = [their_bowl(state, model)]
    elif state.can_take_ball(model) and state.loose_balls():
        aims = nearest_balls(state, model)[:3]
    else:
        aims = sorted(map(state.position, state.enemies(model)), key=lambda at: distance(here, at))[:2]
    for aim in aims:
        yield from search(state, model, aim)
    # Not `yield from`, which would close the area's steps if these were dropped half done.
    for step in area(state, model, state.profile(model).mov[0]).steps:  # noqa: UP028
        yield step
