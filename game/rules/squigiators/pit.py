"""The pit: its wall, its pillars, the marks that fighters start on, and its form in a level file."""

from functools import cached_property
from typing import Literal

from game.engine.frozen import frozen
from game.rules.contact import SKIN, Disc, Walls
from game.rules.geometry import INCH, Board, Point, inches, moved
from game.rules.melee import Profile
from game.rules.near_pairs import near_pairs
from game.rules.setup import Inches, Level, Misplaced, Unplayable, length_from_inches, point_from_inches
from game.rules.squigiators.stat_lines import BIG_BOSS, SQUIG, BossEntry, SquigEntry, check_stat_lines

BASE = INCH // 2
"""The radius of every fighter's base."""
NARROWEST, WIDEST = 36, 72
THINNEST_PILLAR, THICKEST_PILLAR = 1, 6
MOST_PILLARS = 150
ELBOW_ROOM = 2 * INCH
"""The least gap between solid things. With it, all the floor can be reached and there is nowhere to wedge."""

Shape = Literal["square", "round"]


@frozen
class Pit(Level):
    shape: Shape
    across: int
    pillars: tuple[Disc, ...]
    squig: Profile = SQUIG
    boss: Profile = BIG_BOSS

    def __post_init__(self) -> None:
        super().__post_init__()
        if not NARROWEST * INCH <= self.across <= WIDEST * INCH:
            raise Unplayable(f"A pit is {NARROWEST} to {WIDEST} inches across, not {self.across / INCH:g}.")
        if len(self.pillars) > MOST_PILLARS:
            raise Unplayable(f"A pit holds {MOST_PILLARS} pillars at most.")
        check_stat_lines(self.squig, self.boss)
        walls, behind = self.walls(), {}
        for number, pillar in enumerate(self.pillars, start=1):
            if not THINNEST_PILLAR * INCH <= 2 * pillar.radius <= THICKEST_PILLAR * INCH:
                reason = f"Pillar {number} must be {THINNEST_PILLAR} to {THICKEST_PILLAR} inches thick."
                raise Misplaced.at(reason, pillar.centre)
            if (gap := walls.gap_to_edge(pillar)) < 0:
                raise Misplaced.at(f"Pillar {number} is not wholly inside the pit.", pillar.centre)
            behind[(number - 1,)] = gap
        gaps: list[tuple[tuple[int, ...], float]] = [
            *near_pairs(self.pillars, ELBOW_ROOM).items(),
            *behind.items(),
        ]
        if gaps:
            self._check_gap(*min(gaps, key=lambda pair: pair[1]))

    def _check_gap(self, places: tuple[int, ...], gap: float) -> None:
        """Between two pillars, or between one and the wall."""
        if gap >= ELBOW_ROOM:
            return
        first, last = places[0] + 1, places[-1] + 1
        pair = f"Pillar {first} and the wall" if first == last else f"Pillars {first} and {last}"
        fault = "overlap" if gap < 0 else f"are {inches(int(gap) // 10 * 10)} apart"
        raise Misplaced.at(
            f"{pair} {fault}. Leave {inches(ELBOW_ROOM)}: "
            "a narrower gap can wedge a squig, or cut the pit in two.",
            *(self.pillars[place].centre for place in places),
        )

    @property
    def has_own_stat_lines(self) -> bool:
        return (self.squig, self.boss) != (SQUIG, BIG_BOSS)

    @property
    def board(self) -> Board:
        return Board(self.across, self.across)

    def walls(self) -> Walls:
        return self._walls

    @cached_property
    def _walls(self) -> Walls:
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
                    reason = f"With {players} players, somebody would start on pillar {number}."
                    raise Misplaced.at(f"{reason} Move it off the mark.", pillar.centre)


@frozen
class PillarEntry:
    x: Inches
    y: Inches
    diameter: Inches = 2.5


@frozen
class PitFile:
    """A pit as a person writes it, in inches from its top left."""

    name: str
    blurb: str = ""
    shape: Shape = "square"
    across: Inches = NARROWEST
    pillars: tuple[PillarEntry, ...] = ()
    squig: SquigEntry = SquigEntry()
    boss: BossEntry = BossEntry()

    def level(self) -> Pit:
        pillars = tuple(
            Disc(
                point_from_inches(entry.x, entry.y),
                length_from_inches("diameter", entry.diameter) // 2,
            )
            for entry in self.pillars
        )
        across = length_from_inches("across", self.across)
        return Pit(
            self.name, self.blurb, self.shape, across, pillars, self.squig.profile(), self.boss.profile()
        )
