"""Mud and ramps, which a track has under Rowdy rules alone, and the form they have in a level file."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.geometry import INCH, Board, Point, distance
from game.rules.setup import Inches, Misplaced, Unplayable, length_from_inches, point_from_inches

RAMP_LENGTH = 5 * INCH // 2
"""From its foot to its lip."""
MUD_DIAMETERS, RAMP_WIDTHS = (2, 10), (2, 8)
"""The least and the most, in inches."""
MOST_MUD, MOST_RAMPS = 150, 100


class Ramp(NamedTuple):
    """It faces down the track."""

    lip: Point
    """The middle of the edge that a wagon takes off from."""
    width: int

    @property
    def middle(self) -> Point:
        return Point(self.lip.x - RAMP_LENGTH // 2, self.lip.y)

    def gap(self, disc: Disc) -> float:
        """Below zero if the disc overlaps it."""
        x = min(max(disc.centre.x, self.lip.x - RAMP_LENGTH), self.lip.x)
        y = min(max(disc.centre.y, self.lip.y - self.width // 2), self.lip.y + self.width // 2)
        return distance(disc.centre, Point(x, y)) - disc.radius


def check_mud(mud: Sequence[Disc], board: Board, start_line: int) -> None:
    if len(mud) > MOST_MUD:
        raise Unplayable(f"A track holds {MOST_MUD} patches of mud at most.")
    least, most = MUD_DIAMETERS
    for number, (centre, radius) in enumerate(mud, start=1):
        if not least * INCH <= 2 * radius <= most * INCH:
            raise Misplaced.at(f"Mud {number} must be {least} to {most} inches across.", centre)
        if not board.holds(centre, radius) or centre.x - radius < start_line:
            raise Misplaced.at(f"Mud {number} must lie wholly on the track, and past the start line.", centre)


def check_ramps(ramps: Sequence[Ramp], board: Board, course: range, posts: Sequence[Disc]) -> None:
    """`course` runs from the start line to the finish line."""
    if len(ramps) > MOST_RAMPS:
        raise Unplayable(f"A track holds {MOST_RAMPS} ramps at most.")
    least, most = RAMP_WIDTHS
    for number, ramp in enumerate(ramps, start=1):
        (x, y), half = ramp.lip, ramp.width // 2
        if not least * INCH <= ramp.width <= most * INCH:
            raise Misplaced.at(f"Ramp {number} must be {least} to {most} inches wide.", ramp.middle)
        if x not in course or x - RAMP_LENGTH not in course or not half <= y <= board.depth - half:
            raise Misplaced.at(
                f"Ramp {number} must lie wholly on the track, and between the two lines.", ramp.middle
            )
        for place, post in enumerate(posts, start=1):
            if abs(post.centre.x - x) < RAMP_LENGTH + post.radius and ramp.gap(post) < 0:
                reason = f"Ramp {number} overlaps obstacle {place}. Move them apart."
                raise Misplaced.at(reason, ramp.middle, post.centre)


@frozen
class MudEntry:
    x: Inches
    y: Inches
    diameter: Inches = 5

    def patch(self) -> Disc:
        return Disc(point_from_inches(self.x, self.y), length_from_inches("diameter", self.diameter) // 2)


@frozen
class RampEntry:
    x: Inches
    y: Inches
    width: Inches = 3

    def ramp(self) -> Ramp:
        return Ramp(point_from_inches(self.x, self.y), length_from_inches("width", self.width))
