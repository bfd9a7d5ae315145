"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from game.engine.dice import SCATTER
from game.engine.events import Chose, Event, MatchEnded, Notice, Rolled, StepEnded
from game.rules.common_rolls import ROLL_OFF, SCATTERING
from game.rules.geometry import INCH, Point
from game.rules.melee import Blow
from game.rules.squigiators import events as told
from game.rules.squigiators.fight import FIGURES, WHO_IS_HIT
from game.rules.squigiators.moves import HOP
from game.rules.squigiators.rowdy import sense as rowdy
from game.rules.squigiators.rowdy.questions import is_open_floor
from game.rules.squigiators.state import Body, State

LONGEST_MOVE = 24 * INCH
MOST_OF_ANYTHING = 20
_POOLS = (*Blow, WHO_IS_HIT)


def makes_sense(state: State, event: Event) -> bool:
    if rowdy.is_rowdy(state, event):
        return rowdy.makes_sense(state, event)
    standing = state.standing()
    match event:
        case Rolled(roll=roll):
            return (
                roll.purpose in (*_POOLS, HOP, ROLL_OFF, SCATTERING)
                and roll.seat in (state.seats if roll.purpose == ROLL_OFF else standing)
                and roll.figure in (None, *range(len(FIGURES)))
                and roll.sides == (SCATTER if roll.purpose == SCATTERING else 6)
                and (roll.each is not None) == (roll.purpose in _POOLS)
                and (roll.each is None or 0 <= event.total <= roll.dice)
            )
        case MatchEnded():
            return (
                len(standing) == 1 and event.winners == standing and sorted(event.scores) == list(state.seats)
            )
        case told.KitChosen():
            return not state.order and state.fighters[event.seat].body is Body.BOSS
        case told.DroppedIn():
            return (
                not state.order
                and (state.kit is not None) == (state.terms.contest == "duel")
                and sorted(event.order) == list(state.seats)
                and len(event.marks) == len(event.order)
                and all(_is_on_the_floor(state, mark) for mark in event.marks)
            )
        case told.Swept():
            return state.up in standing and _is_on_the_floor(state, event.to)
        case Chose() | Notice() | StepEnded():
            return True
    return getattr(event, "seat", None) in standing and len(standing) > 1 and _fits_turn(state, event)


def _fits_turn(state: State, event: Event) -> bool:
    """For an event that befalls somebody in the pit, while he has an enemy left."""
    match event:
        case told.SetOff():
            return event.prey in (None, *state.enemies(event.seat)) and 0 <= event.length <= LONGEST_MOVE
        case told.Moved():
            is_squig = state.fighters[event.seat].body is Body.SQUIG
            return _is_on_the_floor(state, event.to) and (event.gait == "hop") == is_squig
        case told.Bounced():
            return state.fighters[event.seat].body is Body.SQUIG and 0 <= event.left <= LONGEST_MOVE
        case told.FightBegan():
            return event.foe in state.enemies(event.seat)
        case told.Attacked():
            return (
                event.foe in state.enemies(event.seat)
                and event.striker in state.fighters[event.seat].bodies()
                and all(0 < amount <= MOST_OF_ANYTHING for amount in (event.attacks, event.strength))
            )
        case told.Wounded():
            fighter = state.fighters[event.seat]
            return (
                event.body in fighter.bodies()
                and 0 <= event.wounds_left < fighter.wounds_of(event.body)
                and event.by in (None, *state.enemies(event.seat))
                and (not event.is_dog_bite or (event.by is None and bool(state.pack.shown())))
            )
        case told.Unhurt():
            return event.thanks_to != "shield" or state.fighters[event.seat].body is Body.BOSS
        case told.Fell():
            return not state.fighters[event.seat].wounds
        case told.Dawdled():
            return state.fighters[event.seat].body is Body.BOSS and event.turns > 0
    return True


def _is_on_the_floor(state: State, at: Point) -> bool:
    """A squig that was carried on from inside a wall would bounce there for ever."""
    return is_open_floor(state.pit, at)
