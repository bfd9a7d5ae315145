"""Stray dogs on the tossing field. They meet living gits, where they land and where they walk."""

from fractions import Fraction

from game.engine.frozen import frozen
from game.rules.contact import TOUCH, Disc
from game.rules.dogs.grounds import TERRITORY, Box, Grounds
from game.rules.dogs.meeting import Character, clear_plight, hit_dog, send_off, shoo
from game.rules.dogs.outing import STOPPING, Outing
from game.rules.dogs.pack import Build, Outcome, Temper
from game.rules.dogs.rolls import afflict, attitudes, bite, blow
from game.rules.geometry import Point, entry, towards
from game.rules.git_tossing.events import GitDied
from game.rules.git_tossing.field import Terrain
from game.rules.git_tossing.state import State, TossTable
from game.rules.git_tossing.stats import FISTS as FISTS
from game.rules.git_tossing.stats import Fists as Fists

ENDS_A_WALK = (*STOPPING, Outcome.TRIPS)


def grounds(state: State) -> Grounds:
    ogres = [state.corner(seat) for seat in state.seats if state.ogres[seat].corner is not None]
    return Grounds(
        Box(0, 0, *state.board),
        keep_off=tuple(("an Ogre", Disc(corner, 0)) for corner in ogres),
        solids=tuple(Disc(at, radius) for kind, at, radius in state.obstacles if kind is Terrain.PIT),
    )


def living_gits(state: State) -> list[int]:
    return [number for number, git in enumerate(state.gits) if git.alive and git.at is not None]


@frozen
class TossedGit(Character):
    table: TossTable

    def position(self) -> Point:
        return self.table.state.position(self.number)

    def take_bite(self, build: Build) -> bool:
        stats = self.table.state.terms.git
        is_killed = bite(self.table, build, stats.fists.weapon_skill, stats.toughness)
        if is_killed:
            self.table.tell(GitDied(self.number))
        return not is_killed

    def strike(self, build: Build) -> bool:
        return blow(self.table, self.seat, self.number, build, *self.table.state.terms.git.fists)


def outing(table: TossTable, git: int) -> Outing:
    """It is given no length of move, so a git who is tripped has none to stand up with."""
    return Outing(TossedGit(table, git, table.state.gits[git].owner, grounds(table.state)))


def flush_out_dogs(table: TossTable, git: int) -> None:
    """The thud shows those that are near, whether or not he survives it."""
    if table.state.pack.each:
        outing(table, git).look_round()


def drop_in(table: TossTable, git: int) -> bool:
    """A survivor meets the dog in whose territory he has landed. Returns whether he may still walk."""
    if not table.state.pack.each:
        return True
    trip = outing(table, git)
    goes_on = trip.step(None)
    swing_at_blocker(trip.who)
    return goes_on


def swing_at_blocker(who: Character) -> None:
    if who.plight.blocked_by is not None:
        hit_dog(who, who.plight.blocked_by)


def after_toss(table: TossTable) -> None:
    """The dead and the lost are let go of, and the living keep only what shows while they stand about."""
    for git, plight in table.state.pack.plights:
        if git in living_gits(table.state):
            afflict(table, git, blocked_by=None, barked_at_by=None, startled=0, is_bold=False)
            continue
        if plight.underfoot is not None:
            send_off(table, plight.underfoot)
        clear_plight(table, git)


def before_toss(table: TossTable, seat: int) -> None:
    """An Ogre's next toss is the next turn of the gits that he has thrown."""
    for git, _ in table.state.pack.plights:
        if table.state.gits[git].owner == seat:
            shoo(outing(table, git).who)
            clear_plight(table, git)


def stopping_chance(temper: Temper | None) -> Fraction:
    """
    >>> [str(stopping_chance(temper)) for temper in (None, *Temper)]
    ['4/9', '2/3', '2/3', '0']
    """
    outcomes = tuple(Outcome) if temper is None else attitudes(temper)
    return Fraction(sum(outcome in ENDS_A_WALK for outcome in outcomes), len(outcomes))


def foresee_dog(state: State, start: Point, end: Point) -> tuple[Point, Fraction] | None:
    """Where a walk would meet a dog that this state knows of, and the chance that it would end there."""
    meetings = [
        (along, stopping_chance(dog.temper))
        for dog in state.pack.at_home().values()
        if entry(start, end, dog.at, TERRITORY) is not None
        and (along := entry(start, end, dog.at, TERRITORY - TOUCH)) is not None
    ]
    if not meetings:
        return None
    along, chance = min(meetings)
    rim = towards(start, end, along)
    return (rim, chance) if state.board.holds(rim) else None
