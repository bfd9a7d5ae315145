"""The player's past matches."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.storage.files import BadFile
from game.storage.recorder import matches_folder
from game.storage.records import Record, skim_record

RECENT = 20
"""How far back the title screen looks for a match to continue."""


def past_matches() -> list[Path]:
    """The last played first."""
    dated: list[tuple[int, Path]] = []
    with suppress(OSError):
        for path in matches_folder().glob("*.jsonl"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def unfinished_matches() -> Iterator[tuple[Path, Record]]:
    """The recent ones that can be continued, skimmed, the last played first."""
    for path in past_matches()[:RECENT]:
        with suppress(BadFile):
            record = skim_record(path)
            if not record.ending:
                yield path, record
