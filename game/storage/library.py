"""The player's past matches."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.files import BadFile
from game.storage.recorder import matches_folder
from game.storage.records import Record, skim_record

RECENT = 20
"""How far back the title screen looks for a match to continue."""


class Stamp(NamedTuple):
    """A file as it stood. While its stamp is the same, so is what it holds."""

    path: str
    """Not a `Path`, which takes longer to make than the file takes to look up."""
    size: int
    changed: int
    """In nanoseconds."""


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


def unfinished_matches() -> Iterator[tuple[Path, Record]]:
    """The recent ones that can be continued, skimmed, the last played first."""
    for path in (Path(each.path) for each in _latest_first()[:RECENT]):
        with suppress(BadFile):
            record = skim_record(path)
            if not record.ending:
                yield path, record


def _latest_first() -> list[Stamp]:
    found = stamps(filter(is_named_as_record, paths_in(matches_folder())))
    return sorted(found, key=lambda each: (each.changed, each.path), reverse=True)
