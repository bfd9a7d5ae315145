"""What can happen in a joust."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.engine import frozen
from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.geometry import Point
from game.rules.joustin.rolls import rival
from game.rules.joustin.state import State

T = TypeVar("T")


class Cry(StrEnum):
    ROAR = "roar"
    BOAST = "boast"
    INSULT = "insult"
    BLURT = "blurt"


class PassBegan(Event, tag="pass_began"):
    pass


class Cried(Event, tag="cried"):
    seat: int
    cry: Cry


class Rode(Event, tag="rode"):
    seat: int
    to: Point

    def apply(self, state: State) -> State:
        return replace(state, riders=with_one(state.riders, self.seat, self.to))


class Tilted(Event, tag="tilted"):
    hitter: int | None
    """None for a tie, or if both were stopped."""
    is_forfeit: bool = False
    """A dog stopped one or both, so no dice were rolled."""


class Bitten(Event, tag="bitten"):
    """A dog has had its bite, which may have done no harm."""

    seat: int
    wounds_left: int

    def apply(self, state: State) -> State:
        return replace(state, wounds=with_one(state.wounds, self.seat, self.wounds_left))


class Shrugged(Event, tag="shrugged"):
    """The spear hit him, and did not wound."""

    seat: int


class Unseated(Event, tag="unseated"):
    seat: int
    saved: bool
    wounds_left: int

    def apply(self, state: State) -> State:
        wounds = with_one(state.wounds, self.seat, self.wounds_left)
        return replace(state, wounds=wounds, riders=(), charger=rival(self.seat))


class Tumble(NamedTuple):
    """One sample of a fall."""

    along: int
    height: int
    degrees: int


class Fell(Event, tag="fell"):
    seat: int
    start: Point
    end: Point
    milliseconds: int
    path: tuple[Tumble, ...]
    """Evenly spaced in time."""


class Dismounted(Event, tag="dismounted"):
    seat: int


class RoundBegan(Event, tag="round_began"):
    order: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, to_strike=self.order)


class Struck(Event, tag="struck"):
    """All of one Orc's blows in a round."""

    seat: int
    wounds: int
    """Those that his rival lost."""
    wounds_left: int
    is_forgone: bool = False
    """He made none, because of a dog."""

    def apply(self, state: State) -> State:
        wounds = with_one(state.wounds, rival(self.seat), self.wounds_left)
        return replace(state, wounds=wounds, charger=None, to_strike=state.to_strike[1:])


class Concussed(Event, tag="concussed"):
    seat: int

    def apply(self, state: State) -> State:
        return replace(state, charger=None, to_strike=())


class BeerServed(Event, tag="beer_served"):
    seat: int


def with_one(pair: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return frozen.with_one(pair, seat, value)
