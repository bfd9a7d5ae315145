"""`gobfest simulate`."""

import json
import os
import sys
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.cli.setup import (
    RULES,
    Dogs,
    EntrantList,
    GameName,
    LevelName,
    Players,
    RuleSet,
    Seed,
    Variants,
    read_setup,
)
from game.cli.terminal import say, say_table
from game.match import simulation
from game.match.setup import Setup


def simulate(
    game: GameName,
    players: Players = None,
    seed: Seed = None,
    level: LevelName = None,
    rules: RuleSet = RULES,
    variants: Variants = None,
    dogs: Dogs = False,
    entrants: EntrantList = None,
    matches: Annotated[int, typer.Option("--matches", metavar="N", min=1, help="How many to play.")] = 100,
    jobs: Annotated[
        int, typer.Option("--jobs", metavar="N", min=1, help="Processes to use, up to one for each core.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many matches among AI seats and count the wins."""
    setup = read_setup(game, players, seed, level, rules, variants, dogs, entrants, "simulate")
    totals = _play_all(setup, matches, min(jobs, os.cpu_count() or 1))
    if as_json:
        say(json.dumps(asdict(totals)))
        return
    say(f"{setup.game.title} on {setup.terms.level.name}, from seed {setup.seed}")
    names = [*(f"{seat.name} ({seat.player})" for seat in setup.seats), "Shared or no winner"]
    counts = zip(names, (*totals.wins, totals.draws), strict=True)
    say_table(
        ("Winner", "Matches", "Share"),
        [(name, f"{count:,}", f"{count / totals.matches:.1%}") for name, count in counts],
    )
    say(f"{totals.matches:,} played: {totals.actions:,} choices and rolls in {totals.seconds:.2f} s")


def _play_all(setup: Setup, matches: int, jobs: int) -> simulation.Totals:
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Playing", total=matches)
        for totals in simulation.simulate(setup, matches, jobs):
            progress.update(task, completed=totals.matches)
    return totals
