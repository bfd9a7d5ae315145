"""`gobfest replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.terminal import complain, say
from game.cli.windowed import HEADLESS, needing_display
from game.commentary.script import Script
from game.storage.records import read_record

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A match record.")]


def replay(
    file: RecordFile,
    text: Annotated[bool, typer.Option("--text", help="Print the commentary and open no window.")] = False,
) -> None:
    """Watch a recorded match."""
    record = read_record(file)
    if text:
        script = Script(record.setup)
        say(script.heading(), *script.lines(record.events))
        if not record.ending:
            complain("The record stops here: this match is unfinished.")
        return
    with needing_display(f"Add --text to read this match instead. {HEADLESS}"):
        from game.scenes.launch import open_replay

        open_replay(record, file)
