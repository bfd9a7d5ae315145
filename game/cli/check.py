"""`gobfest check`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.terminal import complain, say
from game.commentary.script import Script, commentator_for
from game.storage.files import BadFile
from game.storage.levels import describe_level
from game.storage.records import looks_like_record, read_record


def check(
    # Typer's own test for readability would stop at the first bad file.
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", readable=False, help="Levels and records.")
    ],
) -> None:
    """Say what each level or record holds, or what is wrong with it. A level is checked for play."""
    is_all_well = True
    for path in files:
        try:
            say(f"{path}: {_describe_record(path) if looks_like_record(path) else describe_level(path)}")
        except BadFile as error:
            complain(str(error))
            is_all_well = False
    if not is_all_well:
        raise typer.Exit(1)


def _describe_record(path: Path) -> str:
    record = read_record(path)
    setup, count = record.setup, len(record.events)
    result = commentator_for(setup).verdict(setup.terms, record.ending) if record.ending else "Unfinished."
    result += " Its last line was cut short, and is left out." * record.is_torn
    return (
        f"a record of {Script(setup).heading()}. "
        f"Begun {record.started:%Y-%m-%d %H:%M}, {count} event{'' if count == 1 else 's'}. {result}"
    )
