"""The ground plane of a game that neither turns nor shifts its board: the rules' points, in inches."""

from pygame import Vector2

from game.rules.geometry import INCH, Point


def plane(point: Point) -> Vector2:
    return Vector2(point) / INCH


def point_of(at: Vector2) -> Point:
    return Point(round(at.x * INCH), round(at.y * INCH))
