"""Many matches among AI seats, with nothing recorded."""

import itertools
import math
import multiprocessing
import signal
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from game.engine.bulk import BulkTable
from game.engine.questions import Question
from game.engine.seeds import Whim
from game.match.decisions import decision, whims_seed
from game.match.setup import SEEDS, Setup

T = TypeVar("T")

BATCH = 50
BATCH_SECONDS = 0.3
"""The most matches that a worker is sent at once, and how long they should take, so that progress shows."""


@dataclass(frozen=True)
class Totals:
    wins: tuple[int, ...]
    matches: int = 0
    draws: int = 0
    """Matches with a shared win or no winner."""
    actions: int = 0
    seconds: float = 0
    """Spent playing, summed over the processes."""
    seat_wins: tuple[int, ...] = ()
    """If the players take turns in the seats, `wins` is by player, and this is by seat."""

    def score(self, player: int) -> tuple[float, float]:
        """His share with draws split evenly, and half the width of its 95% interval.

        >>> [round(each, 3) for each in Totals((1100, 700), matches=2000, draws=200).score(0)]
        [0.6, 0.02]
        """
        drawn = 1 / len(self.wins)
        # Agresti and Coull add two wins and two losses, without which three wins in three would be ± 0.
        wins, matches = self.wins[player] + 2, self.matches + 4
        spread = (wins + self.draws * drawn**2) / matches - ((wins + self.draws * drawn) / matches) ** 2
        return (self.wins[player] + self.draws * drawn) / self.matches, 1.96 * math.sqrt(spread / matches)

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            tuple(map(sum, zip(self.wins, other.wins, strict=True))),
            self.matches + other.matches,
            self.draws + other.draws,
            self.actions + other.actions,
            self.seconds + other.seconds,
            tuple(map(sum, zip(self.seat_wins, other.seat_wins, strict=True))),
        )


def play_in_bulk(setup: Setup, habits: Sequence[str] = ()) -> BulkTable[Any]:
    """Play the same match that `Match` would, and return the table as it was left.

    `habits` names, for each seat, the option that it always takes, if any.
    """
    game, asked, whims, whim = setup.game, itertools.count(), whims_seed(setup), Whim(0)
    at_random = [
        n for n, seat in enumerate(setup.seats) if seat.player == "random" and not (habits and habits[n])
    ]

    def policy(state: Any, question: "Question[Any]") -> object:  # quoted, or each match would work it out
        if question.seat in at_random:  # as `decision` has it, without making a view to ignore
            whim.restart(whims + next(asked))
            return question.sample(whim)
        player, habit = setup.seats[question.seat].player, habits[question.seat] if habits else ""
        put = decision(setup, state, question, player, next(asked))
        return game.habits[habit](put.view, question, put.make()) if habit else put.make()

    table = BulkTable(game.rules.start(setup.terms), setup.seed, policy, game.physics, at_random)
    table.play(game.rules)
    return table


def simulate(
    setup: Setup, matches: int, jobs: int = 1, rotate: bool = False, habits: Sequence[str] = ()
) -> Iterator[Totals]:
    """Yield the totals so far, batch by batch. Match n has the seed plus n, however many jobs there are.

    With `rotate`, the players move on one seat after each match. Entrants stay with the seats.
    """
    play = partial(_play_batch, setup, rotate, tuple(habits))
    if jobs == 1 or matches < 2:
        yield from itertools.accumulate(play(range(number, number + 1)) for number in range(matches))
        return
    yield (first := play(range(1)))
    size = min(max(1, int(BATCH_SECONDS / max(first.seconds, 1e-6))), BATCH)
    batches = (range(start, min(start + size, matches)) for start in range(1, matches, size))
    # Ctrl-C is for the parent to handle.
    with multiprocessing.get_context("spawn").Pool(
        jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from itertools.islice(itertools.accumulate(pool.imap(play, batches), initial=first), 1, None)


def _play_batch(setup: Setup, rotate: bool, habits: tuple[str, ...], numbers: range) -> Totals:
    began, count = time.perf_counter(), len(setup.seats)
    wins, seat_wins, actions = [0] * count, [0] * count, 0
    for number in numbers:
        shift = number % count if rotate else 0
        seated = replace(setup, seats=_turned(setup.seats, shift), seed=(setup.seed + number) % SEEDS)
        table = play_in_bulk(seated, _turned(habits, shift))
        actions += table.actions
        match table.ending and table.ending.winners:
            case (int(seat),):
                wins[(seat + shift) % count] += 1
                seat_wins[seat] += 1
    draws, seconds = len(numbers) - sum(wins), time.perf_counter() - began
    return Totals(tuple(wins), len(numbers), draws, actions, seconds, tuple(seat_wins) if rotate else ())


def _turned(row: tuple[T, ...], shift: int) -> tuple[T, ...]:
    return row[shift:] + row[:shift]
