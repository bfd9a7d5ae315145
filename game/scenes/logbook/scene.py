"""The whole log on the left, and on the right the dice behind the line that is picked."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect
from pygame.math import clamp

from game.scenes.logbook.card import card_height, draw_card
from game.scenes.logbook.entries import Entry, Throw
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import draw_board
from game.scenes.rulebook import scrollbar
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.comfort import COMFORT
from game.stage.dice_faces import die
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.inputs import Input, Press, Wheel
from game.stage.theme import BIG_GAP, CREAM, FADED_CREAM, FADED_INK, GAP, GOLD, INK, SMALL_GAP, WOOD
from game.stage.widgets import GO, Widgets

LOG_KEY = "v"
_LINE, _PICKED = Style("plain", 15), Style("bold", 20)
_KEYS = "Up and down pick a line. Left and right scroll through its dice."
_MARK, _PAGE = 26, 10


class LogScene(Scene):
    is_overlay = True

    def __init__(self, app: SceneManager, entries: Sequence[Entry], picked: int = -1) -> None:
        """A negative `picked` counts from the latest line."""
        super().__init__(app)
        self.entries = entries
        self.picked = self._within(picked + len(entries) * (picked < 0))
        self._last = self._within(self.picked + 3)
        """The lowest line in view."""
        self._follows = True
        self._down = self._furthest = 0.0
        self._pane = FRect()

    def handle(self, given: Input) -> None:
        match given:
            case Wheel(steps=steps) if self._pane.collidepoint(self.focus.pointer):
                self._down -= 60 * steps
            case Wheel(steps=steps):
                self._scroll_to(self._last - 2 * steps)
            case Press("up" | "down" as key):
                self._pick(self.picked + (1 if key == "down" else -1))
            case Press("more" | "less" as key):
                self._pick(self.picked + (_PAGE if key == "less" else -_PAGE))
            case Press("home" | "end" as key):
                self._pick(0 if key == "home" else len(self.entries))
            case Press("left" | "right" as key):
                self._turn(1 if key == "right" else -1)
            case Press(key) if key == LOG_KEY:
                self.go_back()
            case _:
                super().handle(given)
                return
        self.acknowledge(given)

    def kept_clear(self, screen: FRect) -> FRect:
        return screen

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        canvas.dim(0.55)
        board = canvas.centred(
            min(canvas.rect.w - 2 * GAP, 1200 * COMFORT.text_scale), canvas.rect.h - 2 * GAP
        )
        room = draw_board(canvas, board, "The log, and the dice behind it")
        done = FRect(room.x, room.bottom - 46, room.w * 0.36, 46)
        if not self.entries:
            done.centerx = room.centerx
        widgets.button("Close", done, self.go_back, tint=GO)
        if not self.entries:
            _draw_no_lines(canvas, FRect(room.topleft, (room.w, room.h - done.h - GAP)))
            return
        lines = FRect(room.topleft, (done.w, room.h - done.h - GAP))
        shown = self._draw_lines(widgets, lines)
        bar, count = FRect(lines.right + SMALL_GAP, room.y, scrollbar.WIDTH, lines.h), len(self.entries)
        place = max(0, self._last + 1 - shown) / max(1, count - shown)
        if shown < count:
            scrollbar.draw_scrollbar(
                widgets,
                "log",
                bar,
                place,
                shown / count,
                lambda share: self._scroll_to(round(shown - 1 + share * (count - shown))),
                lambda way: self._scroll_to(self._last + way * shown),
            )
        left = bar.right + GAP
        self._pane = FRect(left, room.y, room.right - scrollbar.WIDTH - SMALL_GAP - left, lines.h)
        self._draw_detail(widgets, bar.move_to(right=room.right))
        canvas.text(worded(_KEYS), FRect(left, done.y, self._pane.w, done.h), SMALL, FADED_CREAM, "centre")

    def _draw_lines(self, widgets: Widgets, box: FRect) -> int:
        """Returns how many fit."""
        canvas, room = widgets.canvas, box.inflate(-GAP, -GAP)
        canvas.panel("slot", box)

        def height(number: int) -> float:
            return min(room.h, canvas.text_size(self.entries[number].text, _LINE, room.w - _MARK - GAP).y + 6)

        def reach(start: int, way: int) -> int:
            """The furthest line that way which is in view along with `start`."""
            used, end = height(start), start
            while end + way in range(len(self.entries)) and (used := used + height(end + way)) <= room.h:
                end += way
            return end

        if self._follows:
            self._last = min(max(self._last, self.picked), reach(self.picked, 1))
        self._last = max(self._last, reach(0, 1))
        first, top = reach(self._last, -1), room.y
        for number in range(first, self._last + 1):
            row = FRect(room.x, top, room.w, height(number))
            self._draw_line(widgets, row, number)
            top = row.bottom
        return self._last + 1 - first

    def _draw_line(self, widgets: Widgets, row: FRect, number: int) -> None:
        canvas, entry, is_picked = widgets.canvas, self.entries[number], number == self.picked
        lit = widgets.focus.add(Control(f"line {number}", row, partial(self._pick, number), focusable=False))
        if entry.begins_step and number:
            canvas.frame(FRect(row.x, row.y - 1, row.w, 1), FADED_INK, 0, 1)
        if lit or is_picked:
            canvas.frame(row, GOLD if is_picked else WOOD, 0, 5)
        if entry.throws:
            canvas.stamp(die(5, canvas.pixels(15)), (row.x + _MARK / 2 + 2, row.centery))
        words = FRect(row.x + _MARK + 2, row.y, row.w - _MARK - GAP, row.h)
        canvas.text(entry.text, words, _LINE, INK if is_picked else CREAM if entry.throws else FADED_CREAM)

    def _draw_detail(self, widgets: Widgets, bar: FRect) -> None:
        canvas, pane = widgets.canvas, self._pane
        parts = _laid_out(canvas, self.entries[self.picked], pane.w)
        height = parts[-1][1].bottom
        self._furthest = max(0, height - pane.h)
        self._down = clamp(self._down, 0, self._furthest)
        corner = (canvas.pixels(pane.x), canvas.pixels(pane.y))
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(
            pygame.Rect(corner, (canvas.pixels(pane.w), canvas.pixels(pane.h))).clip(clip)
        )
        for number, (part, place) in enumerate(parts):
            box = place.move(pane.x, pane.y - self._down)
            if not box.colliderect(pane):
                continue
            if isinstance(part, Throw):
                draw_card(canvas, box, part, pane)
            elif number:
                canvas.text(part, box.inflate(-GAP, 0), LABEL, CREAM, outline=1)
            else:
                canvas.panel("hide", box)
                canvas.text(part, box.inflate(-2 * BIG_GAP, -GAP), _PICKED, INK)
        canvas.surface.set_clip(clip)
        entry = self.entries[self.picked]
        below = FRect(pane.x, pane.y + height, pane.w, pane.h - height)
        if not (entry.throws or entry.earlier):
            _draw_no_dice(canvas, below)
        elif below.h > 200:
            canvas.figure("referee", "idle", 0, (below.centerx, below.centery + 80), 160)
        if self._furthest:
            share = self._down / self._furthest
            scrollbar.draw_scrollbar(widgets, "dice", bar, share, pane.h / height, self._slide, self._turn)

    def _within(self, number: int) -> int:
        return max(0, min(number, len(self.entries) - 1))

    def _pick(self, number: int) -> None:
        self.picked, self._follows, self._down = self._within(number), True, 0

    def _scroll_to(self, last: int) -> None:
        self._last, self._follows = self._within(last), False

    def _slide(self, share: float) -> None:
        self._down = share * self._furthest

    def _turn(self, way: int) -> None:
        self._down += way * 0.7 * self._pane.h


def account(entry: Entry) -> list[str | Throw]:
    """What is shown for a line, from the top down."""
    if entry.throws:
        verdict = "The roll behind it" if len(entry.throws) == 1 else "The rolls behind it"
    elif entry.is_choice:
        verdict = "This was a choice, and no dice were rolled for it."
    else:
        verdict = "It needed no roll of its own." if entry.earlier else "No dice were involved."
    earlier = ["Rolled on the way to it, the latest first"] if entry.earlier else []
    return [entry.text, verdict, *entry.throws, *earlier, *entry.earlier]


def _draw_no_lines(canvas: Canvas, room: FRect) -> None:
    canvas.panel("slot", room)
    canvas.figure("referee", "shrug", 0, (room.centerx, room.centery + 70), 260)
    words = FRect(room.x + GAP, room.centery + 100, room.w - 2 * GAP, 120)
    news = "Nothing has happened yet.\nThe referee writes down every roll here."
    canvas.text(news, words, _PICKED, CREAM, "centre")


def _draw_no_dice(canvas: Canvas, room: FRect) -> None:
    if room.h > 330:
        canvas.figure("referee", "shrug", 0, (room.centerx, room.centery + 80), 210)
        words = FRect(room.x, room.centery + 104, room.w, 52)
        canvas.text("The lines marked with a die have a roll to show.", words, LABEL, FADED_CREAM, "centre")


def _laid_out(canvas: Canvas, entry: Entry, width: float) -> list[tuple[str | Throw, FRect]]:
    parts: list[tuple[str | Throw, FRect]] = []
    top = 0.0
    for part in account(entry):
        if isinstance(part, Throw):
            height = card_height(canvas, part, width)
        elif parts:
            height = canvas.text_size(part, LABEL, width - GAP).y + SMALL_GAP
        else:
            height = canvas.text_size(part, _PICKED, width - 2 * BIG_GAP).y + BIG_GAP + SMALL_GAP
        parts.append((part, FRect(0, top, width, height)))
        top += height + SMALL_GAP
    return parts
