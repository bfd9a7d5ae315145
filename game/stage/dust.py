"""Shaded clouds of dust and smoke."""

from random import Random

import pygame
from pygame import Vector2

from game.stage import atelier
from game.stage.canvas import Canvas
from game.stage.icons import draw_svg, svg_colour
from game.stage.keeping import shelved
from game.stage.theme import Colour

_SHAPES = 5
SAND: Colour = (226, 202, 156)


def draw_puff(
    canvas: Canvas, at: Vector2, radius: float, age: float, shape: int, colour: Colour = SAND
) -> None:
    """It billows out to `radius`, rises and thins away as `age` goes from 0 to 1."""
    grown = radius * (1 - 0.75 * (1 - age) ** 3)
    # Sizes go in steps of two pixels, so that few pictures are ever drawn.
    shape, size = shape % _SHAPES, 2 * canvas.pixels(grown / 2)
    if cloud := atelier.picture_or_like((shape, colour), size, _cloud, shape, size, colour):
        canvas.stamp(cloud, at - (0, 0.6 * radius * age), alpha=min(1, 1.7 * (1 - age)))


@shelved(megabytes=1)
def _cloud(shape: int, radius: int, colour: Colour) -> pygame.Surface:
    """A ring of lobes round a core, lit from the top left like the figures."""
    rng = Random(shape)
    lobes = [(Vector2(), 56.0)]
    for turn in range(0, 360, 60):
        at = Vector2(rng.uniform(46, 62), 0).rotate(turn + rng.uniform(-18, 18))
        lobes.append((Vector2(at.x, at.y * 0.72), rng.uniform(26, 42)))

    def coat(light: float, share: float, shift: float, swell: float = 0) -> str:
        return "".join(
            f'<circle cx="{at.x - shift * size * 0.6:.1f}" cy="{at.y - shift * size:.1f}"'
            f' r="{size * share + swell:.1f}" fill="{svg_colour(colour, light)}"/>'
            for at, size in lobes
        )

    shapes = coat(-0.5, 1, 0, 4) + coat(-0.14, 1, 0) + coat(0.15, 0.82, 0.15) + coat(0.6, 0.4, 0.42)
    half = round(radius * 1.1) + 1
    return draw_svg(shapes, (2 * half, 2 * half), (half, half), radius / 100)
