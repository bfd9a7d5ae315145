"""One wagon's Rowdy turn: choose an effort and a heading, roll, career off, and count the cost."""

from game.rules.contact import TOUCH, Disc
from game.rules.dogs.grounds import SIGHTING, TERRITORY
from game.rules.dogs.meeting import show_dog
from game.rules.dogs.outing import Outing
from game.rules.dogs.rolls import lose_nerve
from game.rules.geometry import INCH, distance
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500.course import modifiers
from game.rules.snotling_500.damage import crew_attack, hit, wound
from game.rules.snotling_500.dogs import is_inside
from game.rules.snotling_500.questions import signed
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import (
    BLOWN_DICE,
    DICE,
    HOTTEST,
    Effort,
    coasting_speed,
    run_on,
    speed_roll,
    strain_roll,
    swerve,
)
from game.rules.snotling_500.rowdy.questions import Career, Drive, traffic
from game.rules.snotling_500.rowdy.reckoning import crash_strength, ram_hits
from game.rules.snotling_500.state import RaceTable, State
from game.rules.snotling_500.turn import outing_for


def take_turn(table: RaceTable, wagon: int) -> None:
    before = table.state
    if before.wagons[wagon].is_running:
        outing = outing_for(table, wagon)
        outing.look_round()
        if outing.begin_turn() and not outing.spends_turn_shooing():
            _drive(table, wagon, outing)
        outing.end_turn()
        gone = distance(before.position(wagon), table.state.position(wagon))
        table.tell(told.Slowed(wagon, run_on(gone)))
    else:
        table.tell(told.Rebuilt(wagon, table.state.track.wagon.wounds))
    state = table.state
    for each in state.running():
        if state.has_crossed(each) and (each == wagon or not before.has_crossed(each)):
            table.tell(classic.CrossedLine(each, state.progress(each) - state.track.course))


def allowance(state: State, wagon: int, speed: int) -> int:
    """The length of a move, with what dogs have done to the wagon."""
    return max(0, speed + sum(each.amount for each in modifiers(state, wagon))) * INCH


def _drive(table: RaceTable, wagon: int, outing: Outing) -> None:
    driver = table.state.wagons[wagon]
    word, heading = table.ask(Drive(driver.owner, wagon, driver.is_against, outing.outcome is not None))
    if word == Effort.COAST:
        speed = coasting_speed(table.state, wagon)
        table.tell(told.Rested(wagon, min(table.state.track.wagon.wounds, driver.wounds + 1)))
    else:
        dice = _strain(table, wagon) if word == Effort.MAD else DICE[Effort.PUMP]
        if not table.state.wagons[wagon].is_running:
            return
        faces = table.roll(speed_roll(table.state, wagon, dice)).faces
        speed = sum(faces)
        if pull := swerve(faces):
            heading = signed(heading + pull)
            table.tell(classic.Veered(wagon, heading))
    outing.set_off(allowance(table.state, wagon, speed))
    lose_nerve(table, wagon)
    _career(table, wagon, heading, outing)


def _strain(table: RaceTable, wagon: int) -> int:
    """Returns the dice that the pump is good for."""
    holds, heat = table.passes(strain_roll(table.state, wagon)), table.state.wagons[wagon].heat
    table.tell(told.Heated(wagon, min(HOTTEST, heat + 1)))
    if holds:
        return DICE[Effort.MAD]
    table.tell(told.PumpBlew(wagon))
    wound(table, wagon, 1)
    return BLOWN_DICE


def _career(table: RaceTable, wagon: int, heading: int, outing: Outing) -> None:
    """A dog's territory cuts the move in two. A move meets one dog at most."""
    start, dogs = table.state.position(wagon), table.state.pack.at_home()
    halts = tuple(
        Disc(dog.at, TERRITORY - TOUCH)
        for dog in dogs.values()
        if outing.outcome is None and not is_inside(dog, start)
    )
    went = table.measure(Career(traffic(table.state, wagon), heading, round(outing.left), halts))
    for number, dog in dogs.items():
        if any(distance(sample.at, dog.at) <= SIGHTING for sample in went.trails[0].path):
            show_dog(table, number)
    _count_the_cost(table, went)
    is_halted = went.left and table.state.wagons[wagon].is_running
    if is_halted and outing.step(start, cost=outing.left - went.left) and outing.outcome is not None:
        _career(table, wagon, went.way, outing)


def _count_the_cost(table: RaceTable, went: told.Careered) -> None:
    """However often a wagon is knocked, only its hardest ram and its hardest crash count."""
    hardest_last = sorted(went.knocks, key=lambda knock: knock.force)
    rams = {knock.other: knock for knock in hardest_last if knock.is_ram and knock.other is not None}
    crashes = {knock.wagon: knock for knock in hardest_last if knock.other is None}
    for victim, knock in rams.items():
        table.tell(classic.Rammed(went.wagon, victim))
        if not table.state.pack.plight(went.wagon).startled:
            hit(table, went.wagon, victim, ram_hits(knock.force), table.state.track.wagon.strength)
        crew_attack(table, went.wagon, victim)
    # The driver's own comes last, since it is he who rolls for the others.
    for wagon, knock in sorted(crashes.items(), key=lambda pair: pair[0] == went.wagon):
        if (strength := crash_strength(knock.force)) and table.state.wagons[wagon].is_running:
            table.tell(classic.Crashed(wagon, knock.into, strength))
            hit(table, went.wagon, wagon, 1, strength)
