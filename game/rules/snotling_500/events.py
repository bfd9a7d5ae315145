"""What can happen in the Snotling 500."""

from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.contact import Swept as Swept
from game.rules.geometry import Point
from game.rules.snotling_500.state import State, Wagon

Barrier = Literal["wall", "rock", "bush", "dead-dwarf", "wagon", "wreck"]
"""What a wagon can crash into."""


class RaceBegan(Event, tag="race_began"):
    """The track is cleared, and every wagon is as good as new."""

    number: int
    wounds: int

    def apply(self, state: State) -> State:
        wagons = tuple(Wagon(wagon.owner, wounds=self.wounds) for wagon in state.wagons)
        return replace(state, race=self.number, wagons=wagons, round=0, up=None)


class LaneTaken(Event, tag="lane_taken"):
    wagon: int
    lane: int
    at: Point

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, at=self.at)


class FlagDropped(Event, tag="flag_dropped"):
    order: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, order=self.order)


class TurnBegan(Event, tag="turn_began"):
    wagon: int
    round: int

    def apply(self, state: State) -> State:
        return replace(state, up=self.wagon, round=self.round)


class Veered(Event, tag="veered"):
    """A double has taken the steering out of the driver's hands."""

    wagon: int
    heading: int


class WagonMoved(Event, tag="wagon_moved"):
    wagon: int
    to: Point
    heading: int
    is_against: bool

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, at=self.to, heading=self.heading, is_against=self.is_against)


class Crashed(Event, tag="crashed"):
    wagon: int
    into: Barrier
    strength: int | None
    """Of the hit, or None after a double six, which takes none."""


class Rammed(Event, tag="rammed"):
    wagon: int
    victim: int


class Pose(NamedTuple):
    """One sample of something that has been knocked about."""

    x: int
    y: int
    turn: int
    """Degrees, clockwise from its heading."""


Path = tuple[Pose, ...]
"""Evenly spaced in time."""


class Jolted(Event, tag="jolted"):
    """How a blow shook things. Wagons end where they began; the debris lies where it stops."""

    wagon: int
    victim: int | None = None
    milliseconds: int = 0
    recoil: Path = ()
    shunt: Path = ()
    """The victim's path."""
    debris: tuple[Path, ...] = ()


class Damaged(Event, tag="damaged"):
    wagon: int
    wounds_left: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, wounds=self.wounds_left)


class BrokeDown(Event, tag="broke_down"):
    wagon: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, is_broken_down=True)


class Mended(Event, tag="mended"):
    """The pit crew has been out, and that was the wagon's turn."""

    wagon: int

    def apply(self, state: State) -> State:
        return state.with_wagon(self.wagon, is_broken_down=False)


class CrossedLine(Event, tag="crossed_line"):
    wagon: int
    by: int


class RaceEnded(Event, tag="race_ended"):
    leaders: tuple[int, ...]
    """The running wagons furthest past the line."""
    banked: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, entered=self.leaders, banked=self.banked, order=(), up=None)
