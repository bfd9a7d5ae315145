"""How the dice treated each seat, from a match's events alone. docs/replays.md gives the method."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from game.engine.dice import Modifier, Roll
from game.engine.events import Event, Rolled, standing
from game.engine.nesting import Guest, innermost
from game.match.games import find_game
from game.match.setup import Setup
from game.match.spread import Spread, spread_of
from game.match.stakes import Occasion, Stake

UNUSUAL, LEANING = 0.05, 0.3
"""How often fair dice may earn a seat the strong verdicts, and the mild ones or stronger."""
FEWEST = 8
"""Tests or dice, below which nothing is made of them."""
MOST_SIDES = 20
"""A bigger die is a direction or a table, and never a distance."""

Kind = tuple[float, ...]
"""One test or die, as the chances that it scores 0, 1, 2... for its seat."""


class Verdict(Enum):
    TOO_FEW = auto()
    CURSED = auto()
    UNLUCKY = auto()
    PAR = auto()
    MIXED = auto()
    LUCKY = auto()
    BLESSED = auto()


@dataclass
class Tally:
    """Tests, which score 1 if they go the seat's way, or plain dice, which score their pips that way."""

    count: int = 0
    score: int = 0
    par: float = 0

    @property
    def surplus(self) -> float:
        return round(self.score - self.par, 9)

    def add(self, count: int, score: int, par: float) -> None:
        self.count += count
        self.score += score
        self.par += par


@dataclass
class Run(Tally):
    """All of one seat's tests, or all of its plain dice."""

    kinds: Counter[Kind] = field(default_factory=Counter)
    purposes: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def note(self, purpose: str, kind: Kind, count: int, score: int) -> float:
        """Returns the luck in it, on a scale where one test or one die spans 1 from worst to best."""
        par = count * sum(points * chance for points, chance in enumerate(kind))
        self.kinds[kind] += count
        self.add(count, score, par)
        self.purposes[purpose].add(count, score, par)
        return (score - par) / (len(kind) - 1)

    @cached_property
    def spread(self) -> Spread:
        """What fair dice would score. For tests, that is the Poisson-binomial distribution."""
        return spread_of(self.kinds.items())

    @cached_property
    def tail(self) -> float:
        """The chance of doing at least this well, or if it is below par, at least this badly."""
        return self.spread.at_least(self.score) if self.surplus >= 0 else self.spread.at_most(self.score)

    @cached_property
    def is_telling(self) -> bool:
        """Not if there are so few that even a clean sweep, the way that they lean, would be ordinary."""
        end = -1 if self.surplus >= 0 else 0
        sweep = math.prod(kind[end] ** count for kind, count in self.kinds.items())
        return self.count >= FEWEST and 2 * sweep <= UNUSUAL


@dataclass
class SeatLuck:
    tests: Run = field(default_factory=Run)
    plain: Run = field(default_factory=Run)
    course: list[tuple[int, float]] = field(default_factory=list)
    """The luck so far, after each roll that counted, with that roll's number among all that did."""

    @cached_property
    def verdict(self) -> Verdict:
        runs = [run for run in (self.tests, self.plain) if run.is_telling]
        if not runs:
            return Verdict.TOO_FEW
        # Each run has two ends to be odd at, and each end is another chance of a false alarm.
        ends = 2 * (bool(self.tests.count) + bool(self.plain.count))
        for level, good, bad in (
            (UNUSUAL, Verdict.BLESSED, Verdict.CURSED),
            (LEANING, Verdict.LUCKY, Verdict.UNLUCKY),
        ):
            if ways := {run.surplus > 0 for run in runs if run.tail * ends <= level}:
                return Verdict.MIXED if len(ways) > 1 else good if True in ways else bad
        return Verdict.PAR


@dataclass
class Luck:
    seats: list[SeatLuck]
    rolls: int = 0
    """How many counted for somebody."""
    faces: defaultdict[tuple[int | None, int], Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """Every die thrown, by who threw it and its sides."""

    def faces_of(self, sides: int, seat: int | None = None) -> list[int]:
        """How often each face came up for a seat, or for the whole table and its dogs."""
        throwers = (None, *range(len(self.seats))) if seat is None else (seat,)
        thrown = [self.faces.get((thrower, sides), Counter()) for thrower in throwers]
        return [sum(each[face] for each in thrown) for face in range(1, sides + 1)]


def luck_of(setup: Setup, events: Iterable[Event]) -> Luck:
    luck, state = Luck([SeatLuck() for _ in setup.seats]), setup.opening_state()
    latest: dict[type[Event], Event] = {}
    host = Guest(setup.game_name, tuple(range(len(setup.seats))), state)
    for event in standing(events):
        inner = innermost(event)
        if isinstance(inner, Rolled):
            # A roll within another game is read by that game, and credited to the host's seat.
            playing = replace(host, state=state) if inner is event else state.guest
            roll, seats = inner.roll, playing.seats
            luck.faces[None if roll.seat is None else seats[roll.seat], roll.sides].update(_thrown(inner))
            reading = find_game(playing.game).stakes.get(roll.purpose)
            if reading and (stake := reading(Occasion(roll, playing.state, latest))):
                _credit(luck, stake._replace(seat=seats[stake.seat]), inner)
        latest[type(inner)] = inner
        state = event.apply(state)
    return luck


def _credit(luck: Luck, stake: Stake, rolled: Rolled) -> None:
    seat, roll, faces = luck.seats[stake.seat], rolled.roll, _thrown(rolled)
    if roll.each or roll.target:
        chance, count, score = _tests_in(rolled)
        if not 0 < chance < 1:
            return
        run, kind = seat.tests, tuple[float, ...]((1 - chance, chance))
    elif 1 < roll.sides <= MOST_SIDES:
        count, score = len(faces), sum(faces) - len(faces)
        run, kind = seat.plain, (1 / roll.sides,) * roll.sides
    else:
        return
    if not stake.is_wanted:
        kind, score = kind[::-1], count * (len(kind) - 1) - score
    luck.rolls += 1
    so_far = seat.course[-1][1] if seat.course else 0
    seat.course.append((luck.rolls, so_far + run.note(roll.purpose, kind, count, score)))


def _thrown(rolled: Rolled) -> tuple[int, ...]:
    """The dice that a re-roll leaves lying have been counted already."""
    return tuple(rolled.faces[place] for place in set(rolled.replaces)) or rolled.faces


def _tests_in(rolled: Rolled) -> tuple[float, int, int]:
    """The chance of each, how many there were, and how many passed."""
    roll = rolled.roll
    if not roll.each:
        # The recorded chance allows for the dice that a re-roll kept, and costs nothing to work out.
        return rolled.chance or 0, 1, bool(rolled.passed)
    bonus = Modifier("", sum(each.amount for each in roll.modifiers))
    passing, faces = _passing(replace(roll, dice=1, modifiers=(bonus,))), _thrown(rolled)
    return len(passing) / roll.sides, len(faces), sum(map(passing.__contains__, faces))


@lru_cache(maxsize=256)
def _passing(pool: Roll) -> range:
    """The faces that pass, which lie together. A stranger's die may be too big to try every face of."""
    assert pool.each
    faces, (low, high), plain = range(1, pool.sides + 1), pool.each, replace(pool, each=None)
    first = 0 if low is None else bisect_left(faces, low, key=lambda face: plain.total([face]))
    last = None if high is None else bisect_right(faces, high, key=lambda face: plain.total([face]))
    return faces[first:last]
