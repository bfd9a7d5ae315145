"""The tribe ladder's file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game import __version__
from game.folders import data_home
from game.match.ladder import Ladder
from game.storage.files import BadFile, os_cause, set_aside
from game.storage.recorder import matches_folder
from game.storage.records import Record, read_record
from game.storage.shapes import Misshapen, build, read_toml, save_toml

FORMAT = 1


@dataclass(frozen=True)
class _Written:
    format: int
    tribe: Ladder


def ladder_path() -> Path:
    return data_home() / "ladder.toml"


class LadderFile:
    """Every change starts from what is on disk, so two windows do not undo each other's jousts."""

    def __init__(self, complain: Callable[[str], None]) -> None:
        self.ladder = Ladder()
        self._complain = complain
        self._is_unsaved = False
        self._is_off_limits = False
        """The file is there and could not be read or set aside, so it must not be overwritten."""

    def refresh(self) -> None:
        """Read the file again, and settle a challenge that was fought out elsewhere."""
        if not self._is_unsaved:
            self._read()
        if (found := self.challenge_record()) and (ending := found[1].ending):
            self._keep(self.ladder.settled(0 in ending.winners))

    def change(self, change: Callable[[Ladder], Ladder]) -> None:
        """If `change` raises, nothing is changed."""
        self.refresh()
        self._keep(change(self.ladder))

    def challenge_record(self) -> tuple[Path, Record] | None:
        """The open challenge's record, if it has begun and can still be read."""
        if (challenge := self.ladder.challenge) and challenge.record:
            path = matches_folder() / Path(challenge.record).name
            with suppress(BadFile):
                if (record := read_record(path)).setup.seed == challenge.seed:
                    return path, record
        return None

    def _keep(self, ladder: Ladder) -> None:
        self.ladder = ladder
        trouble = None if self._is_off_limits else save_toml(ladder_path(), _Written(FORMAT, ladder))
        if trouble and not self._is_unsaved:
            self._complain(f"{trouble} The ladder goes on, but it is not being saved.")
        self._is_unsaved = self._is_off_limits or trouble is not None

    def _read(self) -> None:
        path = ladder_path()
        try:
            if path.is_file():
                self.ladder = read_ladder(path)
        except OSError as error:
            self._is_off_limits = self._is_unsaved = True
            self._complain(f"Cannot read {path}: {os_cause(error)}.")
        except BadFile as error:
            self._complain(f"Starting a new tribe: {path.name} {set_aside(path)} ({error.cause}).")
            self._is_off_limits = self._is_unsaved = path.exists()
            self.ladder = Ladder()


def read_ladder(path: Path) -> Ladder:
    keys = read_toml(path, dict[str, object])
    if isinstance(written := keys.get("format"), int) and written > FORMAT:
        raise BadFile(path, f"is in format {written}; Gobfest {__version__} reads up to format {FORMAT}")
    try:
        return build(_Written, keys).tribe
    except Misshapen as error:
        raise BadFile(path, str(error) if keys else "is empty") from None
