"""The lists: the flat land that a joust is ridden on, and the form it has in a level file.

The origin is their middle, and the boars run along x, each in its own lane.
"""

from dataclasses import dataclass
from typing import Literal

from game.rules.geometry import INCH, Point
from game.rules.setup import Level, Unplayable, length_from_inches

BOAR_BASE = 2 * INCH
"""The diameter."""
LANE = INCH // 2
"""From the middle line to each lane."""
NEAREST, FURTHEST = 10, 20

Ground = Literal["meadow", "quarry", "bog"]


@dataclass(frozen=True)
class Lists(Level):
    apart: int
    """Between the boars' bases when a pass begins."""
    ground: Ground

    def __post_init__(self) -> None:
        super().__post_init__()
        if not NEAREST * INCH <= self.apart <= FURTHEST * INCH:
            raise Unplayable(
                f"The Orcs start {NEAREST} to {FURTHEST} inches apart, not {self.apart / INCH:g}."
            )

    def end(self, seat: int, on_left: bool) -> Point:
        """Where a boar stands to begin a pass."""
        return Point((self.apart + BOAR_BASE) // 2 * (-1 if on_left else 1), -LANE if seat else LANE)


@dataclass(frozen=True)
class ListsFile:
    """The lists as a person writes them, in inches."""

    name: str
    blurb: str = ""
    apart: float = 12
    ground: Ground = "meadow"

    def level(self) -> Lists:
        return Lists(self.name, self.blurb, length_from_inches("apart", self.apart), self.ground)


STANDARD_LISTS = ListsFile("The lists").level()
