"""What the goblins have done to the pit's floor: a great painted maw, drains, and the gouges of old bouts."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import Vector2

from game.scenes.squigiators.arena import Arena
from game.stage.ground import Turf
from game.stage.icons import svg_outline

_RED, _CHALK, _DARK = "#96301e", "#fff0cc", "#3c2016"
_WEAR = 0.36
"""How much of the paint is left. It must never be mistaken for a mark that means something."""


def daub(arena: Arena, turf: Turf, rng: Random) -> None:
    # In hundredths of an inch.
    reach = min(arena.half * 0.56, 12) * 100
    _lay(
        turf, Vector2(), reach * 1.06, f'<g transform="scale({reach / 100})">{"".join(_maw(rng))}</g>', _WEAR
    )
    for bearing in (45, 135, 225, 315):
        _lay(turf, arena.outline(bearing, -2.4), 110, _drain(), 0.62)
    for bearing in range(0, 360, 33):
        at = arena.outline(bearing + rng.uniform(-12, 12)) * rng.uniform(0.62, 0.86)
        _lay(turf, at, 130, _gouge(rng), 0.34)


def _lay(turf: Turf, at: Vector2, reach: float, shapes: str, opacity: float) -> None:
    side, middle = 2 * reach / 100 * turf.inch, at * turf.inch + turf.origin
    area = pygame.Rect(0, 0, side, side).move_to(center=middle)
    turf.sketch(shapes, area, (middle.x, middle.y), turf.inch / 100, opacity)


def _maw(rng: Random) -> Iterator[str]:
    """A ring of teeth round a squig's grin, 100 in radius, by an unsteady hand."""

    def spot(radius: float, turn: float) -> tuple[float, float]:
        x, y = Vector2(radius + rng.uniform(-0.7, 0.7), 0).rotate(turn)
        return x, y

    for radius, thick in ((98, 5), (52, 2.2)):
        ring = svg_outline(spot(radius, turn) for turn in range(0, 360, 6))
        yield f'<path d="{ring}" fill="none" stroke="{_RED}" stroke-width="{thick}"/>'
    for turn in range(0, 360, 15):
        fang = svg_outline([spot(94, turn - 6), spot(80 if turn % 2 else 70, turn), spot(94, turn + 6)])
        yield f'<path d="{fang}" fill="{_CHALK}"/>'
    yield f'<path d="M-39 0Q0 12 39 0Q34 38 0 39Q-34 38-39 0Z" fill="{_RED}"/>'
    yield f'<path d="M-35 3l7 14 6-11 7 15 7-13 8 15 8-15 7 13 7-15 6 11 7-14Q0 13-35 3Z" fill="{_CHALK}"/>'
    yield f'<path d="M-21 32l6-9 6 13 9-9 9 9 6-13 6 9Q0 42-21 32Z" fill="{_CHALK}"/>'
    for side in (-1, 1):
        yield (
            f'<g transform="scale({side} 1)"><path d="M6-14L31-27Q34-8 19-7Q10-7 6-14Z" fill="{_CHALK}"/>'
            f'<circle cx="18" cy="-14" r="4" fill="{_RED}"/>'
            f'<path d="M3-13L34-30L30-35L3-18Z" fill="{_RED}"/></g>'
        )


def _drain() -> str:
    bars = "".join(
        f'<path d="M{x} {-tall}V{tall}"/>' for x, tall in ((-36, 46), (-12, 58), (12, 58), (36, 46))
    )
    return (
        f'<circle r="98" fill="{_DARK}" opacity=".2"/><circle r="72" fill="#7a6c74" stroke="{_DARK}"'
        f' stroke-width="7"/><circle r="58" fill="#180e14"/><g stroke="#7a6c74" stroke-width="11">{bars}</g>'
    )


def _gouge(rng: Random) -> str:
    claws = "".join(
        f'<path d="M{-long} {y + lip}q{long} -34 {2 * long} 0q{-long} -14 {-2 * long} 0" fill="{paint}"/>'
        for y, long in ((-28, 70), (0, 92), (28, 76))
        for lip, paint in ((6, _CHALK), (0, _DARK))
    )
    return f'<g transform="rotate({rng.randrange(360)})">{claws}</g>'
