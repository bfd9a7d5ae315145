"""The editor's side panels: the palette on the left, and the dials on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.kit import Dial, Piece, Placeable
from game.scenes.easel import Easel
from game.scenes.editor.bench import Bench
from game.scenes.editor.hand import Hand
from game.scenes.menu_parts import OPEN_TAB, SHUT_TAB, grid_cell
from game.stage.canvas import HEADING, LABEL, SMALL, Canvas, Style
from game.stage.focus import Control
from game.stage.keeping import kept
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import PLANK, Widgets, column

_LOOK = "Look"
_BLURB = 96
_HELPER = 104
_GLOSSES = {
    "Twinned": "Each piece gets a faint twin, half a turn round, so that the table is fair.",
    "Own teams": "Teams that come with this table. Pick their players on the tabs above.",
    "Apart": "The gap between the boars when a pass begins.",
    "Own Orcs": "Orcs who come with these lists. Set their stats on the tabs above.",
    "Left rider": "Which of them rides from the left, unless another is picked.",
    "Played as": "Turns the drive in view into a puzzle, or a puzzle into a match.",
    "Three-star plan": "Stars are measured against a plan. This finds the best, and marks it on the pitch.",
}
"""For the level's dials whose names do not say enough."""
_PLAN_FINDER = "Three-star plan"
_PAGE_MAKERS = {"Own teams", "Own Orcs"}
_MOST_PAGES = 6


def draw_palette(
    widgets: Widgets,
    panel: FRect,
    bench: Bench,
    hand: Hand,
    easel: Easel,
    take: Callable[[Placeable | None], None],
) -> None:
    canvas, room = widgets.canvas, panel.inflate(-28, -32)
    canvas.panel("wood", panel)
    canvas.text("Pieces", FRect(room.topleft, (room.w, 28)), HEADING, align="centre")
    tools = [None, *bench.placeables()]
    if len(tools) == 1:
        words = f"There is nothing to place here. The dials on the right set up the {bench.kit.noun}."
        canvas.text(words, FRect(room.x, room.y + 40, room.w, 120), SMALL, FADED_CREAM, "centre", top=True)
        _draw_helper(canvas, "mechanic", FRect(room.x, room.y + 160, room.w, room.h - 172))
        return
    rows = column(FRect(room.x, room.y + 34, room.w, min(58, (room.h - 34 - _BLURB) / len(tools) - 4)), gap=4)
    explained = hand.tool
    for number, tool in enumerate(tools, start=1):
        row, label, key = rows(), tool.label if tool else "Move", str(number) if number <= 9 else ""
        is_lit = widgets.focus.add(Control(f"tool {label}", row, partial(take, tool), shortcut=key))
        if is_lit:
            explained = tool
            canvas.frame(row.inflate(6, 6), GOLD, 0, 11)
        canvas.panel("button", row, OPEN_TAB if tool == hand.tool else PLANK)
        picture = FRect(0, 0, 0.66 * row.h, 0.66 * row.h).move_to(center=(row.x + 6 + row.h / 2, row.centery))
        if tool:
            canvas.stamp(_sample(tool, easel, canvas.pixels(picture.h + 6)), picture.center)
        else:
            canvas.icon("fist", picture.center, picture.h)
        name = FRect(row.x + row.h + 10, row.y, row.w - row.h - 38, row.h)
        canvas.text(label, name, LABEL, outline=1)
        if key:
            widgets.key_cap(key, Vector2(row.right - 7, row.centery), right=True)
    top = rows().y
    _draw_helper(canvas, "mechanic", FRect(room.x, top, room.w, room.bottom - _BLURB - top - SMALL_GAP))
    words = explained.blurb if explained else "Drag a piece. When zoomed in, drag the ground too."
    canvas.panel("hide", note := FRect(room.x, room.bottom - _BLURB, room.w, _BLURB))
    canvas.text(words, note.inflate(-26, -GAP), SMALL, INK, "centre")


