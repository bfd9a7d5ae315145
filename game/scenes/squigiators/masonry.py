"""The pit's stonework: its wall, the coping on top, and a plinth for each pillar."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import Vector2

from game.rules.geometry import INCH
from game.scenes.squigiators.arena import COPING, Arena
from game.stage.ground import Turf
from game.stage.icons import svg_colour, svg_outline
from game.stage.theme import INK, Colour

WALL: Colour = (122, 104, 120)
CAPSTONE: Colour = (170, 156, 166)
COURSES = 3
_PEN = 0.075
_INK = svg_colour(INK)


def build(arena: Arena, turf: Turf, rng: Random) -> None:
    bearings = arena.bearings(0.9)
    for course in range(COURSES):
        for run in _runs(bearings, course % 2):
            low, high = (
                [arena.outline(each).lerp(arena.rim(each), share / COURSES) for each in run]
                for share in (course, course + 1)
            )
            _stone(turf, low, high, WALL, rng.uniform(-0.1, 0.1) - 0.3 + 0.13 * course)
    for run in _runs(bearings, 0):
        back = COPING * rng.uniform(0.9, 1.25)
        _stone(
            turf,
            [arena.rim(each) for each in run],
            [arena.rim(each, back) for each in run],
            CAPSTONE,
            rng.uniform(-0.22, 0.08),
        )
    for pillar in arena.pit.pillars:
        _plinth(turf, arena.plane(pillar.centre), pillar.radius / INCH)


def _runs(bearings: Sequence[float], offset: int) -> list[Sequence[float]]:
    """The bearings along each stone of a course. With an offset, the joints are staggered."""
    ring = [*bearings[offset:], *bearings[: offset + 1]]
    joints = [*range(0, len(bearings), 2), len(bearings)]
    return [ring[start : end + 1] for start, end in pairwise(joints)]


def _stone(turf: Turf, near: list[Vector2], far: list[Vector2], colour: Colour, light: float) -> None:
    corners = near + far[::-1]
    middle = sum(corners, Vector2()) / len(corners)
    face = [corner.lerp(middle, 0.2) - (0.03, 0.05) for corner in corners]
    whole, inner = (svg_outline((x, y) for x, y in each) for each in (corners, face))
    shapes = (
        f'<path d="{whole}" fill="{svg_colour(colour, light - 0.16)}"/>'
        f'<path d="{inner}" fill="{svg_colour(colour, light)}"/>'
        f'<path d="{whole}" fill="none" stroke="{_INK}" stroke-width="{_PEN}"/>'
    )
    _stamp(turf, middle, max(map(middle.distance_to, corners)), shapes)


def _plinth(turf: Turf, at: Vector2, radius: float) -> None:
    """The true size of the pillar, which is what a squig bounces off."""
    shapes = "".join(
        f'<circle cx="{at.x + shift:.2f}" cy="{at.y + shift:.2f}" r="{size:.2f}" {paint}/>'
        for shift, size, paint in (
            (0.16, radius + 0.1, f'fill="{_INK}" opacity=".25"'),
            (0, radius, f'fill="{svg_colour(WALL, -0.2)}" stroke="{_INK}" stroke-width="{_PEN}"'),
            (-0.04, radius * 0.86, f'fill="{svg_colour(WALL)}"'),
        )
    )
    _stamp(turf, at, radius + 0.3, shapes)


def _stamp(turf: Turf, middle: Vector2, reach: float, shapes: str) -> None:
    side = 2 * (reach + _PEN) * turf.inch + 2
    area = pygame.Rect(0, 0, side, side).move_to(center=middle * turf.inch + turf.origin)
    turf.sketch(shapes, area, turf.origin, turf.inch)
