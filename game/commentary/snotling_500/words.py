"""The race's own names for things, shared by the log and the screen."""

from collections.abc import Sequence

from game.commentary.voice import ordinal as ordinal
from game.rules.snotling_500.events import Barrier
from game.rules.snotling_500.state import State

BARRIERS: dict[Barrier, str] = {
    "wall": "the wall",
    "rock": "a rock",
    "bush": "a bush",
    "dead-dwarf": "a dead Dwarf",
    "wagon": "another wagon",
    "wreck": "a wreck",
}


def team_number(state: State, wagon: int) -> int:
    return wagon % state.terms.wagons_each + 1


def wagon_name(state: State, names: Sequence[str], wagon: int) -> str:
    name = names[state.wagons[wagon].owner]
    return name if state.terms.wagons_each == 1 else f"{name} #{team_number(state, wagon)}"


def bearing(heading: int) -> str:
    """As the driver sees it, facing down the track."""
    if abs(heading) in (0, 180):
        return "straight back" if heading else "straight on"
    return f"{abs(heading)}° {'left' if heading < 0 else 'right'}"


def own_stat_lines(state: State) -> str:
    """Nothing, on a track that has the usual ones."""
    if not state.track.has_own_stat_lines:
        return ""
    wagon, crew = state.track.wagon, state.track.crew
    return (
        f"Wagons here have WS {wagon.weapon_skill}, S {wagon.strength}, T {wagon.toughness} and"
        f" W {wagon.wounds}, and crews WS {crew.weapon_skill}, S {crew.strength} and A {crew.attacks}."
    )
