"""Many matches of every game, over all its variants, rule sets, levels and numbers of players.

    python tests/benchmarks/soak.py [GAME...] [--jobs N] [--share 0.1]

Most matches are among random seats, which stray where no AI would. Some are played live, with their
commentary, between humans who answer at random and each level of AI in turn; the dice of those are tested.
"""

import argparse
import itertools
import sys
import traceback
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

sys.path.insert(1, str(Path(__file__).parents[1]))

from fair_dice import SIGNIFICANCE, chi_square, faces_rolled, played_live

from game.commentary.script import Script
from game.engine.bulk import BulkTable
from game.match.games import PLAYABLE
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.setup import Unplayable
from game.storage.levels import shipped_levels

MATCHES = dict.fromkeys(PLAYABLE, 10_000) | {"dog-bowl": 1000, "festival": 1000}
LIVE_EVERY = dict.fromkeys(PLAYABLE, 20) | dict.fromkeys(("snotling-500", "throw-team-mate", "festival"), 100)
"""A full table of hard players takes many seconds in some games."""
BATCH = 100
MOST_STEPS = 5000


@cache
def setups(name):
    """Every one that can be played, shuffled."""
    game, found, rng = PLAYABLE[name], [], Random(name)
    amounts = itertools.product(*[(None, *variant.amounts) for variant in game.variants])
    for chosen, players, level in itertools.product(amounts, game.players, shipped_levels(game).values()):
        variants = {
            variant.name: amount for variant, amount in zip(game.variants, chosen, strict=True) if amount
        }
        seats = [Seat(f"Seat {seat}", "random") for seat in range(players)]
        choices = list(game.entrants.choices) if game.entrants else []
        for _ in range(len(choices) or 1):
            with suppress(Unplayable):
                found.append(
                    arrange(
                        game, seats, level, variants, 0, rng.choices(choices, k=players) if choices else ()
                    )
                )
    rng.shuffle(found)
    return found


def play(name, number):
    """Returns the count of dice, if it was played live."""
    setup = replace(setups(name)[number % len(setups(name))], seed=number)
    if number % LIVE_EVERY[name] == 0:
        turn = number // LIVE_EVERY[name]
        setup = replace(setups(name)[turn % len(setups(name))], seed=number)
        skill = ("easy", "normal", "hard")[turn % 3]
        seats = [
            replace(seat, player=skill if (turn + n) % 2 else "human") for n, seat in enumerate(setup.seats)
        ]
        match = played_live(replace(setup, seats=tuple(seats)))
        list(Script(match.setup).lines(match.events))
        return faces_rolled(match)
    rng = Random(number)
    table = BulkTable(
        setup.opening_state(), number, lambda _, question: question.sample(rng), setup.game.physics
    )
    for _ in range(MOST_STEPS):
        setup.game.rules.step(table)
        if table.ending:
            return {}
    raise TimeoutError(f"no end after {MOST_STEPS:,} steps")


def play_batch(name, numbers):
    dice, failures = [], []
    for number in numbers:
        try:
            dice.append(play(name, number))
        except Exception:
            failures.append(f"{name}, match {number}:\n{traceback.format_exc()}")
    return dice, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(PLAYABLE))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of matches")
    options, counts, is_well = parser.parse_args(), defaultdict(Counter), True
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.games:
            numbers, failed = range(round(MATCHES[name] * options.share)), 0
            batches = [numbers[first : first + BATCH] for first in numbers[::BATCH]]
            for dice, failures in pool.map(play_batch, itertools.repeat(name), batches):
                print(*failures, sep="", end="", file=sys.stderr)
                failed += len(failures)
                for key, count in itertools.chain(*(each.items() for each in dice)):
                    counts[key] += count
            print(
                f"{name}: {len(numbers):,} matches over {len(setups(name)):,} set-ups, {failed} failed",
                flush=True,
            )
            is_well &= not failed
    for (who, sides), count in sorted(counts.items()):
        if count.total() >= 5 * sides:
            statistic, chance = chi_square(count, sides)
            print(f"{who} D{sides}: {count.total():,} dice, chi-square {statistic:.1f}, p = {chance:.3f}")
            is_well &= chance > SIGNIFICANCE
    sys.exit(not is_well)


if __name__ == "__main__":
    main()
