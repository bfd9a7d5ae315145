"""Where things are on the ground plane, which is the field turned to this contest's angle, in inches."""

from random import Random
from typing import Literal

from pygame import FRect, Vector2

from game.rules.geometry import INCH, Board, Point

Side = Literal["top", "right", "bottom", "left"]
SIDES: tuple[Side, ...] = ("top", "right", "bottom", "left")

OGRE_BASE = 20 / 25.4
"""The radius."""


class Arena:
    """The turn and the slack in the wide shot differ in every contest, so pixels cannot be learnt."""

    def __init__(self, board: Board, rng: Random) -> None:
        self.board = board
        quarters = rng.randrange(4)
        self.turn = 90 * quarters + rng.choice((-1, 1)) * rng.uniform(1.5, 8)
        self.corners = [self.plane(corner) for corner in board.corners()]
        self._from_top_left = [self.corners[(place - quarters) % 4] for place in range(4)]
        half = Vector2(max(corner.x for corner in self.corners), max(corner.y for corner in self.corners))
        # Figures stand upright, so the far Ogres need headroom. The near corners need room for their rings.
        snug = FRect(-half.x - 4.2, -half.y - 5.1, 2 * half.x + 8.4, 2 * half.y + 7.7)
        self.wide_shot = snug.scale_by(rng.uniform(1, 1.09))

    def plane(self, point: Point) -> Vector2:
        return (Vector2(point) - self.board.centre()).rotate(self.turn) / INCH

    def point(self, at: Vector2) -> Point:
        x, y = at.rotate(-self.turn) * INCH + self.board.centre()
        return Point(round(x), round(y))

    def on_field(self, at: Vector2, margin: int = 0) -> Vector2:
        """The nearest point of the field."""
        return self.plane(self.board.nearest(self.point(at), margin))

    def stand(self, corner: int) -> Vector2:
        """The middle of an Ogre's base, which just touches his corner."""
        x, y = self.corners[corner].rotate(-self.turn)
        return (
            self.corners[corner] + Vector2(x / abs(x), y / abs(y)).rotate(self.turn).normalize() * OGRE_BASE
        )

    def beside(self, side: Side, share: float, out: float) -> Vector2:
        """A point `out` from a side, and `share` of the way along it, clockwise."""
        start, end = (self._from_top_left[(SIDES.index(side) + step) % 4] for step in (0, 1))
        return start + (end - start) * share + (end - start).normalize().rotate(-90) * out

    def length(self, side: Side) -> float:
        return self.beside(side, 0, 0).distance_to(self.beside(side, 1, 0))

    def way_round(self, corner: int) -> list[Vector2]:
        """From the camp on the top side to a corner. No Ogre may set foot on the field."""
        stand = self.stand(corner)
        past_top_corner = self.beside("top", 1.05 if stand.x > 0 else -0.05, 1.2)
        return [past_top_corner, stand] if stand.y > 0 else [stand]
