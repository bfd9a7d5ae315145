"""What the players agree before a match: the field, the stat lines and the alternative rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from game.rules.dogs import DOGS
from game.rules.geometry import millimetres
from game.rules.git_tossing.field import Field
from game.rules.setup import ROWDY, Unplayable, Variant, rowdy

PLAYERS = range(2, 5)
ROUNDS = 3
GIT_BASE = millimetres(20)
"""The diameter."""

VARIANTS = (
    Variant(
        "series",
        "Series",
        "Each winner gains an advantage.",
        (2, 3, 4, 5),
        "First to {}",
    ),
    Variant("dwarfs", "Dwarf tossing", "Heavier, tougher, and keen to leave the field."),
    Variant("obstacles", "Obstacles", "Everyone places rocks, pits and briars first."),
    Variant(
        "honest-guess", "Honest guess", "A guess that is too long falls short too.", is_part_of_rowdy=True
    ),
    DOGS,
    rowdy("Wind, skids, a cannon and a bent referee."),
)


@dataclass(frozen=True)
class OgreStats:
    strength: int
    leadership: int


@dataclass(frozen=True)
class GitStats:
    kind: Literal["gnoblar", "dwarf"]
    toughness: int
    leadership: int
    weight: int = 0
    """Dice taken off the range roll."""
    wilful: bool = False
    """Obeys only when he fails his Stupidity test, and otherwise makes for the nearest edge."""


OGRE = OgreStats(strength=4, leadership=7)
GNOBLAR = GitStats("gnoblar", toughness=3, leadership=5)
DWARF = GitStats("dwarf", toughness=4, leadership=9, weight=1, wilful=True)


@dataclass(frozen=True)
class Terms:
    players: int
    level: Field
    ogre: OgreStats
    git: GitStats
    first_to: int
    """Contests needed to win. 1 is a single contest, which may be shared."""
    obstacles: bool
    honest_guess: bool
    dogs: int = 0
    """Stray dogs for each Ogre to hide, in every contest."""
    rowdy: bool = False

    def __post_init__(self) -> None:
        if self.players not in PLAYERS:
            raise Unplayable(f"Git Tossing is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {self.players}.")
        if not 0 <= self.git.weight < self.ogre.strength <= 10:
            raise Unplayable("An Ogre's Strength must be above the git's weight, and 10 at most.")
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"Each Ogre hides {DOGS.amounts[-1]} dogs at most, not {self.dogs}.")


def agree_terms(
    players: int, level: Field, variants: Mapping[str, int], entrants: Sequence[str] = ()
) -> Terms:
    return Terms(
        players,
        level,
        OGRE,
        DWARF if "dwarfs" in variants else GNOBLAR,
        first_to=variants.get("series", 1),
        obstacles="obstacles" in variants,
        honest_guess="honest-guess" in variants or ROWDY in variants,
        dogs=variants.get(DOGS.name, 0),
        rowdy=ROWDY in variants,
    )
