"""What the players agree before a match: the field, the stat lines and the alternative rules."""

from collections.abc import Mapping, Sequence

from game.engine.frozen import frozen
from game.rules.dogs import DOGS
from game.rules.geometry import millimetres
from game.rules.git_tossing.field import Field
from game.rules.git_tossing.stats import DWARF as DWARF
from game.rules.git_tossing.stats import GNOBLAR as GNOBLAR
from game.rules.git_tossing.stats import OGRE as OGRE
from game.rules.git_tossing.stats import GitStats as GitStats
from game.rules.git_tossing.stats import OgreStats as OgreStats
from game.rules.git_tossing.stats import check_lift
from game.rules.setup import ROWDY, Unplayable, Variant, check_seats, rowdy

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


@frozen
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
        check_seats("Git Tossing", self.players, PLAYERS)
        if not 0 <= self.git.weight < self.ogre.strength <= 10:
            raise Unplayable("An Ogre's Strength must be above the git's weight, and 10 at most.")
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"Each Ogre hides {DOGS.amounts[-1]} dogs at most, not {self.dogs}.")

    @property
    def has_own_stats(self) -> bool:
        return self.ogre != OGRE or self.git not in (GNOBLAR, DWARF)


def agree_terms(
    players: int, level: Field, variants: Mapping[str, int], entrants: Sequence[str] = ()
) -> Terms:
    git = level.dwarf if "dwarfs" in variants else level.git
    check_lift(level.ogre, git)
    return Terms(
        players,
        level,
        level.ogre,
        git,
        first_to=variants.get("series", 1),
        obstacles="obstacles" in variants,
        honest_guess="honest-guess" in variants or ROWDY in variants,
        dogs=variants.get(DOGS.name, 0),
        rowdy=ROWDY in variants,
    )
