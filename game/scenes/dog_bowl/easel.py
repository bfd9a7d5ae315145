"""A table in the level editor."""

from functools import lru_cache
from random import Random

import pygame
from pygame import FRect, Vector2

from game.rules.dog_bowl.yard import GOAL_RADIUS, Ground, Yard, YardFile
from game.rules.geometry import INCH
from game.rules.kit import Piece, Sheet
from game.scenes.dog_bowl import junk
from game.scenes.dog_bowl.scrapyard import SHADOWS, TABLE, paint_scrapyard, plane
from game.scenes.easel import Easel
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.icons import draw_svg
from game.stage.keeping import kept
from game.stage.theme import LIVERIES

_BALL, _TWIN_ALPHA = 1.8, 150


class YardEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> pygame.Surface:
        return paint_scrapyard(_bare(sheet.ground), size, (0, 0), size[0] / TABLE.w)

    def draw_marks(self, canvas: Canvas, board: FRect, written: YardFile, sheet: int) -> None:
        """The zones and the rings round the ball spots are painted on the ground."""
        inch, bare = board.w / TABLE.w, _bare(written.ground)
        for seat, livery in enumerate(LIVERIES[:2]):
            height = 2 * GOAL_RADIUS / INCH * inch * canvas.unit
            bowl = figures.sprite("goal-bowl", height=height, colour=livery.colour)
            canvas.sprite(bowl, plane(bare.goal(seat).centre) * inch + board.topleft)
        ball = figures.sprite("bowl-ball", height=_BALL * inch * canvas.unit)
        for spot in bare.ball_spots:
            canvas.sprite(ball, plane(spot) * inch + board.topleft)
        for block in written.blocks if written.twinned else ():
            size = Vector2(block.width, block.depth)
            corner = Vector2(board.bottomright) - (size + (block.x, block.y)) * inch
            _draw_block(canvas, FRect(corner, size * inch), block.kind, block.width, _TWIN_ALPHA)

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        _draw_block(canvas, box, piece.kind.name, piece.width, 255)


@lru_cache(maxsize=3)
def _bare(ground: Ground) -> Yard:
    return Yard("Table", "", ground=ground)


def _draw_block(canvas: Canvas, box: FRect, kind: str, width: float, alpha: int) -> None:
    """A file may give a size that no table could hold, which is drawn no bigger than the table."""
    if not (width > 0 and box.w > 0 and box.h > 0):
        return
    inch = box.w / width
    wide, deep = (min(max(side / inch, 0.3), TABLE.w) for side in box.size)
    size = canvas.pixels(wide * inch), canvas.pixels(deep * inch)
    picture = _picture(kind, size, max(1, round(inch * canvas.unit)), alpha)
    canvas.surface.blit(picture, (round(box.x * canvas.unit), round(box.y * canvas.unit)))


@kept(maxsize=512)
def _picture(kind: str, size: tuple[int, int], inch: int, alpha: int) -> pygame.Surface:
    """A twin is faint and casts no shadow, as it cannot be picked up."""
    wide, deep = (10 * side / inch for side in size)
    shapes = (junk.wall if kind == "wall" else junk.crates)(wide, deep, Random(0))
    reach = SHADOWS[kind] if alpha == 255 else 0
    spill = round(reach * inch / 10)
    shadow = junk.shadow(wide, deep, reach) if reach else ""
    picture = draw_svg(shadow + shapes, (size[0] + spill, size[1] + spill), scale=inch / 10)
    picture.set_alpha(alpha)
    return picture
