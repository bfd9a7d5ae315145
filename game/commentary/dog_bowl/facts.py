"""What is plainly said of each event, and the occasion that it gives for a quip."""

from collections.abc import Sequence
from typing import NamedTuple

from game.commentary.dog_bowl import words
from game.commentary.voice import counted, quoted
from game.engine.events import Event
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action, Purpose
from game.rules.dog_bowl.balls import LONGEST_SCATTER, goal_at
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.state import State, Status, rival
from game.rules.geometry import inches

_ORDERS = {
    "pool": "takes an order",
    "own": "uses his own order",
    "impetuous": "gets a free order, to run at the nearest enemy",
}
_FALLS = {
    Status.DOGGED: "{it} has no wounds left, but keeps going until the turn ends.",
    Status.HANGING_ON: "{it} has no wounds left, but carries on until hurt again.",
    Status.UNCONSCIOUS: "{it} is out cold.",
    Status.REMOVED: "{it} is removed.",
}
_GOALS = {
    "run": "{it} runs it in",
    "throw": "{it} throws it in",
    "scatter": "A stray throw by {it} goes in",
    "drop": "The ball that {it} dropped goes in",
}
_ROLLS_TO = {
    Purpose.INITIATIVE: "rolls for the choice of first turn",
    Purpose.SHOT: "fires at {foe}",
    Purpose.FIGHT: "strikes at {foe}",
    Purpose.THROW: "throws",
}


class Said(NamedTuple):
    fact: str
    """A template."""
    occasion: str
    blanks: dict[str, str]


def describe(state: State, event: Event, names: Sequence[str]) -> Said:
    """In a template `it` is the model that the event is about, `foe` the other one, and `side` the player."""
    seat, model, other = _parts(event)
    blanks = {
        key: words.nickname(state, each) for key, each in (("it", model), ("foe", other)) if each is not None
    }
    if seat is None and model is not None:
        seat = state.seat_of(model)
    if seat is not None:
        blanks |= {"side": names[seat], "rival": names[rival(seat)]}
    said = _of_turn(state, event) or _of_order(state, event) or _of_ball(state, event) or ("", "")
    return Said(*said, blanks)


def _parts(event: Event) -> tuple[int | None, int | None, int | None]:
    """The seat, the model and the other model that it names."""
    match event:
        case told.Reacted(action=deed) | told.Declared(action=deed):
            return None, deed.model, deed.target
        case told.Attempted(attempt=attempt):
            return None, attempt.model, attempt.target
        case told.FacedOff() if event.winner == event.foe:
            return None, event.foe, event.model
        case told.FacedOff():
            return None, event.model, event.foe
        case told.FirstChosen():
            return event.by, None, None
        case told.Scored():
            return event.seat, event.by, None
        case told.BallRolled():
            return None, event.off, None
    return getattr(event, "seat", None), getattr(event, "model", None), getattr(event, "by", None)


def _of_turn(state: State, event: Event) -> tuple[str, str] | None:
    match event:
        case told.FirstChosen():
            return f"{{side}} will go {'first' if event.seat == event.by else 'second'}.", "kick-off"
        case told.Deployed():
            team = ", ".join(quoted(words.full_name(state, model)) for model in state.team(event.seat))
            return f"{{side}} deploys {team}.", ""
        case told.TurnBegan():
            orders = counted(event.pool + len(event.own_orders), "order")
            extra = f", and {counted(len(event.impetuous), 'free charge')}" if event.impetuous else ""
            fact = f"Turn {event.turn} of {state.terms.turns}: {{side}} has {orders}{extra}."
            return fact, _mood(state, event)
        case told.TurnEnded() if left := state.orders_left():
            return f"{{side}} ends the turn with {counted(left, 'order')} unspent.", ""
        case told.GaveOut():
            fact = "{it} has breathed his last gasp, and is removed."
            return words.said_of(state, event.model, fact), "gave-out"
    return None


def _mood(state: State, turn: told.TurnBegan) -> str:
    lead = state.goals[turn.seat] - state.goals[rival(turn.seat)]
    if not state.standing(turn.seat):
        return "wiped-out"
    if turn.turn < state.terms.turns:
        return ""
    return "last-ahead" if lead > 0 else "last-behind" if lead < 0 else "last-level"


