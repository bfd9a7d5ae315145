"""What is drawn over every scene while a pad is in use: its pointer, and a line on its buttons."""

from pygame import FRect, Vector2

from game.stage.canvas import Canvas, Style
from game.stage.hints import button_name
from game.stage.theme import CREAM, GOLD, INK

_ARROW = ((0, 0), (0, 24), (6, 19), (10, 28), (15, 26), (11, 17), (18, 17))
_LEGEND = Style("bold", 13)


def draw_pointer(canvas: Canvas, at: Vector2) -> None:
    canvas.polygon([at + Vector2(corner) * 1.3 - (2, 4.5) for corner in _ARROW], INK)
    canvas.polygon([at + corner for corner in _ARROW], GOLD)


def draw_legend(canvas: Canvas) -> None:
    words = (
        f"{button_name('confirm')} choose  ·  {button_name('back')} back  ·  {button_name('actions')} actions"
        f"  ·  right stick points, {button_name('click')} clicks"
    )
    strip = FRect(0, 0, 300 + 1.8 * len(words), 18).move_to(midbottom=canvas.rect.midbottom)
    canvas.frame(strip.inflate(0, 8).move(0, 4), INK, 0, 6)
    canvas.text(words, strip.inflate(-12, 0), _LEGEND, CREAM, "centre")
