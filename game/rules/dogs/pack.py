"""The slice of a game's state that holds the dogs, and what they have done to its characters."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from game.engine.frozen import replace, with_one
from game.rules.geometry import Point
from game.rules.melee import Profile

S = TypeVar("S")


class Build(StrEnum):
    WEAK = "weak"
    MODERATE = "moderate"
    STRONG = "strong"

    @property
    def profile(self) -> Profile:
        score = 2 + tuple(Build).index(self)
        return Profile(score, score, score, wounds=1, initiative=0, attacks=1)


class Temper(StrEnum):
    """The dog's type."""

    FIERCE = "fierce"
    FRIENDLY = "friendly"
    COWARDLY = "cowardly"


class Outcome(StrEnum):
    """The dog's attitude: three for each type, in order."""

    ATTACKS = "attacks"
    BLOCKS = "blocks"
    BARKS = "barks"
    WHINES = "whines"
    TRIPS = "trips"
    UNDERFOOT = "underfoot"
    RUNS = "runs"
    HIDES = "hides"
    SUBMITS = "submits"


class Dog(NamedTuple):
    at: Point
    build: Build | None = None
    """None until it is shown."""
    temper: Temper | None = None
    """None until it is met, and again once it has hidden."""


class Plight(NamedTuple):
    """What dogs have done to one character, and is not yet over. Dogs are named by their ids."""

    blocked_by: int | None = None
    barked_at_by: int | None = None
    underfoot: int | None = None
    startled: int = 0
    """The ends of its own turns still to come before it has its first strike and charge bonus back."""
    is_helpless: bool = False
    is_down: bool = False
    is_bold: bool = False


UNTROUBLED = Plight()


class Pack(NamedTuple):
    each: int = 0
    """Dogs for each seat. None at all is the switch off."""
    dogs: tuple[Dog | None, ...] = ()
    """A dog's id is its place here, `each` to a seat. None is one not placed, not known of, or gone."""
    is_placed: bool = True
    plights: tuple[tuple[int, Plight], ...] = ()
    """By character, for those that have one."""

    def owner(self, dog: int) -> int:
        return dog // self.each

    def known(self) -> dict[int, Dog]:
        """All that are on the table, as far as this state knows."""
        return {number: dog for number, dog in enumerate(self.dogs) if dog}

    def shown(self) -> dict[int, Dog]:
        return {number: dog for number, dog in self.known().items() if dog.build}

    def at_home(self, dogs: Mapping[int, Dog] | None = None) -> dict[int, Dog]:
        """Of those, or of all that are known, the ones with a territory: a dog underfoot has left his."""
        if not (self.dogs or dogs):
            return {}
        away = [plight.underfoot for _, plight in self.plights]
        dogs = self.known() if dogs is None else dogs
        return {number: dog for number, dog in dogs.items() if number not in away}

    def plight(self, character: int) -> Plight:
        return dict(self.plights).get(character, UNTROUBLED) if self.plights else UNTROUBLED

    def with_dog(self, number: int, dog: Dog | None) -> "Pack":
        return self._replace(dogs=with_one(self.dogs, number, dog))

    def with_plight(self, character: int, plight: Plight) -> "Pack":
        plights = dict(self.plights) | {character: plight}
        return self._replace(plights=tuple(sorted(pair for pair in plights.items() if pair[1] != Plight())))

    def seen_by(self, seat: int | None) -> "Pack":
        """Without the dogs that are still hidden from a seat, or with None, from a shared screen."""
        dogs = (
            dog if dog and (dog.build or self.owner(n) == seat) else None for n, dog in enumerate(self.dogs)
        )
        return self._replace(dogs=tuple(dogs))


NO_DOGS = Pack()


def opening_pack(players: int, each: int) -> Pack:
    return Pack(each, (None,) * (players * each), is_placed=False) if each else NO_DOGS


def view(state: S, seat: int | None) -> S:
    """A game's `Rules.view`."""
    held: Any = state
    return replace(held, pack=held.pack.seen_by(seat)) if held.pack.each else state
