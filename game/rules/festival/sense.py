"""Whether a stored event of the Festival's own could come next. Each game judges its own."""

from collections.abc import Sequence

from game.engine.events import Chose, Event, MatchEnded, Notice, Rolled, StepEnded
from game.rules.common_rolls import ROLL_OFF
from game.rules.festival import events as told
from game.rules.festival.disciplines import seats_in_bout
from game.rules.festival.festival import LOT
from game.rules.festival.programme import MOST_EVENTS
from game.rules.festival.standings import MOST_STAKED
from game.rules.festival.state import Phase, State
from game.rules.festival.terms import games_needed

MOST_HELD = 9_999
"""Teeth, or twelfths of a point."""
_PLAYING = (Phase.EVENT, Phase.DECIDER)


def makes_sense(state: State, event: Event) -> bool:
    phase, guest, seats = state.phase, state.guest, state.seats
    is_between_bouts = phase in _PLAYING and guest is None
    match event:
        case StepEnded():
            is_drawn = phase not in _PLAYING or bool(guest or state.bouts or state.bouts_begun)
            return phase is not Phase.RECKONED and is_drawn and not (guest and guest.ending)
        case Rolled(roll=roll):
            is_plain = roll.dice == 1 and roll.sides <= 6 and not roll.target and not roll.each
            return is_plain and roll.purpose == (LOT if phase is Phase.OPENING else ROLL_OFF)
        case told.ProgrammeSet(fixtures=fixtures):
            games = games_needed(state.terms.level, state.terms.drawn)
            are_known = all(game in games and worth in (1, 2) for game, worth in fixtures)
            return phase is Phase.OPENING and 0 < len(fixtures) <= MOST_EVENTS and are_known
        case told.EventAnnounced():
            return phase is Phase.BETWEEN and state.fixture is not None and event.leg_up in (None, *seats)
        case told.RoundDrawn() if is_between_bouts and state.fixture:
            drawn = [*(seat for bout in event.bouts for seat in bout), *event.byes]
            sizes = {len(bout) for bout in event.bouts}
            is_sized = sizes == {seats_in_bout(state.fixture.game, len(seats))}
            return is_sized and _are_tribes(state, drawn) and _is_tally(state, event.reached)
        case told.BetPlaced():
            is_held = 0 <= event.teeth_left == state.teeth[event.seat] - event.stake
            return is_between_bouts and event.on in seats and 0 <= event.stake <= MOST_STAKED and is_held
        case told.BoutBegan() if is_between_bouts and state.fixture:
            return event.game == state.fixture.game and state.bouts[:1] == (event.seats,)
        case told.LegUpSpent():
            return guest is not None and event.seat == state.leg_up
        case told.BoutEnded():
            is_settled = not state.is_knock_out or len(event.winners) == 1
            return bool(guest and guest.ending) and is_settled and _is_tally(state, event.reached)
        case told.EventEnded():
            tallies = (event.places, event.gained, event.points, event.wins)
            is_placed = all(1 <= place <= len(seats) for place in event.places)
            is_due = phase is Phase.EVENT and guest is None and not state.bouts
            return is_due and is_placed and all(_is_tally(state, each) for each in tallies)
        case told.BetsSettled():
            is_due = phase is Phase.BETWEEN and bool(state.results)
            return is_due and _is_tally(state, event.payouts) and _is_tally(state, event.teeth)
        case told.TeethCashed():
            is_due = phase is Phase.BETWEEN and state.fixture is None
            return is_due and _is_tally(state, event.gained) and _is_tally(state, event.points)
        case told.DeciderCalled():
            return phase is Phase.RECKONED and len(event.tribes) > 1 and _are_tribes(state, event.tribes)
        case told.CloakAwarded():
            return phase in (Phase.RECKONED, Phase.DECIDER) and guest is None
        case MatchEnded():
            return event.winners == (state.champion,) and event.scores == state.points
    return isinstance(event, Chose | Notice)


def _are_tribes(state: State, tribes: Sequence[int]) -> bool:
    return len(set(tribes) & set(state.seats)) == len(tribes)


def _is_tally(state: State, numbers: Sequence[int]) -> bool:
    return len(numbers) == len(state.seats) and all(0 <= each <= MOST_HELD for each in numbers)
