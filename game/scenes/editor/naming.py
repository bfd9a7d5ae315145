"""Naming a level and saving it in the player's own folder."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.rules.setup import LONGEST_BLURB, LONGEST_LEVEL_NAME, is_printable
from game.scenes.editor.bench import Bench
from game.scenes.form import Form
from game.scenes.manager import SceneManager
from game.scenes.menu_parts import draw_board
from game.scenes.query import Answers, QueryScene
from game.stage.canvas import BODY, LABEL, SMALL
from game.stage.theme import BAD, FADED_CREAM
from game.stage.widgets import GO, Widgets
from game.storage.files import BadFile, printable
from game.storage.levels import shipped_levels
from game.storage.own_levels import levels_folder, own_levels


def save(app: SceneManager, bench: Bench, over: Path | None) -> bool:
    """Says what happened, and returns whether it is saved."""
    try:
        path = bench.save(over)
    except BadFile as error:
        app.speaker.play("refuse")
        app.notify(f"{error}. Your work is still here.")
        return False
    if level := bench.verdict().level:
        fate = f"It is under {'Puzzles' if level.is_puzzle else 'New match'} now."
    else:
        fate = "It cannot be played yet."
    app.remark(f"Saved as {printable(path.name)}. {fate}")
    return True


class NamingScene(Form):
    is_overlay = True

    def __init__(self, app: SceneManager, bench: Bench, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows a save that worked."""
        super().__init__(app)
        self._bench, self._then = bench, then
        self._shipped = {level.name.casefold() for level in shipped_levels(bench.game).values()}
        self.name, self.blurb = bench.written.name, bench.written.blurb
        self._rename(
            f"My {self.name.removeprefix('The ')}" if self.name.casefold() in self._shipped else self.name
        )
        self._describe(self.blurb)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        canvas.dim(0.6)
        room = draw_board(canvas, canvas.centred(860, 350), f"Name your {self._bench.kit.noun}")
        for row, (label, value, change) in enumerate(
            (("Name", self.name, self._rename), ("Blurb", self.blurb, self._describe))
        ):
            top = room.y + 10 + 60 * row
            canvas.text(label, FRect(room.x, top, 70, 48), LABEL)
            widgets.text_field(label, value, FRect(room.x + 76, top, room.w - 76, 48), change)
        where = FRect(room.x, room.y + 126, room.w, 56)
        if complaint := self._complaint():
            canvas.text(complaint, where, BODY, BAD, "centre")
        else:
            folder = printable(str(levels_folder() / self._bench.game.name))
            canvas.text(f"It goes in {folder}", where, SMALL, FADED_CREAM, "centre")
        widgets.button("Save", FRect(room.right - 220, room.bottom - 50, 220, 48), self.submit, tint=GO)
        widgets.button("Cancel", FRect(room.x, room.bottom - 50, 160, 48), self.go_back)

    def _rename(self, name: str) -> None:
        self.name = "".join(filter(is_printable, name))[:LONGEST_LEVEL_NAME]

    def _describe(self, blurb: str) -> None:
        self.blurb = "".join(filter(is_printable, blurb))[:LONGEST_BLURB]

    def _complaint(self) -> str:
        if self.name.strip().casefold() in self._shipped:
            return "A level that came with the game has that name, and it stays as it is. Choose another."
        return "" if self.name.strip() else "It needs a name."

    def submit(self) -> None:
        if self._complaint():
            self.app.speaker.play("refuse")
            return
        name, bench = self.name.strip(), self._bench
        namesakes = [
            own.path
            for own in own_levels(bench.game)
            if getattr(own.written, "name", "").casefold() == name.casefold()
        ]
        if not namesakes:
            self._write(None)
        elif bench.path in namesakes:
            self._write(bench.path)
        else:
            answers: Answers = {
                "Choose another name": lambda: None,
                "Replace it": lambda: self._write(namesakes[0]),
            }
            self.app.push(QueryScene(self.app, "That name is taken", f"You already have {name}.", answers))

    def _write(self, over: Path | None) -> None:
        self._bench.retitle(self.name.strip(), self.blurb.strip())
        if save(self.app, self._bench, over):
            self.app.leave(self)
            self._then()
