"""Writing a match to its record as it is played."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.engine.events import Event
from game.folders import data_home
from game.match.match import Match
from game.storage.files import (
    BadFile,
    create_file,
    numbered,
    os_cause,
    printable,
    read_bytes,
    replace_file,
    sweep_drafts,
    taking_turns,
)
from game.storage.library import matches_folder as matches_folder
from game.storage.limits import LARGEST_RECORD
from game.storage.records import event_lines, header_line, read_record
from game.storage.spares import discard, new_spare_folders, spares

_behind: set["Recorder"] = set()
"""Those whose records lack something. They outlive their scenes, for a last try as the game closes."""


class Recorder:
    """Listens to a match and appends its events. It never raises: a failure is left in `trouble`."""

    def __init__(self, match: Match, path: Path | None = None, resumed_from: datetime | None = None) -> None:
        """Record to `path`, or to a new file among the player's matches.

        No file is overwritten, but for the record that a match was resumed from.
        """
        self.path = path
        self.trouble: str | None = None
        self.spare: Path | None = None
        """Where the whole match is kept for as long as there is `trouble`, if anywhere can be written."""
        started = resumed_from or datetime.now().astimezone()
        self._match = match
        self._folder = matches_folder()
        self._name = f"{started:%Y-%m-%d-%H%M%S}-{match.setup.game_name}.jsonl"
        self._is_ours = resumed_from is not None
        self._data = bytearray(header_line(match.setup, started).encode())
        self._events_in_data = 0
        self._size: int | None = None
        self._spare_size = 0
        self._last_spare: Path | None = None
        self._news: list[str] = []
        match.listeners.append(self._listen)
        self.catch_up()

    @property
    def is_kept(self) -> bool:
        """Whether all of the match so far is on some disk."""
        return self.trouble is None or self.spare is not None

    def take_news(self) -> list[str]:
        """What the player has not yet been told about where the match is."""
        news, self._news = self._news, []
        return news

    def catch_up(self) -> None:
        """Write whatever the record lacks. Every event does this, so it is needed only after `trouble`."""
        self._data += event_lines(self._match.events[self._events_in_data :]).encode()
        self._events_in_data = len(self._match.events)
        before = (self.trouble is None, self.spare)
        try:
            self._write()
        except OSError as error:
            self._size = None
            self.trouble = f"Cannot save to {self.path or self._folder}: {os_cause(error)}."
            self._keep_spare()
            _behind.add(self)
        else:
            self.trouble = None
            self._move_spare(None)
            _behind.discard(self)
        if (self.trouble is None, self.spare) != before:
            self._news.append(self.whereabouts())

    def whereabouts(self) -> str:
        if self.trouble is None:
            return printable(f"The whole match is now saved in {self.path}.")
        if self.spare:
            return printable(f"{self.trouble} For now, the match is kept in {self.spare}.")
        return printable(f"{self.trouble} The match is not being saved, but will be as soon as it can.")

    def _listen(self, _: Sequence[Event]) -> None:
        self.catch_up()

    def _write(self) -> None:
        if self.path is None:
            self.path = _file_among(self._folder, self._name, self._data)
        elif not self._is_ours:
            create_file([self.path], self.path, self._data)
        elif not self._extend(self.path):
            self.path = _file_among(self._folder, self._name, self._data)
            self._news.append(
                f"This match was changed elsewhere, perhaps in another window. Both are kept: "
                f"this one goes on as {self.path.name}."
            )
        self._is_ours, self._size = True, len(self._data)

    def _extend(self, path: Path) -> bool:
        """Bring the file up to date, unless it holds something that this match does not."""
        with taking_turns(path.parent):
            size = _size_of(path)
            if size is not None and size == self._size:
                _append(path, self._data[size:])
            elif size is None or self._holds_all_of(path):
                # Drop a torn last line, or catch up after a failure or a deletion.
                if path.parent == self._folder:
                    self._folder.mkdir(parents=True, exist_ok=True)
                replace_file(path, bytes(self._data))
            else:
                return False
        return True

    def _holds_all_of(self, path: Path) -> bool:
        with suppress(BadFile):
            if path.is_file() and self._data.startswith(read_bytes(path, LARGEST_RECORD)):
                return True
            # An earlier release or an editor spells the same events otherwise.
            record, match = read_record(path), self._match
            return record.setup == match.setup and list(record.events) == match.events[: len(record.events)]
        return False

    def _keep_spare(self) -> None:
        with suppress(OSError):
            if self.spare and _size_of(self.spare) == self._spare_size:
                _append(self.spare, self._data[self._spare_size :])
                self._spare_size = len(self._data)
                return
        # Its file stays until there is a better, since most of a match is worth more than none.
        self.spare = None
        for folder in new_spare_folders():
            try:
                replace_file(folder / self._name, bytes(self._data))
            except OSError:
                discard(folder / self._name)
                continue
            self._move_spare(folder / self._name)
            return

    def _move_spare(self, spare: Path | None) -> None:
        if self._last_spare:
            discard(self._last_spare)
        self.spare = self._last_spare = spare
        self._spare_size = len(self._data)


def catch_up_all() -> list[str]:
    """A last try for every match that could not be saved. Returns what became of each."""
    outcomes = []
    for recorder in list(_behind):
        recorder.catch_up()
        lost = printable(f"{recorder.trouble} The rest of the match is lost.")
        outcomes.append(recorder.whereabouts() if recorder.is_kept else lost)
    _behind.clear()
    return outcomes


def bring_spares_home() -> str | None:
    """Tidy up after earlier runs. Returns what to tell the player, if any match had been kept elsewhere."""
    sweep_drafts(data_home())
    sweep_drafts(matches_folder())
    brought = 0
    for spare in spares():
        with suppress(OSError, BadFile), taking_turns(matches_folder()):
            data, namesake = read_bytes(spare, LARGEST_RECORD), matches_folder() / spare.name
            if namesake.is_file() and data.startswith(read_bytes(namesake, LARGEST_RECORD)):
                replace_file(namesake, data)
            else:
                _file_among(matches_folder(), spare.name, data)
            discard(spare)
            brought += 1
    if brought == 1:
        return "A match that had to be kept elsewhere is now among the past matches."
    return (
        f"{brought} matches that had to be kept elsewhere are now among the past ones." if brought else None
    )


def _file_among(folder: Path, name: str, data: bytes | bytearray) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return create_file(numbered(folder / name), folder / name, data)


def _append(path: Path, data: bytearray) -> None:
    with path.open("ab") as file:
        file.write(data)


def _size_of(path: Path) -> int | None:
    return path.stat().st_size if path.exists() else None
