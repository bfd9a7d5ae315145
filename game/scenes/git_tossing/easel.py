"""A tossing field in the level editor."""

from typing import Any

from pygame import FRect, Surface

from game.rules.kit import Piece, Sheet
from game.scenes.easel import Easel
from game.scenes.git_tossing.arena import OGRE_BASE
from game.scenes.git_tossing.cast import ogre_figure
from game.scenes.git_tossing.meadow import paint_meadow
from game.stage import terrain
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import LIVERIES

_OGRE_HEIGHT = 2.6


class FieldEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        width, depth = size
        corners = [(0, 0), (width, 0), (width, depth), (0, depth)]
        return paint_meadow(size, corners, width / sheet.width, sheet.ground, 1)

    def draw_marks(self, canvas: Canvas, board: FRect, written: Any, sheet: int) -> None:
        inch = board.w / written.width
        stands = board.inflate(2 * OGRE_BASE * inch, 0)
        for seat, at in enumerate((stands.topleft, stands.topright, stands.bottomright, stands.bottomleft)):
            # The far pair stand a little way down the sides, to keep their heads in the picture.
            foot = (at[0], max(at[1], board.top + _OGRE_HEIGHT * inch * 0.7))
            height, colour = round(_OGRE_HEIGHT * inch), LIVERIES[seat].colour
            canvas.figure(ogre_figure(seat), "idle", 0, foot, height, colour, at[0] > board.centerx)

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        canvas.stamp(_obstacle(piece.kind.name, max(2, canvas.pixels(box.w / 2))), box.center)


@kept(maxsize=128)
def _obstacle(kind: str, radius: int) -> Surface:
    return terrain.obstacle(kind, radius)
