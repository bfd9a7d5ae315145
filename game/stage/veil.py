"""What is shown while a place is being painted."""

import math
from itertools import pairwise
from time import perf_counter

from pygame import FRect, Vector2

from game.stage.backdrop import Backdrop
from game.stage.canvas import HEADING, Canvas
from game.stage.comfort import COMFORT
from game.stage.theme import FADED_CREAM, INK, LIVERIES, WOOD

_TURF, _HANDLE, _STEEL = (84, 140, 60), (196, 140, 76), (160, 168, 182)


def draw_veil(canvas: Canvas) -> None:
    """Over the whole of a screen whose backdrop `is_veiled`."""
    canvas.letters_until = math.inf
    canvas.surface.fill(Backdrop.BARE)
    middle = Vector2(canvas.rect.center)
    _draw_raking(canvas, middle - (0, 10), 0 if COMFORT.is_calm else math.sin(4 * perf_counter()))
    with canvas.scenery():
        canvas.text("Raking the ground…", canvas.rect.move(0, 56), HEADING, FADED_CREAM, "centre")


def _draw_raking(canvas: Canvas, at: Vector2, pull: float) -> None:
    """A rake on a plot of earth, under bunting. Plain shapes, since the painters are busy with the ground."""
    string = [at + (28 * knot, -168 - 1.1 * knot * knot) for knot in range(-5, 6)]
    for flag, (left, right) in enumerate(pairwise(string)):
        tip = (left + right) / 2 + (0, 26)
        canvas.polygon([left.lerp(right, 0.1), left.lerp(right, 0.9), tip], LIVERIES[flag % 4].colour)
        canvas.line(left, right, FADED_CREAM, 1.5)
    canvas.frame(FRect(0, 0, 280, 54).move_to(center=at), _TURF, 0, 27)
    canvas.frame(FRect(0, 0, 236, 38).move_to(center=at), WOOD, 0, 19)
    for side in (-1, 1):
        root = at + (124 * side, -10)
        for lean in (-11, 0, 11):
            canvas.polygon([root - (5, 0), root + (lean, abs(lean) / 2 - 28), root + (5, 0)], _TURF)
    head = at + (26 * pull - 20, -22)
    for furrow in range(-1, 2):
        canvas.frame(FRect(at.x - 96 + 8 * abs(furrow), at.y + 10 * furrow - 1, 176, 3), INK, 0, 1)
    canvas.line(head, head + (92 - 10 * pull, -96), _HANDLE, 8)
    for tine in range(-3, 4):
        canvas.line(head + (12 * tine, 0), head + (12 * tine - 4, 24), _STEEL, 4)
    canvas.line(head - (41, 0), head + (41, 0), _STEEL, 8)
