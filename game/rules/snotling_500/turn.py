"""One wagon's turn: steer, roll, move, and take the consequences."""

from game.engine.dice import Roll
from game.rules.common_rolls import scatter
from game.rules.contact import Disc
from game.rules.geometry import Point
from game.rules.melee import roll_to_hit, roll_to_wound
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.course import (
    BREAKDOWN,
    Purpose,
    Road,
    Stop,
    crash_strength,
    is_forward,
    speed_roll,
    steering,
)
from game.rules.snotling_500.questions import Jolt, signed
from game.rules.snotling_500.state import RaceTable
from game.rules.snotling_500.terms import CREW, WAGON
from game.rules.snotling_500.track import RADIUS
from game.rules.travel import travel

PIECES_OF_A_WRECK = 7


def take_turn(table: RaceTable, wagon: int) -> None:
    if table.state.wagons[wagon].is_broken_down:
        table.tell(told.Mended(wagon))
        return
    speed, towards, stop = drive(table, wagon)
    if stop.victim is not None:
        table.tell(told.Rammed(wagon, stop.victim))
        _jolt(table, wagon, speed, towards, pieces=3, victim=stop.victim)
        ram(table, wagon, stop.victim)
    elif stop.into:
        table.tell(told.Crashed(wagon, stop.into, crash_strength(speed)))
        _jolt(table, wagon, speed, towards, pieces=crash_strength(speed) or 0)
        crash(table, wagon, speed)
    if speed == BREAKDOWN:
        table.tell(told.BrokeDown(wagon))
    state = table.state
    if state.wagons[wagon].is_running and state.has_crossed(wagon):
        table.tell(told.CrossedLine(wagon, state.progress(wagon) - state.track.course))


def drive(table: RaceTable, wagon: int) -> tuple[int, int, Stop]:
    """Returns the roll, the heading towards whatever was met, and how the move ended."""
    heading = table.ask(steering(table.state, wagon))
    rolled = table.roll(speed_roll(table.state, wagon))
    if rolled.is_double():
        heading = signed(scatter(table, table.state.wagons[wagon].owner, wagon, is_forward))
        table.tell(told.Veered(wagon, heading))
    road = Road(table.state, wagon)
    swept = table.measure(road.sweep(heading, rolled.total))

    def arrive(at: Point) -> None:
        table.tell(told.WagonMoved(wagon, at, heading, is_against=swept.hit is not None))

    travel(table.state.position(wagon), swept.to, (), arrive)
    return rolled.total, heading if swept.normal is None else round(swept.normal + 180), road.stop(swept)


def crash(table: RaceTable, wagon: int, speed: int) -> None:
    if strength := crash_strength(speed):
        _hit(table, table.state.wagons[wagon].owner, wagon, 1, strength)


def ram(table: RaceTable, wagon: int, victim: int) -> None:
    """The wagon's spiked roller, then its crew. The victim's crew may not fight back."""
    seat = table.state.wagons[wagon].owner
    _hit(table, seat, victim, table.total(Roll(Purpose.IMPACT, seat, dice=2, figure=victim)), WAGON.strength)
    if table.state.wagons[victim].is_running:
        hits = roll_to_hit(table, seat, victim, CREW.attacks, CREW.weapon_skill, WAGON.weapon_skill)
        _hit(table, seat, victim, hits, CREW.strength)


def _hit(table: RaceTable, seat: int, wagon: int, hits: int, strength: int) -> None:
    if wounds := roll_to_wound(table, seat, wagon, hits, strength, WAGON.toughness):
        table.tell(told.Damaged(wagon, max(0, table.state.wagons[wagon].wounds - wounds)))
        if not table.state.wagons[wagon].is_running:
            _jolt(table, wagon, 0, 0, PIECES_OF_A_WRECK)


def _jolt(
    table: RaceTable, wagon: int, speed: int, towards: int, pieces: int, victim: int | None = None
) -> None:
    state = table.state
    bases = tuple((each, Disc(state.position(each), RADIUS)) for each in state.on_track())
    heading = state.wagons[wagon].heading
    table.measure(Jolt(state.track.walls, bases, wagon, heading, speed, towards, pieces, victim))
