"""What the players agree before a bout: the pit, the stat lines and the variation."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from typing import Literal

from game.engine.frozen import frozen
from game.rules.common_rolls import NEVER, to_wound
from game.rules.dogs import DOGS
from game.rules.geometry import INCH
from game.rules.melee import Profile
from game.rules.setup import ROWDY, Unplayable, Variant, check_seats, rowdy
from game.rules.squigiators import stat_lines
from game.rules.squigiators.pit import Pit

PLAYERS = range(2, 7)
BOSS_SEAT, SQUIG_SEAT = 0, 1
"""In a duel."""
WALK, CHARGE = 4 * INCH, 8 * INCH
PATIENCE = 10
"""The Big Boss's turns in a row without a fight before the crowd pelts him."""

SQUIG, BIG_BOSS = stat_lines.SQUIG, stat_lines.BIG_BOSS
"""The usual ones. Those in a bout are in its terms."""
ROWDY_SQUIG = stat_lines.rowdy_squig(SQUIG)
BAIT, JABS = 3, 3
"""What a team brings to a Rowdy bout: pieces of bait, and uses of the prod."""

VARIANTS = (
    Variant("hoppers", "Hoppers", "A Big Boss rides each squig, and fights too."),
    Variant("duel", "Duel", "For two: the first seat is a Big Boss on foot."),
    DOGS,
    rowdy("Bait, a prod, and bites that send squigs into walls."),
)

Contest = Literal["squigs", "hoppers", "duel"]


@frozen
class Terms:
    players: int
    level: Pit
    contest: Contest
    squig: Profile
    boss: Profile
    dogs: int = 0
    """For each player to hide."""
    rowdy: bool = False

    def __post_init__(self) -> None:
        check_seats("Squig-iators", self.players, PLAYERS)
        if self.contest == "duel" and self.players != 2:
            raise Unplayable(f"The duel is one Big Boss against one squig: 2 players, not {self.players}.")
        if self.contest == "duel" and self.rowdy:
            raise Unplayable("The duel is Classic only: a Big Boss will not be baited or prodded.")
        if not all(1 <= value <= 10 for value in (*astuple(self.squig), *astuple(self.boss))):
            raise Unplayable("Every number in a stat line is 1 to 10.")
        if to_wound(self.squig.strength, max(self.squig.toughness, self.boss.toughness)) == NEVER:
            raise Unplayable("These squigs are too weak to finish a bout.")
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"Each player hides {max(DOGS.amounts)} dogs at most, not {self.dogs}.")
        self.level.check_marks(self.players)


def agree_terms(players: int, level: Pit, variants: Mapping[str, int], entrants: Sequence[str] = ()) -> Terms:
    if "hoppers" in variants and "duel" in variants:
        raise Unplayable("The duel is fought on foot, so it cannot have Hoppers.")
    contest: Contest = "duel" if "duel" in variants else "hoppers" if "hoppers" in variants else "squigs"
    is_rowdy = ROWDY in variants
    if contest == "duel":
        stat_lines.check_can_wound("Big Boss", level.boss, "squig", level.squig)
    squig = stat_lines.rowdy_squig(level.squig) if is_rowdy else level.squig
    return Terms(players, level, contest, squig, level.boss, variants.get(DOGS.name, 0), is_rowdy)
