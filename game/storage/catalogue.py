"""What each of many records holds, found out a little at a time and remembered in the cache folder."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import perf_counter

import msgspec

from game import __version__, folders
from game.storage.files import BadFile, decode, printable, replace_file
from game.storage.library import Stamp, is_named_as_record, stamps
from game.storage.records import Record, skim_record

LAYOUT = 2
"""Of the index. Raise it when a `Bill` changes, in its fields or in its wording."""
SAVE_EVERY = 1000
BULKY = 300_000
"""Bytes. A larger file may take more than a frame to read, so a thread reads it."""


class Bill(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A match in the words of its poster."""

    game: str
    played: float
    """When it began, in seconds since 1970."""
    date: str
    players: tuple[str, ...]
    place: str
    is_finished: bool
    result: str
    details: str


class Entry(msgspec.Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp
    name: str
    """The file's, fit to be shown."""
    bill: Bill | None
    fault: str = ""
    """Why there is no bill."""
    claimed: Bill | None = None
    """What its ends say, if the damage is between them."""

    @property
    def path(self) -> Path:
        return Path(self.stamp.path)

    @property
    def played(self) -> float:
        bill = self.bill or self.claimed
        return bill.played if bill else self.stamp.changed / 1e9


class Catalogue:
    """The index only saves time. If it is lost, stale or damaged, the records are read again."""

    def __init__(
        self, paths: Callable[[], Iterable[str]], describe: Callable[[Record], Bill], index: str = ""
    ) -> None:
        """`index` names its file in the cache folder. Without one, nothing is remembered."""
        self._paths, self._describe = paths, describe
        self._index = folders.cache_home() / f"{index}.index" if index else None
        self.entries = self._load()
        """By path."""
        self.edition = 0
        """Goes up whenever the entries change."""
        self.unread = 0
        self._unsaved = 0
        self._job: Iterator[bool] | None = None

    def look(self, at_once: int = 0) -> None:
        """Begin to catch up with the files. Wait for the listing and the `at_once` newest, if any."""
        self._job = self._catch_up()
        for _ in zip(range(at_once), filter(None, self._job), strict=False):
            pass

    def is_busy(self) -> bool:
        return self._job is not None

    def work(self, seconds: float) -> None:
        until = perf_counter() + seconds
        while self._job and perf_counter() < until:
            if next(self._job, None) is None:
                self._job = None

    def reread(self, path: Path) -> None:
        """Take note at once that this file has come, gone or changed."""
        self.entries.pop(str(path), None)
        for stamp in stamps([str(path)]):
            self._enter(stamp, self._read(stamp))
        self.edition += 1
        self.look()

    def condemn(self, stamp: Stamp, fault: str) -> None:
        """Only a record's ends are read here, so damage between them is found by whoever reads it all."""
        if (entry := self.entries.get(stamp.path)) and entry.stamp == stamp:
            self._enter(stamp, Entry(stamp, entry.name, None, fault, entry.bill or entry.claimed))
            self.save()

    def save(self) -> None:
        if self._index and self._unsaved:
            self._unsaved = 0
            sound = [each for each in self.entries.values() if _lasts(each) and _is_text(each.stamp.path)]
            data = msgspec.msgpack.encode(sound)
            with suppress(OSError):
                self._index.parent.mkdir(parents=True, exist_ok=True)
                replace_file(self._index, _seal(data) + data)

    def _load(self) -> dict[str, Entry]:
        with suppress(OSError, ValueError):
            sealed = self._index.read_bytes() if self._index else b""
            if sealed[:4] == _seal(sealed[4:]):
                return {
                    each.stamp.path: each for each in msgspec.msgpack.decode(sealed[4:], type=list[Entry])
                }
        return {}

    def _catch_up(self) -> Iterator[bool]:
        """Yields whenever it may be paused: True if that is after reading a file."""
        gone, fresh = set(self.entries), []
        for count, stamp in enumerate(stamps(self._paths())):
            if (known := self.entries.get(stamp.path)) is None or known.stamp != stamp:
                fresh.append(stamp)
            gone.discard(stamp.path)
            if count % 100 == 0:
                yield False
        for path in gone:
            self.entries.pop(path, None)
        self.edition += bool(gone)
        self._unsaved += len(gone)
        fresh.sort(key=lambda stamp: (stamp.size > BULKY, -stamp.changed))
        self.unread = len(fresh)
        for stamp in fresh:
            if stamp.size > BULKY:
                yield from self._read_aside(stamp)
            else:
                self._enter(stamp, self._read(stamp))
            self.unread -= 1
            if self._unsaved >= SAVE_EVERY:
                self.save()
            yield True
        self.save()

    def _read_aside(self, stamp: Stamp) -> Iterator[bool]:
        found: list[Entry | None] = []
        reader = Thread(target=lambda: found.append(self._read(stamp)), daemon=True)
        reader.start()
        while reader.is_alive():
            reader.join(0.002)
            yield True
        self._enter(stamp, found[0] if found else None)

    def _enter(self, stamp: Stamp, entry: Entry | None) -> None:
        if entry:
            self.entries[stamp.path] = entry
        elif self.entries.pop(stamp.path, None) is None:
            return
        self.edition += 1
        self._unsaved += 1

    def _read(self, stamp: Stamp) -> Entry | None:
        """None for what neither is named nor begins as a record, such as a picture or a note."""
        path = Path(stamp.path)
        if not is_named_as_record(stamp.path) and not _begins_as_record(path):
            return None
        try:
            return Entry(stamp, printable(path.name), self._describe(skim_record(path)))
        except BadFile as error:
            return Entry(stamp, printable(path.name), None, error.cause)


def _lasts(entry: Entry) -> bool:
    """Damage does. Another fault may pass while the stamp stays, as when a file is unlocked."""
    return entry.bill is not None or (entry.claimed is not None and "damaged" in entry.fault)


def _begins_as_record(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        start = decode(file.read(2000)).lstrip()
        return start.startswith("{") and '"gobfest"' in start
    return False


def _is_text(path: str) -> bool:
    """A file's name may hold bytes that are no characters."""
    return path.isascii() or os.fsencode(path).decode(errors="replace") == path


def _seal(data: bytes) -> bytes:
    """A checksum that another release's index fails too."""
    return zlib.crc32(data, zlib.crc32(f"{__version__} {LAYOUT}".encode())).to_bytes(4)
