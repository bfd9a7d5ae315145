"""The player's past matches."""

import json
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.folders import data_home
from game.storage.files import BadFile, printable, read_ends

if TYPE_CHECKING:
    from game.storage.records import Record

RECENT = 20
"""How far back the title screen looks for a match to continue."""
_GLIMPSED_BYTES = 1 << 16


class Stamp(NamedTuple):
    """A file as it stood. While its stamp is the same, so is what it holds."""

    path: str
    """Not a `Path`, which takes longer to make than the file takes to look up."""
    size: int
    changed: int
    """In nanoseconds."""


class Glimpse(NamedTuple):
    """As much of a match as a button needs."""

    path: Path
    game: str
    names: tuple[str, ...]


def matches_folder() -> Path:
    return data_home() / "matches"


def stamps(paths: Iterable[str]) -> Iterator[Stamp]:
    """Of those that are plain files. Reading anything else, such as a pipe, might never end."""
    for path in paths:
        try:
            found = os.stat(path)  # noqa: PTH116
        except (OSError, ValueError):
            continue
        if stat.S_ISREG(found.st_mode):
            yield Stamp(path, found.st_size, found.st_mtime_ns)


def paths_in(folder: Path) -> list[str]:
    """Less our own drafts, and the shadows that macOS leaves beside copied files."""
    try:
        with os.scandir(folder) as found:
            return [
                each.path
                for each in found
                if not each.name.startswith(".") or (is_named_as_record(each.name) and each.name[1] != "_")
            ]
    except OSError:
        return []


def is_named_as_record(path: str) -> bool:
    return path.lower().endswith(".jsonl")


def past_matches() -> list[Path]:
    """The last played first."""
    return [Path(each.path) for each in _latest_first()]


def unfinished_matches() -> Iterator[tuple[Path, "Record"]]:
    """The recent ones that can be continued, skimmed, the last played first."""
    from game.storage.records import skim_record  # which loads every game

    for path in (Path(each.path) for each in _latest_first()[:RECENT]):
        with suppress(BadFile):
            record = skim_record(path)
            if not record.ending:
                yield path, record


def glimpse_unfinished() -> Glimpse | None:
    """What looks like the first of `unfinished_matches`, with no game loaded and so nothing checked."""
    for path in (Path(each.path) for each in _latest_first()[:RECENT]):
        with suppress(BadFile, ValueError, LookupError, TypeError, RecursionError):
            head, tail = read_ends(path, sys.maxsize, _GLIMPSED_BYTES)
            header, last = json.loads(head.partition(b"\n")[0]), (tail or head).splitlines()[-1]
            if not last.startswith(b'{"event":"match_ended"'):
                names = tuple(printable(str(seat["name"])) for seat in header["seats"])
                return Glimpse(path, str(header["game"]), names)
    return None


def _latest_first() -> list[Stamp]:
    found = stamps(filter(is_named_as_record, paths_in(matches_folder())))
    return sorted(found, key=lambda each: (each.changed, each.path), reverse=True)
