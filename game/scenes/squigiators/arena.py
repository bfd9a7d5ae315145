"""Where things are on the ground plane, which has the middle of the pit as its origin, in inches."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.rules.geometry import INCH, Point
from game.rules.squigiators.pit import Pit

FLARE, RISE = 1.2, 1.0
"""The rim is this much wider than the floor, and this far up the screen, so that the far wall shows."""
COPING = 0.9
TORCH_BEARINGS = (22, 68, 112, 158, 202, 248, 292, 338)


@dataclass(frozen=True)
class Arena:
    pit: Pit

    @property
    def half(self) -> float:
        return self.pit.across / INCH / 2

    def wide_shot(self, headroom: float = 0) -> FRect:
        side = 2 * self.half + 9.6
        return FRect(-self.half - 4.8, -self.half - 5.9 - headroom, side, side + headroom)

    def plane(self, point: Point) -> Vector2:
        return (Vector2(point) - self.pit.board.centre()) / INCH

    def point(self, at: Vector2) -> Point:
        x, y = at * INCH + self.pit.board.centre()
        return Point(round(x), round(y))

    def outline(self, bearing: float, out: float = 0) -> Vector2:
        """On the pit's shape, grown by `out`, in that direction from the middle."""
        way = Vector2(1, 0).rotate(bearing)
        return way * (self.half + out) / (1 if self.pit.shape == "round" else max(abs(way.x), abs(way.y)))

    def rim(self, bearing: float, out: float = 0) -> Vector2:
        return self.outline(bearing, FLARE + out) - (0, RISE)

    def stand(self, bearing: float, row: float = 0) -> Vector2:
        """A place to watch from. Figures stand up the screen, so the near side keeps further back."""
        nearness = max(0, self.outline(bearing).y / self.half)
        return self.rim(bearing, COPING + 0.7 + 1.3 * nearness**3 + 1.7 * row)

    def torches(self) -> list[Vector2]:
        return [self.rim(bearing, COPING / 2) for bearing in TORCH_BEARINGS]

    def bearings(self, pitch: float, out: float = 0) -> list[float]:
        """Once round, about `pitch` apart along the outline, with one on each corner of a square."""
        if self.pit.shape == "round":
            count = round(6.283 * (self.half + out) / pitch)
            return [360 * each / count for each in range(count)]
        count = round(2 * (self.half + out) / pitch)
        side = [Vector2(1, 2 * each / count - 1).as_polar()[1] for each in range(count)]
        return [90 * quarter + bearing for quarter in range(4) for bearing in side]
