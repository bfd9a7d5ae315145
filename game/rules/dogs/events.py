"""What can happen with a stray dog, in any game."""

from typing import Any

from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight, Temper
from game.rules.geometry import Point


class DogEvent(Event):
    """It changes the pack and nothing else."""

    def apply(self, state: Any) -> Any:
        return replace(state, pack=self.changed(state.pack))

    def changed(self, pack: Pack) -> Pack:
        return pack


class DogPlaced(DogEvent, tag="dog_placed"):
    seat: int
    dog: int
    at: Point

    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    def changed(self, pack: Pack) -> Pack:
        return pack.with_dog(self.dog, Dog(self.at))


class DogsHidden(DogEvent, tag="dogs_hidden"):
    """Everyone has placed his."""

    def changed(self, pack: Pack) -> Pack:
        return pack._replace(is_placed=True)


class DogShown(DogEvent, tag="dog_shown"):
    """It says where, since that is news to all but its owner."""

    dog: int
    at: Point
    build: Build

    def changed(self, pack: Pack) -> Pack:
        return pack.with_dog(self.dog, Dog(self.at, self.build))


class DogMet(DogEvent, tag="dog_met"):
    character: int
    dog: int


class DogReacted(DogEvent, tag="dog_reacted"):
    character: int
    dog: int
    outcome: Outcome
    temper: Temper | None
    """The type that it keeps."""

    def changed(self, pack: Pack) -> Pack:
        return pack.with_dog(self.dog, pack.known()[self.dog]._replace(temper=self.temper))


class PlightChanged(DogEvent, tag="plight_changed"):
    character: int
    plight: Plight

    def changed(self, pack: Pack) -> Pack:
        return pack.with_plight(self.character, self.plight)


class DogStruck(DogEvent, tag="dog_struck"):
    """A character is about to hit it, or to shoo it."""

    character: int
    dog: int
    is_shooed: bool = False


class WeaponWentOff(DogEvent, tag="weapon_went_off"):
    character: int
    heading: int


class DogRan(DogEvent, tag="dog_ran"):
    dog: int
    to: Point

    def changed(self, pack: Pack) -> Pack:
        return pack.with_dog(self.dog, pack.known()[self.dog]._replace(at=self.to))


class DogLeft(DogEvent, tag="dog_left"):
    dog: int

    def changed(self, pack: Pack) -> Pack:
        return pack.with_dog(self.dog, None)
