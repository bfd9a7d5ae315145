"""How a Festival stands."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.frozen import frozen, replace
from game.engine.nesting import Guest
from game.engine.table import Table
from game.rules.festival.disciplines import DECIDER, DISCIPLINES
from game.rules.festival.programme import Fixture
from game.rules.festival.terms import Terms

POINT = 12
"""Points are kept in twelfths, which two, three or four tied tribes can share exactly."""
OPENING_TEETH = 5


class Phase(Enum):
    OPENING = auto()
    BETWEEN = auto()
    """The next event has yet to be announced, or after the last, the teeth to be counted."""
    EVENT = auto()
    RECKONED = auto()
    DECIDER = auto()
    OVER = auto()


class Bet(NamedTuple):
    on: int
    stake: int


@frozen
class State:
    terms: Terms
    points: tuple[int, ...]
    teeth: tuple[int, ...]
    wins: tuple[int, ...]
    bets: tuple[Bet | None, ...]
    reached: tuple[int, ...]
    """In this event: the higher, the better placed. In a knock-out, it is the round."""
    phase: Phase = Phase.OPENING
    programme: tuple[Fixture, ...] = ()
    results: tuple[tuple[int, ...], ...] = ()
    """For each finished event, each tribe's place, from 1."""
    leg_up: int | None = None
    bouts: tuple[tuple[int, ...], ...] = ()
    """Those of this round that have yet to begin."""
    byes: tuple[int, ...] = ()
    bouts_begun: int = 0
    """In the whole Festival."""
    guest: Guest | None = None
    champion: int | None = None

    @property
    def seats(self) -> range:
        return range(self.terms.players)

    @property
    def fixture(self) -> Fixture | None:
        """The one being played, or the next."""
        if self.phase is Phase.DECIDER:
            return Fixture(DECIDER)
        return self.programme[len(self.results)] if len(self.results) < len(self.programme) else None

    @property
    def is_knock_out(self) -> bool:
        return self.fixture is not None and DISCIPLINES[self.fixture.game].is_knock_out

    def furthest(self) -> tuple[int, ...]:
        """Those who have got furthest in this event."""
        return tuple(seat for seat in self.seats if self.reached[seat] == max(self.reached))

    def table_order(self) -> list[int]:
        """The tribes, the leader first."""
        return sorted(
            self.seats, key=lambda seat: (seat != self.champion, -self.points[seat], -self.wins[seat])
        )


FestivalTable = Table[State]


def opening_state(terms: Terms) -> State:
    none = (0,) * terms.players
    return State(terms, none, (OPENING_TEETH,) * terms.players, none, (None,) * terms.players, none)


def view(state: State, seat: int | None) -> State:
    if (guest := state.guest) is None:
        return state
    seen = DISCIPLINES[guest.game].rules.view(guest.state, guest.seat_of(seat))
    return replace(state, guest=replace(guest, state=seen))
