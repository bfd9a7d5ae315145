"""A player's eye for distance, as the range measures it, and how it compares with the AI's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from game.ai import Skill
from game.ai.git_tossing.aiming import EYE_ERROR
from game.match.seats import Seat
from game.rules.geometry import INCH, Board, Point, heading, moved
from game.rules.setup import Unplayable

ROUND = 10
"""Guesses. The running average is over as many."""
NEAREST, FURTHEST = 4 * INCH, 24 * INCH
"""What an Ogre's four range dice can come to."""
LONGEST_GUESS = 30 * INCH
MOST_GUESSES, MOST_DAYS, MOST_PLAYERS = 200, 200, 24
FEWEST_FOR_BIAS = 5
_WHOLE = 1000
_WORST = LONGEST_GUESS / INCH


class Guess(NamedTuple):
    guess: int
    distance: int

    @property
    def error(self) -> float:
        """As a share of the true distance: above 0 is long, and below it is short."""
        return self.guess / self.distance - 1


@dataclass(frozen=True)
class Day:
    """A day's totals, which outlive its single guesses."""

    date: date
    count: int
    miss: int
    """The sizes of its errors, added up, in thousandths."""

    def __post_init__(self) -> None:
        if not 0 < self.count < 10**9 or not 0 <= self.miss <= self.count * _WORST * _WHOLE:
            raise Unplayable(f"{self.count} guesses cannot miss by {self.miss} in all.")

    @property
    def average_miss(self) -> float:
        return self.miss / self.count / _WHOLE


@dataclass(frozen=True)
class Eye:
    name: str
    guesses: tuple[int, ...] = ()
    distances: tuple[int, ...] = ()
    days: tuple[Day, ...] = ()

    def __post_init__(self) -> None:
        Seat(self.name, "human")
        if len(self.guesses) != len(self.distances) or len(self.guesses) > self.count:
            raise Unplayable(f"Each of {self.name}'s guesses needs one distance, and a day.")
        if not all(
            0 < guess <= LONGEST_GUESS and INCH <= far <= LONGEST_GUESS for guess, far in self.recent()
        ):
            raise Unplayable(f"One of {self.name}'s guesses or distances is not a length on the field.")

    @property
    def count(self) -> int:
        return sum(day.count for day in self.days)

    def recent(self) -> list[Guess]:
        return list(map(Guess, self.guesses, self.distances))

    def dates(self) -> list[date]:
        """Of each of the recent guesses."""
        dates: list[date] = []
        for day in reversed(self.days):
            dates += [day.date] * min(day.count, len(self.guesses) - len(dates))
        return dates[::-1]

    def with_guess(self, guess: Guess, today: date) -> "Eye":
        days, count, miss = self.days, 1, round(abs(guess.error) * _WHOLE)
        if days and days[-1].date == today:
            days, count, miss = days[:-1], days[-1].count + count, days[-1].miss + miss
        return Eye(
            self.name,
            (*self.guesses, guess.guess)[-MOST_GUESSES:],
            (*self.distances, guess.distance)[-MOST_GUESSES:],
            (*days, Day(today, count, miss))[-MOST_DAYS:],
        )


@dataclass(frozen=True)
class RangeBook:
    players: tuple[Eye, ...] = ()
    """Whoever guessed last is last."""

    def of(self, name: str) -> Eye:
        """Names are the same whatever their capitals, as they are at a table."""
        return next((eye for eye in self.players if eye.name.casefold() == name.casefold()), Eye(name))

    def with_guess(self, name: str, guess: Guess, today: date) -> "RangeBook":
        eye = self.of(name)
        others = (each for each in self.players if each is not eye)
        return RangeBook((*others, eye.with_guess(guess, today))[-MOST_PLAYERS:])


def pick_spot(board: Board, corner: Point, rng: Random) -> Point:
    """Any distance that the dice could give is as likely as another, as far as the field allows."""
    inwards = heading(corner, board.centre())
    while True:
        length = rng.uniform(NEAREST, min(FURTHEST, *board))
        spot = moved(corner, inwards + rng.uniform(-42, 42), length)
        if board.holds(spot):
            return spot


def average_miss(guesses: Sequence[Guess]) -> float:
    return fmean(abs(guess.error) for guess in guesses)


def running_average(guesses: Sequence[Guess]) -> list[float]:
    return [average_miss(guesses[max(0, end - ROUND) : end]) for end in range(1, len(guesses) + 1)]


def bias(guesses: Sequence[Guess]) -> float | None:
    """The average error, or None if it is within two standard errors of nothing."""
    if len(guesses) < FEWEST_FOR_BIAS:
        return None
    errors = [guess.error for guess in guesses]
    lean = fmean(errors)
    return lean if abs(lean) > 2 * stdev(errors) / math.sqrt(len(errors)) else None


def ai_misses() -> dict[Skill, float]:
    """Each level's average miss, the sharpest first: the mean of |x - 1| for its log-normal scale x."""
    levels = sorted(EYE_ERROR.items(), key=lambda level: level[1])
    return {skill: math.exp(sigma**2 / 2) * (2 * NormalDist().cdf(sigma) - 1) for skill, sigma in levels}


def sharpest_beaten(miss: float) -> Skill | None:
    return next((skill for skill, theirs in ai_misses().items() if miss < theirs), None)
