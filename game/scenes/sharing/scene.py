"""The board from which a match is passed on: as a copy of its record, or as a GIF."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.engine.events import Event
from game.match.setup import Setup
from game.scenes.attractions import seat_figures
from game.scenes.backcloth import draw_company
from game.scenes.file_manager import FileManager
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_gauge
from game.scenes.sharing import outbox
from game.scenes.sharing.film import HIGHLIGHT_SECONDS, LONGEST_STRETCH, NothingToFilm
from game.scenes.sharing.studio import Studio
from game.stage.canvas import BODY, HEADING, LABEL, Canvas
from game.stage.hints import worded
from game.stage.theme import BAD, BIG_GAP, CREAM, FADED_CREAM, GAP, GOLD, GOOD, Colour
from game.stage.widgets import GO, PLANK, Widgets, column
from game.storage.files import os_cause, printable

_PREVIEW = (512, 288)
_UNLIT: Colour = (86, 70, 58)
_HOW_TO_CHOOSE = (
    "While watching the replay, press I where the stretch should start and O where it should end."
)
_SHOW_NEW = "show the new file"


class ShareScene(Scene):
    is_overlay = works_unseen = True

    def __init__(
        self,
        app: SceneManager,
        setup: Setup,
        events: Sequence[Event],
        path: Path | None = None,
        stretch: range | None = None,
    ) -> None:
        """`path` is the record's file, and `stretch` is of places in `standing(events)`."""
        super().__init__(app)
        self._setup, self._events, self._path, self._stretch = setup, tuple(events), path, stretch
        self.saved: Path | None = None
        """The last file made here."""
        self.heading, self.message = "", f"Copies and GIFs are saved in {outbox.folder()}"
        self._colour = CREAM
        self._studio: Studio | None = None
        self._gif_name = ""
        self._preview: pygame.Surface | None = None
        self._file_manager: FileManager | None = None

    def save_copy(self) -> None:
        data = outbox.record_bytes(self._setup, self._events, self._path)
        self._preview = None
        self._save(
            outbox.file_name(self._setup, ".jsonl"),
            data,
            "Copy saved",
            "Drop it on the game's window to watch it.",
        )

    def show_record(self) -> None:
        if self._path is None:
            self._tell("No file to show", "This match has no file of its own. Save a copy first.", GOLD)
        else:
            self._show(self._path)

    def film_highlights(self) -> None:
        self._film(None, "highlights")

    def film_stretch(self) -> None:
        if self._stretch is None:
            self._tell("Choose a stretch first", f"{worded(_HOW_TO_CHOOSE)} Then come back to Share.", GOLD)
        else:
            self._film(self._stretch, "clip")

    def go_back(self) -> None:
        if self._studio:
            self._stop()
            self._preview = None
            self._tell("Cancelled", "Nothing was saved.", GOLD)
        else:
            super().go_back()

    def is_still(self) -> bool:
        return self._studio is None

    def outlook(self) -> object:
        return self._file_manager

    def update(self, seconds: float) -> None:
        if self._file_manager and self._file_manager.has_failed():
            self._tell("No file manager would open", f"The file is {self._file_manager.path}", BAD)
            self._file_manager = None
        if self._studio:
            self._follow(self._studio)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        canvas.dim(0.6)
        room = draw_board(canvas, canvas.centred(940, 590), "Share this match")
        screen = FRect((0, 0), _PREVIEW).move_to(topright=room.topright).move(0, 6)
        left = FRect(room.x, screen.y, screen.x - BIG_GAP - room.x, room.bottom - screen.y)
        self._draw_choices(widgets, left)
        self._draw_preview(canvas, screen)
        foot = FRect(screen.x, room.bottom - 46, screen.w, 46)
        self._draw_message(
            canvas, FRect(screen.x, screen.bottom + GAP, screen.w, foot.y - screen.bottom - 2 * GAP)
        )
        if self._studio:
            draw_gauge(canvas, FRect(foot.x + 3, foot.centery - 9, foot.w - 66, 18), self._studio.share_done)
            canvas.text(f"{self._studio.share_done:.0%}", foot, LABEL, CREAM, "right")
        elif self.saved:
            label = f"Show the {'GIF' if self.saved.suffix == '.gif' else 'copy'} in its folder"
            widgets.button(label, foot, partial(self._show, self.saved), tint=GO, name=_SHOW_NEW)
        way_out = foot.move_to(x=left.x, w=left.w)
        widgets.button("Cancel" if self._studio else "Back", way_out, self.go_back, shortcut="back")

    def _film(self, stretch: range | None, note: str) -> None:
        try:
            outbox.check_folder()
        except OSError as error:
            self._tell_unsaved(error)
            return
        try:
            self._studio = Studio(self._setup, self._events, stretch)
        except NothingToFilm as error:
            self._tell("Nothing to film", str(error), GOLD)
        except OSError as error:
            self._tell("The GIF could not be made", f"Its process would not start: {os_cause(error)}.", BAD)
        else:
            self._gif_name, self._preview = outbox.file_name(self._setup, ".gif", note), None
            self._file_manager = self.saved = None
            self.app.guard.raise_at(self.app.clock)  # or one press too many would cancel it
            self._tell("Making the GIF", f"It will be saved in {outbox.folder()}", CREAM)

    def _follow(self, studio: Studio) -> None:
        try:
            finished = studio.poll()
        except (EOFError, OSError):
            self._stop()
            self._tell("The GIF could not be made", "Its process stopped early. Nothing was saved.", BAD)
            return
        self._preview = studio.preview
        if finished:
            self._stop()
            self._save(self._gif_name, finished.data, "GIF saved", finished.summary)

    def _stop(self) -> None:
        if self._studio:
            self._studio.close()
        self._studio = None

    def _save(self, name: str, data: bytes, heading: str, remark: str) -> None:
        try:
            self.saved = outbox.save(name, data)
        except OSError as error:
            self.saved = None
            self._tell_unsaved(error)
        else:
            self._tell(heading, f"“{self.saved.name}” is in {self.saved.parent}\n{remark}", GOOD)
            self.focus.name = _SHOW_NEW

    def _show(self, path: Path) -> None:
        try:
            path.stat()
        except OSError:
            self._tell("The file has gone", f"It is no longer at {path}", BAD)
        else:
            self._file_manager = FileManager(path)
            self._tell("Opening the folder", f"The file is {self._file_manager.path}", CREAM)

    def _tell_unsaved(self, error: OSError) -> None:
        self._tell("Nothing was saved", f"Cannot write to {outbox.folder()}: {os_cause(error)}.", BAD)

    def _tell(self, heading: str, message: str, colour: Colour) -> None:
        self.heading, self.message, self._colour = heading, message, colour

    def _draw_choices(self, widgets: Widgets, room: FRect) -> None:
        has_stretch, has_file = self._stretch is not None, self._path is not None
        stretch_note = (
            f"At normal speed, up to {LONGEST_STRETCH} seconds"
            if has_stretch
            else worded("Mark one in the replay with I and O")
        )
        choices = (
            (
                "GIF of the highlights",
                f"The best moments in {HIGHLIGHT_SECONDS} seconds",
                "star",
                self.film_highlights,
                True,
            ),
            ("GIF of the stretch", stretch_note, "cut-in", self.film_stretch, has_stretch),
            ("Save a copy", "The whole match, for a friend to replay", "hand-off", self.save_copy, True),
            (
                "Show in folder",
                "The match's own file" if has_file else "This match has no file",
                "eye",
                self.show_record,
                has_file,
            ),
        )
        if has_stretch and self.focus.name is None and not self._studio:
            self.focus.name = "GIF of the stretch"
        rows = column(FRect(room.topleft, (room.w, 90)), gap=14)
        for label, note, icon, act, can_work in choices:
            if self._studio:
                row = rows()
                widgets.canvas.panel("button", row, _UNLIT)
                widgets.canvas.text(label, row, HEADING, FADED_CREAM, "centre", alpha=0.6)
            else:
                widgets.button(label, rows(), act, note=note, icon=icon, tint=PLANK if can_work else _UNLIT)

    def _draw_preview(self, canvas: Canvas, screen: FRect) -> None:
        canvas.panel("slot", screen)
        if self._preview:
            size = canvas.pixels(screen.w - 8), canvas.pixels(screen.h - 8)
            canvas.stamp(pygame.transform.smoothscale(self._preview, size), screen.center)
            return
        company = seat_figures(self._setup)
        draw_company(canvas, FRect(screen.x + 8, screen.y + 8, screen.w - 16, 186), company, self.app.clock)
        words = screen.inflate(-2 * BIG_GAP, 0)
        title = FRect(words.x, screen.y + 200, words.w, 32)
        canvas.text(self._setup.game.title, title, HEADING, GOLD, "centre")
        names = " v ".join(self._setup.names())
        canvas.text(names, FRect(words.x, title.bottom, words.w, 50), LABEL, FADED_CREAM, "centre", top=True)

    def _draw_message(self, canvas: Canvas, room: FRect) -> None:
        heading = FRect(room.topleft, (room.w, 32 * bool(self.heading)))
        if self.heading:
            canvas.text(self.heading, heading, HEADING, self._colour)
        below = FRect(heading.bottomleft, (room.w, room.h - heading.h))
        canvas.text("\n".join(map(printable, self.message.split("\n"))), below, BODY, top=True)
