"""The whole rulebook, with its contents beside it."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect
from pygame.math import clamp

from game.engine.nesting import guest_of
from game.match.setup import Setup
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_ground
from game.scenes.rulebook import scrollbar
from game.scenes.rulebook.pages import Heading, Paragraph, Span, read_page
from game.scenes.rulebook.typesetting import Sheet
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.comfort import COMFORT
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.inputs import Input, Press, Wheel
from game.stage.keeping import kept
from game.stage.theme import BIG_GAP, CREAM, FADED_CREAM, GAP, GOLD, INK, SMALL_GAP, WOOD
from game.stage.widgets import GO, Widgets
from game.storage.files import os_cause

DOGS_PAGE = "stray-dogs"
_KEYS = "Up and down scroll.\nLeft and right change section."
_TEXT = 17
_ENTRIES = {1: Style("heading", 19), 2: Style("bold", 15), 3: Style("plain", 14)}


def pages_for(setup: Setup, state: object) -> tuple[str, ...]:
    """The game that is on comes first, which in a Festival is one of its events."""
    guest = guest_of(state)
    has_dogs = bool(getattr(setup.terms, "dogs", 0))
    return *([guest.game] if guest else []), setup.game_name, *[DOGS_PAGE] * has_dogs


class RulebookScene(Scene):
    def __init__(self, app: SceneManager, pages: Sequence[str]) -> None:
        super().__init__(app)
        self.pages = tuple(pages)
        self.sheet: Sheet | None = None
        self.top = 0
        """How far down the sheet the page is, in pixels."""
        self._height = 0
        self._picked: int | None = None
        """The section last jumped to, which near the end may not be able to reach the top."""

    def handle(self, given: Input) -> None:
        line = 2 * self.sheet.size if self.sheet else 0
        match given:
            case Wheel(steps=steps):
                self._scroll_to(self.top - 2 * line * steps)
            case Press("up" | "down" as key):
                self._scroll_to(self.top + (line if key == "down" else -line))
            case Press("more" | "less" as key):
                self._turn(1 if key == "less" else -1)
            case Press("left" | "right" | "previous" | "next" as key):
                self._open(self.section() + (1 if key in ("right", "next") else -1))
            case Press("home" | "end" as key):
                self._slide(key == "end")
            case _:
                super().handle(given)
                return
        self.acknowledge(given)

    def section(self) -> int:
        if self._picked is not None or self.sheet is None:
            return self._picked or 0
        return max(
            0, bisect_right([each.top for each in self.sheet.sections], self.top + 2 * self.sheet.size) - 1
        )

    def kept_clear(self, screen: FRect) -> FRect:
        return screen

    def draw(self, widgets: Widgets) -> None:
        canvas, scale = widgets.canvas, COMFORT.text_scale
        draw_ground(canvas)
        board = canvas.centred(min(canvas.rect.w - 2 * GAP, 1256 * scale), canvas.rect.h - 2 * GAP)
        canvas.panel("wood", board)
        room = board.inflate(-2 * BIG_GAP, -2 * BIG_GAP + 4)
        side = FRect(room.topleft, (170 + 80 * scale, room.h))
        bar = FRect(room.right - scrollbar.WIDTH, room.y, scrollbar.WIDTH, room.h)
        page = FRect(side.right + GAP, room.y, bar.x - side.right - 2 * GAP + 4, room.h)
        canvas.panel("hide", page)
        sheet = self._draw_page(canvas, page.inflate(-2 * BIG_GAP - 2 * GAP, -BIG_GAP - GAP))
        place, seen = self.top / max(1, self._lowest()), self._height / sheet.height
        scrollbar.draw_scrollbar(widgets, "page", bar, place, seen, self._slide, self._turn)
        title, done = FRect(side.topleft, (side.w, 44)), FRect(side.x, side.bottom - 46, side.w, 46)
        canvas.text("The rules", title, Style("heading", 34), GOLD, "centre", outline=2)
        top = title.bottom + SMALL_GAP
        hint = FRect(side.x, done.y - SMALL_GAP - 40 * scale, side.w, 40 * scale)
        self._draw_contents(widgets, FRect(side.x, top, side.w, hint.y - SMALL_GAP - top), sheet)
        canvas.text(worded(_KEYS), hint, SMALL, FADED_CREAM, "centre")
        widgets.button("Close", done, self.go_back, tint=GO)

    def _draw_page(self, canvas: Canvas, box: FRect) -> Sheet:
        sheet = _typeset(self.pages, canvas.pixels(box.w), canvas.pixels(_TEXT * COMFORT.text_scale))
        if self.sheet and sheet is not self.sheet:
            self.top = round(self.top * sheet.height / self.sheet.height)
        self.sheet, self._height = sheet, canvas.pixels(box.h)
        self.top = min(self.top, self._lowest())
        canvas.stamp(_window(sheet, self.top, self._height), box.center)
        return sheet

    def _draw_contents(self, widgets: Widgets, box: FRect, sheet: Sheet) -> None:
        canvas, current, count = widgets.canvas, self.section(), len(sheet.sections)
        canvas.panel("slot", box)
        room = box.inflate(-GAP, -GAP)
        fitting = min(count, int(room.h // (22 * COMFORT.text_scale)))
        pitch = min(room.h / fitting, 30 * COMFORT.text_scale)
        first = min(max(current - fitting // 2, 0), count - fitting)
        for number in range(first, first + fitting):
            level, text = sheet.sections[number].heading
            row = FRect(room.x, room.y + (number - first) * pitch, room.w, pitch)
            lit = widgets.focus.add(
                Control(f"section {number}", row, partial(self._open, number), focusable=False)
            )
            if lit or number == current:
                canvas.frame(row, GOLD if number == current else WOOD, 0, 5)
            colour = INK if number == current else {1: GOLD, 2: CREAM}.get(level, FADED_CREAM)
            indent = SMALL_GAP + GAP * (level - 1)
            words = FRect(row.x + indent, row.y, row.w - indent - SMALL_GAP, row.h)
            canvas.text(text.rstrip("†"), words, _ENTRIES[min(level, 3)], colour)

    def _lowest(self) -> int:
        return max(0, self.sheet.height - self._height) if self.sheet else 0

    def _scroll_to(self, top: float) -> None:
        self.top, self._picked = round(clamp(top, 0, self._lowest())), None

    def _slide(self, share: float) -> None:
        self._scroll_to(share * self._lowest())

    def _turn(self, way: int) -> None:
        self._scroll_to(self.top + way * 0.85 * self._height)

    def _open(self, section: int) -> None:
        if self.sheet and section in range(len(self.sheet.sections)):
            self._scroll_to(self.sheet.sections[section].top)
            self._picked = section


@kept(maxsize=2)
def _typeset(pages: tuple[str, ...], width: int, size: int) -> Sheet:
    try:
        return Sheet([block for page in pages for block in read_page(page)], width, size)
    except OSError as error:
        why = (
            f"{error.filename} cannot be read: {os_cause(error)}. Installing Gobfest again should mend that."
        )
        return Sheet([Heading(1, "The rulebook is missing"), Paragraph((Span(why),))], width, size)


@kept(maxsize=1)
def _window(sheet: Sheet, top: int, height: int) -> pygame.Surface:
    return sheet.window(top, height)
