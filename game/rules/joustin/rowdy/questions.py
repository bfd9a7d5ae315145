"""The two choices of a Rowdy joust, and its query to physics."""

from itertools import product

from game.engine.frozen import frozen
from game.engine.questions import Pick, Query
from game.rules.joustin.rowdy.events import Flung
from game.rules.joustin.rowdy.junk import Pile
from game.rules.joustin.rowdy.state import Breath, Move, RowdyState, Zone

HARDEST = 6
"""No blow flings an Orc with more force than this."""


@frozen
class Plan(Pick[tuple[Zone, Zone, Breath]]):
    """Where to aim, where to guard, and whether to spend the warcry."""

    tag = "plan"
    secret = True


@frozen
class Brawl(Pick[tuple[Move, Breath]]):
    tag = "brawl"


@frozen
class Fling(Query[Flung]):
    answer_kind = Flung
    seat: int
    x: int
    way: int
    struck: Zone | None
    """Where the spear took him. None for a boot."""
    force: int
    """1 to `HARDEST`."""
    piles: tuple[Pile, ...]
    fence: int


def plan_question(state: RowdyState, seat: int) -> Plan:
    return Plan(seat, tuple(product(Zone, Zone, _breaths(state, seat))))


def brawl_question(state: RowdyState, seat: int) -> Brawl:
    """Never two boots running, so that swords are certain to end it."""
    swings = tuple(product((Move.CHOP, Move.WALLOP), _breaths(state, seat)))
    return Brawl(seat, swings if state.has_booted[seat] else (*swings, (Move.BOOT, Breath.HOLD)))


def _breaths(state: RowdyState, seat: int) -> tuple[Breath, ...]:
    return tuple(Breath) if state.lungs[seat] else (Breath.HOLD,)
