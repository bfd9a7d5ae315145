"""How long a hard AI takes to decide, beside an easy one in the same matches.

Each game is played on every shipped level and in each rule set, with two seats and with a full table.
"""

import itertools
from contextlib import suppress
from statistics import median
from time import process_time

from figure import Figure

from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.setup import ROWDY, Unplayable
from game.storage.levels import shipped_levels

MEDIAN, WORST = 0.2, 1


def setups(game):
    levels = [level for level in shipped_levels(game).values() if not level.is_puzzle]
    rule_sets = [{}, *({ROWDY: 1} for variant in game.variants if variant.name == ROWDY)]
    for seed, (level, variants, players) in enumerate(
        itertools.product(levels, rule_sets, sorted({2, game.players[-1]}))
    ):
        seats = [Seat(f"Seat {seat}", "easy" if seat == 1 else "hard") for seat in range(players)]
        with suppress(Unplayable):
            yield arrange(game, seats, level, variants, seed)


def decisions(setup):
    """Who made each, and in how many seconds."""
    match = Match(setup)
    while not match.ending:
        if match.question is None:
            match.advance()
        else:
            decision, began = match.ai_decision(), process_time()
            answer = decision.make()
            yield decision.player, process_time() - began
            match.answer(answer)


def measure():
    for game in GAMES.values():
        made = [each for setup in setups(game) for each in decisions(setup)]
        hard, easy = ([took for player, took in made if player == who] for who in ("hard", "easy"))
        yield Figure(
            f"A hard decision, median and worst of {len(hard):,}: {game.title}",
            f"{median(hard) * 1000:.1f} and {max(hard) * 1000:.0f} ms",
            f"Easy, {median(easy) * 1000:.1f} and {max(easy) * 1000:.0f} ms",
            f"≤ {MEDIAN * 1000:.0f} and {WORST * 1000:,} ms",
            median(hard) <= MEDIAN and max(hard) <= WORST,
        )