def _of_order(state: State, event: Event) -> tuple[str, str] | None:
    match event:
        case told.OrderGiven():
            order = words.said_of(state, event.model, _ORDERS[event.source])
            fact = f"{{side}}: {quoted(words.full_name(state, event.model))} {order}."
            return fact, "rush" if event.source == "impetuous" else ""
        case told.Reacted(action=action) if action.act is not Act.WAIT:
            return f"{{it}} reacts with a {'shot' if action.act is Act.SHOOT else action.act}.", ""
        case told.Declared():
            return _declared(state, event.action)
        case told.Attempted(attempt=attempt):
            fact = f"{{it}} {_ROLLS_TO.get(attempt.purpose, 'dodges')}: {words.working(attempt)}."
            return fact, "hopeless" if attempt.value < 1 else ""
        case told.FacedOff(winner=None):
            return "Neither {it} nor {foe} wins the face-off.", ""
        case told.FacedOff():
            reactions = state.order.reactions if state.order else ()
            has_dodged = any(each.model == event.winner and each.act is Act.DODGE for each in reactions)
            return "{it} wins the face-off with {foe}.", "dodged" * has_dodged
        case told.Moved(gait="dodge"):
            # This is only one leg of the dive, so its length would not match the preview's.
            return "{it} dives away." * (event.to != state.position(event.model)), ""
        case told.Hit():
            criticals = f" ({event.criticals} critical)" * bool(event.criticals)
            fact = f"{{it}} takes {counted(event.hits, 'hit')}{criticals}."
            return fact, "critical" if event.criticals else "" if event.is_shot else "thumped"
        case told.Saved():
            return "{it}'s armour holds.", "saved"
        case told.Wounded(status=Status.FIT):
            return f"{{it}} has {counted(event.wounds_left, 'wound')} left.", "wounded"
        case told.Wounded():
            is_scrap = not state.profile(event.model).can_carry and state.models[event.model].is_up
            return _FALLS[event.status], "scrapped" if is_scrap else event.status
        case told.GutsTested():
            return ("{it} stands firm.", "held") if event.held else ("{it} is driven back.", "fled")
    return None


def _declared(state: State, action: Action) -> tuple[str, str]:
    """The first move is told of here, in one line however many legs it had."""
    gone = round(round(path_length(state.current.trail)), -2)
    who = f"{{it}} has moved {inches(gone)}, and" if gone else "{it}"
    if action.act is Act.MOVE:
        further = round(round(path_length(action.path)), -2)
        return f"{who} moves {inches(further)}{' more' * bool(gone)}." if further else f"{who} stays put.", ""
    if action.act in (Act.THROW, Act.LOB):
        is_at_goal = action.aim is not None and goal_at(state, action.aim) is not None
        mark = "{foe}" if action.aim is None else "the bowl" if is_at_goal else "a point on the table"
        if action.act is Act.LOB:
            return f"{who} aims a blind lob at {mark}.", "lob"
        return f"{who} aims a throw at {mark}.", ""
    deeds = {Act.SHOOT: "takes aim at {foe}", Act.FIGHT: "sets about {foe}", Act.DODGE: "gets ready to dodge"}
    return f"{who} {deeds.get(action.act, 'waits')}.", ""


def _of_ball(state: State, event: Event) -> tuple[str, str] | None:
    match event:
        case told.BallPlaced():
            return "{side} puts a ball back on the table.", ""
        case told.PickedUp(is_catch=True):
            is_gift = state.order is not None and state.seat_of(event.model) != state.active
            return "{it} catches the ball.", "gift" if is_gift else "catch"
        case told.PickedUp():
            is_hound = state.profile(event.model).kind == "hound"
            return "{it} picks up a ball.", "fetch" if is_hound else "pick-up"
        case told.ThrowStopped():
            return "{foe} stops the throw, and the ball stays in {it}'s hand.", "stopped"
        case told.Thrown(scatter=0):
            return "The throw is true.", ""
        case told.Thrown():
            return (
                f"The throw goes {inches(event.scatter)} astray.",
                "wild" if event.scatter >= LONGEST_SCATTER else "astray",
            )
        case told.Dropped():
            return "{it} drops the ball.", "dropped"
        case told.BallRolled(off=None):
            return "The ball rolls onto open ground.", ""
        case told.BallRolled(off=int(model)):
            return "The ball rolls clear of {it}.", "" if state.profile(model).can_carry else "no-hands"
        case told.Scored():
            is_own = state.seat_of(event.by) == event.conceded
            score = f"{{side}} {event.goals[event.seat]}, {{rival}} {event.goals[event.conceded]}"
            fluke = "fluke" if event.how in ("scatter", "drop") else f"goal-{event.how}"
            return (
                f"{'OWN GOAL' if is_own else 'GOAL'}! {_GOALS[event.how]}. {score}.",
                "own-goal" if is_own else fluke,
            )
    return None
