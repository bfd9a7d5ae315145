"""The lists: the flat land that a joust is ridden on, and the form it has in a level file.

The origin is their middle, and the boars run along x, each in its own lane.
"""

from functools import lru_cache
from typing import Literal

from game.engine.frozen import frozen
from game.rules.geometry import INCH, Point
from game.rules.joustin.orcs import DEFAULT_RANK, RANKS, STAT_RANGE, Orc, Rank, parse_orc
from game.rules.melee import Profile
from game.rules.setup import Inches, Level, Unplayable, length_from_inches
from game.rules.spelling import folded

BOAR_BASE = 2 * INCH
"""The diameter."""
LANE = INCH // 2
"""From the middle line to each lane."""
NEAREST, FURTHEST = 10, 20
MOST_ORCS = 20
STAT_KEYS = ("weapon_skill", "strength", "toughness", "wounds", "initiative", "attacks")

Ground = Literal["meadow", "quarry", "bog"]


@frozen
class Lists(Level):
    apart: int
    """Between the boars' bases when a pass begins."""
    ground: Ground
    orcs: tuple[Orc, ...] = ()
    """Its own. The first two ride unless others are picked."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not NEAREST * INCH <= self.apart <= FURTHEST * INCH:
            raise Unplayable(
                f"The Orcs start {NEAREST} to {FURTHEST} inches apart, not {self.apart / INCH:g}."
            )
        _check_count(len(self.orcs))
        for number, orc in enumerate(self.orcs):
            if reason := _name_refusal(orc.own_name, self.orcs[:number]):
                raise Unplayable(f"Orc {number + 1}: {reason}")

    def end(self, seat: int, on_left: bool) -> Point:
        """Where a boar stands to begin a pass."""
        return lane_end(self.apart, seat, on_left)


@lru_cache
def lane_end(apart: int, seat: int, on_left: bool) -> Point:
    return Point((apart + BOAR_BASE) // 2 * (-1 if on_left else 1), -LANE if seat else LANE)


def _check_count(orcs: int) -> None:
    if orcs > MOST_ORCS:
        raise Unplayable(f"A level brings {MOST_ORCS} Orcs at most, not {orcs}.")


def _name_refusal(name: str, earlier: tuple[Orc, ...]) -> str | None:
    """He is picked by his name, perhaps in a list with commas, so it must mean nobody else."""
    if "," in name or not any(map(str.isalpha, name)):
        return "His `name` needs a letter, and may have no comma."
    if any(folded(name) == folded(other.name) for other in earlier):
        return f"Another Orc is already called {name!r}."
    try:
        parse_orc(name)
    except Unplayable:
        return None
    return f"{name!r} is a rank. Give him a `name` of his own."


@frozen
class OrcEntry:
    """A figure that is left out is his rank's."""

    name: str
    rank: Rank = DEFAULT_RANK
    savage: bool = False
    weapon_skill: int | None = None
    strength: int | None = None
    toughness: int | None = None
    wounds: int | None = None
    initiative: int | None = None
    attacks: int | None = None

    @property
    def stats(self) -> tuple[int, ...]:
        pairs = zip((getattr(self, key) for key in STAT_KEYS), RANKS[self.rank].stats, strict=True)
        return tuple(usual if given is None else given for given, usual in pairs)

    def orc(self) -> Orc:
        for key, value in zip(STAT_KEYS, self.stats, strict=True):
            if value not in STAT_RANGE:
                raise Unplayable(f"`{key}` is {STAT_RANGE[0]} to {STAT_RANGE[-1]}, not {value}.")
        return Orc(Profile(*self.stats), self.rank, self.savage, " ".join(self.name.split()))


@frozen
class ListsFile:
    """The lists as a person writes them, in inches."""

    name: str
    blurb: str = ""
    apart: Inches = 12
    ground: Ground = "meadow"
    orcs: tuple[OrcEntry, ...] = ()

    def level(self) -> Lists:
        _check_count(len(self.orcs))
        orcs = []
        for number, entry in enumerate(self.orcs, 1):
            try:
                orcs.append(entry.orc())
            except Unplayable as reason:
                raise Unplayable(f"Orc {number}: {reason}") from None
        return Lists(self.name, self.blurb, length_from_inches("apart", self.apart), self.ground, tuple(orcs))


STANDARD_LISTS = ListsFile("The lists").level()
