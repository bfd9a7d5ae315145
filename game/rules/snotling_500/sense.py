"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.events import Event, MatchEnded, Rolled
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.geometry import INCH, Point
from game.rules.melee import Blow
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import Purpose
from game.rules.snotling_500.questions import ANY_HEADING
from game.rules.snotling_500.state import State

LONGEST_JOLT_MS = 10_000
MOST_PIECES = 20
FURTHEST_STRAY = 12 * INCH

_RACING_ROLLS = (*Purpose, SCATTERING, Blow.HIT, Blow.WOUND)


def makes_sense(state: State, event: Event) -> bool:
    is_lining_up = state.race > 0 and not state.order
    match event:
        case Rolled(roll=roll) if roll.purpose == ROLL_OFF:
            return is_lining_up
        case Rolled(roll=roll):
            return roll.purpose in _RACING_ROLLS and state.up is not None and roll.figure in state.order
        case MatchEnded():
            return is_lining_up and state.round > 0
        case told.RaceBegan():
            return (
                not state.order
                and event.number == state.race + 1
                and 0 < event.wounds <= state.track.wagon.wounds
            )
        case told.LaneTaken():
            return (
                is_lining_up
                and event.wagon in set(state.entered) - set(state.on_track())
                and event.lane in range(len(state.entered))
                and state.track.board.holds(event.at)
            )
        case told.FlagDropped():
            return is_lining_up and sorted(event.order) == state.on_track() == list(state.entered) != []
        case told.TurnBegan():
            return event.wagon in state.order and event.round in (state.round or 1, state.round + 1)
        case told.RaceEnded():
            return (
                state.up is not None
                and list(event.leaders) == sorted(set(event.leaders) & set(state.order))
                and len(event.banked) == len(state.banked)
                and all(0 <= distance <= state.race * state.track.length for distance in event.banked)
            )
        case told.Swept():
            return state.up is not None and state.track.board.holds(event.to)
        case told.Damaged():
            return event.wagon in state.order and 0 <= event.wounds_left < state.wagons[event.wagon].wounds
        case told.Jolted():
            return event.wagon in state.order and event.victim in (None, *state.order) and _fits(state, event)
    wagon = getattr(event, "wagon", None)
    return wagon is None or (wagon == state.up and _fits_turn(state, event))


def _fits_turn(state: State, event: Event) -> bool:
    """For an event that befalls the wagon whose turn it is."""
    match event:
        case told.Veered():
            return abs(event.heading) <= ANY_HEADING
        case told.WagonMoved():
            return abs(event.heading) <= ANY_HEADING and state.track.board.holds(event.to)
        case told.Crashed():
            return event.strength in (None, *range(1, 11))
        case told.Rammed():
            return event.victim in state.order and event.victim != event.wagon
        case told.CrossedLine():
            return 0 < event.by <= state.track.length
    return True


def _fits(state: State, jolt: told.Jolted) -> bool:
    paths = [jolt.recoil, *jolt.debris, *([] if jolt.victim is None else [jolt.shunt])]
    return (
        0 < jolt.milliseconds < LONGEST_JOLT_MS
        and len(jolt.debris) <= MOST_PIECES
        and all(len(path) > 1 for path in paths)
        and all(state.track.board.holds(Point(x, y), -FURTHEST_STRAY) for path in paths for x, y, _ in path)
    )
