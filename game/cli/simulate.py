"""`gobfest simulate`."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

from game.cli.setup import (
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
from game.cli.terminal import complain, say, say_table
from game.match import simulation
from game.match.setup import Setup
from game.rules.setup import Unplayable

ALWAYS = "always-"


def simulate(
    game: GameName,
    players: Players = None,
    seed: Seed = None,
    level: LevelName = None,
    rules: RuleSet = None,
    variants: Variants = None,
    dogs: Dogs = False,
    entrants: EntrantList = None,
    matches: Annotated[int, typer.Option("--matches", metavar="N", min=1, help="How many to play.")] = 100,
    jobs: Annotated[
        int, typer.Option("--jobs", metavar="N", min=1, help="Processes to use, up to one for each core.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the players on one seat after each match.")
    ] = False,
) -> None:
    """Play many matches among AI seats and count the wins.

    A player called always-OPTION is the hard AI, except that it always takes that option.
    """
    players, habits = _split_habits(players)
    setup = read_setup(game, players, seed, level, rules, variants, dogs, entrants, "simulate")
    _check_habits(setup, habits)
    totals = _play_all(setup, matches, min(jobs, os.cpu_count() or 1), rotate, habits)
    if totals is None:
        raise KeyboardInterrupt  # before the first match had ended
    if as_json:
        say(json.dumps({key: value for key, value in asdict(totals).items() if value != ()}))
    else:
        _report(setup, habits, totals)
    if totals.matches < matches:
        complain(f"Stopped after {totals.matches:,} of {matches:,} matches.")
        raise KeyboardInterrupt


def _split_habits(players: str | None) -> tuple[str | None, list[str]]:
    """The list with each always-OPTION as a hard seat, and each seat's option."""
    if players is None:
        return None, []
    entries = [entry.partition(":") for entry in players.split(",")]
    kinds = [kind.strip().lower() for kind, _, _ in entries]
    habits = [kind.removeprefix(ALWAYS) if kind.startswith(ALWAYS) else "" for kind in kinds]
    seats = [
        ("hard" if habit else kind) + "".join(name)
        for (kind, *name), habit in zip(entries, habits, strict=True)
    ]
    return ",".join(seats), habits


def _check_habits(setup: Setup, habits: Sequence[str]) -> None:
    known = setup.game.habits
    for habit in filter(None, habits):
        if habit not in known:
            listed = ", ".join(ALWAYS + name for name in known) or "none"
            raise Unplayable(f"{setup.game.title} has no player {ALWAYS + habit!r}. It has: {listed}.")


def _report(setup: Setup, habits: Sequence[str], totals: simulation.Totals) -> None:
    say(f"{setup.game.title} on {setup.terms.level.name}, from seed {setup.seed}")
    rows = []
    for number, (seat, wins) in enumerate(zip(setup.seats, totals.wins, strict=True)):
        kind = ALWAYS + habits[number] if habits and habits[number] else seat.player
        score = "{:.1%} ± {:.1%}".format(*totals.score(number))
        rows.append((f"{seat.name} ({kind})", f"{wins:,}", f"{wins / totals.matches:.1%}", score))
    rows.append(("Shared or no winner", f"{totals.draws:,}", f"{totals.draws / totals.matches:.1%}", ""))
    say_table(("Winner", "Matches", "Share", "Draws split, 95%"), rows)
    if decided := sum(totals.seat_wins):
        say(f"Decided matches by seat: {', '.join(f'{wins / decided:.1%}' for wins in totals.seat_wins)}")
    say(f"{totals.matches:,} played: {totals.actions:,} choices and rolls in {totals.seconds:.2f} s")


def _play_all(
    setup: Setup, matches: int, jobs: int, rotate: bool, habits: Sequence[str]
) -> simulation.Totals | None:
    """As many as are played before Ctrl-C."""
    totals = None
    with (
        suppress(KeyboardInterrupt),
        Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        ) as progress,
    ):
        task = progress.add_task("Playing", total=matches)
        for totals in simulation.simulate(setup, matches, jobs, rotate, habits):
            so_far = "{}: {:.1%} ± {:.1%}".format(escape(setup.seats[0].name), *totals.score(0))
            progress.update(task, completed=totals.matches, description=so_far)
    return totals
