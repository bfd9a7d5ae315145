"""Somewhere else to keep a match while its own folder cannot be written."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game import folders


def new_spare_folders() -> Iterator[Path]:
    """Makes an empty folder in each place that allows it, the most lasting first."""
    for place in _places():
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            yield Path(tempfile.mkdtemp(prefix=_prefix(), dir=place))


def spares() -> list[Path]:
    """The records that were kept for this data folder."""
    found: list[Path] = []
    for place in _places():
        with suppress(OSError):
            for folder in filter(_is_ours, place.glob(f"{_prefix()}*")):
                found += sorted(folder.glob("*.jsonl"))
    return found


def discard(spare: Path) -> None:
    with suppress(OSError):
        spare.unlink(missing_ok=True)
        spare.parent.rmdir()


def _places() -> Iterator[Path]:
    if not (cache := folders.cache_home()).is_relative_to(folders.data_home()):
        yield cache
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


def _prefix() -> str:
    home = os.fsencode(folders.data_home().absolute())
    return f"gobfest-unsaved-{hashlib.blake2b(home, digest_size=4).hexdigest()}-"


def _is_ours(folder: Path) -> bool:
    """Anybody can put things in the temporary folder."""
    return not folder.is_symlink() and (sys.platform == "win32" or folder.stat().st_uid == os.getuid())
