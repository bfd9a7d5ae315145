"""A character meets a dog: the two tables, and what each of the nine outcomes does."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from game.engine.dice import SCATTER, Roll
from game.engine.frozen import frozen
from game.engine.table import Table
from game.rules.dogs import events as told
from game.rules.dogs.grounds import Grounds
from game.rules.dogs.pack import Build, Outcome, Plight, Temper
from game.rules.dogs.rolls import DogRoll, afflict, attitudes, by_thirds, is_double
from game.rules.geometry import Point, heading, moved

STARTLED_FOR = 2
"""To the end of this turn and of the next."""


@frozen
class Character(ABC):
    """Anything that a player moves along the ground, as a dog needs to know it. Each game has a subclass."""

    is_armed: ClassVar[bool] = False
    """Whether it carries a weapon that can go off."""
    shoves_through: ClassVar[bool] = False
    """Blocked, it hits the dog, which then leaves whatever the dice say."""

    table: Table[Any]
    number: int
    """Its id in the pack's plights, and in the events."""
    seat: int
    grounds: Grounds

    @abstractmethod
    def position(self) -> Point: ...

    @abstractmethod
    def take_bite(self, build: Build) -> bool:
        """Be bitten once, by the game's way of hurting. Returns whether it can hit back."""

    @abstractmethod
    def strike(self, build: Build) -> bool:
        """Hit a dog. Returns whether that wounds it."""

    def misfire(self, way: int) -> None:  # noqa: B027 (only for the armed)
        """Its weapon goes off on that heading."""

    @property
    def plight(self) -> Plight:
        plight: Plight = self.table.state.pack.plight(self.number)
        return plight

    def afflict(self, **changes: Any) -> None:
        afflict(self.table, self.number, **changes)


def show_dog(table: Table[Any], dog: int) -> Build:
    """Put a dog on the table, unless it is there already."""
    at, build, _ = table.state.pack.known()[dog]
    if build is None:
        build = by_thirds(tuple(Build), table.total(Roll(DogRoll.BUILD, None)))
        table.tell(told.DogShown(dog, at, build))
    return Build(build)


def meet(who: Character, dog: int) -> Outcome:
    """Roll on the tables and apply all of the outcome but its cost in movement, which is the `Outing`'s."""
    table, build = who.table, show_dog(who.table, dog)
    table.tell(told.DogMet(who.number, dog))
    temper = table.state.pack.known()[dog].temper
    temper = temper or by_thirds(tuple(Temper), table.total(Roll(DogRoll.TYPE, None)))
    outcome = by_thirds(attitudes(temper), table.total(Roll(DogRoll.ATTITUDE, None)))
    table.tell(told.DogReacted(who.number, dog, outcome, None if outcome is Outcome.HIDES else temper))
    match outcome:
        case Outcome.ATTACKS:
            if who.take_bite(build):
                hit_dog(who, dog)
        case Outcome.BLOCKS if who.shoves_through:
            if not hit_dog(who, dog):
                send_off(table, dog)
        case Outcome.BLOCKS:
            who.afflict(blocked_by=dog)
        case Outcome.BARKS:
            who.afflict(barked_at_by=dog, startled=STARTLED_FOR)
        case Outcome.WHINES:
            who.afflict(is_helpless=True)
        case Outcome.TRIPS:
            trip(who)
        case Outcome.UNDERFOOT:
            who.afflict(underfoot=dog)
        case Outcome.RUNS:
            bolt(who, dog)
        case Outcome.SUBMITS:
            who.afflict(is_bold=True)
    return outcome


def trip(who: Character) -> None:
    who.afflict(is_down=True)
    if who.is_armed and is_double(who.table.total(Roll(DogRoll.MISFIRE, who.seat, sides=100))):
        way = who.table.total(Roll(DogRoll.STRAY_SHOT, who.seat, sides=SCATTER))
        who.table.tell(told.WeaponWentOff(who.number, way))
        who.misfire(way)


def bolt(who: Character, dog: int) -> None:
    """Straight away from him, or as far that way as there is somewhere to lie."""
    start, grounds = who.table.state.pack.known()[dog].at, who.grounds
    length = who.table.total(Roll(DogRoll.RUN, None, dice=2)) * grounds.inch
    away = heading(who.position(), start)
    ends = (grounds.nearest(moved(start, away, length * share / 20)) for share in range(20, 0, -1))
    who.table.tell(told.DogRan(dog, next(filter(grounds.is_free, ends), start)))
    who.afflict(startled=STARTLED_FOR)


def hit_dog(who: Character, dog: int) -> bool:
    """Returns whether it was wounded, and so has left."""
    who.table.tell(told.DogStruck(who.number, dog))
    is_wounded = who.strike(show_dog(who.table, dog))
    if is_wounded:
        send_off(who.table, dog)
    return is_wounded


def shoo(who: Character) -> None:
    """Be rid of the dog underfoot. It costs a turn or an order, which is the game's to take."""
    if (dog := who.plight.underfoot) is not None:
        who.table.tell(told.DogStruck(who.number, dog, is_shooed=True))
        send_off(who.table, dog)


def send_off(table: Table[Any], dog: int) -> None:
    """It leaves for good, and lets go of everyone."""
    for character, plight in table.state.pack.plights:
        holds = ("blocked_by", "barked_at_by", "underfoot")
        afflict(table, character, **{hold: None for hold in holds if getattr(plight, hold) == dog})
    table.tell(told.DogLeft(dog))


def clear_plight(table: Table[Any], character: int) -> None:
    """For a character that leaves play, or starts afresh."""
    if table.state.pack.plights:
        afflict(table, character, **Plight()._asdict())
