"""Many matches among AI seats, with nothing recorded."""

import itertools
import multiprocessing
import signal
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.engine.bulk import BulkTable
from game.engine.questions import Question
from game.match.decisions import decision
from game.match.setup import SEEDS, Setup

BATCH = 50


@dataclass(frozen=True)
class Totals:
    wins: tuple[int, ...]
    matches: int = 0
    draws: int = 0
    """Matches with a shared win or no winner."""
    actions: int = 0
    seconds: float = 0
    """Spent playing, summed over the processes."""

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            tuple(map(sum, zip(self.wins, other.wins, strict=True))),
            self.matches + other.matches,
            self.draws + other.draws,
            self.actions + other.actions,
            self.seconds + other.seconds,
        )


def play_in_bulk(setup: Setup) -> BulkTable[Any]:
    """Play the same match that `Match` would, and return the table as it was left."""
    asked = itertools.count()

    def policy(state: Any, question: Question[Any]) -> object:
        return decision(setup, state, question, setup.seats[question.seat].player, next(asked)).make()

    table = BulkTable(setup.opening_state(), setup.seed, policy, setup.game.physics)
    table.play(setup.game.rules)
    return table


def simulate(setup: Setup, matches: int, jobs: int = 1) -> Iterator[Totals]:
    """Yield the totals so far, batch by batch. Match n has the seed plus n, however many jobs there are."""
    batches = (range(first, min(first + BATCH, matches)) for first in range(0, matches, BATCH))
    play = partial(_play_batch, setup)
    if jobs == 1:
        yield from itertools.accumulate(map(play, batches))
        return
    # Ctrl-C is for the parent to handle.
    with multiprocessing.get_context("spawn").Pool(
        jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from itertools.accumulate(pool.imap(play, batches))


def _play_batch(setup: Setup, numbers: range) -> Totals:
    began = time.perf_counter()
    tables = [play_in_bulk(replace(setup, seed=(setup.seed + number) % SEEDS)) for number in numbers]
    seconds = time.perf_counter() - began
    winners = [table.ending.winners for table in tables if table.ending]
    wins = tuple(winners.count((seat,)) for seat in range(len(setup.seats)))
    return Totals(wins, len(tables), len(tables) - sum(wins), sum(table.actions for table in tables), seconds)
