"""Things thrown into the pit: bait that draws squigs to it, and puffballs that blow them about."""

from game.rules.common_rolls import scatter
from game.rules.geometry import INCH, Point, distance, heading, moved
from game.rules.squigiators.rowdy.events import Gobbled, Lobbed
from game.rules.squigiators.rowdy.knocks import Kick, send_flying
from game.rules.squigiators.rowdy.questions import Lob, is_open_floor
from game.rules.squigiators.state import PitTable, State

STRAY = INCH
"""How far from its mark anything thrown comes down."""
SCENT = 8 * INCH
MOUTHFUL = INCH + INCH // 10
"""From a squig's middle: a little more than a base, so that no squig can hide bait by standing on it."""
BURST, BLAST = 4 * INCH, 8 * INCH
"""A puffball catches those within the first, and throws them the second."""


def lob(table: PitTable, seat: int, thrown: Lob) -> None:
    """What would stray off the open floor bounces back on to its mark."""
    at = moved(thrown.at, scatter(table, seat, None), STRAY)
    at = at if is_open_floor(table.state.pit, at) else thrown.at
    is_bait = thrown.missile == "bait"
    table.tell(Lobbed(seat, thrown.missile, at, table.state.fighters[seat].bait - is_bait))
    if not is_bait and (kicks := blown_from(table.state, at)):
        send_flying(table, seat, *kicks, stung=tuple(kick.seat for kick in kicks))


def blown_from(state: State, at: Point) -> list[Kick]:
    """Nearest first."""
    away = {seat: distance(at, state.position(seat)) for seat in state.standing()}
    caught = sorted((seat for seat in away if away[seat] <= BURST), key=away.__getitem__)
    return [Kick(seat, heading(at, state.position(seat)), BLAST) for seat in caught]


def scented(state: State, seat: int, within: int = SCENT) -> Point | None:
    """The nearest bait, if it is near enough."""
    here = state.position(seat)
    nearest = min(state.baits, key=lambda bait: distance(here, bait), default=None)
    return nearest if nearest and distance(here, nearest) <= within else None


def gobble(table: PitTable, seat: int) -> bool:
    """Returns whether there was anything to eat."""
    state = table.state
    if bait := scented(state, seat, MOUTHFUL):
        table.tell(Gobbled(seat, bait, min(state.fighters[seat].wounds + 1, state.terms.squig.wounds)))
    return bait is not None
