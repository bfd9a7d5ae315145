"""Catching a crash, and the screen that says where the player's work is."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.scenes.file_manager import FileManager
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_button_row, draw_ground
from game.scenes.salvage import Salvage as Salvage
from game.scenes.salvage import salvage_from
from game.scenes.title import TitleScene
from game.stage import figures
from game.stage.canvas import BODY, LABEL, SMALL
from game.stage.theme import BAD, FADED_CREAM, GAP, GOLD, INK, LIVERIES
from game.stage.widgets import Widgets
from game.storage.crashes import Report, report_crash

_ADVICE = "It is the game's fault, not yours. The report tells whoever mends it what went wrong."
_PAUSED = "The match carries on paused, so that a seat can first be handed to somebody else."
_AGAIN = "That is the same crash again. Hand the seat to somebody else, or leave the match for now."


class CrashScene(Scene):
    """It is alone on the stack, so that it stands even when it is the title screen that crashes."""

    def __init__(self, app: SceneManager, report: Report, salvage: Salvage, is_repeat: bool = False) -> None:
        super().__init__(app)
        self.report, self._salvage, self._is_repeat = report, salvage, is_repeat
        self._main = salvage.way_back if salvage.go_back and not is_repeat else "Title screen"
        self.focus.name = self._main
        app.guard.raise_at(app.clock)

    def go_back(self) -> None:
        self.app.leave(self)
        self.app.push(TitleScene(self.app))

    def draw(self, widgets: Widgets) -> None:
        canvas, salvage = widgets.canvas, self._salvage
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1060, 540), "Something fell off")
        canvas.figure(
            "mechanic", "idle", self.app.clock / 1.4, (room.x + 88, room.y + 250), 160, LIVERIES[0].colour
        )
        words = FRect(room.x + 220, room.y, room.w - 220, 30)
        canvas.text(_ADVICE, words, LABEL)
        note = FRect(words.x, words.bottom + GAP, words.w, 226)
        canvas.panel("hide", note)
        lines = "\n\n".join([*salvage.news, self.report.whereabouts()])
        canvas.text(lines, note.inflate(-48, -32), LABEL, INK)
        canvas.text(self.report.cause, FRect(words.x, note.bottom + 8, words.w, 44), SMALL, FADED_CREAM)
        if salvage.way_back == "Carry on":
            hint = FRect(words.x, note.bottom + 54, words.w, 40)
            canvas.text(_AGAIN if self._is_repeat else _PAUSED, hint, BODY, BAD if self._is_repeat else GOLD)
        buttons: dict[str, Callable[[], object]] = (
            {salvage.way_back: self._carry_on} if salvage.go_back else {}
        )
        buttons["Title screen"] = self.go_back
        if self.report.path:
            buttons["Show the report"] = partial(FileManager, self.report.path)
        buttons["Quit"] = self.app.pop
        draw_button_row(widgets, FRect(room.x, room.bottom - 54, room.w, 52), buttons, self._main)

    def _carry_on(self) -> None:
        assert self._salvage.go_back
        self.go_back()
        self._salvage.go_back(self.app)


class SafetyNet:
    def __init__(self, app: SceneManager) -> None:
        self._app = app
        self._last_place: object = None
        self._last_word = ""

    def catch(self, error: Exception) -> str | None:
        """Put the crash screen in place of all others. If it was that one, returns what it had to say."""
        app = self._app
        scenes, app.scenes = app.scenes, []
        salvage = salvage_from(scenes)
        screens = f"Screens: {', '.join(type(scene).__name__ for scene in scenes) or 'none'}"
        report = report_crash(error, salvage.news, f"\n{screens}\n{salvage.appendix}")
        if any(isinstance(scene, CrashScene) for scene in scenes):
            return self._last_word or report.whereabouts()
        for tidy in (*(scene.close for scene in scenes[::-1]), app.speaker.hush):
            with suppress(Exception):
                tidy()
        app.chores.clear()
        app.notices.clear()
        figures.ration()
        place = (report.cause, traceback.format_tb(error.__traceback__)[-1:])
        app.push(CrashScene(app, report, salvage, is_repeat=place == self._last_place))
        self._last_place, self._last_word = place, "\n".join([*salvage.news, report.whereabouts()])
        return None
