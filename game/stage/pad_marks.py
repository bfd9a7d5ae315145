"""What is drawn while a pad is in use: its pointer, a line on its buttons, and their shapes."""

from pygame import FRect, Vector2

from game.stage.canvas import Canvas, Style
from game.stage.hints import button_name
from game.stage.theme import CREAM, GOLD, INK, Colour

_ARROW = ((0, 0), (0, 24), (6, 19), (10, 28), (15, 26), (11, 17), (18, 17))
_LEGEND = Style("bold", 13)
LEGEND_HEIGHT = 18


def draw_pointer(canvas: Canvas, at: Vector2) -> None:
    canvas.polygon([at + Vector2(corner) * 1.3 - (2, 4.5) for corner in _ARROW], INK)
    canvas.polygon([at + corner for corner in _ARROW], GOLD)


def draw_legend(canvas: Canvas) -> None:
    words = (
        f"{button_name('confirm')} choose  ·  {button_name('back')} back  ·  {button_name('actions')} actions"
        f"  ·  right stick points, {button_name('click')} clicks"
    )
    strip = FRect(0, 0, 300 + 1.8 * len(words), LEGEND_HEIGHT).move_to(midbottom=canvas.rect.midbottom)
    canvas.frame(strip.inflate(0, 8).move(0, 4), INK, 0, 6)
    canvas.text(words, strip.inflate(-12, 0), _LEGEND, CREAM, "centre")


SHAPES = ("Cross", "Circle", "Square", "Triangle")
"""A PlayStation pad's buttons, whose names are too long for a cap."""


def draw_shape(canvas: Canvas, shape: str, at: Vector2, ground: Colour) -> None:
    for size, colour in ((5.5, INK), (3.7, ground)):
        if shape == "Circle":
            canvas.disc(at, size, colour)
        elif shape == "Square":
            canvas.frame(FRect(0, 0, 1.8 * size, 1.8 * size).move_to(center=at), colour, 0, 0)
        elif shape == "Triangle":
            tip = Vector2(0, 4.8 - 2 * size)
            canvas.polygon([at + (0, 1) + tip.rotate(turn) for turn in (0, 120, 240)], colour)
    if shape == "Cross":
        for turn in (45, 135):
            bar = (Vector2(x, y).rotate(turn) for x, y in ((-6, -0.6), (6, -0.6), (6, 0.6), (-6, 0.6)))
            canvas.polygon([at + corner for corner in bar], INK)
