"""Whether a stored event could have happened, so that a damaged record is caught when it is read.

This checks what events refer to, never whether the rules would agree with them: rules get mended.
"""

from itertools import combinations

from game.engine.events import Chose, Event, MatchEnded, Notice, Rolled, StepEnded
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import D20, Act, Action, Attempt, Purpose
from game.rules.dog_bowl.dog_events import HeldUp, LookedAbout, ShotStrayed
from game.rules.dog_bowl.profiles import MOST_DICE
from game.rules.dog_bowl.state import SEATS, State, Status, rival
from game.rules.dog_bowl.yard import SIDE
from game.rules.geometry import Point

LONGEST_FLIGHT = 10_000
"""In milliseconds."""
MOST_OF_ANYTHING = 3 * D20
_MODELS, _SEATS, _POINTS = ("model", "by", "off"), ("seat", "conceded"), ("at", "to", "aim")


def makes_sense(state: State, event: Event) -> bool:
    match event:
        case Chose() | Notice():
            return True
        case StepEnded():
            return _is_at_rest(state)
        case MatchEnded():
            leaders = tuple(seat for seat in SEATS if state.goals[seat] > state.goals[rival(seat)])
            return state.is_over and (event.winners, event.scores) == (leaders, state.goals)
        case Rolled(roll=roll):
            return (
                roll.purpose in tuple(Purpose)
                and roll.seat in SEATS
                and roll.figure in state.team(roll.seat)
                and roll.sides == D20
                and roll.dice <= MOST_DICE
                and (roll.target is None)
                == (roll.dice > 1 or roll.purpose in (Purpose.SCATTER, Purpose.DROP))
                and (roll.each is None) == (roll.dice == 1)
                and event.total == roll.total(event.faces)
            )
        case told.FirstChosen():
            return state.first is None and event.by in SEATS
        case told.Deployed():
            return (
                state.first is not None
                and not state.is_deployed(event.seat)
                and len(event.places) == len(state.team(event.seat))
                and _on_table(state, *event.places)
            )
        case told.Attempted():
            return _could_attempt(state, event.attempt)
        case told.FacedOff():
            return _are_foes(state, event.model, event.foe) and event.winner in (None, event.model, event.foe)
        case told.TurnBegan():
            return _could_begin(state, event)
    return state.active is not None and _names_real_things(state, event) and _fits_turn(state, event)


def _is_at_rest(state: State) -> bool:
    """Play carries on from between steps, and a model inside something would have no legal order."""
    bases = [state.base(model) for model in state.on_table()]
    return (
        state.order is None
        and all(map(state.yard.is_clear, bases))
        and all(one.gap(other) >= 0 for one, other in combinations(bases, 2))
        and all(state.models[model].is_up for model in state.carriers())
    )


def _could_begin(state: State, turn: told.TurnBegan) -> bool:
    team = state.standing(turn.seat)
    return (
        state.first is not None
        and all(map(state.is_deployed, SEATS))
        and state.pack.is_placed
        and state.active is None
        and not state.is_over
        and turn.seat == (state.first + state.turns_begun) % len(SEATS)
        and turn.turn == state.turns_begun // len(SEATS) + 1
        and 0 <= turn.pool <= len(team)
        and all(len(set(some) & set(team)) == len(some) for some in (turn.own_orders, turn.impetuous))
    )


def _names_real_things(state: State, event: Event) -> bool:
    parts = vars(event)
    return (
        all(parts.get(name) in (None, *range(len(state.models))) for name in _MODELS)
        and all(parts.get(name, 0) in SEATS for name in _SEATS)
        and parts.get("ball", 0) in range(len(state.balls))
        and _on_table(state, *map(parts.get, _POINTS))
    )


