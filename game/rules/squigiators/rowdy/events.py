"""What can happen only under Rowdy rules."""

from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.contact import Solid
from game.rules.geometry import Point
from game.rules.squigiators.state import State

Missile = Literal["bait", "puffball"]
TICKS_A_SECOND = 60
LONGEST_TUMBLE = 3 * TICKS_A_SECOND


class Lobbed(Event, tag="lobbed"):
    seat: int
    missile: Missile
    at: Point
    """Where it came down."""
    bait_left: int

    def apply(self, state: State) -> State:
        baits = (*state.baits, self.at) if self.missile == "bait" else state.baits
        return replace(state.with_fighter(self.seat, bait=self.bait_left), baits=baits)


class Prodded(Event, tag="prodded"):
    seat: int
    prey: int
    jabs_left: int
    """With none left, the squig has eaten the prod."""

    def apply(self, state: State) -> State:
        return state.with_fighter(self.seat, jabs=self.jabs_left)


class Lured(Event, tag="lured"):
    """A squig sets off for bait."""

    seat: int
    bait: Point


class Gobbled(Event, tag="gobbled"):
    seat: int
    bait: Point
    wounds: int

    def apply(self, state: State) -> State:
        baits = list(state.baits)
        baits.remove(self.bait)
        return replace(state.with_fighter(self.seat, wounds=self.wounds, is_chewing=True), baits=tuple(baits))


class Swallowed(Event, tag="swallowed"):
    seat: int

    def apply(self, state: State) -> State:
        return state.with_fighter(self.seat, is_chewing=False)


class Waypoint(NamedTuple):
    tick: int
    at: Point


class Flight(NamedTuple):
    seat: int
    path: tuple[Waypoint, ...]


class Crash(NamedTuple):
    tick: int
    seat: int
    into: Solid
    force: int
    """How far the speed at which they met would carry a squig."""


class Tumbled(Event, tag="tumbled"):
    """Physics' answer to a `Tumble`: the way that each squig went, and what it hit, in order."""

    flights: tuple[Flight, ...]
    crashes: tuple[Crash, ...]

    def apply(self, state: State) -> State:
        for seat, path in self.flights:
            state = state.with_fighter(seat, at=path[-1].at)
        return state


class Slammed(Event, tag="slammed"):
    """What a crash, or a puffball, did to a squig."""

    seat: int
    cause: Literal["wall", "post", "body", "puffball"]
    wounds_left: int
    by: int

    def apply(self, state: State) -> State:
        return state.with_fighter(self.seat, wounds=self.wounds_left)
