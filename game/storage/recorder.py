"""Writing a match to its record as it is played."""

import itertools
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from game.engine.events import Event
from game.folders import data_home
from game.match.match import Match
from game.storage.files import os_cause, replace_file
from game.storage.records import event_lines, header_line


def matches_folder() -> Path:
    return data_home() / "matches"


class Recorder:
    """Listens to a match and appends its events. It never raises: a failure is left in `trouble`."""

    def __init__(self, match: Match, path: Path | None = None, resumed_from: datetime | None = None) -> None:
        """Record to `path`, or to a new file among the player's matches.

        No file is overwritten, but for the record that a match was resumed from.
        """
        self.path = path
        self.trouble: str | None = None
        self._match = match
        self._started = resumed_from or datetime.now().astimezone()
        self._is_ours = resumed_from is not None
        self._size: int | None = None
        match.listeners.append(self._append)
        self._append([])

    def _append(self, events: Sequence[Event]) -> None:
        try:
            if self.path and self._size == _size_of(self.path):
                with self.path.open("ab") as file:
                    file.write(event_lines(events).encode())
                    self._size = file.tell()
            else:
                self._write_whole()
            self.trouble = None
        except OSError as error:
            self._size = None
            self.trouble = f"Cannot save to {self.path or matches_folder()}: {os_cause(error)}."

    def _write_whole(self) -> None:
        """Start the file, drop a torn last line, or catch up after a failure or a deletion."""
        if self.path and self._size is not None and self.path.exists():
            # Somebody else has changed the file: another window that continued this match, say.
            self.path, self._is_ours = None, False
        if self.path is None or not self._is_ours:
            self.path = self._claim()
            self._is_ours = True
        elif self.path.parent == matches_folder():
            matches_folder().mkdir(parents=True, exist_ok=True)
        data = (header_line(self._match.setup, self._started) + event_lines(self._match.events)).encode()
        replace_file(self.path, data)
        self._size = len(data)

    def _claim(self) -> Path:
        if self.path:
            self.path.touch(exist_ok=False)
            return self.path
        matches_folder().mkdir(parents=True, exist_ok=True)
        stem = f"{self._started:%Y-%m-%d-%H%M%S}-{self._match.setup.game_name}"
        for number in itertools.count(1):
            path = matches_folder() / f"{stem}{f'-{number}' if number > 1 else ''}.jsonl"
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            break
        return path


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else -1
