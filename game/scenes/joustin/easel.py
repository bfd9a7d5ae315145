"""The lists in the level editor, with the two Orcs who would ride."""

from contextlib import suppress

from pygame import FRect, Surface, Vector2

from game.rules.geometry import INCH
from game.rules.joustin.kit import DEPTH, RUN_OFF
from game.rules.joustin.lists import BOAR_BASE, LANE, ListsFile
from game.rules.joustin.orcs import DEFAULT_RANK, RANKS, Orc
from game.rules.kit import Piece, Sheet
from game.rules.setup import Unplayable
from game.scenes.easel import Easel
from game.scenes.joustin.cast import orc_figure
from game.scenes.joustin.grounds import FAR_FENCE, hut_x, paint_lists
from game.scenes.joustin.jouster import rider_figure
from game.scenes.joustin.posters import draw_mounted
from game.stage.canvas import LABEL, Canvas
from game.stage.theme import CREAM, LIVERIES

_MIDDLE = 0.68
"""How far down the sheet the run lies, leaving room for the huts."""


class ListsEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        origin, end = (size[0] / 2, size[1] * _MIDDLE), sheet.width / 2 - RUN_OFF
        return paint_lists(size, origin, size[1] / sheet.depth, end, sheet.ground, 1)

    def draw_marks(self, canvas: Canvas, board: FRect, written: ListsFile, sheet: int) -> None:
        inch, end = board.h / DEPTH, (written.apart + BOAR_BASE / INCH) / 2
        middle = Vector2(board.centerx, board.y + board.h * _MIDDLE)
        for seat, way in enumerate((-1, 1)):
            hut = middle + Vector2(way * hut_x(end), FAR_FENCE - 0.4) * inch
            canvas.figure("hut", "idle", 0, hut, round(3.8 * inch), LIVERIES[seat].colour)
            orc, at = _rider(written, seat), middle + Vector2(way * end, -way * LANE / INCH) * inch
            figure = rider_figure(orc_figure(orc))
            draw_mounted(canvas, at, round(2.6 * inch), seat, ("idle", "couch"), 0, figure)
            label = FRect(0, 0, 220, 24).move_to(midtop=at + (0, 0.4 * inch)).clamp(board)
            canvas.text(orc.title, label, LABEL, CREAM, "centre", outline=1.5)

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        """The lists have no pieces."""


def _rider(written: ListsFile, seat: int) -> Orc:
    with suppress(IndexError, Unplayable):
        return written.orcs[seat].orc()
    return RANKS[DEFAULT_RANK]
