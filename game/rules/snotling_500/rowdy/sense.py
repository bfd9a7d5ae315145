"""Whether a stored event could have happened in a Rowdy race."""

from game.engine.events import Chose, Event, Rolled
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500 import sense
from game.rules.snotling_500.questions import ANY_HEADING
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import HOTTEST, LONGEST_COAST, STRAIN
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.state import State

MOST_SAMPLES, MOST_KNOCKS = 200, 40
_ROWDY_ONLY = (told.Careered, told.Heated, told.PumpBlew, told.Rested, told.Slowed, told.Rebuilt)


def makes_sense(state: State, event: Event) -> bool:
    """Under either set of rules."""
    is_driving = isinstance(event, Chose) and event.question == Drive.tag
    if not state.terms.rowdy:
        return not (is_driving or isinstance(event, _ROWDY_ONLY)) and sense.makes_sense(state, event)
    if isinstance(event, _ROWDY_ONLY) and (state.up is None or event.wagon != state.up):
        return False
    match event:
        case Chose() if is_driving:
            return state.up is not None and not Drive(event.seat, state.up, True).refusal(event.answer)
        case Rolled(roll=roll) if roll.purpose == STRAIN:
            return state.up is not None and roll.figure == state.up
        case classic.Crashed():
            return state.up is not None and event.wagon in state.order and event.strength in range(1, 11)
        case classic.CrossedLine():
            return state.up is not None and event.wagon in state.order and 0 < event.by <= state.track.length
        case told.Heated():
            return 0 <= event.heat <= HOTTEST
        case told.Rested() | told.Rebuilt():
            return 0 < event.wounds <= state.track.wagon.wounds
        case told.Slowed():
            return 0 <= event.run_on <= LONGEST_COAST
        case told.Careered():
            return _fits(state, event)
    return sense.makes_sense(state, event)


def _fits(state: State, went: told.Careered) -> bool:
    board, moved = state.track.board, [trail.wagon for trail in went.trails]
    return (
        0 < went.milliseconds < sense.LONGEST_JOLT_MS
        and moved[:1] == [went.wagon]
        and len(set(moved) & set(state.order)) == len(moved)
        and all(1 < len(path) <= MOST_SAMPLES for _, path in went.trails)
        and all(
            board.holds(sample.at)
            and abs(sample.heading) <= ANY_HEADING
            and 0 <= sample.lift <= sense.FURTHEST_STRAY
            for _, path in went.trails
            for sample in path
        )
        and len(went.knocks) <= MOST_KNOCKS
        and all(
            knock.wagon in state.order
            and knock.other in (None, *state.order)
            and 0 <= knock.milliseconds <= went.milliseconds
            and 0 <= knock.force <= 2 * state.track.length
            and board.holds(knock.at, -sense.FURTHEST_STRAY)
            for knock in went.knocks
        )
    )
