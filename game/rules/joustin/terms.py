"""What is agreed before a joust: the lists, and two Orcs who are certain to finish it."""

from collections.abc import Mapping, Sequence

from game.engine.frozen import frozen, replace
from game.rules.dogs import DOGS
from game.rules.geometry import INCH
from game.rules.joustin.lists import FURTHEST, Lists
from game.rules.joustin.orcs import Orc, parse_orc
from game.rules.joustin.rolls import can_unseat, can_wound_on_foot, spear_roll
from game.rules.melee import Profile
from game.rules.setup import ROWDY, Unplayable, check_seats, rowdy

PLAYERS = range(2, 3)
VARIANTS = (DOGS, rowdy("Twice the Wounds, secret aims and guards, and junk to land in."))
WORST_GRUDGE = 3


@frozen
class Terms:
    level: Lists
    orcs: tuple[Orc, ...]
    dogs: int = 0
    """For each Orc to hide."""
    rowdy: bool = False
    grudges: tuple[int, ...] = ()
    """What each Orc adds to his Rowdy tilts for past defeats, if either does."""

    def __post_init__(self) -> None:
        check_seats("Joustin'", self.players, PLAYERS)
        if self.dogs not in (0, *DOGS.amounts):
            raise Unplayable(f"Each Orc hides 0 to {DOGS.amounts[-1]} dogs, not {self.dogs}.")
        if self.grudges and not (self.rowdy and len(self.grudges) == self.players):
            raise Unplayable("Grudges are for Rowdy rules, and there is one for each Orc.")
        if not all(0 <= grudge <= WORST_GRUDGE for grudge in self.grudges):
            raise Unplayable(f"A grudge is 0 to {WORST_GRUDGE}.")
        first, second = self.orcs
        if reason := (_rowdy_stalemate if self.rowdy else stalemate)(first.profile, second.profile):
            raise Unplayable(f"{first.title} against {second.title} might never end: {reason}.")

    def grudge(self, seat: int) -> int:
        return self.grudges[seat] if self.grudges else 0

    @property
    def players(self) -> int:
        return len(self.orcs)

    @property
    def lists(self) -> Lists:
        """As they are ridden. Dogs need the longest, or a territory would fit nowhere but in the middle."""
        return replace(self.level, apart=FURTHEST * INCH) if self.dogs else self.level


def agree_terms(players: int, level: Lists, variants: Mapping[str, int], entrants: Sequence[str]) -> Terms:
    check_seats("Joustin'", players, PLAYERS)
    orcs = tuple(parse_orc(entrant, level.orcs) for entrant in entrants)
    return Terms(level, orcs, variants.get(DOGS.name, 0), ROWDY in variants)


def stalemate(first: Profile, second: Profile) -> str | None:
    """Why a joust could go on for ever, or None if it is certain to end.

    Any fall may be saved and any charge may miss, so it can always come down to plain swords.
    """
    both_ways = ((first, second), (second, first))
    if not any(spear_roll(0, *pair) for pair in both_ways):
        return "neither can wound the other, even with a spear"
    if not any(can_unseat(*pair) for pair in both_ways):
        return "the only one whose spear can wound can never win a tilt"
    if not any(can_wound_on_foot(*pair) for pair in both_ways):
        return "a spear can wound, but on foot neither's sword can"
    return None


def _rowdy_stalemate(first: Profile, second: Profile) -> str | None:
    """Somebody always falls off, and the junk may run out."""
    can_end = can_wound_on_foot(first, second) or can_wound_on_foot(second, first)
    return None if can_end else "neither's sword can wound the other"
