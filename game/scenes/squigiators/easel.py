"""A pit in the level editor."""

from functools import lru_cache

from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.rules.geometry import INCH, Point
from game.rules.kit import Piece, Sheet
from game.rules.squigiators.pit import BASE, NARROWEST, WIDEST, Pit, PitFile
from game.rules.squigiators.terms import PLAYERS
from game.scenes.easel import Easel
from game.scenes.squigiators.arena import Arena
from game.scenes.squigiators.cave import paint_cave
from game.scenes.squigiators.masonry import WALL
from game.stage.canvas import Canvas, Style
from game.stage.theme import CREAM, INK

_TALL = 1.25
"""A pillar's height, by its thickness. It is shorter than in play, so as not to hide those behind it."""


class PitEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        arena = Arena(_bare(sheet.ground, sheet.width))
        return paint_cave(arena, size, (size[0] / 2, size[1] / 2), size[0] / arena.half / 2, 1).copy()

    def draw_marks(self, canvas: Canvas, board: FRect, written: PitFile, sheet: int) -> None:
        """Every starting mark, with the numbers of players that use it."""
        pit = _bare(written.shape, written.across)
        inch = board.w * INCH / pit.across
        for mark, players in _marks(pit).items():
            at = Vector2(mark) / INCH * inch + board.topleft
            canvas.ring(at, BASE / INCH * inch, CREAM)
            label = FRect(0, 0, 96, 16).move_to(center=at.move_towards(board.center, inch / 2 + 34))
            for words, down in (("Start", -7), (_who_starts(players), 7)):
                canvas.text(words, label.move(0, down), Style("bold", 12), CREAM, "centre", outline=1.5)

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        canvas.disc(box.center, box.w / 2, INK)
        canvas.disc(box.center, box.w / 2 - 1.5, WALL)
        canvas.figure("pillar", "idle", 0, Vector2(box.center) + (0, box.w * 0.12), _TALL * box.w)


def _who_starts(players: list[int]) -> str:
    """Short, for the marks of five and of six players are close together."""
    return "for all" if len(players) == len(PLAYERS) else f"for {', '.join(map(str, players))}"


@lru_cache(maxsize=8)
def _bare(shape: str, across: float) -> Pit:
    size = clamp(across, NARROWEST, WIDEST)
    return PitFile("Bare", shape="round" if shape == "round" else "square", across=size).level()


@lru_cache(maxsize=8)
def _marks(pit: Pit) -> dict[Point, list[int]]:
    marks: dict[Point, list[int]] = {}
    for players in PLAYERS:
        for mark in pit.marks(players):
            marks.setdefault(mark, []).append(players)
    return marks
