"""The big moments of Dog Bowl."""

from game.commentary.dog_bowl.words import nickname
from game.commentary.highlight import Highlight
from game.engine.events import Event
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.state import State, Status


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Scored():
            kind = "Own goal" if state.seat_of(event.by) == event.conceded else "Goal"
            return Highlight(state.seat_of(event.by), f"{kind} by {nickname(state, event.by)}!", "goal", 3)
        case told.Wounded(status=Status.UNCONSCIOUS | Status.REMOVED) if state.models[event.model].is_up:
            is_carrier = state.ball_of(event.model) is not None
            label = f"{nickname(state, event.model)} goes down"
            return Highlight(state.seat_of(event.model), label, "skull", 2 if is_carrier else 1)
        case told.PickedUp(is_catch=True):
            label = f"Caught by {nickname(state, event.model)}"
            return Highlight(state.seat_of(event.model), label, "bowl-ball", 1)
        case told.ThrowStopped():
            label = f"{nickname(state, event.by)} stops the throw"
            return Highlight(state.seat_of(event.by), label, "shield", 1)
    return None
