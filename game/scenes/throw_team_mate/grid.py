"""Where the squares are on the ground plane, whose origin is the pitch's top left corner, in inches."""

import math

from pygame import FRect, Vector2

from game.rules.throw_team_mate.pitch import LENGTH, WIDTH, Square

SQUARE = 2.0
PITCH = FRect(0, 0, LENGTH * SQUARE, WIDTH * SQUARE)
WIDE_SHOT = FRect(-1.5, -4.6, PITCH.w + 5, PITCH.h + 7)


def middle(square: Square) -> Vector2:
    return (Vector2(square) + (0.5, 0.5)) * SQUARE


def square_under(at: Vector2) -> Square:
    """It may be off the pitch."""
    return Square(math.floor(at.x / SQUARE), math.floor(at.y / SQUARE))
