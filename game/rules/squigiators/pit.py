"""The pit: its wall, its pillars, the marks that fighters start on, and its form in a level file."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from game.rules.contact import SKIN, Disc, Walls
from game.rules.geometry import INCH, Board, Point, inches, moved
from game.rules.setup import Level, Unplayable, length_from_inches

BASE = INCH // 2
"""The radius of every fighter's base."""
NARROWEST, WIDEST = 36, 60
THINNEST_PILLAR, THICKEST_PILLAR = 1, 6
MOST_PILLARS = 24
ELBOW_ROOM = 2 * INCH
"""The least gap between solid things. With it, all the floor can be reached and there is nowhere to wedge."""

Shape = Literal["square", "round"]


@dataclass(frozen=True)
class Pit(Level):
    shape: Shape
    across: int
    pillars: tuple[Disc, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not NARROWEST * INCH <= self.across <= WIDEST * INCH:
            raise Unplayable(f"A pit is {NARROWEST} to {WIDEST} inches across, not {self.across / INCH:g}.")
        if len(self.pillars) > MOST_PILLARS:
            raise Unplayable(f"A pit holds {MOST_PILLARS} pillars at most.")
        numbered = list(enumerate(self.pillars, start=1))
        for number, pillar in numbered:
            if not THINNEST_PILLAR * INCH <= 2 * pillar.radius <= THICKEST_PILLAR * INCH:
                raise Unplayable(
                    f"Pillar {number} must be {THINNEST_PILLAR} to {THICKEST_PILLAR} inches thick."
                )
            if self.walls().gap_to_edge(pillar) < 0:
                raise Unplayable(f"Pillar {number} is not wholly inside the pit.")
        between = {
            f"Pillars {a} and {b}": one.gap(other) for (a, one), (b, other) in combinations(numbered, 2)
        }
        behind = {
            f"Pillar {number} and the wall": self.walls().gap_to_edge(each) for number, each in numbered
        }
        _check_gaps(between | behind)

    @property
    def board(self) -> Board:
        return Board(self.across, self.across)

    def walls(self) -> Walls:
        return Walls(self.board, self.shape == "round", self.pillars)

    def marks(self, players: int) -> tuple[Point, ...]:
        """Evenly spaced on the largest circle that fits, clockwise from the left."""
        radius = self.across // 2 - BASE - SKIN
        return tuple(
            moved(self.board.centre(), 180 + 360 * mark / players, radius) for mark in range(players)
        )

    def check_marks(self, players: int) -> None:
        for mark in self.marks(players):
            for number, pillar in enumerate(self.pillars, start=1):
                if pillar.gap(Disc(mark, BASE)) < SKIN:
                    raise Unplayable(f"With {players} players, somebody would start on pillar {number}.")


def _check_gaps(gaps: dict[str, float]) -> None:
    if not gaps:
        return
    pair = min(gaps, key=gaps.__getitem__)
    if gaps[pair] < 0:
        raise Unplayable(f"{pair} overlap.")
    if gaps[pair] < ELBOW_ROOM:
        raise Unplayable(
            f"{pair} are {inches(int(gaps[pair]) // 10 * 10)} apart. Leave {inches(ELBOW_ROOM)}: "
            "a narrower gap can wedge a squig, or cut the pit in two."
        )


@dataclass(frozen=True)
class PillarEntry:
    x: float
    y: float
    diameter: float = 2.5


@dataclass(frozen=True)
class PitFile:
    """A pit as a person writes it, in inches from its top left."""

    name: str
    blurb: str = ""
    shape: Shape = "square"
    across: float = NARROWEST
    pillars: tuple[PillarEntry, ...] = ()

    def level(self) -> Pit:
        pillars = tuple(
            Disc(
                Point(length_from_inches("x", entry.x), length_from_inches("y", entry.y)),
                length_from_inches("diameter", entry.diameter) // 2,
            )
            for entry in self.pillars
        )
        return Pit(self.name, self.blurb, self.shape, length_from_inches("across", self.across), pillars)
