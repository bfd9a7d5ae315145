"""What a driver can know before he rolls: where each roll would take him, and his exact chances."""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple, cast

from game.engine.dice import SCATTER
from game.engine.odds import odds
from game.engine.questions import Physics
from game.rules.contact import TOUCH, Swept
from game.rules.geometry import Board, Point, distance, moved, towards
from game.rules.melee import Profile
from game.rules.snotling_500.course import Road, Stop, is_forward, move_length
from game.rules.snotling_500.damage import crash, crew_attack, roller_attack
from game.rules.snotling_500.dogs import first_met
from game.rules.snotling_500.questions import signed
from game.rules.snotling_500.state import RaceTable, State, Wagon, progress_at
from game.rules.snotling_500.terms import CREW, WAGON, Terms
from game.rules.snotling_500.track import Track

_UNBREAKABLE = 99
"""More wounds than any ram can take."""
_ROLLS = list(product(range(1, 7), repeat=2))
_STEERED = [one + other for one, other in _ROLLS if one != other]

STEERED = {speed: Fraction(_STEERED.count(speed), len(_ROLLS)) for speed in sorted(set(_STEERED))}
"""The chance of each speed that goes where the driver points."""
DOUBLES = {one + other: Fraction(1, len(_ROLLS)) for one, other in _ROLLS if one == other}
VEERS = sorted(signed(face) for face in range(1, SCATTER + 1) if is_forward(face))
"""The headings that a double may take, all equally likely."""


class Chances(NamedTuple):
    crash: Fraction
    ram: Fraction
    finish: Fraction
    """Of ending the move past the line."""


class Forecast:
    """For one wagon's next move. Each heading is worked out once.

    It allows for what dogs have already done to the wagon, but not for what one might do on the way.
    """

    def __init__(self, state: State, wagon: int, physics: Physics, has_met_dog: bool = False) -> None:
        self._dogs = [] if has_met_dog else list(state.pack.at_home().values())
        self._road, self._physics, self._course = Road(state, wagon), physics, state.track.course
        self._start = state.position(wagon)
        self._steered: dict[int, Mapping[int, Stop]] = {}

    def steered(self, heading: int) -> Mapping[int, Stop]:
        """By speed."""
        if heading not in self._steered:
            self._steered[heading] = self._stops(heading, STEERED)
        return self._steered[heading]

    @cached_property
    def fan(self) -> Mapping[int, tuple[Stop, ...]]:
        """By the double's total, the stop for each of the `VEERS`. Steering makes no difference to it."""
        rays = [self._stops(heading, DOUBLES) for heading in VEERS]
        return {speed: tuple(ray[speed] for ray in rays) for speed in DOUBLES}

    def chances(self, heading: int) -> Chances:
        """Over every roll, doubles and all."""
        steered = [self._tally([stop], STEERED[speed]) for speed, stop in self.steered(heading).items()]
        return _summed([*steered, self._on_doubles])

    def meeting(self, stop: Stop) -> Point | None:
        """Where a move that would end there first enters the territory of a known dog."""
        met = first_met(self._dogs, self._start, stop.at)
        return met and towards(self._start, stop.at, met[0])

    def dog_chance(self, heading: int) -> Fraction:
        """Of meeting a known dog, over every roll."""
        steered = (STEERED[speed] for speed, stop in self.steered(heading).items() if self.meeting(stop))
        return sum(steered, self._dog_on_doubles)

    @cached_property
    def _dog_on_doubles(self) -> Fraction:
        counts = {speed: sum(bool(self.meeting(stop)) for stop in stops) for speed, stops in self.fan.items()}
        return sum((DOUBLES[speed] * count / len(VEERS) for speed, count in counts.items()), Fraction())

    @cached_property
    def _on_doubles(self) -> Chances:
        return _summed(self._tally(stops, DOUBLES[speed] / len(VEERS)) for speed, stops in self.fan.items())

    def _stops(self, heading: int, speeds: Collection[int]) -> dict[int, Stop]:
        """The longest move shows how much road is clear, so only a close call needs a sweep of its own."""
        longest = self._stop(heading, max(speeds, key=move_length))
        clear, stops = distance(self._start, longest.at), {}
        for speed in speeds:
            spare = clear - self._road.length(speed)
            if spare > TOUCH:
                stops[speed] = Stop(moved(self._start, heading, self._road.length(speed)))
            else:
                stops[speed] = longest if spare < -TOUCH else self._stop(heading, speed)
        return stops

    def _stop(self, heading: int, speed: int) -> Stop:
        return self._road.stop(cast(Swept, self._physics(self._road.sweep(heading, speed))))

    def _tally(self, stops: Iterable[Stop], each: Fraction) -> Chances:
        facts = [(bool(into), hit is not None, progress_at(at) > self._course) for at, into, hit in stops]
        return Chances(*(each * sum(column) for column in zip(*facts, strict=True)))


def _summed(parts: Iterable[Chances]) -> Chances:
    return Chances(*(sum(column, Fraction()) for column in zip(*parts, strict=True)))


@lru_cache
def wreck_chance(wounds: int, wagon: Profile = WAGON, crew: Profile = CREW) -> Fraction:
    """That a ram finishes off a wagon with this many wounds left."""
    by_roller, by_crew = (_losses(blow, wagon, crew).items() for blow in (roller_attack, crew_attack))
    ways = (
        one * other
        for (first, one), (second, other) in product(by_roller, by_crew)
        if first + second >= wounds
    )
    return sum(ways, Fraction())


@lru_cache
def wound_chance(speed: int, wagon: Profile = WAGON) -> Fraction:
    """That a crash at this speed costs a wound."""

    def is_wounded(table: RaceTable) -> bool:
        crash(table, 1, speed)
        return not table.state.wagons[1].is_running

    return odds(_test_bench(1, wagon, CREW), is_wounded).get(True, Fraction())


@lru_cache
def _losses(
    blow: Callable[[RaceTable, int, int], None], wagon: Profile, crew: Profile
) -> Mapping[int, Fraction]:
    """The chance that it takes each number of wounds. Both parts of a ram at once would branch too much."""

    def lost(table: RaceTable) -> int:
        blow(table, 0, 1)
        return _UNBREAKABLE - table.state.wagons[1].wounds

    return odds(_test_bench(_UNBREAKABLE, wagon, crew), lost)


def _test_bench(wounds: int, wagon: Profile, crew: Profile) -> State:
    terms = Terms(2, Track("Bench", "", Board(72_000, 24_000), "meadow", (), wagon=wagon, crew=crew), 1)
    wagons = (Wagon(0, Point(5000, 5000)), Wagon(1, Point(7000, 5000), wounds=wounds))
    return State(terms, wagons, entered=(0, 1), banked=(0, 0))