def _fits_turn(state: State, event: Event) -> bool:
    order = state.order
    match event:
        case HeldUp():
            return state.pack.each > 0 and set(event.models) <= set(state.on_table())
        case LookedAbout():
            return state.pack.each > 0 and event.seat in SEATS
        case ShotStrayed():
            return state.pack.each > 0 and {event.model, event.victim} <= {None, *state.on_table()}
        case told.Saved() | told.Wounded() if state.pack.each:  # a dog may bite between orders
            return state.models[event.model].is_on_table and _fits_order(state, event.model, event)
        case told.TurnEnded():
            return order is None and event.seat == state.active
        case told.OrderGiven(model=model):
            has_one = {
                "pool": state.pool > 0,
                "own": model in state.own_orders,
                "impetuous": model in state.impetuous,
            }
            is_ours = state.seat_of(model) == state.active and state.models[model].is_up
            return order is None and is_ours and has_one[event.source]
        case told.GaveOut():
            return state.models[event.model].status is Status.DOGGED
        case told.BallPlaced():
            return state.balls[event.ball].owed_to == event.seat
        case told.PickedUp():
            return state.balls[event.ball].at is not None and state.can_take_ball(event.model)
        case told.Thrown() | told.Dropped():
            return (
                state.balls[event.ball].carrier == event.model and 0 <= getattr(event, "scatter", 0) <= SIDE
            )
        case told.BallFlew():
            return (
                state.balls[event.ball].owed_to is None
                and _on_table(state, event.start, event.end)
                and 0 <= event.milliseconds <= LONGEST_FLIGHT
                and all(max(map(abs, moment[:3])) <= 2 * SIDE for moment in event.path)
            )
        case told.BallRolled():
            return state.balls[event.ball].at is not None
        case told.Scored():
            return (
                state.balls[event.ball].owed_to is None
                and event.conceded == rival(event.seat)
                and event.goals == tuple(state.goals[seat] + (seat == event.seat) for seat in SEATS)
            )
    return order is not None and _fits_order(state, order.model, event)


def _fits_order(state: State, active: int, event: Event) -> bool:
    match event:
        case told.OrderEnded():
            return event.model == active
        case told.Moved():
            return state.models[event.model].is_up and (
                event.model == active or event.gait in ("dodge", "guts")
            )
        case told.Declared():
            return event.action.model == active and _could_declare(state, event.action)
        case told.Reacted():
            return event.action.model in state.enemies(active) and _could_declare(state, event.action)
        case told.ThrowStopped():
            return state.ball_of(event.model) is not None and _are_foes(state, event.model, event.by)
        case told.Hit():
            return _are_foes(state, event.model, event.by) and 0 <= event.criticals <= event.hits <= MOST_DICE
        case told.Wounded():
            victim = state.models[event.model]
            return (
                victim.is_on_table
                and 0 <= event.wounds_left <= victim.wounds
                and (event.status is Status.FIT) == (event.wounds_left > 0)
            )
    return True


def _could_declare(state: State, action: Action) -> bool:
    _, act, target, aim, path, spot = action
    return (
        target in (None, *range(len(state.models)))
        and _on_table(state, aim, spot, *path)
        and bool(path) == (act in (Act.MOVE, Act.DODGE))
        and (target is not None or act not in (Act.SHOOT, Act.FIGHT))
        and ((target is None) != (aim is None) or act not in (Act.THROW, Act.LOB))
    )


def _could_attempt(state: State, attempt: Attempt) -> bool:
    amounts = (attempt.base, attempt.damage, *(modifier.amount for modifier in attempt.modifiers))
    return (
        attempt.model in range(len(state.models))
        and attempt.target in (None, *range(len(state.models)))
        and (attempt.purpose is Purpose.INITIATIVE) == (state.order is None)
        and (attempt.target is not None or not attempt.is_attack)
        and (None not in (attempt.start, attempt.end) or attempt.purpose not in (Purpose.SHOT, Purpose.THROW))
        and _on_table(state, attempt.start, attempt.end)
        and 0 < attempt.dice <= MOST_DICE
        and all(abs(amount) <= MOST_OF_ANYTHING for amount in amounts)
    )


def _are_foes(state: State, one: int, other: int) -> bool:
    return any(one in state.team(seat) and other in state.team(rival(seat)) for seat in SEATS)


def _on_table(state: State, *points: Point | None) -> bool:
    return all(point is None or state.yard.board.holds(point) for point in points)
