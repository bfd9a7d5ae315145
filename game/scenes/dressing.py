"""What makes a menu festive: bunting over its board, and onlookers beside it in a wide window."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.stage.canvas import LAYOUT, Canvas
from game.stage.icons import draw_svg, svg_colour
from game.stage.theme import INK, LIVERIES

_FLAG, _DROP = 27, 50
_COLOURS = ((208, 58, 46), (240, 186, 44), (54, 112, 214), (255, 243, 212), (110, 176, 70))
_NARROWEST_MARGIN = 110
_ONLOOKERS = (
    (
        ("tent", 0.5, 190, 148),
        ("troll", 0.7, 375, 128),
        ("orc-fan-1", 0.45, 545, 112),
        ("snotling", 0.85, 655, 64),
    ),
    (
        ("banner", 0.3, 225, 160),
        ("boar", 0.6, 340, 72),
        ("drummer", 0.35, 515, 126),
        ("goblin-fan-2", 0.75, 640, 88),
    ),
)
"""On each side: the figure, how far out into the margin, where its feet are, and its height.

Each has grass over his head, or he would seem to carry the one behind.
"""


def draw_bunting(canvas: Canvas, row: FRect, title: FRect) -> None:
    """From each end of the row to the title."""
    length = title.left - row.left - 18
    if length >= 3 * _FLAG:
        for is_left, x in ((True, row.left + length / 2), (False, row.right - length / 2)):
            canvas.stamp(_swag(round(length), canvas.unit, is_left), (x, row.top + _DROP / 2))


def draw_swag(canvas: Canvas, row: FRect) -> None:
    """One string, from end to end."""
    canvas.stamp(_swag(round(row.w), canvas.unit, True), (row.centerx, row.top + _DROP / 2))


def draw_onlookers(canvas: Canvas) -> None:
    margin = (canvas.rect.w - LAYOUT[0]) / 2
    if margin < _NARROWEST_MARGIN:
        return
    for side, crowd in zip((-1, 1), _ONLOOKERS, strict=True):
        for place, (figure, out, feet, height) in enumerate(crowd):
            x = canvas.rect.centerx + side * (LAYOUT[0] / 2 + 56 + out * (min(margin, 320) - 110))
            canvas.figure(figure, "idle", 0, (x, feet), height, LIVERIES[place].colour, flip=side > 0)


@lru_cache(maxsize=8)
def _swag(length: int, unit: float, is_left: bool) -> pygame.Surface:
    def sag(x: float) -> float:
        return 6 + 52 * (x / length) * (1 - x / length)

    count, ink = (length - 16) // _FLAG, f'stroke="{svg_colour(INK)}" stroke-width="2"'
    string = "L".join(f"{x:.1f} {sag(x):.1f}" for x in (3 + (length - 6) * n / 24 for n in range(25)))
    shapes = f'<path d="M{string}" fill="none" stroke="{svg_colour(_COLOURS[3], -0.3)}" stroke-width="2"/>'
    for flag in range(count):
        x, colour = length / 2 + (flag + 0.5 - count / 2) * _FLAG, _COLOURS[flag % len(_COLOURS)]
        left, right, tip = (
            f"{x - 11} {sag(x - 11):.1f}",
            f"{x + 11} {sag(x + 11):.1f}",
            f"{x} {sag(x) + 25:.1f}",
        )
        shapes += f'<path d="M{left}L{right}L{tip}Z" fill="{svg_colour(colour)}" {ink}/>'
        shapes += (
            f'<path d="M{x + 3} {sag(x + 3) + 1:.1f}L{right}L{tip}Z" fill="{svg_colour(INK)}" opacity=".18"/>'
        )
    shapes += "".join(
        f'<circle cx="{x}" cy="{sag(x):.1f}" r="3" fill="#aab" {ink}/>' for x in (4, length - 4)
    )
    swag = draw_svg(shapes, (round(length * unit), round(_DROP * unit)), scale=unit)
    return pygame.transform.flip(swag, not is_left, False)
