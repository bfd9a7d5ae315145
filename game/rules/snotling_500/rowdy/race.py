"""The run of a Rowdy race, in which wrecks keep their turns and a dead heat is shared."""

from game.engine.events import MatchEnded
from game.rules.geometry import INCH
from game.rules.snotling_500.events import TurnBegan
from game.rules.snotling_500.race import end_race, get_ready
from game.rules.snotling_500.rowdy.turn import take_turn
from game.rules.snotling_500.state import RaceTable, State
from game.rules.snotling_500.track import Track


def last_round(track: Track) -> int:
    """Wrecks are rebuilt for ever, so it takes nightfall to be sure that a race ends."""
    return track.course // (2 * INCH)


def yet_to_go(state: State) -> tuple[int, ...]:
    """Those with a turn to come in this round, wrecks included."""
    return () if state.up is None else state.order[state.order.index(state.up) + 1 :]


def step(table: RaceTable) -> None:
    state = table.state
    if not state.order:
        get_ready(table)
    elif waiting := yet_to_go(state):
        table.tell(TurnBegan(waiting[0], state.round))
        take_turn(table, waiting[0])
    elif state.round < last_round(state.track) and not any(map(state.has_crossed, state.running())):
        table.tell(TurnBegan(state.order[0], state.round + 1))
        take_turn(table, state.order[0])
    else:
        end_race(table)
        winners = tuple(sorted({state.wagons[wagon].owner for wagon in table.state.entered}))
        if len(winners) > 1:
            table.tell(MatchEnded(winners, table.state.banked))
