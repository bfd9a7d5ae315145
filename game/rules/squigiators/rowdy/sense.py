"""Whether a stored Rowdy event could have happened. As for Classic's, only what it refers to is checked."""

from itertools import pairwise

from game.engine.dice import SCATTER
from game.engine.events import Event, Rolled
from game.rules.common_rolls import SCATTERING
from game.rules.squigiators.events import TurnBegan
from game.rules.squigiators.rowdy import events as told
from game.rules.squigiators.rowdy.knocks import SLAM
from game.rules.squigiators.rowdy.questions import is_open_floor
from game.rules.squigiators.state import State

_OWN = (told.Lobbed, told.Prodded, told.Lured, told.Gobbled, told.Swallowed, told.Tumbled, told.Slammed)


def is_rowdy(state: State, event: Event) -> bool:
    """Whether it is one that Classic has no place for."""
    match event:
        case Rolled(roll=roll):
            return roll.purpose == SLAM or (roll.purpose == SCATTERING and roll.seat in state.fallen)
        case TurnBegan():
            return event.seat in state.fallen
    return isinstance(event, _OWN)


def makes_sense(state: State, event: Event) -> bool:
    standing = state.standing()
    if not state.terms.rowdy or len(standing) < 2:
        return False
    match event:
        case Rolled(roll=roll) if roll.purpose == SLAM:
            is_a_test = roll.sides == 6 and roll.each is None and roll.target is not None
            return is_a_test and roll.seat in state.seats and roll.figure in standing
        case Rolled(roll=roll):
            return roll.sides == SCATTER and roll.each is None and roll.figure is None
        case told.Lobbed():
            return (
                event.seat in state.seats
                and is_open_floor(state.pit, event.at)
                and 0 <= event.bait_left <= state.fighters[event.seat].bait - (event.missile == "bait")
            )
        case told.Prodded():
            return (
                event.seat in standing
                and event.prey in state.enemies(event.seat)
                and 0 <= event.jabs_left < state.fighters[event.seat].jabs
            )
        case told.Lured():
            return event.seat in standing and event.bait in state.baits
        case told.Gobbled():
            is_there = event.seat in standing and event.bait in state.baits
            return is_there and state.fighters[event.seat].wounds <= event.wounds <= state.terms.squig.wounds
        case told.Swallowed():
            return event.seat in standing
        case told.Tumbled():
            return all(_is_sound(state, flight) for flight in event.flights) and all(
                crash.seat in standing
                and 0 <= crash.tick <= told.LONGEST_TUMBLE
                and crash.force >= 0
                and crash.force <= 10 * state.pit.across
                for crash in event.crashes
            )
        case told.Slammed():
            return (
                event.seat in standing
                and event.by in state.seats
                and 0 <= event.wounds_left <= state.fighters[event.seat].wounds
            )
    return True


def _is_sound(state: State, flight: told.Flight) -> bool:
    ticks = [tick for tick, _ in flight.path]
    return (
        flight.seat in state.standing()
        and len(ticks) > 1
        and ticks[0] >= 0
        and ticks[-1] <= told.LONGEST_TUMBLE
        and all(earlier < later for earlier, later in pairwise(ticks))
        and all(state.pit.board.holds(at, -state.pit.across // 10) for _, at in flight.path)
        and is_open_floor(state.pit, flight.path[-1].at)
    )
