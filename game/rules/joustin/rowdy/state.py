"""The state of a Rowdy joust. All of it is public: a plan enters it only once it has been revealed."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.frozen import frozen, replace
from game.engine.table import Table
from game.rules.joustin import state as classic
from game.rules.joustin.rolls import SEATS
from game.rules.joustin.rowdy.junk import Pile
from game.rules.joustin.terms import Terms
from game.rules.melee import Profile

WOUNDS_TIMES = 2
NEW_SHIELD, WORST_SHIELD = 5, 3
"""Even the worst outweighs a boar's help, so that the obvious aim is never simply the right one."""
LOUDEST = 4
REMEMBERED = 6
"""Passes."""


class Zone(StrEnum):
    HEAD = "head"
    BELLY = "belly"
    BOOTS = "boots"


class Move(StrEnum):
    CHOP = "chop"
    WALLOP = "wallop"
    BOOT = "boot"


class Breath(StrEnum):
    """What he does with his warcry."""

    HOLD = "hold"
    SHOUT = "shout"


class Showing(NamedTuple):
    """What one Orc was seen to do in one pass."""

    favoured: Zone
    aim: Zone
    guard: Zone


@frozen
class RowdyState(classic.State):
    grips: tuple[int, ...] = ()
    """With none left he is off his boar."""
    shields: tuple[int, ...] = (NEW_SHIELD, NEW_SHIELD)
    """What each takes off a tilt that it meets."""
    lungs: tuple[int, ...] = ()
    """What each warcry would add to a tilt. 0 once it is spent."""
    piles: tuple[Pile, ...] = ()
    favoured: tuple[Zone, ...] = ()
    """The aim that each boar's way of running helps in this pass."""
    seen: tuple[tuple[Showing, ...], ...] = ()
    """The last few passes, the latest last."""
    spots: tuple[int, ...] = ()
    """The x of each Orc on foot."""
    next_up: int | None = None
    """Whose turn on foot is next. None leaves it to Initiative."""
    exposed: tuple[bool, ...] = (False, False)
    """Every blow hits him, until his own next turn."""
    has_booted: tuple[bool, ...] = (False, False)
    """In his last turn."""

    def profile(self, seat: int) -> Profile:
        return _fortified(self.terms.orcs[seat].profile)

    def way_back(self, seat: int) -> int:
        """The way along the lists that a blow would send him."""
        if self.is_mounted:
            return 1 if self.riders[seat].x > self.riders[1 - seat].x else -1
        return 1 if self.spots[seat] > self.spots[1 - seat] else -1


RowdyTable = Table[RowdyState]


@cache
def _fortified(line: Profile) -> Profile:
    return replace(line, wounds=line.wounds * WOUNDS_TIMES)


def full_grip(orc: Profile) -> int:
    return orc.toughness


def opening_state(terms: Terms) -> RowdyState:
    plain = classic.opening_state(terms)
    return RowdyState(
        terms,
        tuple(wounds * WOUNDS_TIMES for wounds in plain.wounds),
        plain.riders,
        pack=plain.pack,
        grips=tuple(full_grip(orc.profile) for orc in terms.orcs),
        lungs=tuple(min(LOUDEST, 1 + terms.grudge(seat)) for seat in SEATS),
    )
