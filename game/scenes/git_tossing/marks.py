"""The two ends of a toss, marked on the screen. They are sized in layout units, so they measure nothing."""

from pygame import Vector2

from game.stage.canvas import Canvas
from game.stage.theme import GOLD, INK, Colour


def draw_corner(canvas: Canvas, at: Vector2) -> None:
    """A near Ogre's own body hides the corner that everything is measured from."""
    canvas.disc(at, 7, INK)
    canvas.disc(at, 5, GOLD)


def draw_cross(canvas: Canvas, at: Vector2, colour: Colour) -> None:
    canvas.ring(at, 13, colour, 3)
    for way in range(0, 360, 90):
        canvas.line(at + Vector2(7, 0).rotate(way), at + Vector2(20, 0).rotate(way), colour, 2.5)
