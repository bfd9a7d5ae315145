"""Where a roll takes a wagon, and what meeting something there means. Play and the odds both ask here."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.dice import Modifier, Roll
from game.rules.contact import Disc, Sweep, Swept
from game.rules.dogs.rolls import boldness, hindrance
from game.rules.geometry import INCH, Point
from game.rules.snotling_500.events import Barrier
from game.rules.snotling_500.questions import ANY_HEADING, LOCK, Steer, signed
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import RADIUS

BREAKDOWN = 12
"""The roll that is a double six."""
BREAKDOWN_LENGTH = 6 * INCH
REAR_ARC = 90


class Purpose(StrEnum):
    SPEED = "speed"
    IMPACT = "impact-hits"


class Stop(NamedTuple):
    """The end of a move: in the open, in a crash, or in a ram."""

    at: Point
    into: Barrier | None = None
    victim: int | None = None


def steering(state: State, wagon: int, has_met_dog: bool = False) -> Steer:
    driver = state.wagons[wagon]
    return Steer(driver.owner, wagon, ANY_HEADING if driver.is_against else LOCK, has_met_dog)


def modifiers(state: State, wagon: int, better: int = 1) -> tuple[Modifier, ...]:
    """What dogs do to the wagon's next roll. `better` is −1 where a low roll is good."""
    return (*hindrance(state.pack, wagon, -better), *boldness(state.pack, wagon, better))


def speed_roll(state: State, wagon: int) -> Roll:
    return _speed_roll(state.wagons[wagon].owner, wagon, modifiers(state, wagon))


@cache
def _speed_roll(seat: int, wagon: int, changes: tuple[Modifier, ...]) -> Roll:
    return Roll(Purpose.SPEED, seat, dice=2, figure=wagon, modifiers=changes)


def is_forward(heading: int) -> bool:
    """Dead sideways does not point back at the start line, so it stands."""
    return abs(signed(heading)) <= 90


def move_length(speed: int) -> int:
    return BREAKDOWN_LENGTH if speed == BREAKDOWN else speed * INCH


def crash_strength(speed: int) -> int | None:
    """
    >>> [crash_strength(speed) for speed in range(2, 13)]
    [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, None]
    """
    return None if speed == BREAKDOWN else speed // 2


class Road:
    """All that stands in one wagon's way. A speed is what the dice show, before any modifier."""

    def __init__(self, state: State, wagon: int) -> None:
        self._state = state
        self._others = [other for other in state.on_track() if other != wagon]
        self._bases = tuple(Disc(state.position(other), RADIUS) for other in self._others)
        self._base = Disc(state.position(wagon), RADIUS)
        self._extra = sum(each.amount for each in modifiers(state, wagon)) * INCH
        self._is_down = state.pack.plight(wagon).is_down

    def allowance(self, speed: int) -> int:
        return move_length(speed) + self._extra

    def length(self, speed: int) -> int:
        """How far it goes on open road. Picking up a spilled crew takes half the move."""
        return self.allowance(speed) // (2 if self._is_down else 1)

    def sweep(self, heading: int, speed: int) -> Sweep:
        return Sweep(self._state.track.walls, self._bases, self._base, heading, self.length(speed))

    def stop(self, swept: Swept) -> Stop:
        match swept:
            case Swept(hit="post", which=int(which)):
                return Stop(swept.to, self._state.track.obstacles[which].kind.value)
            case Swept(hit="body", which=int(which), normal=float() | int() as normal):
                other = self._state.wagons[self._others[which]]
                if not other.is_running:
                    return Stop(swept.to, "wreck")
                if is_in_rear(other.heading, normal):
                    return Stop(swept.to, victim=self._others[which])
                return Stop(swept.to, "wagon")
        return Stop(swept.to, "wall" if swept.hit else None)


def is_in_rear(heading: float, bearing: float) -> bool:
    """Whether the point of a base that lies at `bearing` from its middle is in its rear arc.

    >>> is_in_rear(0, 135), is_in_rear(0, 134), is_in_rear(30, 255)
    (True, False, True)
    """
    return abs((bearing - heading) % 360 - 180) <= REAR_ARC / 2
