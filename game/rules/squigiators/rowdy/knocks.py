"""Squigs sent flying: physics says where they go and what they hit, and a die says whether it hurt."""

from typing import Literal, NamedTuple

from game.engine.dice import Roll, at_least
from game.engine.frozen import frozen
from game.engine.questions import Query
from game.rules.contact import Disc, Walls
from game.rules.geometry import INCH
from game.rules.squigiators.fight import fall
from game.rules.squigiators.rowdy.events import Slammed, Tumbled
from game.rules.squigiators.state import PitTable, State

KNOCK = 6 * INCH
"""How far each bite that hits sends a squig, if nothing is in the way."""
MOST_KNOCKS = 3
"""Further hits send it no further. Any faster, and it could pass through a pillar."""
HARD_ENOUGH = INCH
"""A crash with less force than this is only a bump."""
CRUNCHING = 4 * INCH
"""Stone that is hit with this force takes two wounds."""
SLAM = "slam"
"""The purpose of the roll. Its `figure` is the seat of the squig that it is against."""

Cause = Literal["wall", "post", "body", "puffball"]
HURTS_ON: dict[Cause, int] = {"wall": 2, "post": 2, "body": 4, "puffball": 5}


class Kick(NamedTuple):
    seat: int
    heading: float
    length: int


@frozen
class Tumble(Query[Tumbled]):
    """Set some squigs sliding, and let them all come to rest."""

    answer_kind = Tumbled

    walls: Walls
    bases: tuple[tuple[int, Disc], ...]
    """By seat."""
    kicks: tuple[Kick, ...]


def knock_back(hits: int) -> int:
    return min(hits, MOST_KNOCKS) * KNOCK


def tumble_of(state: State, *kicks: Kick) -> Tumble:
    """The bases go in the order of play, so that no tie in the physics is settled by seat."""
    bases = tuple((seat, state.base(seat)) for seat in state.order if seat not in state.fallen)
    return Tumble(state.pit.walls(), bases, kicks)


class Injury(NamedTuple):
    cause: Cause
    wounds: int = 1

    def gravity(self) -> int:
        return self.wounds * (7 - HURTS_ON[self.cause])


def injuries(tumbled: Tumbled, by: int, stung: tuple[int, ...] = ()) -> dict[int, Injury]:
    """The worst that befell each squig. The biter sees it coming, and is never hurt."""
    worst = dict.fromkeys(stung, Injury("puffball"))
    for _, seat, into, force in tumbled.crashes:
        if seat != by and force >= HARD_ENOUGH:
            injury = Injury(into, 2 if into != "body" and force >= CRUNCHING else 1)
            worst[seat] = max(worst.get(seat, injury), injury, key=Injury.gravity)
    return worst


def send_flying(table: PitTable, by: int, *kicks: Kick, stung: tuple[int, ...] = ()) -> None:
    """Each squig rolls once at most, and the last one standing not at all."""
    tumbled = table.measure(tumble_of(table.state, *kicks))
    for seat, (cause, wounds) in injuries(tumbled, by, stung).items():
        if not table.state.enemies(seat):
            return
        is_hurt = table.passes(Roll(SLAM, by, figure=seat, target=at_least(HURTS_ON[cause])))
        left = max(0, table.state.fighters[seat].wounds - wounds * is_hurt)
        table.tell(Slammed(seat, cause, left, by))
        if not left:
            fall(table, seat)
