"""How a game's level looks in the editor."""

from abc import ABC, abstractmethod
from typing import Any

from pygame import FRect, Surface

from game.rules.kit import Piece, Sheet
from game.stage.canvas import Canvas


class Easel(ABC):
    @abstractmethod
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        """The bare board, in so many pixels. The editor keeps it until the sheet's size or ground changes."""

    def draw_marks(self, canvas: Canvas, board: FRect, written: Any, sheet: int) -> None:  # noqa: B027 (optional)
        """What cannot be moved, such as lines, goals and starting places. The level may be unplayable."""

    @abstractmethod
    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        """On the board or in the palette. The box is its footprint, above which a figure may stand."""
