"""The run of a race: the line-up, the rounds, the finish, and any run-off."""

from collections import deque

from game.engine.events import MatchEnded
from game.rules.common_rolls import roll_off
from game.rules.dogs.grounds import place_dogs
from game.rules.snotling_500.damage import be_rid_of_dogs
from game.rules.snotling_500.dogs import grounds
from game.rules.snotling_500.events import FlagDropped, LaneTaken, RaceBegan, RaceEnded, TurnBegan
from game.rules.snotling_500.questions import PickLane
from game.rules.snotling_500.state import RaceTable, State
from game.rules.snotling_500.turn import take_turn


def step(table: RaceTable) -> None:
    """Every race ends: a wagon that meets nothing goes forward, and one that keeps meeting things breaks."""
    state = table.state
    if not state.order:
        get_ready(table)
    elif state.round and (waiting := state.still_to_move()):
        table.tell(TurnBegan(waiting[0], state.round))
        take_turn(table, waiting[0])
    elif (running := state.running()) and not any(map(state.has_crossed, running)):
        table.tell(TurnBegan(running[0], state.round + 1))
        take_turn(table, running[0])
    else:
        end_race(table)


def get_ready(table: RaceTable) -> None:
    """Dogs are hidden once, when the lanes are known. They stay for any run-off."""
    state = table.state
    if state.round or not state.race:
        line_up(table)
    elif not state.pack.is_placed:
        place_dogs(table, grounds(state.track))
        return
    if table.state.pack.is_placed:
        left_to_right = sorted(table.state.on_track(), key=lambda wagon: table.state.position(wagon).y)
        table.tell(FlagDropped(tuple(left_to_right)))


def line_up(table: RaceTable) -> None:
    """In roll-off order, the players take turns to put a wagon in a lane."""
    for wagon, _ in table.state.pack.plights:
        be_rid_of_dogs(table, wagon)
    table.tell(RaceBegan(table.state.race + 1, table.state.track.wagon.wounds))
    entered, wagons, track = table.state.entered, table.state.wagons, table.state.track
    seats = sorted({wagons[wagon].owner for wagon in entered})
    teams = deque([each for each in entered if wagons[each].owner == seat] for seat in roll_off(table, seats))
    taken: set[int] = set()
    while teams:
        wagon, *rest = teams.popleft()
        free = tuple(lane for lane in range(len(entered)) if lane not in taken)
        lane = table.ask(PickLane(wagons[wagon].owner, free, wagon))
        taken.add(lane)
        table.tell(LaneTaken(wagon, lane, track.start(lane, len(entered))))
        if rest:
            teams.append(rest)


def end_race(table: RaceTable) -> None:
    state = table.state
    furthest = max(map(state.progress, state.running()), default=None)
    leaders = tuple(sorted(wagon for wagon in state.running() if state.progress(wagon) == furthest))
    banked = tuple(state.banked[seat] + best_distance(state, seat) for seat in state.seats)
    table.tell(RaceEnded(leaders, banked))
    winners = tuple({state.wagons[wagon].owner for wagon in leaders})
    # Team-mates who tie only with each other have nothing to settle.
    if len(winners) < 2:
        table.tell(MatchEnded(winners, banked))


def best_distance(state: State, seat: int) -> int:
    return max([0, *(state.counted(each) for each in state.on_track() if state.wagons[each].owner == seat)])
