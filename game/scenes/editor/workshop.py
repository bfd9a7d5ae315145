"""Choosing what to edit: a new level, one of the player's own, or a copy of a shipped one."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from game.folders import shipped
from game.match.games import GAMES
from game.match.minigame import Minigame
from game.rules.setup import Level
from game.scenes.attractions import ATTRACTIONS
from game.scenes.cycling import cycled
from game.scenes.editor.scene import EditorScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board, draw_ground, grid_cell
from game.scenes.query import Answers, QueryScene
from game.stage.canvas import LABEL, SMALL, Canvas
from game.stage.focus import Control
from game.stage.icons import mix
from game.stage.theme import BAD, CREAM, FADED_CREAM, GAP, GOLD, GOOD, INK, LIVERIES, Colour
from game.stage.widgets import GO, PLANK, Widgets
from game.storage.bin import bin_folder, throw_away
from game.storage.files import BadFile, printable
from game.storage.levels import read_written, shipped_levels
from game.storage.own_levels import OwnLevel, levels_folder, own_levels

ACROSS, DOWN = 4, 2


class _Card(NamedTuple):
    name: str
    title: str
    note: str
    ink: Colour
    level: Level | None
    open: Callable[[], object]
    own: Path | None = None


class WorkshopScene(Scene):
    is_menu = True

    def __init__(self, app: SceneManager, game: Minigame) -> None:
        super().__init__(app)
        self.game = game
        self._page = 0
        self._pictured: set[tuple[str, str]] = set()
        """By game and card. Painting a whole shelf in one frame would freeze the window for seconds."""
        self.resume()
        self.focus.name = "new"

    def resume(self) -> None:
        kit = self.game.kit
        assert kit
        new = _Card(
            "new", f"New {kit.noun}", "Start from nothing", CREAM, None, lambda: self._edit(kit.blank())
        )
        ready = [
            _Card(name, level.name, _invitation(level), FADED_CREAM, level, partial(self._copy, name))
            for name, level in sorted(shipped_levels(self.game).items(), key=lambda each: each[1].is_puzzle)
        ]
        self._cards = [new, *map(self._own_card, own_levels(self.game)), *ready]
        self._pages = -(-len(self._cards) // (ACROSS * DOWN))
        self._page = min(self._page, self._pages - 1)

    def update(self, seconds: float) -> None:
        if self.focus.controls:  # the bare shelves have been shown
            self._pictured.update(self._unpictured()[:1])

    def is_still(self) -> bool:
        return not self._unpictured()

    def outlook(self) -> object:
        return len(self._pictured)

    def _on_page(self) -> list[_Card]:
        return self._cards[self._page * ACROSS * DOWN :][: ACROSS * DOWN]

    def _unpictured(self) -> list[tuple[str, str]]:
        keys = [(self.game.name, card.name) for card in self._on_page() if card.level]
        return [key for key in keys if key not in self._pictured]

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas)
        room = draw_board(canvas, canvas.centred(1160, 690), "The workshop")
        game = FRect(0, 0, 300, 42).move_to(midtop=room.midtop)
        widgets.stepper("game", self.game.title, game, self._step_game)
        first = FRect(room.x, game.bottom + GAP + 2, (room.w + GAP) / ACROSS - GAP, 226)
        cards = self._on_page()
        for place in range(ACROSS * DOWN):
            box = grid_cell(first, place, ACROSS, GAP)
            if place < len(cards):
                self._draw_card(widgets, box, cards[place])
            else:
                _draw_vacancy(canvas, box, is_first=place == len(cards))
        back = FRect(room.x, room.bottom - 48, 160, 46)
        widgets.button("Back", back, self.go_back)
        if self._pages > 1:
            pages = FRect(room.right - 190, back.y, 190, back.h)
            widgets.stepper("page", f"Page {self._page + 1} of {self._pages}", pages, self._step_page)
        words = f"Your levels are files that you can also type or send, in {printable(str(levels_folder()))}"
        canvas.text(
            words, FRect(back.right + GAP, back.y, room.w - 374, back.h), SMALL, FADED_CREAM, "centre"
        )

    def _draw_card(self, widgets: Widgets, box: FRect, card: _Card) -> None:
        canvas = widgets.canvas
        is_lit = widgets.focus.add(Control(card.name, box, card.open))
        if is_lit:
            canvas.frame(box.inflate(7, 7), GOLD, 0, 11)
        canvas.panel("button", box, GO if card.name == "new" else mix(PLANK, INK, 0.25))
        picture = FRect(box.x + GAP, box.y + GAP, box.w - 2 * GAP, 148)
        if card.level and (self.game.name, card.name) not in self._pictured:
            canvas.panel("slot", picture)
        elif card.level:
            ATTRACTIONS[self.game.name].draw_level(canvas, picture, card.level)
        elif card.own:
            canvas.panel("slot", picture)
            canvas.text(card.note, picture.inflate(-GAP, -GAP), SMALL, BAD, "centre")
        else:
            canvas.icon("spanner", picture.center, 104)
        title = FRect(picture.x, picture.bottom + 6, picture.w, 26)
        canvas.text(card.title, title, LABEL, align="centre", outline=1)
        note = card.note if card.level or not card.own else "Yours, but not playable"
        canvas.text(note, title.move(0, 24).inflate(-70, 0), SMALL, card.ink, "centre")
        if card.own:
            corner = FRect(box.right - 42, box.bottom - 44, 32, 32)
            shortcut = "delete" if is_lit else ""
            widgets.icon_button(
                "bin",
                corner,
                partial(self._ask_to_bin, card.title, card.own),
                "Throw away",
                shortcut,
                name=f"bin {card.name}",
            )

    def _own_card(self, own: OwnLevel) -> _Card:
        title = printable(getattr(own.written, "name", own.path.name))[:40]
        note = own.trouble or "Yours"
        if own.written:
            action = partial(self._edit, own.written, own.path)
            # The editor shows the place itself, so the file's line is no help.
            note = re.sub(r"^line \d+: ", "", note)
        else:
            action = partial(self.app.notify, f"{title}: {own.trouble}. Mend it in a text editor.")
        return _Card(own.key, title, note, GOOD if own.level else BAD, own.level, action, own.path)

    def _copy(self, name: str) -> None:
        self._edit(read_written(shipped("levels", self.game.name, f"{name}.toml"))[1])

    def _edit(self, written: Any, path: Path | None = None) -> None:
        self.app.push(EditorScene(self.app, self.game, written, path))

    def _ask_to_bin(self, title: str, path: Path) -> None:
        answers: Answers = {"Keep it": lambda: None, "Throw it away": partial(self._bin, path)}
        words = (
            f"{title} will go to {printable(str(bin_folder()))}. Matches played on it can still be watched."
        )
        self.app.push(QueryScene(self.app, "Throw it away?", words, answers))

    def _bin(self, path: Path) -> None:
        try:
            throw_away(path)
        except BadFile as error:
            self.app.notify(f"{error}.")
        self.resume()

    def _step_game(self, step: int) -> None:
        games = [game for game in GAMES.values() if game.kit]
        self.game, self._page = cycled(games, self.game, step), 0
        self.resume()

    def _step_page(self, step: int) -> None:
        self._page = (self._page + step) % self._pages


def _invitation(level: Level) -> str:
    return "Copy this puzzle" if level.is_puzzle else "Start from a copy"


def _draw_vacancy(canvas: Canvas, box: FRect, is_first: bool) -> None:
    canvas.panel("slot", box)
    if is_first:
        canvas.figure("mechanic", "idle", 0, (box.centerx - 8, box.y + 156), 112, LIVERIES[0].colour)
        words = FRect(box.x + GAP, box.bottom - 56, box.w - 2 * GAP, 44)
        canvas.text("Each level that you save gets a place on these shelves.", words, SMALL, CREAM, "centre")
    else:
        canvas.icon("spanner", box.center, 64, alpha=0.14)
