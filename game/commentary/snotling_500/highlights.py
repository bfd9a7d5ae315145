"""The big moments of the Snotling 500."""

from game.commentary.highlight import Highlight
from game.commentary.snotling_500.words import BARRIERS
from game.engine.events import Event
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.state import State


def highlight(state: State, event: Event) -> Highlight | None:
    match event:
        case told.Damaged(wounds_left=0):
            said = "Wrecked", "skull", 3
        case told.Rammed():
            said = "Rams a wagon", "ram", 2
        case told.Crashed(strength=int()):
            said = f"Crashes into {BARRIERS[event.into]}", "crash", 1
        case told.BrokeDown():
            said = "Breaks down", "spanner", 1
        case told.CrossedLine():
            is_first = not any(state.has_crossed(each) for each in state.running() if each != event.wagon)
            said = ("First over the line", "flag", 3) if is_first else ("Over the line", "flag", 2)
        case _:
            return None
    return Highlight(state.wagons[event.wagon].owner, *said)
