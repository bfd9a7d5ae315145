"""The whole log, beside the picture. A click on a line goes there, and another shows its dice."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.theatre.projector import Projector
from game.stage.canvas import Style
from game.stage.focus import Control
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, SMALL_GAP, WOOD, Colour
from game.stage.widgets import Widgets

_STYLE = Style("plain", 13)
_TO_COME: Colour = (160, 138, 108)
_AHEAD = 96
"""The room kept under the current line for those to come."""


class Transcript:
    def __init__(self, projector: Projector, explain: Callable[[], object] | None = None) -> None:
        self._explain = explain
        self._projector = projector
        self._positions = [line.position for line in projector.reel.lines]
        self._held: int | None = None
        """The line that it has been scrolled to, or that stays put under the pointer."""
        self._held_at = 0

    def scroll(self, lines: int) -> None:
        self._held = min(max(self._anchor() + lines, 0), len(self._positions) - 1)

    def draw(self, widgets: Widgets, box: FRect) -> None:
        canvas, lines = widgets.canvas, self._projector.reel.lines
        if not lines:
            return
        # It follows the match, but not while somebody is trying to click on it.
        if box.collidepoint(widgets.focus.pointer):
            self._held = self._anchor()
        elif self._projector.position != self._held_at:
            self._held = None
        self._held_at = self._projector.position
        canvas.panel("slot", box)
        room = box.inflate(-2 * GAP, -2 * GAP + 4)

        def height(number: int) -> float:
            return canvas.text_size(lines[number].text, _STYLE, room.w - GAP).y + 4

        first, top = self._anchor(), room.bottom - min(_AHEAD, room.h / 2)
        while first and top - height(first - 1) >= room.y:
            first -= 1
            top -= height(first)
        top = top if first else room.y
        for number in range(first, len(lines)):
            row = FRect(room.x, top, room.w, height(number))
            if row.bottom > room.bottom:
                break
            self._draw_line(widgets, row, number)
            top = row.bottom

    def follow(self) -> None:
        self._held = None

    def _draw_line(self, widgets: Widgets, row: FRect, number: int) -> None:
        canvas, line, current = widgets.canvas, self._projector.reel.lines[number], self._current()
        go = partial(self._projector.seek, line.position)
        press = (number == current and self._projector.is_paused and self._explain) or go
        lit = widgets.focus.add(Control(f"line {number}", row, press, focusable=False))
        if line.begins_step:
            canvas.frame(FRect(row.x, row.y - 1, row.w, 1), _TO_COME, 0, 1)
        if lit or number == current:
            canvas.frame(row, GOLD if number == current else WOOD, 0, 4)
        colour = INK if number == current else CREAM if lit else FADED_CREAM if number < current else _TO_COME
        canvas.text(line.text, row.inflate(-2 * SMALL_GAP, 0), _STYLE, colour)

    def _current(self) -> int:
        """The last line that has happened: -1 before the first. One being acted out has not."""
        return bisect_right(self._positions, self._projector.told_position) - 1

    def _anchor(self) -> int:
        return max(0, self._current()) if self._held is None else self._held
