"""The ways in to past matches: the library, and opening one match directly."""

from pathlib import Path

from game.scenes.library.scene import LibraryScene
from game.scenes.library.wall import PAGE
from game.scenes.manager import SceneManager
from game.scenes.replay_scene import ReplayScene
from game.scenes.sideshows import carry_on
from game.storage.files import BadFile, printable
from game.storage.records import read_record

__all__ = ["PAGE", "PastMatchesScene", "open_past_match"]

PastMatchesScene = LibraryScene


def open_past_match(app: SceneManager, path: Path) -> None:
    """Watch a finished match, or carry on with one that is not."""
    try:
        record = read_record(path)
    except BadFile as error:
        app.notify(f"{printable(path.name)} {error.cause}.")
        return
    if record.ending:
        app.push(ReplayScene(app, record.setup, record.events, path=path))
    else:
        carry_on(app, path, record)
