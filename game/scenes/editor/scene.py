"""The editor's screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.match.minigame import Minigame
from game.rules.kit import Placeable
from game.rules.setup import ROWDY, Misplaced, Unplayable
from game.scenes.attractions import ATTRACTIONS
from game.scenes.editor.bench import Bench
from game.scenes.editor.board import BoardView
from game.scenes.editor.hand import Hand
from game.scenes.editor.lens import Lens
from game.scenes.editor.naming import NamingScene, save
from game.scenes.editor.panels import DialPanel, draw_palette
from game.scenes.manager import Scene, SceneManager
from game.scenes.menu_parts import OPEN_TAB, draw_ground
from game.scenes.practice import practice
from game.scenes.query import Answers, QueryScene
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.hints import worded
from game.stage.icons import mix
from game.stage.inputs import Click, Hover, Input, Press, Wheel
from game.stage.theme import BAD, CREAM, FADED_CREAM, GAP, GOLD, GOOD, INK, SMALL_GAP
from game.stage.widgets import GO, PLANK, Widgets

BOARD = "board"
"""The name of its control."""
JUDGE_AFTER = 0.12
"""A crowded level is slow to check, so the check waits for a pause in a drag."""
_MARGIN, _BAR, _PALETTE, _DIALS, _STATUS = 8, 46, 204, 282, 70
_UNSAVED = "\N{NO-BREAK SPACE}*"
"""It must not wrap onto a line of its own."""
_SPENT = mix(PLANK, INK, 0.55)


class EditorScene(Scene):
    def __init__(self, app: SceneManager, game: Minigame, written: Any, path: Path | None = None) -> None:
        super().__init__(app)
        easel = ATTRACTIONS[game.name].easel
        assert easel
        self.bench, self.lens, self._easel = Bench(game, written, path), Lens(easel), easel
        self.hand = Hand(self.bench, self.lens, app.speaker)
        self.verdict = self.bench.verdict()
        """As last found, which is a moment behind during a drag."""
        self._view = BoardView(self.bench, self.lens, self.hand, easel)
        self._dials = DialPanel(self.bench, self.hand, app.remark)
        self._changed_at = 0.0
        self._is_rowdy = False
        self._is_closing = False
        self.focus.name = BOARD

    def update(self, seconds: float) -> None:
        if self.hand.tool not in self.bench.placeables():
            self.hand.tool = None
        if self.app.clock - self._changed_at >= JUDGE_AFTER:
            self.verdict = self.bench.verdict()

    def resume(self) -> None:
        self._is_closing = False

    def handle(self, given: Input) -> None:
        before = self.bench.written
        if not self._handle_board(given):
            super().handle(given)
        elif not isinstance(given, Hover):
            self.acknowledge(given)
        if self.bench.written is not before:
            self.app.speaker.answer()
            self._changed_at = self.app.clock

    def _handle_board(self, given: Input) -> bool:
        hand, window = self.hand, self.lens.window
        match given:
            case Hover(at, dragging):
                return hand.point(at, dragging)
            case Click(at) if window.collidepoint(at):
                self.focus.name, self.focus.pointer = BOARD, at
                hand.click(at)
            case Click(at):
                hand.let_go()
                self.focus.handle(given)
                if (control := self.focus.hovered()) and control.name.startswith("tool "):
                    hand.take(hand.tool, is_dragging=True)
            case Wheel(steps) if window.collidepoint(self.focus.pointer):
                self.lens.step_zoom(1 if steps > 0 else -1, self.focus.pointer)
            case Press(key):
                hand.let_go()
                return self._press(key)
            case _:
                return False
        return True

    def _press(self, key: str) -> bool:
        bench, step = self.bench, {"more": 1, "less": -1}.get(key)
        if step and bench.piece:
            self.hand.resize(step, step)
        elif step:
            self.lens.step_zoom(step, self.lens.to_screen(self.hand.at) if self.hand.is_by_keys else None)
        elif key in ("erase", "delete"):
            self._delete()
        elif key == "back" and (bench.piece or self.hand.tool):
            self.hand.take(None if bench.piece is None else self.hand.tool)
        else:
            return self.focus.name == BOARD and self.hand.press(key)
        return True

    def go_back(self) -> None:
        self._after_asking(partial(self.app.leave, self))

    def lets_window_close(self) -> bool:
        """Told to close a second time while it is asking, it saves the work as a new file and goes."""
        if not self.bench.is_unsaved or (self._is_closing and save(self.app, self.bench, None)):
            return True
        self.app.return_to(self)
        self._after_asking(partial(self.app.leave, self.app.scenes[0]))
        self._is_closing = True
        return False

    def notice_room(self, screen: FRect) -> FRect:
        """Over the board, clear of the bar, the sheets' tabs and the side panels."""
        left, top = _MARGIN + _PALETTE, _BAR + 2 * _MARGIN + self._tabs_height()
        return FRect(left, top, screen.w - left - _DIALS - _MARGIN, screen.h - top)

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        draw_ground(canvas, has_margins=False)
        inner = canvas.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        top = inner.y + _BAR + _MARGIN
        left = FRect(inner.x, top, _PALETTE, inner.bottom - top)
        right = FRect(inner.right - _DIALS, top, _DIALS, left.h)
        middle = FRect(left.right + GAP, top + 3, right.left - left.right - 2 * GAP, left.h - 3)
        tabs = self._tabs_height()
        window = FRect(middle.x, middle.y + tabs, middle.w, middle.h - tabs - _STATUS - GAP)
        draw_palette(widgets, left, self.bench, self.hand, self._easel, self._take)
        if tabs:
            self._draw_sheet_tabs(widgets, FRect(middle.topleft, (middle.w, 34)))
        if widgets.focus.add(Control(BOARD, window)):
            canvas.frame(window.inflate(11, 11), GOLD, 0, 8)
        is_aimed_at = (
            self.focus.name == BOARD if self.hand.is_by_keys else window.collidepoint(self.focus.pointer)
        )
        self._view.draw(canvas, window, self.verdict.fault, is_aimed_at, self.app.clock)
        self._dials.draw(widgets, right, self._delete)
        self._draw_status(canvas, FRect(middle.x - 3, middle.bottom - _STATUS, middle.w + 6, _STATUS))
        self._draw_bar(widgets, FRect(inner.topleft, (inner.w, _BAR)))

    def _tabs_height(self) -> int:
        return 42 if len(self.bench.sheets) > 1 else 0

    def _draw_sheet_tabs(self, widgets: Widgets, row: FRect) -> None:
        bench, fault = self.bench, self.verdict.fault
        width = min(170, row.w / len(bench.sheets) - SMALL_GAP)
        for number, sheet in enumerate(bench.sheets):
            widgets.button(
                sheet.title,
                FRect(row.x + number * (width + SMALL_GAP), row.y, width, row.h),
                partial(bench.turn_to, number),
                icon="cross" if isinstance(fault, Misplaced) and fault.sheet == number else "",
                tint=OPEN_TAB if number == bench.sheet_number else PLANK,
            )

    def _draw_bar(self, widgets: Widgets, bar: FRect) -> None:
        bench, x = self.bench, bar.x

        def box(width: float) -> FRect:
            nonlocal x
            x += width + SMALL_GAP
            return FRect(x - width - SMALL_GAP, bar.y, width, bar.h)

        has_rowdy = any(variant.name == ROWDY for variant in bench.game.variants)
        widgets.button("Back", box(84), self.go_back)
        name = box(bar.w - 952 - 138 * has_rowdy)
        widgets.canvas.panel("slot", name)
        title = bench.written.name[:40] + _UNSAVED * bench.is_unsaved
        widgets.canvas.text(title, name.inflate(-GAP, -4), Style("heading", 22), GOLD, "centre")
        widgets.button("Undo", box(106), bench.undo, shortcut="z", tint=PLANK if bench.can_undo else _SPENT)
        widgets.button("Redo", box(106), bench.redo, shortcut="y", tint=PLANK if bench.can_redo else _SPENT)
        is_snapping = bench.snaps or bench.sheet.is_grid
        snap = partial(setattr, bench, "snaps", not bench.snaps)
        widgets.button("Snap", box(126), snap, shortcut="g", icon="tick" if is_snapping else "cross")
        widgets.stepper("zoom", f"{self.lens.zoom:g}×", box(120), self.lens.step_zoom, "eye")
        widgets.button("Save", box(102), self._save, shortcut="s")
        widgets.button("Save as", box(112), lambda: self.app.push(NamingScene(self.app, bench)))
        if has_rowdy:
            rules = "Rowdy" if self._is_rowdy else "Classic"
            widgets.stepper(
                "rules", rules, box(132), lambda _: setattr(self, "_is_rowdy", not self._is_rowdy)
            )
        play = box(bar.right - x)
        widgets.button(
            "Play", play, self._play, icon="play", shortcut="p", tint=GO if self.verdict.level else _SPENT
        )

    def _draw_status(self, canvas: Canvas, panel: FRect) -> None:
        canvas.panel("iron", panel)
        level, fault = self.verdict.level, self.verdict.fault
        words = f"It can be played, but: {fault}" if level and fault else str(fault or "Ready to play.")
        canvas.icon("tick" if level else "cross", (panel.x + 34, panel.centery), 32)
        room = FRect(panel.x + 60, panel.y + 7, panel.w - 76, 34)
        canvas.text(words, room, LABEL, BAD if not level else CREAM if fault else GOOD)
        canvas.text(worded(self._hint()), FRect(room.x, room.bottom, room.w, 18), SMALL, FADED_CREAM)

    def _hint(self) -> str:
        bench, tool = self.bench, self.hand.tool
        if piece := bench.piece:
            sizes = (
                " Pull a knob, or press + or −, to resize." if piece.kind.widths or piece.kind.depths else ""
            )
            by_corner = bench.sheet.is_grid
            x, y = piece.x - by_corner * piece.width / 2, piece.y - by_corner * piece.depth / 2
            unit = "" if by_corner else '"'
            place = f"{round(x, 2):g}{unit} across, {round(y, 2):g}{unit} down"
            return f"{place}. Drag or use the arrows.{sizes} Esc lets go."
        if tool:
            return f"Click the board, or use the arrows and Enter, to place: {tool.label}. Esc stops."
        if bench.placeables():
            return "Choose a piece on the left, or click one here. The wheel zooms; Tab leaves the board."
        return "Turn the dials, then play it."

    def _take(self, tool: Placeable | None) -> None:
        self.hand.take(tool)
        self.focus.name = BOARD
        if not (self.hand.is_by_keys or self.lens.window.collidepoint(self.focus.pointer)):
            self.hand.at, self.hand.is_by_keys = self.lens.to_sheet(self.lens.window.center), True

    def _delete(self) -> None:
        if self.bench.piece is None and self.focus.name == BOARD:
            self.bench.choose(self.hand.under())
        self.app.speaker.play("rustle" if self.bench.delete() else "refuse")

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.bench.path is None:
            self.app.push(NamingScene(self.app, self.bench, then))
        elif save(self.app, self.bench, self.bench.path):
            then()

    def _after_asking(self, leave: Callable[[], object]) -> None:
        if not self.bench.is_unsaved:
            leave()
            return
        answers: Answers = {
            "Save": partial(self._save, leave),
            "Keep editing": lambda: None,
            "Throw it away": leave,
        }
        words = f"Your changes to {self.bench.written.name[:40]} are not saved."
        self.app.push(QueryScene(self.app, "Save first?", words, answers))

    def _play(self) -> None:
        self.verdict = self.bench.verdict()
        try:
            if self.verdict.level is None:
                raise Unplayable(f"It cannot be played yet. {self.verdict.fault}")
            match = practice(
                self.app, self.bench.game, self.verdict.level, {ROWDY: 1} if self._is_rowdy else {}
            )
        except Unplayable as reason:
            self.refuse(str(reason))
        else:
            match.way_out = match.way_out_early = "Back to the editor"
            self.app.push(match)
