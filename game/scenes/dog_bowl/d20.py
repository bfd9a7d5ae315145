"""A d20 that shows what became of it."""

import math
from enum import Enum, auto

import pygame
from pygame import Vector2

from game.stage import dice_faces
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import BAD, GOLD, GOOD, INK, Colour

TUMBLE_SECONDS = 0.32


class Fate(Enum):
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL = auto()
    CANCELLED = auto()
    HURT = auto()
    """A failure that costs something."""


_TINTS: dict[Fate, Colour] = {
    Fate.FAILURE: (132, 132, 146),
    Fate.SUCCESS: GOOD,
    Fate.CRITICAL: GOLD,
    Fate.CANCELLED: BAD,
    Fate.HURT: BAD,
}


def draw_d20(canvas: Canvas, face: int, at: Vector2, size: float, fate: Fate, tumbling: float = 0) -> None:
    """`tumbling` runs from 1 as it is thrown to 0 when it has landed. No fate is told by colour alone."""
    if tumbling:
        passing = (face - 1 + 7 * int(tumbling * 6)) % 20 + 1
        hop = Vector2(0, -14 * tumbling * abs(math.sin(tumbling * 7 + face)))
        canvas.stamp(dice_faces.numbered_die(passing, 20, canvas.pixels(size), 400 * tumbling**2), at + hop)
        return
    if fate is Fate.CRITICAL:
        rays = [Vector2(size * (0.5 if ray % 2 else 0.76), 0).rotate(ray * 18) for ray in range(20)]
        canvas.polygon([at + ray for ray in rays], (255, 240, 170))
    is_small = fate in (Fate.FAILURE, Fate.HURT)
    canvas.stamp(_tinted(face, canvas.pixels(size * (0.8 if is_small else 1)), _TINTS[fate]), at)
    if fate is Fate.CANCELLED:
        corner = at + Vector2(size, size) * 0.36
        canvas.disc(corner, size * 0.26, INK)
        canvas.icon("cross", corner, size * 0.5)


@kept(maxsize=128)
def _tinted(face: int, size: int, tint: Colour) -> pygame.Surface:
    die = dice_faces.numbered_die(face, 20, size).copy()
    die.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return die
