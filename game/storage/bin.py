"""The bin, where deleted matches wait. The game never empties it."""

import shutil
from pathlib import Path

from game.folders import data_home
from game.storage.files import BadFile, numbered, os_cause
from game.storage.recorder import matches_folder


def bin_folder() -> Path:
    return data_home() / "bin"


def throw_away(path: Path) -> Path:
    """Returns where it is now, or raises `BadFile` and leaves it where it was."""
    return _move(path, bin_folder() / path.name, "cannot be moved to the bin")


def put_back(binned: Path, name: str = "") -> Path:
    """Among the matches again, as `name` if it was called that before."""
    return _move(binned, matches_folder() / (name or binned.name), "cannot be put back")


def _move(path: Path, wanted: Path, failure: str) -> Path:
    try:
        path.lstat()
        wanted.parent.mkdir(parents=True, exist_ok=True)
        target = _claim(wanted)
        try:
            shutil.move(path, target)
        except OSError:
            # Only the claim, or a copy of what is still there, is ever removed.
            if path.exists() or not target.stat().st_size:
                target.unlink()
            raise
    except OSError as error:
        raise BadFile(path, f"{failure} ({os_cause(error)})") from None
    return target


def _claim(wanted: Path) -> Path:
    """That name or the next free one, taken so that no other window can move a file onto it."""
    for path in numbered(wanted):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path
