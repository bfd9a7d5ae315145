"""The Festival, from the opening to the cloak."""

from game.engine.dice import Roll
from game.engine.events import MatchEnded
from game.rules.festival import bouts, standings
from game.rules.festival import events as told
from game.rules.festival.disciplines import DISCIPLINES
from game.rules.festival.programme import Fixture
from game.rules.festival.questions import PlaceBet
from game.rules.festival.state import POINT, FestivalTable, Phase

LOT = "lot"
"""The purpose of the rolls that draw a programme."""


def step(table: FestivalTable) -> None:
    state = table.state
    match state.phase:
        case Phase.OPENING:
            drawn = state.terms.drawn
            table.tell(told.ProgrammeSet(draw_lots(table, drawn) if drawn else state.terms.level.fixtures))
        case Phase.BETWEEN if state.fixture:
            table.tell(told.EventAnnounced(standings.lying_last_alone(state)))
            bouts.draw_round(table)
            take_bets(table)
        case Phase.EVENT if state.fixture:
            if not bouts.play_on(table):
                end_event(table, state.fixture)
        case Phase.DECIDER:
            if not bouts.play_on(table):
                award_cloak(table, state.furthest()[0])
        case _:
            reckon_up(table)


def draw_lots(table: FestivalTable, events: int) -> tuple[Fixture, ...]:
    """No game comes up twice, and the last is for double points."""
    hat, drawn = list(DISCIPLINES), []
    for _ in range(events):
        drawn.append(hat.pop(table.total(Roll(LOT, None, sides=len(hat))) - 1 if hat[1:] else 0))
    return (*map(Fixture, drawn[:-1]), Fixture(drawn[-1], worth=2))


def take_bets(table: FestivalTable) -> None:
    """The leader bets first, so that those behind know what they have to beat."""
    for seat in table.state.table_order():
        teeth = table.state.teeth[seat]
        on, stake = table.ask(PlaceBet(seat, len(table.state.seats), min(teeth, standings.MOST_STAKED)))
        table.tell(told.BetPlaced(seat, on, stake, teeth - stake))


def end_event(table: FestivalTable, fixture: Fixture) -> None:
    state = table.state
    winners = state.furthest() if any(state.reached) else ()
    places = standings.places_of(state.reached)
    gained = standings.points_for(places, fixture.worth)
    wins = _added(state.wins, tuple(seat in winners for seat in state.seats))
    table.tell(told.EventEnded(winners, places, gained, _added(state.points, gained), wins))
    payouts = tuple(standings.payout(bet, winners, len(state.seats)) for bet in state.bets)
    table.tell(told.BetsSettled(payouts, _added(state.teeth, payouts)))


def reckon_up(table: FestivalTable) -> None:
    """Most points takes the cloak; then most wins; then a joust."""
    gained = tuple(teeth // standings.TEETH_A_POINT * POINT for teeth in table.state.teeth)
    table.tell(told.TeethCashed(gained, _added(table.state.points, gained)))
    leaders = standings.leaders(table.state)
    if len(leaders) == 1:
        award_cloak(table, leaders[0])
    else:
        table.tell(told.DeciderCalled(leaders))
        bouts.draw_round(table)


def award_cloak(table: FestivalTable, seat: int) -> None:
    table.tell(told.CloakAwarded(seat))
    table.tell(MatchEnded((seat,), table.state.points))


def _added(totals: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(total + each for total, each in zip(totals, more, strict=True))
