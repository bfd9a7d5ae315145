"""Rolls and choices a second among random seats, beside OpenSpiel's `python_liars_poker` played at random."""

import itertools
import sys
from dataclasses import replace
from random import Random
from time import process_time

from figure import Figure

from game.match.games import GAMES
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.match.simulation import play_in_bulk
from game.storage.levels import find_level

TARGETS = {
    "git-tossing": 1,
    "joustin": 1,
    "snotling-500": 0.25,
    "squigiators": 0.25,
    "throw-team-mate": 0.1,
    "dog-bowl": 0.1,
}
ROUNDS, SECONDS = 30, 0.1
"""The two take turns, so that a change in the machine's pace falls on both."""


def liars_poker():
    """Yields the actions of each match, chance included."""
    try:
        import pyspiel
        from open_spiel.python.games import liars_poker  # noqa: F401 (importing it registers it)
    except ImportError:
        sys.exit('The baseline needs OpenSpiel: python -m pip install -e ".[benchmark]"')
    game, rng = pyspiel.load_game("python_liars_poker"), Random(1)
    while True:
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            is_chance = state.is_chance_node()
            state.apply_action(
                rng.choice(state.chance_outcomes())[0] if is_chance else rng.choice(state.legal_actions())
            )
            actions += 1
        yield actions


def ours(game):
    seats = parse_seats("random,random", game.seat_names)
    setup = arrange(game, seats, find_level(game, game.default_level), {}, 1)
    for seed in itertools.count(1):
        yield play_in_bulk(replace(setup, seed=seed)).actions


def rates(*players):
    tallies = [[0, 0.0] for _ in players]
    for matches in players:
        next(matches)
    for _, (matches, tally) in itertools.product(range(ROUNDS), zip(players, tallies, strict=True)):
        began = process_time()
        while process_time() - began < SECONDS:
            tally[0] += next(matches)
        tally[1] += process_time() - began
    return [actions / seconds for actions, seconds in tallies]


def measure():
    for name, target in TARGETS.items():
        rate, baseline = rates(ours(GAMES[name]), liars_poker())
        yield Figure(
            f"Rolls and choices a second: {GAMES[name].title}",
            f"{rate:,.0f} ({rate / baseline:.2f}×)",
            f"Liar's poker, {baseline:,.0f}",
            f"≥ {target:g}×",
            rate >= target * baseline,
        )
