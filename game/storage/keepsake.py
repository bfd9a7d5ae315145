"""A small file of the player's progress, such as the ladder, that is replaced whole at each change."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from game import __version__
from game.folders import data_home
from game.storage.files import BadFile, os_cause, set_aside, taking_turns
from game.storage.shapes import LARGEST_TOML, Misshapen, build, plain, read_toml, save_toml

T = TypeVar("T")


class Keepsake(Generic[T]):
    """Every change starts from what is on disk, so two windows do not undo each other's."""

    file_name: ClassVar[str]
    format: ClassVar[int]
    title: ClassVar[str]
    """What it is called in a message, as in "The ladder"."""
    most_bytes: ClassVar[int] = LARGEST_TOML

    def __init__(self, blank: T, complain: Callable[[str], None]) -> None:
        """`blank` is the dataclass as it is before there is a file."""
        self.kept = self._blank = blank
        self._complain = complain
        self._unsaved: list[Callable[[T], T]] = []
        self._is_off_limits = False
        """The file is there and could not be read or set aside, so it must not be overwritten."""

    @classmethod
    def path(cls) -> Path:
        return data_home() / cls.file_name

    def refresh(self) -> None:
        """Read the file again, and have another try at saving what could not be saved."""
        if self._is_off_limits:
            return
        path = self.path()
        try:
            if path.is_file():
                self.kept = self._with_unsaved(self._read(path))
        except OSError as error:
            self._is_off_limits = True
            self._complain(f"Cannot read {path}: {os_cause(error)}.")
        except BadFile as error:
            self._complain(f"{self.title} starts afresh: {path.name} {set_aside(path)} ({error.cause}).")
            self._is_off_limits = path.exists()
            self.kept = self._with_unsaved(self._blank)
        if self._unsaved:
            self._save()

    def change(self, change: Callable[[T], T]) -> None:
        """If `change` raises, nothing is changed."""
        with taking_turns(self.path().parent):
            self.refresh()
            self._make(change)

    def _make(self, change: Callable[[T], T]) -> None:
        self.kept = change(self.kept)
        was_saved = not self._unsaved
        self._unsaved.append(change)
        if (trouble := self._save()) and was_saved:
            self._complain(f"{trouble} {self.title} goes on, but it is not being saved.")

    def _with_unsaved(self, on_disk: T) -> T:
        """Another window may have saved meanwhile, so ours are made again on top, where they still fit."""
        for change in self._unsaved:
            with suppress(ValueError):
                on_disk = change(on_disk)
        return on_disk

    def _save(self) -> str | None:
        if self._is_off_limits:
            return None
        trouble = save_toml(self.path(), {"format": self.format} | plain(self.kept))
        if not trouble:
            self._unsaved.clear()
        return trouble

    def _read(self, path: Path) -> T:
        keys = read_toml(path, dict[str, object], self.most_bytes)
        written = keys.pop("format", None)
        if type(written) is not int:
            raise BadFile(path, "does not say which format it is in" if keys else "is empty")
        if written > self.format:
            raise BadFile(path, f"is in format {written}; Gobfest {__version__} reads up to {self.format}")
        try:
            return build(type(self._blank), keys)
        except Misshapen as error:
            raise BadFile(path, str(error)) from None
