"""The hall of fame's file, and the records that its entries point to."""

from collections.abc import Callable
from pathlib import Path

from game.engine.events import standing
from game.match.fame import Entry, Hall
from game.rules.setup import is_printable
from game.storage.bin import bin_folder
from game.storage.files import BadFile, printable
from game.storage.keepsake import Keepsake
from game.storage.library import stamps
from game.storage.recorder import matches_folder
from game.storage.records import Record, read_record


class NoReplay(Exception):
    """The message says why, fit to show a player."""


class HallFile(Keepsake[Hall]):
    file_name, format, title = "fame.toml", 1, "The hall of fame"
    most_bytes = 4_000_000

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(Hall(), complain)


def link_to(path: Path | None) -> str:
    """Just the name where that will do, so that the data folder can be moved."""
    if path is None:
        return ""
    link = path.name if path.parent == matches_folder() else str(path.absolute())
    return link if all(map(is_printable, link)) else ""


def has_replay(entry: Entry) -> bool:
    return bool(entry.record) and _is_file(matches_folder() / entry.record)


def replay_of(entry: Entry) -> tuple[Path, Record]:
    """Or raise `NoReplay`."""
    if not entry.record:
        raise NoReplay("That match could not be saved, so there is no replay.")
    path = matches_folder() / entry.record
    name = printable(path.name)
    if not has_replay(entry):
        if _is_file(bin_folder() / path.name):
            raise NoReplay("That match is in the bin. Put it back from Past matches to watch it.")
        raise NoReplay(f"{name} has been moved or deleted. Put it back in {printable(str(path.parent))}.")
    try:
        record = read_record(path)
    except BadFile as error:
        raise NoReplay(f"{name} {error.cause}.") from None
    if record.setup.seed != entry.seed or entry.place >= len(standing(record.events)):
        raise NoReplay(f"{name} no longer holds that moment.")
    return path, record


def _is_file(path: Path) -> bool:
    return any(stamps([str(path)]))
