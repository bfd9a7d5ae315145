"""What frames a close shot, so that it is still in a cave: gloom, hanging rock, and heads in the way."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.scenes.squigiators.cast import fan_look
from game.stage import atelier, figures
from game.stage.canvas import Canvas
from game.stage.icons import draw_svg, svg_outline
from game.stage.keeping import kept
from game.stage.noise import ramp

FAN = 190
"""Layout units tall."""
_SEATS = (-0.6, -0.47, -0.33, 0.35, 0.49, 0.62)
"""Across the viewport, from its middle, which is left clear."""
_GLOOM, _BACKLIT = (22, 10, 38), (120, 96, 140)
_ROOF, _SHARP_TO = 96, 266
_VEIL_COLUMNS, _VEIL_ROWS = 640, 108
"""The rows run from the top of the screen to its middle. The lower half mirrors them."""


def draw_gloom(canvas: Canvas, viewport: FRect, closeness: float) -> None:
    """`closeness` runs from 0 in the wide shot to 1 in the closest."""
    if closeness > 0.05:
        middle, strength = round(viewport.centerx / canvas.rect.w, 2), math.ceil(closeness * 8) / 8
        _veil(canvas.surface.size).draw(canvas.surface, middle, strength)


def rehearse_foreground(canvas: Canvas, seats: int) -> Iterator[None]:
    """Or the heads would be missing as the first close shot brings them up."""
    for number in range(len(_SEATS)):
        figure, colour = fan_look(number, seats)
        figures.rehearse(figure, "idle", 0, min(FAN * canvas.unit, _SHARP_TO), colour, _BACKLIT)
        yield


def draw_foreground(
    canvas: Canvas, viewport: FRect, closeness: float, seats: int, pose: str, clock: float
) -> None:
    hidden = (1 - min(1, closeness * 1.3)) ** 2
    if hidden > 0.9:
        return
    if roof := atelier.picture(_stalactites, canvas.surface.width, canvas.pixels(_ROOF)):
        canvas.surface.blit(roof, (0, -hidden * 1.2 * roof.height))
    for number, across in enumerate(_SEATS):
        phase = clock / (2.6 if pose == "idle" else 0.6) + number * 0.37
        figure, colour = fan_look(number, seats)
        fan = figures.sprite(
            figure,
            pose,
            phase,
            height=FAN * canvas.unit,
            colour=colour,
            flip=across > 0,
            is_extra=True,
            shade=_BACKLIT,
            sharp_to=_SHARP_TO,
        )
        sunk = FAN * (0.42 + 0.08 * (number % 2) + hidden)
        feet = Vector2(viewport.centerx + across * viewport.w * 0.86, viewport.bottom + sunk)
        canvas.sprite(fan, feet)


class _Veil:
    """Row by row. Neighbours share one, which is quicker to paint and to draw, and smaller to keep."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._aspect, self._painted_for = size[0] / size[1], (0.0, 0.0)
        self._squat = pygame.Surface((size[0], _VEIL_ROWS), depth=32)
        rows = [self._squat.subsurface(0, row, size[0], 1) for row in range(_VEIL_ROWS)]
        rows += rows[::-1]
        self._rows = [(rows[y * len(rows) // size[1]], (0, y)) for y in range(size[1])]

    def draw(self, screen: pygame.Surface, middle: float, strength: float) -> None:
        if (middle, strength) != self._painted_for:
            self._painted_for = (middle, strength)
            self._paint(middle, strength)
        screen.fblits(self._rows, pygame.BLEND_RGB_MULT)

    def _paint(self, middle: float, strength: float) -> None:
        across, down = (np.linspace(0, 1, 96) - middle) * self._aspect, np.linspace(-0.5, 0, 28)
        dark = 0.8 * strength * ramp(np.hypot(across[:, None] * 0.85, down[None, :]), 0.2, 0.78)
        small = pygame.Surface((96, 28), depth=32)
        pygame.surfarray.blit_array(
            small, (255 - dark[..., None] * (255 - np.array(_GLOOM) * 2.4)).astype(np.uint8)
        )
        # Smoothing the whole width would be slow, and neighbouring columns differ by two levels at most.
        narrow = pygame.transform.smoothscale(small, (_VEIL_COLUMNS, _VEIL_ROWS))
        pygame.transform.scale(narrow, self._squat.size, self._squat)


_veil = kept(maxsize=1)(_Veil)


@kept(maxsize=1)
def _stalactites(width: int, height: int) -> pygame.Surface:
    """Drawn 100 units deep. They are shortest in the middle, over the fight."""
    rng, span, shapes = Random(4), 100 * width / height, ""
    for fill, longest in (("#3a2a52", 98), ("#1e1230", 74)):
        x, outline = -20.0, [(-20.0, -5.0)]
        while x < span:
            wide, edgewards = rng.uniform(26, 62), min(1, 0.25 + 3.2 * abs(x / span - 0.5))
            tip = longest * rng.uniform(0.45, 1) * edgewards
            outline += [
                (x, 8),
                (x + wide * 0.3, tip * 0.45),
                (x + wide / 2, tip),
                (x + wide * 0.7, tip * 0.4),
            ]
            x += wide
        path = svg_outline([*outline, (x, -5)])
        shapes += f'<path d="{path}" fill="{fill}" stroke="#140a20" stroke-width="2.5"/>'
    return draw_svg(shapes, (width, height), scale=height / 100)
