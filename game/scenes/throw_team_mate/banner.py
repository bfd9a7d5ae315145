"""The big announcement across the pitch."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.stage.canvas import Canvas, Style
from game.stage.theme import CREAM, GOLD, INK, Colour
from game.stage.timeline import hump


@dataclass
class Banner:
    title: str
    words: str
    colour: Colour = GOLD
    stars: int | None = None
    """How many of three are lit so far, if it has stars."""
    age: float = 0
    star_age: float = 1

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.star_age += seconds

    def draw(self, canvas: Canvas, viewport: FRect) -> None:
        board = FRect(0, 0, min(500, viewport.w - 20), 112 if self.stars is None else 190)
        board.midtop = Vector2(viewport.centerx, viewport.y + 56 - 260 * max(0, 1 - self.age / 0.25) ** 2)
        for x in (board.x + 46, board.right - 46):
            canvas.line(Vector2(x, min(-4, board.y - 4)), Vector2(x, board.y + 8), (206, 170, 104), 4)
        canvas.panel("wood", board)
        line = FRect(board.x + 22, board.y + 12, board.w - 44, 58)
        canvas.text(self.title, line, Style("heading", 46), self.colour, "centre", outline=2.5)
        canvas.text(
            self.words, FRect(line.x, board.bottom - 44, line.w, 28), Style("bold", 18), CREAM, "centre"
        )
        if self.stars is not None:
            for star in range(3):
                swell = hump(min(1, self.star_age / 0.3)) * (star == self.stars - 1)
                at = (board.centerx + 80 * (star - 1), board.y + 106)
                canvas.icon("star", at, 68 + 6 * round(5 * swell), GOLD if star < self.stars else INK)
