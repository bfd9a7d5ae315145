"""The player's own matches, and the bin beside them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.setup import Unplayable
from game.scenes.file_manager import FileManager
from game.scenes.library.billing import describe
from game.scenes.library.poster import Action, Poster
from game.scenes.library.rename import RenameScene
from game.scenes.library.wall import WallScene
from game.scenes.manager import SceneManager
from game.scenes.sideshows import carry_on
from game.stage.canvas import SMALL
from game.stage.hints import key_line, worded
from game.stage.inputs import Input, Press
from game.stage.theme import CREAM
from game.stage.widgets import GO, Widgets
from game.storage.bin import bin_folder, put_back, throw_away
from game.storage.catalogue import Bill, Catalogue, Entry
from game.storage.files import BadFile, printable
from game.storage.labels import Labels, LabelsFile
from game.storage.ladder import LadderFile
from game.storage.library import paths_in
from game.storage.recorder import matches_folder

_KEYS = "Arrows choose · W watch · C continue\nF favourite · R rename · Del delete"
_WHILE_TYPING = "Press down for the posters.\nEsc clears the search."


class _FolderScene(WallScene):
    """One of the two folders between which records move, with their titles and stars."""

    def __init__(self, app: SceneManager, folder: Path, file: LabelsFile) -> None:
        self.file = file
        super().__init__(app, Catalogue(partial(paths_in, folder), describe, folder.name))

    def labels(self) -> Labels:
        return self.file.kept

    def resume(self) -> None:
        self.file.refresh()
        super().resume()

    def relabel(self, change: Callable[[Labels], Labels]) -> None:
        try:
            self.file.change(change)
        except Unplayable as error:
            self.app.notify(str(error))
        self.sift()

    def move(self, path: Path, move: Callable[[Path], Path]) -> Path | None:
        try:
            moved = move(path)
        except BadFile as error:
            self.app.notify(f"{printable(path.name)} {error.cause}.")
            return None
        if moved.name != path.name:
            self.relabel(lambda labels: labels.copied(printable(path.name), printable(moved.name)))
        return moved


class LibraryScene(_FolderScene):
    heading = "Past matches"
    when_bare = (
        "Nothing yet. Every match you play\nis pasted up here. To watch a friend's,\n"
        "drop its file on the window."
    )
    when_roomy = "Every match you play\nis pasted up here."

    def __init__(self, app: SceneManager) -> None:
        self._deleted: list[tuple[Path, str]] = []
        """Where each is in the bin, and the name that it had."""
        self._news = ""
        super().__init__(app, matches_folder(), LabelsFile(app.notify))

    def resume(self) -> None:
        self._deleted = [each for each in self._deleted if each[0].exists()]
        self._news = ""
        super().resume()

    def poster_for(self, entry: Entry) -> Poster:
        bill, delete = entry.bill, partial(self._delete, entry)
        if bill is None:
            find = Action("Show in folder", "eye", "w", partial(self._show_in_folder, entry.path))
            return self.plain_poster(entry, find, Action("Delete", "bin", "delete", delete, is_small=True))
        go_on = [] if bill.is_finished else [Action("Continue", "play", "c", partial(self._continue, entry))]
        poster = self.plain_poster(
            entry,
            *go_on,
            Action("Rename", "quill", "r", partial(self._rename, entry.name, bill), is_small=True),
            Action("Delete", "bin", "delete", delete, is_small=True),
        )
        is_favourite = entry.name in self.labels().favourites
        return replace(
            poster,
            press=go_on[0].do if go_on else poster.press,
            is_favourite=is_favourite,
            star=lambda: self.relabel(lambda labels: labels.starred(entry.name, not is_favourite)),
        )

    def draw_tools(self, widgets: Widgets, room: FRect) -> None:
        box = FRect(room.topleft, (136, room.h))
        widgets.button("Bin", box, self._open_bin, icon="bin", shortcut="b")
        if self._deleted:
            box = FRect(box.right + 10, box.y, 168, box.h)
            label = f"Undo ({len(self._deleted)})" if self._deleted[1:] else "Undo"
            widgets.button(label, box, self._undo, icon="undo", tint=GO, shortcut="u", name="Undo")
        words = FRect(box.right + 14, room.y, room.right - box.right - 14, room.h)
        keys = worded(_WHILE_TYPING) if self.focus.is_typing() else key_line(_KEYS)
        widgets.canvas.text(self._news or keys * bool(self.shown), words, SMALL, CREAM, outline=1)

    def handle(self, given: Input) -> None:
        is_undo = isinstance(given, Press) and given.key == "z" and not self.focus.is_typing()
        super().handle(Press("u") if is_undo else given)  # Ctrl+Z, by habit

    def _show_in_folder(self, path: Path) -> None:
        FileManager(path)
        self.app.notify(f"It is {printable(str(path))}")

    def _open_bin(self) -> None:
        self.thumbnails.close()
        self.app.push(BinScene(self.app, self.file))

    def _continue(self, entry: Entry) -> None:
        record = self.read(entry)
        if record and record.ending:  # in another window, since the poster was pasted up
            self.watch(entry)
        elif record:
            carry_on(self.app, entry.path, record)

    def _rename(self, name: str, bill: Bill) -> None:
        def keep(title: str) -> None:
            self.relabel(lambda labels: labels.titled(name, title))

        self.app.push(RenameScene(self.app, bill, self.labels().title(name), keep))

    def _delete(self, entry: Entry) -> None:
        ladder = LadderFile(self.app.notify)
        ladder.refresh()
        if (found := ladder.challenge_record()) and found[0] == entry.path:
            self.refuse("This joust is the tribe ladder's open challenge. Settle it, and then it can go.")
            return
        if binned := self.move(entry.path, throw_away):
            self._deleted.append((binned, entry.path.name))
            self._news = "Moved to the bin, where it stays\nuntil you put it back."
            # The next poster slides under the pointer, and a double click must not take that one too.
            self.app.guard.raise_at(self.app.clock)
        self.catalogue.reread(entry.path)
        self.sift()

    def _undo(self) -> None:
        binned, name = self._deleted[-1]
        restored = self.move(binned, partial(put_back, name=name))
        if restored or not binned.exists():
            self._deleted.pop()
        self._news = ""
        if restored:
            was_on_undo = self.focus.name == "Undo" and self._deleted
            self.catalogue.reread(restored)
            self.sift()
            if not self.seek(printable(restored.name)):
                self.show_all()
                self.seek(printable(restored.name))
            if was_on_undo:
                self.focus.name = "Undo"


class BinScene(_FolderScene):
    heading = "The bin"
    when_bare = "The bin is empty. He has been through it, to be sure."
    when_roomy = "What you delete waits here, in case you want it back."
    has_favourites = False

    def __init__(self, app: SceneManager, file: LabelsFile) -> None:
        super().__init__(app, bin_folder(), file)

    def poster_for(self, entry: Entry) -> Poster:
        return self.plain_poster(entry, Action("Put back", "undo", "u", partial(self._put_back, entry)))

    def draw_tools(self, widgets: Widgets, room: FRect) -> None:
        keys = key_line("Arrows choose · U put back")
        words = f"{keys}. The game never empties the bin: to do that, delete\n{bin_folder()}"
        widgets.canvas.text(words, room, SMALL, CREAM, outline=1)

    def _put_back(self, entry: Entry) -> None:
        if self.move(entry.path, put_back):
            self.app.guard.raise_at(self.app.clock)
        self.catalogue.reread(entry.path)
        self.sift()
