"""The part of the sheet that is in view, and the picture of its ground."""

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.rules.kit import Piece, Sheet
from game.scenes.easel import Easel
from game.stage.canvas import Canvas

ZOOMS = (1, 1.5, 2, 3, 4.5)
MARGIN = 22
_SIDE_MARGIN = 48
"""Figures may stand beside a board, as the Ogres do at a field's corners."""
LARGEST_GROUND = 2048
"""Pixels along its longer side. A closer view stretches it."""
REPAINT_AFTER = 0.3
"""Painting ground is slow, so it waits until a dial or the wheel has stopped turning."""


class Lens:
    def __init__(self, easel: Easel) -> None:
        self.window = FRect(0, 0, 100, 100)
        self.board = self.window.copy()
        """Both on the screen."""
        self.scale = 1.0
        self._easel = easel
        self._zoom = 0
        self._middle = Vector2(0.5, 0.5)
        """The share of the sheet's width and depth that is in the middle of the window."""
        self._sides = Vector2(1, 1)
        self._ground: tuple[object, Surface] | None = None
        self._wanted: tuple[object, float] = (None, 0)
        self._shown: tuple[object, Surface] | None = None

    @property
    def zoom(self) -> float:
        return ZOOMS[self._zoom]

    def look(self, window: FRect, sheet: Sheet) -> None:
        # A typed file may give a board any size at all.
        self.window, self._sides = (
            window,
            Vector2([min(max(side, 1), 1000) for side in (sheet.width, sheet.depth)]),
        )
        self._frame()

    def to_screen(self, point: Point) -> Vector2:
        return Vector2(point) * self.scale + self.board.topleft

    def to_sheet(self, point: Point) -> Vector2:
        return (Vector2(point) - self.board.topleft) / self.scale

    def box(self, piece: Piece) -> FRect:
        size = Vector2(piece.width, piece.depth) * self.scale
        return FRect((0, 0), size).move_to(center=self.to_screen((piece.x, piece.y)))

    def step_zoom(self, step: int, about: Point | None = None) -> None:
        """The point on the screen stays where it is."""
        about = Vector2(about or self.window.center)
        held = self.to_sheet(about)
        self._zoom = min(max(self._zoom + step, 0), len(ZOOMS) - 1)
        self._frame()
        self.pan(about - self.to_screen(held))

    def pan(self, by: Vector2) -> None:
        self._middle -= by.elementwise() / Vector2(self.board.size)
        self._frame()

    def reveal(self, point: Point) -> None:
        at, inner = self.to_screen(point), self.window.inflate(-4 * MARGIN, -4 * MARGIN)
        self.pan(Vector2(FRect(at, (0, 0)).clamp(inner).topleft) - at)

    def draw_ground(self, canvas: Canvas, sheet: Sheet, clock: float) -> None:
        board = pygame.Rect(Vector2(self.board.topleft) * canvas.unit, Vector2(self.board.size) * canvas.unit)
        seen = board.clip(canvas.surface.get_clip())
        ground = self._paint(sheet, Vector2(board.size), clock)
        if ground.size == board.size:
            canvas.surface.blit(ground, board)
        elif seen.w and seen.h:
            key = (id(ground), tuple(board), tuple(seen))
            if not self._shown or self._shown[0] != key:
                across, down = ground.width / board.w, ground.height / board.h
                part = pygame.Rect(
                    (seen.x - board.x) * across,
                    (seen.y - board.y) * down,
                    seen.w * across + 1,
                    seen.h * down + 1,
                )
                part = part.clip(ground.get_rect())
                self._shown = (key, pygame.transform.smoothscale(ground.subsurface(part), seen.size))
            canvas.surface.blit(self._shown[1], seen)

    def _paint(self, sheet: Sheet, pixels: Vector2, clock: float) -> Surface:
        pixels *= min(1, LARGEST_GROUND / max(*pixels, 1))
        size = (max(1, round(pixels.x)), max(1, round(pixels.y)))
        key = (sheet.width, sheet.depth, sheet.ground, size)
        if key != self._wanted[0]:
            self._wanted = (key, clock)
        if not self._ground or (self._ground[0] != key and clock - self._wanted[1] > REPAINT_AFTER):
            bare = Sheet(self._sides.x, self._sides.y, sheet.ground, snap=sheet.snap, is_grid=sheet.is_grid)
            self._ground, self._shown = (key, self._easel.ground(bare, size)), None
        return self._ground[1]

    def _frame(self) -> None:
        room = Vector2(self.window.size) - (2 * _SIDE_MARGIN, 2 * MARGIN)
        self.scale = min(room.x / self._sides.x, room.y / self._sides.y) * self.zoom
        size = self._sides * self.scale
        for axis in (0, 1):
            half = min(0.5, room[axis] / size[axis] / 2)
            self._middle[axis] = pygame.math.clamp(self._middle[axis], half, 1 - half)
        self.board = FRect(self.window.center - size.elementwise() * self._middle, size)
