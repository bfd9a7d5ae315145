"""What crashes and rams do to a wagon."""

from game.engine.dice import Modifier, Roll
from game.rules.contact import Disc
from game.rules.dogs.meeting import clear_plight, send_off
from game.rules.dogs.rolls import lose_nerve
from game.rules.melee import roll_to_hit, roll_to_wound
from game.rules.snotling_500.course import Purpose, crash_strength, modifiers
from game.rules.snotling_500.events import Damaged
from game.rules.snotling_500.questions import Jolt
from game.rules.snotling_500.state import RaceTable
from game.rules.snotling_500.track import RADIUS

PIECES_OF_A_WRECK = 7


def crash(table: RaceTable, wagon: int, speed: int) -> None:
    if strength := crash_strength(speed):
        hit(table, wagon, wagon, 1, strength)


def ram(table: RaceTable, wagon: int, victim: int) -> None:
    """The wagon's spiked roller, then its crew. The victim's crew may not fight back."""
    roller_attack(table, wagon, victim)
    crew_attack(table, wagon, victim)


def roller_attack(table: RaceTable, wagon: int, victim: int) -> None:
    seat, pack = table.state.wagons[wagon].owner, table.state.pack
    # The roller is a wagon's charge bonus, so it needs surprise.
    if not pack.plight(wagon).startled:
        impact = Roll(Purpose.IMPACT, seat, dice=2, figure=victim, modifiers=_spend_modifiers(table, wagon))
        hit(table, wagon, victim, table.total(impact), table.state.track.wagon.strength)


def crew_attack(table: RaceTable, wagon: int, victim: int) -> None:
    seat, pack = table.state.wagons[wagon].owner, table.state.pack
    if table.state.wagons[victim].is_running:
        crew = table.state.track.crew
        hits = crew.attacks
        if not pack.plight(victim).is_helpless:
            extra = _spend_modifiers(table, wagon)
            hits = roll_to_hit(
                table, seat, victim, hits, crew.weapon_skill, table.state.track.wagon.weapon_skill, extra
            )
        hit(table, wagon, victim, hits, crew.strength)


def wound(table: RaceTable, wagon: int, wounds: int) -> None:
    table.tell(Damaged(wagon, max(0, table.state.wagons[wagon].wounds - wounds)))
    if not table.state.wagons[wagon].is_running:
        jolt(table, wagon, 0, 0, PIECES_OF_A_WRECK)
        be_rid_of_dogs(table, wagon)


def be_rid_of_dogs(table: RaceTable, wagon: int) -> None:
    """For a wagon whose race is over. A dog underfoot is far from its territory by now, so it leaves."""
    if (dog := table.state.pack.plight(wagon).underfoot) is not None:
        send_off(table, dog)
    clear_plight(table, wagon)


def jolt(
    table: RaceTable, wagon: int, speed: int, towards: int, pieces: int, victim: int | None = None
) -> None:
    state = table.state
    bases = tuple((each, Disc(state.position(each), RADIUS)) for each in state.on_track())
    heading = state.wagons[wagon].heading
    table.measure(Jolt(state.track.walls, bases, wagon, heading, speed, towards, pieces, victim))


def hit(table: RaceTable, mover: int, victim: int, hits: int, strength: int) -> None:
    """The mover rolls, and in a crash, where he is his own victim, he wants to roll low."""
    seat = table.state.wagons[mover].owner
    extra = _spend_modifiers(table, mover, -1 if mover == victim else 1)
    if wounds := roll_to_wound(table, seat, victim, hits, strength, table.state.track.wagon.toughness, extra):
        wound(table, victim, wounds)


def _spend_modifiers(table: RaceTable, wagon: int, better: int = 1) -> tuple[Modifier, ...]:
    """Boldness is good for one roll."""
    extra = modifiers(table.state, wagon, better)
    lose_nerve(table, wagon)
    return extra
