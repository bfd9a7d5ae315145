"""The big moments of Throw Team-Mate."""

from game.commentary.highlight import Highlight
from game.engine.events import Event
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.state import State

_BOTCHES: dict[told.Botch, tuple[str, str, int]] = {
    "eaten": ("Team-mate eaten", "fork", 3),
    "escaped": ("Nearly eaten", "fork", 2),
    "fumbled": ("Fumbled throw", "cross", 1),
}
_FALLS: dict[told.Fall, tuple[str, str, int]] = {
    "hit": ("A direct hit", "target", 2),
    "landing": ("A crash landing", "crash", 2),
    "dodge": ("Brought down", "dodge", 1),
    "rush": ("Trips over", "boot", 1),
}


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Scored(feat="touchdown"):
            return Highlight(event.seat, "Touchdown!", "ball", 3)
        case told.ThrowFailed():
            return Highlight(state.seat, *_BOTCHES[event.how])
        case told.KnockedDown() if event.by in _FALLS:
            return Highlight(state.seat, *_FALLS[event.by])
        case told.CameDown() if not event.at.is_on_pitch:
            return Highlight(state.seat, "Thrown into the crowd", "throw", 2)
        case told.Landed():
            return Highlight(state.seat, "Lands on his feet", "throw", 2)
    return None
