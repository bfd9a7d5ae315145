"""One wagon's turn: steer, roll, move, and take the consequences."""

from game.rules.common_rolls import scatter
from game.rules.dogs.outing import Outing
from game.rules.dogs.rolls import lose_nerve
from game.rules.geometry import Point
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import (
    BREAKDOWN,
    Road,
    Stop,
    crash_strength,
    is_forward,
    speed_roll,
    steering,
)
from game.rules.snotling_500.damage import crash, jolt, ram
from game.rules.snotling_500.dogs import Racer, grounds
from game.rules.snotling_500.questions import signed
from game.rules.snotling_500.state import RaceTable


def take_turn(table: RaceTable, wagon: int) -> None:
    outing = outing_for(table, wagon)
    outing.look_round()
    may_move = outing.begin_turn()
    driver = table.state.wagons[wagon]
    if driver.is_running and driver.is_broken_down:
        table.tell(told.Mended(wagon))
    elif may_move and not outing.spends_turn_shooing():
        _move(table, wagon, outing)
    outing.end_turn()


def outing_for(table: RaceTable, wagon: int) -> Outing:
    return Outing(Racer(table, wagon, table.state.wagons[wagon].owner, grounds(table.state.track)))


def _move(table: RaceTable, wagon: int, outing: Outing) -> None:
    speed, towards, stop = drive(table, wagon, outing)
    if stop.victim is not None:
        table.tell(told.Rammed(wagon, stop.victim))
        jolt(table, wagon, speed, towards, pieces=3, victim=stop.victim)
        ram(table, wagon, stop.victim)
    elif stop.into:
        table.tell(told.Crashed(wagon, stop.into, crash_strength(speed)))
        jolt(table, wagon, speed, towards, pieces=crash_strength(speed) or 0)
        crash(table, wagon, speed)
    state = table.state
    if not state.wagons[wagon].is_running:
        return
    if speed == BREAKDOWN:
        table.tell(told.BrokeDown(wagon))
    if state.has_crossed(wagon):
        table.tell(told.CrossedLine(wagon, state.progress(wagon) - state.track.course))


def drive(table: RaceTable, wagon: int, outing: Outing | None = None) -> tuple[int, int, Stop]:
    """Returns what the dice show, the heading towards whatever was met, and how the move ended."""
    outing = outing or outing_for(table, wagon)
    heading = table.ask(steering(table.state, wagon, has_met_dog=outing.outcome is not None))
    rolled = table.roll(speed_roll(table.state, wagon))
    road, speed = Road(table.state, wagon), sum(rolled.faces)
    lose_nerve(table, wagon)
    if rolled.is_double():
        heading = signed(scatter(table, table.state.wagons[wagon].owner, wagon, is_forward))
        table.tell(told.Veered(wagon, heading))
    outing.set_off(road.allowance(speed))
    swept = table.measure(road.sweep(heading, speed))

    def arrive(at: Point) -> None:
        table.tell(told.WagonMoved(wagon, at, heading, is_against=at == swept.to and swept.hit is not None))

    if not outing.go(table.state.position(wagon), swept.to, arrive):
        return speed, heading, Stop(table.state.position(wagon))
    return speed, heading if swept.normal is None else round(swept.normal + 180), road.stop(swept)
