"""Where shared files go, and what they are called."""

import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import platformdirs

from game.engine.events import Event
from game.folders import data_home
from game.match.setup import Setup
from game.scenes.file_manager import FileManager as FileManager
from game.storage.files import BadFile, create_file, draft_of, numbered, safe_file_name
from game.storage.records import event_lines, header_line, read_record


def folder() -> Path:
    """It may not exist yet."""
    return data_home() / "shared" if os.environ.get("GOBFEST_HOME") else platformdirs.user_downloads_path()


def file_name(setup: Setup, suffix: str, note: str = "") -> str:
    """As in "Dog Bowl - Gran v Sarge - highlights.gif"."""
    stem = safe_file_name(f"{setup.game.title} - {' v '.join(setup.names())}")
    return f"{stem}{f' - {note}' if note else ''}{suffix}"


def record_bytes(setup: Setup, events: Sequence[Event], path: Path | None) -> bytes:
    """The match's own file if it still holds this match, and otherwise a record written afresh."""
    try:
        if path and (record := read_record(path)).setup == setup and record.events == tuple(events):
            return path.read_bytes()
    except (BadFile, OSError):
        pass
    return (header_line(setup, datetime.now().astimezone()) + event_lines(events)).encode()


def check_folder() -> None:
    """Raises `OSError` if nothing can be written there."""
    folder().mkdir(parents=True, exist_ok=True)
    draft = draft_of(folder() / "gobfest")
    draft.touch()
    draft.unlink()


def save(name: str, data: bytes) -> Path:
    """Whole or not at all, and under a numbered name if that one is taken."""
    folder().mkdir(parents=True, exist_ok=True)
    return create_file(numbered(folder() / name), folder() / name, data)
