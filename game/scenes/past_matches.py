"""The list of past matches: watch a finished one, or carry on with one that is not."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.commentary.script import commentator_for
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground
from game.scenes.replay_scene import ReplayScene
from game.scenes.sideshows import carry_on
from game.stage.canvas import BODY, HEADING, LABEL
from game.stage.inputs import Input, Wheel
from game.stage.theme import CREAM, FADED_CREAM, GAP, IRON
from game.stage.widgets import GO, PLANK, Widgets, column
from game.storage.files import BadFile
from game.storage.library import past_matches
from game.storage.records import Record, read_record, skim_record

PAGE = 7


def open_past_match(app: SceneManager, path: Path) -> None:
    try:
        record = read_record(path)
    except BadFile as error:
        app.notify(f"{path.name} {error.cause}.")
        return
    if record.ending:
        app.push(ReplayScene(app, record.setup, record.events))
    else:
        carry_on(app, path, record)


class PastMatchesScene(Scene):
    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._page = 0
        self.resume()

    def resume(self) -> None:
        # A record is named for when it began, which is the time that the list shows.
        self._paths = sorted(past_matches(), reverse=True)
        self._pages = max(1, -(-len(self._paths) // PAGE))
        self._turn(0)

    def handle(self, given: Input) -> None:
        if isinstance(given, Wheel):
            self._turn(-1 if given.steps > 0 else 1)
        else:
            super().handle(given)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1000, 660), "Past matches")
        rows = column(FRect(room.topleft, (room.w, 60)), gap=10)
        for path, entry in self._entries.items():
            self._draw_entry(widgets, rows(), path, entry)
        if not self._paths:
            canvas.figure("gnoblar", "idle", self.app.clock / 2, (room.centerx, room.y + 300), 220)
            words = "Nothing yet. Every match you play is kept here. He would rather you didn't."
            canvas.text(words, FRect(room.centerx - 260, room.y + 330, 520, 70), HEADING, CREAM, "centre")
        widgets.button("Back", FRect(room.x, room.bottom - 50, 160, 48), self.go_back)
        if self._pages > 1:
            pager = FRect(room.right - 260, room.bottom - 50, 260, 48)
            widgets.stepper("page", f"Page {self._page + 1} of {self._pages}", pager, self._turn)

    def _draw_entry(self, widgets: Widgets, row: FRect, path: Path, entry: Record | BadFile) -> None:
        if isinstance(entry, BadFile):
            title, note, icon, tint, verb = path.name, f"This file {entry.cause}", "cross", IRON, ""
        else:
            setup, ending = entry.setup, entry.ending
            title = (
                commentator_for(setup).verdict(setup.terms, ending)
                if ending
                else f"Unfinished: {', '.join(setup.names())}"
            )
            played = ", ".join(
                [
                    f"{setup.game.title} on {setup.terms.level.name}",
                    *commentator_for(setup).extras(setup.terms),
                ]
            )
            note = f"{entry.started:%d %b %Y, %H:%M} · {played}"
            icon, tint, verb = ("crown", PLANK, "Watch") if ending else ("play", GO, "Continue")
        widgets.button(
            "", row, partial(open_past_match, self.app, path), icon=icon, tint=tint, name=path.name
        )
        words = FRect(row.x + 62, row.y + 6, row.w - 200, 24)
        widgets.canvas.text(title, words, LABEL, outline=1)
        widgets.canvas.text(note, words.move(0, 22), BODY, CREAM if verb else FADED_CREAM)
        widgets.canvas.text(
            verb,
            FRect(words.right, row.y, row.right - words.right - 2 * GAP, row.h - 4),
            HEADING,
            align="right",
            outline=1,
        )

    def _turn(self, step: int) -> None:
        """Only the page in view is read, so a long list opens as fast as a short one."""
        self._page = min(max(self._page + step, 0), self._pages - 1)
        self._entries: dict[Path, Record | BadFile] = {}
        for path in self._paths[self._page * PAGE :][:PAGE]:
            try:
                self._entries[path] = skim_record(path)
            except BadFile as error:
                self._entries[path] = error
