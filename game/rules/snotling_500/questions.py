"""The two choices that the race puts to its players, and its own query to physics."""

from collections.abc import Sequence
from random import Random

from game.engine.frozen import frozen
from game.engine.questions import Pick, Query, Question, Refused
from game.rules.contact import Disc, Walls
from game.rules.snotling_500.events import Jolted

LOCK = 30
"""How far a driver may steer from straight down the track, in degrees."""
ANY_HEADING = 180


def signed(degrees: int) -> int:
    """The same heading, from −179 (to the driver's left) to 180.

    >>> signed(350), signed(-180), signed(30)
    (-10, 180, 30)
    """
    return 180 - (180 - degrees) % 360


@frozen
class PickLane(Pick[int]):
    tag = "pick_lane"
    wagon: int


@frozen
class Steer(Question[int]):
    """A heading in whole degrees from straight down the track, negative to the driver's left."""

    tag = "steer"
    wagon: int
    lock: int
    has_met_dog: bool = False
    """Already in this turn, so that the move will meet no other."""

    def accept(self, answer: object) -> int:
        if type(answer) is not int or abs(answer) > ANY_HEADING:
            raise Refused("That is not a heading.")
        if abs(answer) > self.lock:
            raise Refused(f"A wagon steers within {self.lock}° of straight down the track.")
        return answer

    def candidates(self) -> Sequence[int]:
        return range(-self.lock, self.lock + 1, 5 if self.lock == LOCK else 15)

    def sample(self, rng: Random) -> int:
        return rng.randint(-self.lock, self.lock)


@frozen
class Jolt(Query[Jolted]):
    """What a blow does to the look of things. It decides nothing."""

    answer_kind = Jolted
    walls: Walls
    wagons: tuple[tuple[int, Disc], ...]
    """All on the track, with their ids."""
    wagon: int
    heading: int
    speed: int
    """As rolled, or 0 for a wagon that falls apart where it stands."""
    towards: int
    """The heading from the wagon's middle to the point of contact."""
    pieces: int
    victim: int | None = None

    def sketch(self) -> Jolted:
        return Jolted(self.wagon, self.victim)
