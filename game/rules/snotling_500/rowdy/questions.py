"""The choice that a Rowdy race puts to a driver, and its query to physics."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.engine.frozen import frozen
from game.engine.questions import Query, Question, Refused
from game.rules.contact import Disc
from game.rules.geometry import Point
from game.rules.snotling_500.questions import ANY_HEADING
from game.rules.snotling_500.rowdy.effort import LOCKS, Effort
from game.rules.snotling_500.rowdy.events import Careered
from game.rules.snotling_500.state import State
from game.rules.snotling_500.track import Track


@frozen
class Drive(Question[tuple[str, int]]):
    """An effort, and a heading in whole degrees from straight down the track, negative to the left."""

    tag = "drive"
    wagon: int
    is_free: bool = False
    """To go any way, after a bump."""
    has_met_dog: bool = False

    def lock(self, effort: Effort) -> int:
        return ANY_HEADING if self.is_free else LOCKS[effort]

    def accept(self, answer: object) -> tuple[str, int]:
        match answer:
            case (str(word), int(heading)) if word in tuple(Effort) and type(heading) is int:
                effort = Effort(word)
                if abs(heading) > self.lock(effort):
                    raise Refused(f"At that effort a wagon steers within {self.lock(effort)}° of straight.")
                return effort.value, heading
        raise Refused("That is not an effort and a heading.")

    def candidates(self) -> Sequence[tuple[str, int]]:
        step = 30 if self.is_free else 10
        return [
            (effort.value, heading)
            for effort in Effort
            for heading in range(-self.lock(effort), self.lock(effort) + 1, step)
        ]

    def sample(self, rng: Random) -> tuple[str, int]:
        effort = rng.choice(tuple(Effort))
        return effort.value, rng.randint(-self.lock(effort), self.lock(effort))


class Parked(NamedTuple):
    wagon: int
    at: Point
    heading: int
    is_running: bool


class Traffic(NamedTuple):
    """All that one wagon's move can meet."""

    track: Track
    wagon: int
    start: Point
    others: tuple[Parked, ...]


def traffic(state: State, wagon: int) -> Traffic:
    others = tuple(
        Parked(number, other.at, other.heading, other.is_running)
        for number, other in enumerate(state.wagons)
        if number != wagon and other.at is not None
    )
    return Traffic(state.track, wagon, state.position(wagon), others)


@frozen
class Career(Query[Careered]):
    """Send a wagon off fast enough to go `reach` on open dirt, and let everything come to rest."""

    answer_kind = Careered
    traffic: Traffic
    heading: int
    reach: int
    halts: tuple[Disc, ...] = ()
    """It is stopped dead where its middle is first on the ground in one of these."""
