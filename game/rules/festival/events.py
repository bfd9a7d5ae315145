"""What happens between the games. What happens in them is wrapped in `Within`."""

from game.engine.events import Event
from game.engine.frozen import replace, with_one
from game.engine.nesting import Guest
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.programme import Fixture
from game.rules.festival.state import Bet, Phase, State


class ProgrammeSet(Event, tag="programme_set"):
    fixtures: tuple[Fixture, ...]

    def apply(self, state: State) -> State:
        return replace(state, phase=Phase.BETWEEN, programme=self.fixtures)


class EventAnnounced(Event, tag="event_announced"):
    """Of `state.fixture`."""

    leg_up: int | None = None

    def apply(self, state: State) -> State:
        return replace(state, phase=Phase.EVENT, leg_up=self.leg_up, reached=(0,) * len(state.seats))


class RoundDrawn(Event, tag="round_drawn"):
    """Who meets whom. A game that takes everybody has one round of one bout."""

    bouts: tuple[tuple[int, ...], ...]
    byes: tuple[int, ...]
    reached: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, bouts=self.bouts, byes=self.byes, reached=self.reached)


class BetPlaced(Event, tag="bet_placed"):
    seat: int
    on: int
    stake: int
    """0 is no bet."""
    teeth_left: int

    def apply(self, state: State) -> State:
        bets = with_one(state.bets, self.seat, Bet(self.on, self.stake))
        return replace(state, bets=bets, teeth=with_one(state.teeth, self.seat, self.teeth_left))


class BoutBegan(Event, tag="bout_began"):
    game: str
    seats: tuple[int, ...]

    def apply(self, state: State) -> State:
        opening = DISCIPLINES[self.game].rules.start(state.terms.games.of(self.game))
        guest = Guest(self.game, self.seats, opening)
        return replace(state, guest=guest, bouts=state.bouts[1:], bouts_begun=state.bouts_begun + 1)


class LegUpSpent(Event, tag="leg_up_spent"):
    seat: int

    def apply(self, state: State) -> State:
        return replace(state, leg_up=None)


class BoutEnded(Event, tag="bout_ended"):
    winners: tuple[int, ...]
    """Tribes. In a knock-out, the one who goes through, after a roll-off if need be."""
    reached: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, guest=None, reached=self.reached)


class EventEnded(Event, tag="event_ended"):
    winners: tuple[int, ...]
    places: tuple[int, ...]
    gained: tuple[int, ...]
    points: tuple[int, ...]
    wins: tuple[int, ...]

    def apply(self, state: State) -> State:
        results = (*state.results, self.places)
        return replace(
            state,
            phase=Phase.BETWEEN,
            results=results,
            points=self.points,
            wins=self.wins,
            leg_up=None,
            byes=(),
        )


class BetsSettled(Event, tag="bets_settled"):
    payouts: tuple[int, ...]
    teeth: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, teeth=self.teeth, bets=(None,) * len(state.seats))


class TeethCashed(Event, tag="teeth_cashed"):
    gained: tuple[int, ...]
    points: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, phase=Phase.RECKONED, points=self.points)


class DeciderCalled(Event, tag="decider_called"):
    """These are level on points and on wins, and joust for the cloak."""

    tribes: tuple[int, ...]

    def apply(self, state: State) -> State:
        reached = tuple(int(seat in self.tribes) for seat in state.seats)
        return replace(state, phase=Phase.DECIDER, reached=reached)


class CloakAwarded(Event, tag="cloak_awarded"):
    seat: int

    def apply(self, state: State) -> State:
        return replace(state, phase=Phase.OVER, champion=self.seat, byes=())
