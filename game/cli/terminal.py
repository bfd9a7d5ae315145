"""Writing to a terminal, a pipe or a file, whatever it can and cannot take."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.storage.files import printable

_STAND_INS = {"→": "->", "»": ">", "–": "-", "—": "-", "°": " degrees", "’": "'", "“": '"', "”": '"'}


class Failure(Exception):
    """A command that cannot be carried out. The message is the whole of what the user is told."""


def prepare_streams() -> None:
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def say(*lines: str) -> None:
    """Flushed at once, so that a closed pipe is met inside the command and not as Python exits."""
    print("".join(f"{printable(line)}\n" for line in lines), end="", flush=True)


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is words and the rest are numbers."""
    # rich is slow to import, so only the commands that print a table pay for it.
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    first, *rest = headings
    numbers = (Column(heading, justify="right") for heading in rest)
    table = Table(first, *numbers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


def abandon_stdout() -> None:
    """Drop what could not be written, or Python would try again as it exits and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or unaccented or "?", error.start + 1
