"""The big moments of Joustin'."""

from game.commentary.highlight import Highlight
from game.engine.events import Event
from game.rules.joustin import events as told
from game.rules.joustin.state import State


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Tilted(hitter=None, is_forfeit=False):
            return Highlight(None, "Both spears miss", "spear", 1)
        case told.Shrugged():
            return Highlight(event.seat, "Shrugs off the spear", "shield", 1)
        case told.Unseated():
            return Highlight(event.seat, "Knocked off his boar", "boar", 3)
        case told.Struck() if event.wounds and event.wounds_left:
            return Highlight(event.seat, "Lands a blow", "sword", 2)
        case told.Concussed():
            return Highlight(event.seat, "Out cold", "star", 3)
    return None
