"""The big moments of Squig-iators."""

from game.commentary.highlight import Highlight
from game.engine.events import Event
from game.rules.squigiators import events as told
from game.rules.squigiators.state import Body, State


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Fell():
            label = "The Big Boss falls" if state.fighters[event.seat].body is Body.BOSS else "Bites the dust"
            return Highlight(event.seat, label, "skull", 3)
        case told.Wounded(body=Body.RIDER, wounds_left=0):
            return Highlight(event.seat, "Rider knocked off", "hopper", 2)
        case told.Wounded(by=int(by)) if event.wounds_left:
            return Highlight(by, "Draws blood", "squig", 1)
        case told.Wounded(by=None, is_dog_bite=False) if event.wounds_left:
            return Highlight(event.seat, "Pelted by the crowd", "rocks", 1)
    return None
