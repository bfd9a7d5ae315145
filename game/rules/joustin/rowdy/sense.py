"""Whether a stored event could have happened in a Rowdy joust."""

from game.engine.events import Chose, Event, Rolled, StepEnded
from game.rules.geometry import INCH
from game.rules.joustin import events as classic
from game.rules.joustin.lists import FURTHEST
from game.rules.joustin.rolls import SEATS, Purpose, rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.junk import PLACES, Pile
from game.rules.joustin.rowdy.questions import Brawl, Plan
from game.rules.joustin.rowdy.rolls import RowdyPurpose
from game.rules.joustin.rowdy.state import LOUDEST, NEW_SHIELD, RowdyState
from game.rules.melee import Blow

LONGEST_FLIGHT_MS = 6_000
_WORST_MARGIN, _MOST_MODIFIERS = 99, 8


def fits(state: RowdyState, event: Event) -> bool | None:
    """None for an event that Classic's checks can judge."""
    match event:
        case Rolled(roll=roll) if roll.purpose in tuple(RowdyPurpose):
            is_whose = roll.seat is None if roll.purpose == RowdyPurpose.JUNK else roll.seat in SEATS
            is_when = bool(state.to_strike) if roll.purpose == RowdyPurpose.BOOT else state.is_mounted
            return is_whose and is_when and roll.figure is None and roll.sides == 6 and roll.dice > 0
        case Rolled(roll=roll) if roll.purpose in (Purpose.SPEAR, *Blow) and not state.to_strike:
            return False
        case Chose(question=Plan.tag):
            return state.is_mounted and event.secret and bool(state.favoured)
        case Chose():
            return event.question == Brawl.tag and state.to_strike == (event.seat,)
        case Rolled(roll=roll) if len(roll.modifiers) > _MOST_MODIFIERS:
            return False
        case StepEnded() if not (all(state.grips) if state.is_mounted else state.spots):
            return False
        case classic.Cried() | classic.Shrugged() | classic.RoundBegan():
            return False
        case classic.Dismounted():
            return not state.is_mounted and bool(state.spots) and state.winner is None
        case told.Bellowed():
            return 0 < event.bonus <= LOUDEST and (state.is_mounted or state.to_strike == (event.seat,))
    return _fits_pass(state, event) if state.is_mounted else _fits_brawl(state, event)


def _fits_pass(state: RowdyState, event: Event) -> bool | None:
    match event:
        case told.JunkDumped():
            return not state.piles and len(event.piles) == 2 * len(PLACES) and _are_in_place(event.piles)
        case told.BoarsSettled():
            return len(event.favoured) == len(SEATS) and bool(state.piles)
        case told.Revealed():
            return len(event.showings) == len(SEATS)
        case told.Brewed():
            return len(event.lungs) == len(SEATS) and all(0 <= each <= LOUDEST for each in event.lungs)
        case told.Blocked():
            return bool(state.seen) and 0 < event.shield_left <= NEW_SHIELD
        case told.Jolted():
            is_less = 0 <= event.grip_left < state.grips[event.seat]
            return bool(state.seen) and is_less and 0 < event.margin <= _WORST_MARGIN
    return False if is_rowdy(event) else None


def _fits_brawl(state: RowdyState, event: Event) -> bool | None:
    match event:
        case told.Flung():
            return (
                _can_be_flung(state, event.seat)
                and 0 < event.milliseconds < LONGEST_FLIGHT_MS
                and 0 <= event.hit_at < len(event.path) > 1
                and event.pile in (None, *(pile.x for pile in state.piles))
                and all(_are_near(along, up) and abs(turn) < 10**5 for along, up, turn in event.path)
            )
        case told.Landed():
            return (
                _can_be_flung(state, event.seat)
                and [pile[:2] for pile in event.piles] == [pile[:2] for pile in state.piles]
                and len(set(event.spots)) == len(event.spots) == len(SEATS)
                and _are_near(*event.spots)
                and 0 <= event.wounds_left <= state.wounds[event.seat]
                and 0 <= event.lungs <= LOUDEST
                and event.charger in (None, rival(event.seat))
                and event.next_up in (None, *SEATS)
            )
        case told.SquaredUp():
            return bool(state.spots) and not state.to_strike and state.winner is None
        case told.WoundUp():
            return state.to_strike == (event.seat,)
    return False if is_rowdy(event) else None


def is_rowdy(event: Event) -> bool:
    return type(event).__module__ == told.__name__


def _can_be_flung(state: RowdyState, seat: int) -> bool:
    by = state.to_strike if state.spots else (state.charger,)
    return by == (rival(seat),) and state.winner is None


def _are_in_place(piles: tuple[Pile, ...]) -> bool:
    return len({pile.x for pile in piles}) == len(piles) and _are_near(*(pile.x for pile in piles))


def _are_near(*lengths: int) -> bool:
    return all(abs(length) <= FURTHEST * INCH for length in lengths)
