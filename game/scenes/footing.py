"""A figure alone on a board. His legs cast too thin a shadow, so without more he would seem to hover."""

import pygame
from pygame.typing import Point

from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import INK, Colour


def draw_standing(
    canvas: Canvas, name: str, pose: str, phase: float, at: Point, height: float, colour: Colour | None = None
) -> None:
    """As `Canvas.figure`, on a pool of shade."""
    pool = _pool((canvas.pixels(height * 0.72), canvas.pixels(height * 0.2)))
    canvas.stamp(pool, (at[0] + height * 0.03, at[1] + height * 0.01))
    canvas.figure(name, pose, phase, at, height, colour)


@kept(maxsize=4)
def _pool(size: tuple[int, int]) -> pygame.Surface:
    small = pygame.Surface((48, 24), pygame.SRCALPHA)
    small.fill((*INK, 0))
    pygame.draw.ellipse(small, (*INK, 96), (4, 4, 40, 16))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)
