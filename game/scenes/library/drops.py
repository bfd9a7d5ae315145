"""Records dropped on the window. They are watched where they lie, and never written to."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from game.scenes.library.billing import describe
from game.scenes.library.poster import Poster
from game.scenes.library.wall import WallScene
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.scenes.replay_scene import ReplayScene
from game.stage.canvas import SMALL
from game.stage.theme import CREAM
from game.stage.widgets import Widgets
from game.storage.catalogue import Catalogue, Entry
from game.storage.files import BadFile, os_cause, printable
from game.storage.labels import Labels
from game.storage.recorder import matches_folder
from game.storage.records import Record, read_record

MOST_TRIED = 4
"""Files that are read at the drop, each of which may have something said of it. The wall reads the rest."""


class DroppedScene(WallScene):
    heading = "Dropped in"
    when_bare = "None of those is a match record."
    has_favourites = False

    def __init__(self, app: SceneManager, paths: Sequence[Path]) -> None:
        super().__init__(app, Catalogue(lambda: map(str, paths), describe))

    def labels(self) -> Labels:
        return Labels()

    def name_of(self, entry: Entry) -> str:
        """Files from different folders may have the same name."""
        return entry.stamp.path

    def poster_for(self, entry: Entry) -> Poster:
        return self.plain_poster(entry)

    def draw_tools(self, widgets: Widgets, room: FRect) -> None:
        words = f"These stay where they are. To keep one in Past matches, copy it to\n{matches_folder()}"
        widgets.canvas.text(words, room, SMALL, CREAM, outline=1)


def play_dropped(app: SceneManager, paths: Sequence[Path]) -> None:
    """Play the first record over whatever is showing. If there are more, a wall of them all lies under it."""
    paths = list(dict.fromkeys(paths))
    records = [(path, record) for path in paths[:MOST_TRIED] if (record := _read(app, path))]
    has_more = len(records) > 1 or len(paths) > MOST_TRIED
    if (records or has_more) and isinstance(live := app.scenes[-1], LiveScene):
        live.go_back()  # which pauses it, so that it does not run on the moment the replay is left
    if has_more:
        app.push(DroppedScene(app, paths))
    if records:
        path, record = records[0]
        app.speaker.hush()
        app.push(ReplayScene(app, record.setup, record.events, path=path))
        if has_more:
            app.notify(f"Playing {printable(path.name)}. Leave it to choose from the others.")


def _read(app: SceneManager, path: Path) -> Record | None:
    try:
        if path.is_dir():
            cause = "is a folder. Drop the records that are in it"
        elif path.exists() and not path.is_file():
            cause = "is not a file"
        else:
            return read_record(path)
    except BadFile as error:
        cause = error.cause
    except OSError as error:
        cause = f"cannot be read ({os_cause(error)})"
    app.notify(f"{printable(path.name or str(path))} {cause}.")
    return None
