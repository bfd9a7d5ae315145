"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.events import Chose, Event, MatchEnded, Rolled, StepEnded
from game.rules.common_rolls import ROLL_OFF
from game.rules.geometry import INCH, Point
from game.rules.joustin import events as told
from game.rules.joustin.lists import FURTHEST
from game.rules.joustin.questions import Warcry
from game.rules.joustin.rolls import SEATS, Purpose, rival
from game.rules.joustin.rowdy import sense as rowdy
from game.rules.joustin.rowdy.state import RowdyState
from game.rules.joustin.state import State
from game.rules.melee import Blow

LONGEST_FALL_MS = 5_000
REACH = FURTHEST * INCH
"""Nothing happens further than this from the middle of the lists."""


def makes_sense(state: State, event: Event) -> bool:
    if getattr(event, "seat", SEATS[0]) not in SEATS:
        return False
    if isinstance(state, RowdyState):
        if (verdict := rowdy.fits(state, event)) is not None:
            return verdict
    elif rowdy.is_rowdy(event):
        return False
    match event:
        case MatchEnded():
            return event.winners == (state.winner,) and event.scores == state.wounds
        case StepEnded():
            return not state.to_strike and state.winner is None
        case Rolled(roll=roll):
            purposes = (*Purpose,) if state.is_mounted else (*Blow, ROLL_OFF)
            return roll.purpose in purposes and roll.seat in SEATS and roll.figure is None and roll.sides == 6
        case Chose():
            return state.is_mounted and event.question == Warcry.tag and event.answer in tuple(told.Cry)
        case told.PassBegan() | told.Cried() | told.Shrugged():
            return state.is_mounted
        case told.Rode():
            return state.is_mounted and _are_near(event.to)
        case told.Bitten():
            lost = state.wounds[event.seat] - event.wounds_left
            return state.is_mounted and bool(state.pack.shown()) and lost in (0, 1) and state.winner is None
        case told.Tilted():
            return state.is_mounted and event.hitter in (None, *SEATS)
        case told.Unseated():
            return state.is_mounted and 0 <= event.wounds_left <= state.wounds[event.seat]
    return _fits_brawl(state, event)


def _fits_brawl(state: State, event: Event) -> bool:
    match event:
        case told.Fell():
            return (
                state.charger == rival(event.seat)
                and 0 < event.milliseconds < LONGEST_FALL_MS
                and len(event.path) > 1
                and _are_near(event.start, event.end, *(Point(along, up) for along, up, _ in event.path))
            )
        case told.Dismounted():
            return state.charger == event.seat and state.winner is None
        case told.RoundBegan():
            is_between_rounds = not (state.is_mounted or state.to_strike) and state.winner is None
            return is_between_rounds and sorted(event.order) == list(SEATS)
        case told.Struck():
            return (
                state.to_strike[:1] == (event.seat,)
                and state.winner is None
                and min(event.wounds, event.wounds_left) >= 0
                and event.wounds + event.wounds_left == state.wounds[rival(event.seat)]
            )
        case told.Concussed():
            return state.winner == rival(event.seat)
        case told.BeerServed():
            return state.winner == event.seat
    return True


def _are_near(*points: Point) -> bool:
    return all(abs(length) <= REACH for point in points for length in point)