def _draw_helper(canvas: Canvas, figure: str, room: FRect) -> None:
    """At the foot of any room that the controls have left."""
    if room.h >= _HELPER + GAP:
        canvas.figure(figure, "idle", 0, (room.centerx, room.bottom - SMALL_GAP), _HELPER, LIVERIES[0].colour)


@kept(maxsize=32)
def _sample(tool: Placeable, easel: Easel, side: int) -> Surface:
    """Drawn large and then trimmed, since a figure may stand far above its footprint."""
    canvas = Canvas(Surface((4 * side, 6 * side), pygame.SRCALPHA))
    canvas.unit = side / 40
    box = FRect((0, 0), Vector2(tool.size) * 56 / max(tool.size)).move_to(center=(80, 180))
    easel.draw_piece(canvas, box, Piece(tool, 0, 0, *tool.size))
    drawn = canvas.surface.subsurface(canvas.surface.get_bounding_rect(40))
    return pygame.transform.smoothscale_by(drawn, side / max(*drawn.size, 1))


class _Row(NamedTuple):
    label: str
    value: str
    turn: Callable[[int], object]
    page: str


class DialPanel:
    """The chosen piece's dials, or with none chosen the level's own."""

    def __init__(self, bench: Bench, hand: Hand, remark: Callable[[str], object] = lambda _: None) -> None:
        self._bench, self._hand, self._remark = bench, hand, remark
        self._pages = {False: "", True: ""}
        """The open page, by whether a piece is chosen."""

    def draw(self, widgets: Widgets, panel: FRect, delete: Callable[[], object]) -> None:
        canvas, room, piece = widgets.canvas, panel.inflate(-28, -32), self._bench.piece
        canvas.panel("wood", panel)
        part = self._bench.sheet.title if len(self._bench.sheets) > 1 else ""
        heading = piece.kind.label if piece else part or f"The {self._bench.kit.noun}"
        canvas.text(heading, FRect(room.topleft, (room.w, 28)), HEADING, align="centre")
        dials = self._piece_rows(piece) if piece else self._level_rows()
        pages = list(dict.fromkeys(dial.page for dial in dials))
        # Room is kept for tabs to come, or a second click would land on another dial than the first.
        maker = next((dial.label for dial in dials if dial.label in _PAGE_MAKERS), "")
        top = self._draw_tabs(widgets, room.move(0, 34), pages, maker)
        shown = [dial for dial in dials if dial.page == self._pages[bool(piece)]]
        bottom = room.bottom - 96 * bool(piece)
        rows = column(FRect(room.x, top, room.w, min(40, (bottom - top) / max(len(shown), 1) - 6)), gap=6)
        for dial in shown:
            row = rows()
            canvas.text(dial.label, FRect(row.topleft, (88, row.h)), Style("bold", 15))
            box = FRect(row.x + 92, row.y, row.w - 92, row.h)
            widgets.stepper(f"dial {dial.label}", dial.value, box, dial.turn)
        if piece:
            top = rows().y
            _draw_helper(canvas, "flagman", FRect(room.x, top, room.w, bottom - top - SMALL_GAP))
            self._draw_piece_buttons(widgets, FRect(room.x, bottom, room.w, 96), piece, delete)
        elif (spare := room.bottom - rows().y) > _BLURB:
            note = FRect(room.x, room.bottom - _BLURB, room.w, _BLURB)
            _draw_helper(
                canvas, "flagman", FRect(room.x, room.bottom - spare, room.w, spare - _BLURB - SMALL_GAP)
            )
            canvas.panel("hide", note)
            scope = f"{part} alone" if part else f"the whole {self._bench.kit.noun}"
            words = f"These dials are for {scope}."
            words += " Pick a piece to see its own." * bool(self._bench.placeables())
            words = _GLOSSES.get((widgets.focus.name or "").removeprefix("dial "), words)
            canvas.text(words, note.inflate(-2 * GAP, -GAP), SMALL, INK, "centre")

    def _draw_tabs(self, widgets: Widgets, room: FRect, pages: Sequence[str], maker: str) -> float:
        """`maker` is the dial that adds pages, if there is one. Returns where the tabs end."""
        places = max(len(pages), _MOST_PAGES * bool(maker))
        is_piece = self._bench.piece is not None
        if pages and self._pages[is_piece] not in pages:
            self._pages[is_piece] = pages[0]
        if places < 2:
            return room.y
        across = 2 if places in (2, 4) else 3
        first = FRect(room.topleft, ((room.w + 4) / across - 4, 32))
        tabs = [grid_cell(first, place, across, 4) for place in range(places)]
        if maker and len(pages) <= across:
            spare = tabs[across].union(tabs[-1])
            widgets.canvas.panel("slot", spare)
            widgets.canvas.text(f"{maker} get their tabs here.", spare, SMALL, FADED_CREAM, "centre")
        for page, tab in zip(pages, tabs, strict=False):
            tint = OPEN_TAB if page == self._pages[is_piece] else SHUT_TAB
            widgets.button(
                page, tab, partial(self._pages.__setitem__, is_piece, page), tint=tint, name=f"page {page}"
            )
        return tabs[-1].bottom + GAP

    def _draw_piece_buttons(
        self, widgets: Widgets, room: FRect, piece: Piece, delete: Callable[[], object]
    ) -> None:
        words = FRect(room.x, room.y, room.w, room.h - 46)
        if (beneath := self._bench.beneath()) is None:
            widgets.canvas.text(piece.kind.blurb, words, SMALL, CREAM, "centre")
        else:
            label = f"Pick the {self._bench.sheet.pieces[beneath].kind.label}"
            widgets.button(label, words.inflate(0, -10), partial(self._bench.choose, beneath), shortcut="b")
        if not piece.kind.is_single:
            left = FRect(room.x, room.bottom - 40, (room.w - SMALL_GAP) * 0.45, 40)
            widgets.button("Copy", left, self._bench.duplicate, shortcut="c")
            right = FRect(left.right + SMALL_GAP, left.y, room.w - left.w - SMALL_GAP, left.h)
            widgets.button("Delete", right, delete, shortcut="delete")

    def _level_rows(self) -> list[_Row]:
        bench = self._bench
        dials = bench.kit.dials(bench.written, bench.sheet_number)
        return [_Row(dial.label, dial.value, partial(self._turn_level, dial), dial.page) for dial in dials]

    def _turn_level(self, dial: Dial[Any], step: int) -> None:
        before = self._bench.written
        self._bench.turn(dial, step)
        if dial.label != _PLAN_FINDER:
            return
        # Its face never changes, so it would seem to do nothing.
        if self._bench.written != before:
            self._remark("Found a new three-star plan. It is marked on the pitch.")
        elif self._bench.verdict().level:
            self._remark("No better plan was found than the one marked on the pitch.")
        else:
            self._remark("No plan was found. The bar below says what is wrong.")

    def _piece_rows(self, piece: Piece) -> list[_Row]:
        bench, kind, resize = self._bench, piece.kind, self._hand.resize
        own = bench.kit.piece_dials(bench.written, piece)
        page, form = own[0].page if own else _LOOK, "{:g}" if bench.sheet.is_grid else '{:.3g}"'
        rows = []
        if kind.widths:
            label = "Across" if kind.is_round else "Width"
            rows.append(_Row(label, form.format(piece.width), lambda step: resize(step, 0), page))
        if kind.depths and not kind.is_round:
            rows.append(_Row("Depth", form.format(piece.depth), lambda step: resize(0, step), page))
        rows = [row for row in rows if all(dial.label != row.label for dial in own)]
        return rows + [_Row(dial.label, dial.value, partial(self._turn, dial), dial.page) for dial in own]

    def _turn(self, dial: Dial[Any], step: int) -> None:
        self._bench.alter(dial.turn(step))
