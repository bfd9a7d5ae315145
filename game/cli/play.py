"""`gobfest play`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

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
from game.cli.terminal import Failure, complain, say
from game.cli.windowed import needing_display
from game.commentary.script import Script
from game.engine.events import Event
from game.match.match import Match
from game.match.setup import Setup
from game.storage.files import os_cause
from game.storage.recorder import Recorder, bring_spares_home


def play(
    game: GameName,
    players: Players = None,
    seed: Seed = None,
    level: LevelName = None,
    rules: RuleSet = None,
    variants: Variants = None,
    dogs: Dogs = False,
    entrants: EntrantList = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Print the commentary and open no window. AI seats only.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="FILE", help="Record to this new file, not the data folder."),
    ] = None,
) -> None:
    """Play one match."""
    setup = read_setup(
        game, players, seed, level, rules, variants, dogs, entrants, "--headless" if headless else None
    )
    if save:
        _check_new_file(save)
    if headless:
        _play_headless(setup, save)
        return
    with needing_display("Add --headless to follow a match among AI seats with no window."):
        from game.scenes.launch import open_match

        open_match(setup, save)


def _check_new_file(path: Path) -> None:
    """Only trying tells whether a file can be made."""
    try:
        path.touch(exist_ok=False)
        path.unlink()
    except FileExistsError:
        cause = "it is a folder" if path.is_dir() else "it already exists, and is never overwritten"
        raise Failure(f"Cannot save to {path}: {cause}.") from None
    except OSError as error:
        raise Failure(f"Cannot save to {path}: {os_cause(error)}.") from None


def _play_headless(setup: Setup, save: Path | None) -> None:
    match, script = Match(setup), Script(setup)
    if not save and (brought := bring_spares_home()):
        complain(brought)
    recorder = Recorder(match, save)

    def pass_on_news() -> None:
        for news in recorder.take_news():
            complain(news)

    def narrate(events: Sequence[Event]) -> None:
        pass_on_news()
        say(*script.lines(events))

    try:
        say(script.heading())
        match.listeners.append(narrate)
        match.play_ai()
    except BrokenPipeError:
        # The reader (`head`, say) has seen enough, but the record should still be whole.
        match.listeners[:] = [listener for listener in match.listeners if listener is not narrate]
        match.play_ai()
        raise
    finally:
        recorder.catch_up()
        pass_on_news()
        if not recorder.is_kept:
            complain("There was nowhere to save the whole match.")
    if save and recorder.trouble:
        raise typer.Exit(1)
