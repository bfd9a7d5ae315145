"""Drawing the sheet: ground, grid, pieces, the chosen piece's handles, and rings round any fault."""

import math

import pygame
from pygame import FRect, Vector2

from game.rules.kit import Piece
from game.rules.setup import Misplaced, Unplayable
from game.scenes.easel import Easel
from game.scenes.editor.bench import Bench
from game.scenes.editor.hand import HANDLE, Hand
from game.scenes.editor.lens import Lens
from game.stage.canvas import Canvas
from game.stage.comfort import throb
from game.stage.keeping import kept
from game.stage.theme import BAD, CREAM, GOLD, INK, Colour

_TABLE: Colour = (58, 40, 28)
_FINEST_GRID = 14
"""The least gap between the grid's dots, on the screen."""


class BoardView:
    def __init__(self, bench: Bench, lens: Lens, hand: Hand, easel: Easel) -> None:
        self._bench, self._lens, self._hand, self._easel = bench, lens, hand, easel

    def draw(
        self, canvas: Canvas, window: FRect, fault: Unplayable | None, is_aimed_at: bool, clock: float
    ) -> None:
        bench, lens, sheet = self._bench, self._lens, self._bench.sheet
        lens.look(window, sheet)
        canvas.frame(window.inflate(6, 6), INK, 0, 6)
        canvas.panel("button", window, _TABLE)
        canvas.surface.set_clip([side * canvas.unit for side in window])
        lens.draw_ground(canvas, sheet, clock)
        if bench.snaps and not sheet.is_grid:
            self._draw_grid(canvas)
        self._easel.draw_marks(canvas, lens.board, bench.written, bench.sheet_number)
        for piece in sorted(sheet.pieces, key=lambda piece: (piece.kind.layer, piece.y)):
            self._draw_piece(canvas, piece)
        if isinstance(fault, Misplaced) and fault.sheet == bench.sheet_number:
            for place in fault.places:
                self._draw_blame(canvas, place, clock)
        if is_aimed_at:
            self._draw_aim(canvas)
        if bench.piece:
            self._outline(canvas, bench.piece, GOLD)
        pointed_at = self._hand.handle() if is_aimed_at else None
        for corner, knob in self._hand.handle_places().items():
            radius, colour = (HANDLE + 2, GOLD) if corner == pointed_at else (HANDLE, CREAM)
            canvas.disc(knob, radius + 1.5, INK)
            canvas.disc(knob, radius, colour)
        canvas.surface.set_clip(None)

    def _draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        box, board = self._lens.box(piece), self._lens.board
        # A typed file may make a piece any size, and a picture of that would fill the memory.
        if not (0 < box.w <= board.w + 1 and 0 < box.h <= board.h + 1):
            self._outline(canvas, piece, BAD)
        elif box.inflate(80, 160).colliderect(self._lens.window):
            self._easel.draw_piece(canvas, box, piece)

    def _draw_grid(self, canvas: Canvas) -> None:
        board, pitch = self._lens.board, self._bench.sheet.snap * self._lens.scale
        pitch *= 2 ** max(0, math.ceil(math.log2(_FINEST_GRID / pitch)))
        seen = board.clip(self._lens.window)
        xs, ys = (
            [
                round((start + n * pitch) * canvas.unit)
                for n in range(int((low - start) / pitch) + 1, math.ceil((high - start) / pitch))
            ]
            for start, low, high in ((board.x, seen.left, seen.right), (board.y, seen.top, seen.bottom))
        )
        dot = _dot(canvas.pixels(2))
        canvas.surface.fblits([(dot, (x - 1, y - 1)) for x in xs for y in ys])

    def _draw_blame(self, canvas: Canvas, place: tuple[float, float], clock: float) -> None:
        number = self._bench.piece_at(*place)
        piece = None if number is None else self._bench.sheet.pieces[number]
        reach = min(max(piece.width, piece.depth) * self._lens.scale / 2, 60) if piece else 8
        at, radius = self._lens.to_screen(place), reach + 8 + 2 * throb(5 * clock)
        if self._lens.window.inflate(160, 160).collidepoint(at):
            canvas.ring(at, radius, BAD, 3)
            canvas.icon("cross", at + Vector2(radius, 0).rotate(-45), 20)

    def _draw_aim(self, canvas: Canvas) -> None:
        hand, bench = self._hand, self._bench
        if hand.is_by_keys and bench.piece:
            return
        if ghost := hand.ghost():
            self._draw_piece(canvas, ghost)
            self._outline(canvas, ghost, CREAM)
        elif (number := hand.under()) is not None:
            self._outline(canvas, bench.sheet.pieces[number], CREAM)
        if hand.is_by_keys:
            at = self._lens.to_screen(hand.at)
            for angle in range(0, 360, 90):
                way = Vector2(1, 0).rotate(angle)
                canvas.line(at + way * 5, at + way * 14, CREAM, 2)

    def _outline(self, canvas: Canvas, piece: Piece, colour: Colour) -> None:
        box, limit = self._lens.box(piece), self._lens.board.inflate(400, 400)
        box.normalize()
        if piece.kind.is_round and limit.contains(box):
            canvas.ring(box.center, box.w / 2 + 3, colour)
        elif box := box.inflate(4, 4).clip(limit):
            canvas.frame(box.inflate(2, 2), INK, 4, 4)
            canvas.frame(box, colour, 2, 3)


@kept(maxsize=2)
def _dot(side: int) -> pygame.Surface:
    dot = pygame.Surface((side, side), pygame.SRCALPHA)
    dot.fill((*CREAM, 90))
    return dot
