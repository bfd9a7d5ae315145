"""Who stands to gain by a roll. Each game declares it for every purpose, and the luck report reads that."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from game.engine.dice import Roll
from game.engine.events import Event
from game.rules.dogs.events import DogMet
from game.rules.dogs.rolls import DogRoll

E = TypeVar("E", bound=Event)


class Occasion(NamedTuple):
    """A roll, and how things stood when it was made."""

    roll: Roll
    state: Any
    latest: Mapping[type[Event], Event]

    def last(self, kind: type[E]) -> E | None:
        return cast(E | None, self.latest.get(kind))


class Stake(NamedTuple):
    seat: int
    is_wanted: bool
    """Whether that seat wants a pass, or high dice if there is nothing to pass."""


Reading = Callable[[Occasion], Stake | None]
Stakes = Mapping[str, Reading]
"""By purpose."""
Owner = Callable[[Any, int], int | None]
"""The seat that a figure plays for, in a state."""


def rollers(occasion: Occasion, is_wanted: bool) -> Stake | None:
    seat = occasion.roll.seat
    return None if seat is None else Stake(seat, is_wanted)


def wanted(occasion: Occasion) -> Stake | None:
    return rollers(occasion, True)


def dreaded(occasion: Occasion) -> Stake | None:
    return rollers(occasion, False)


def neutral(occasion: Occasion) -> None:
    """No result is plainly the better one, as with a direction."""


def harms(owner: Owner) -> Reading:
    """For a roll against its `figure`, which the roller wants unless the figure is his own."""

    def read(occasion: Occasion) -> Stake | None:
        roll = occasion.roll
        if roll.figure is None:
            return None
        return rollers(occasion, owner(occasion.state, roll.figure) != roll.seat)

    return read


def dog_stakes(owner: Owner) -> Stakes:
    """A dog has no seat, so its bite is the luck of whoever it has just met."""

    def bitten(occasion: Occasion) -> Stake | None:
        met = occasion.last(DogMet)
        seat = None if met is None else owner(occasion.state, met.character)
        return None if seat is None else Stake(seat, False)

    tables = (DogRoll.BUILD, DogRoll.TYPE, DogRoll.ATTITUDE, DogRoll.RUN, DogRoll.MISFIRE, DogRoll.STRAY_SHOT)
    return {
        **dict.fromkeys((DogRoll.BITE, DogRoll.BITE_WOUND), bitten),
        **dict.fromkeys((DogRoll.HIT, DogRoll.WOUND), wanted),
        **dict.fromkeys(tables, neutral),
    }
