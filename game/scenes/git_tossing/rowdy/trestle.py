"""The referee's table, where the sacks are set down. It is as long as there are Ogres."""

from pygame import FRect, Vector2

from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import Colour

HEIGHT, PLACE = 2.0, 2.6
"""In inches: the height that the table and the sacks are drawn to, and the width of each sack's place."""


def draw_trestle(canvas: Canvas, top: FRect, alpha: float = 1, phase: float = 0) -> None:
    """`top` is what must be table. Scales and a candle stand at its ends, and its feet on the lower edge."""
    places = min(max(round(top.w / top.h * HEIGHT / PLACE), 2), 4)
    table = figures.sprite(f"trestle-{places}", "idle", phase, height=top.h * canvas.unit)
    for sprite in (figures.cast_shadow(table), table):
        canvas.sprite(sprite, Vector2(top.midbottom), alpha)


def draw_sack(canvas: Canvas, holds: str, at: Vector2, inch: float, colour: Colour, alpha: float) -> None:
    """What it `holds` is "sack" until it has been opened."""
    pose = "idle" if holds == "sack" else holds
    sack = figures.sprite("sack", pose, height=HEIGHT * inch * canvas.unit, colour=colour)
    canvas.sprite(sack, at, alpha)
