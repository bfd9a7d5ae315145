"""What can happen in a Rowdy race, besides what can in a Classic one."""

from typing import NamedTuple

from game.engine.events import Event
from game.rules.geometry import Point
from game.rules.snotling_500.events import Barrier
from game.rules.snotling_500.state import State


class Sample(NamedTuple):
    x: int
    y: int
    heading: int
    """The way the wagon faces, which after a bounce or a shunt is not the way it is going."""
    lift: int = 0

    @property
    def at(self) -> Point:
        return Point(self.x, self.y)


class Trail(NamedTuple):
    wagon: int
    path: tuple[Sample, ...]
    """Evenly spaced in time."""


class Knock(NamedTuple):
    milliseconds: int
    wagon: int
    into: Barrier
    at: Point
    force: int
    """The length of move that the closing speed was good for. A glancing blow has little."""
    other: int | None = None
    """The wagon or the wreck that was struck."""
    is_ram: bool = False
    """The driver has hit a running wagon from behind, or come down on top of it."""


class Careered(Event, tag="careered"):
    """Physics' answer to a `Career`: where everything went, and what hit what."""

    wagon: int
    milliseconds: int
    trails: tuple[Trail, ...]
    """The driver's first, then those of any that he shunted."""
    knocks: tuple[Knock, ...] = ()
    jumps: int = 0
    is_against: bool = False
    """Whether the driver met a wall or an obstacle."""
    left: int = 0
    """Of the move, if it was halted."""
    way: int = 0
    """The heading that it was halted on."""

    def apply(self, state: State) -> State:
        for wagon, path in self.trails:
            state = state.with_wagon(wagon, at=path[-1].at, heading=path[-1].heading)
        return state.with_wagon(self.wagon, is_against=self.is_against)


class Heated(Event, tag="heated"):
    wagon: int
    heat: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, heat=self.heat)


class PumpBlew(Event, tag="pump_blew"):
    wagon: int


class Rested(Event, tag="rested"):
    """While the wagon coasts, its pump cools and its crew patch it."""

    wagon: int
    wounds: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, heat=0, wounds=self.wounds)


class Slowed(Event, tag="slowed"):
    """The move is over, and has left the wagon able to coast this many inches."""

    wagon: int
    run_on: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, run_on=self.run_on)


class Rebuilt(Event, tag="rebuilt"):
    """The pit crew has made a wagon of the wreck, and that was its turn."""

    wagon: int
    wounds: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, wounds=self.wounds, heat=0, run_on=0, heading=0)
