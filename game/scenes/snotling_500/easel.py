"""A track in the level editor."""

from random import Random

from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from game.rules.geometry import INCH
from game.rules.kit import Piece, Sheet
from game.rules.snotling_500.kit import MUD, RAMP
from game.rules.snotling_500.terrain import MUD_DIAMETERS, RAMP_LENGTH, RAMP_WIDTHS
from game.rules.snotling_500.track import LENGTHS, RADIUS, START_LINE, WIDTHS, Clutter, TrackFile
from game.scenes.easel import Easel
from game.scenes.snotling_500.dirt import paint_dirt
from game.scenes.snotling_500.rowdy import scenery
from game.scenes.snotling_500.speedway import OBSTACLE_FIGURES
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.icons import draw_svg
from game.stage.keeping import kept
from game.stage.theme import LIVERIES

_WAGON = 2.6
"""Inches long, as it is drawn."""
_SPLASH = 80
"""How far a drawing may stray outside its footprint, in hundredths of an inch."""


class TrackEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        length, width = clamp(sheet.width, *LENGTHS), clamp(sheet.depth, *WIDTHS)
        bare = TrackFile("Bare", "", length, width, sheet.ground).level()  # type: ignore[arg-type]
        inch = size[0] / length
        return paint_dirt(bare, 1, size, lambda at: at * inch, inch, has_sponsors=False)

    def draw_marks(self, canvas: Canvas, board: FRect, written: TrackFile, sheet: int) -> None:
        """Four wagons on the line, for scale."""
        inch = board.w / clamp(written.length, *LENGTHS)
        lanes = 4 if written.width > WIDTHS[0] else 3
        for lane, livery in enumerate(LIVERIES[:lanes]):
            at = Vector2((START_LINE - RADIUS) / INCH * inch, board.h * (lane + 0.5) / lanes) + board.topleft
            canvas.figure("wagon-1", "idle", 0, at, _WAGON * inch, livery.colour)

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        if piece.kind == MUD:
            across = round(10 * clamp(piece.width, *MUD_DIAMETERS)) * 10
            canvas.stamp(_mud(across, canvas.pixels(box.w)), box.center)
        elif piece.kind == RAMP:
            across = round(10 * clamp(piece.depth, *RAMP_WIDTHS)) * 10
            canvas.stamp(_ramp(across, canvas.pixels(box.h)), box.center)
        else:
            sprite = figures.sprite(OBSTACLE_FIGURES[Clutter(piece.kind.name)], height=box.w * canvas.unit)
            canvas.sprite(figures.cast_shadow(sprite), box.center)
            canvas.sprite(sprite, box.center)


@kept(maxsize=160)
def _mud(across: int, pixels: int) -> Surface:
    return _centred(scenery.mud(Vector2(), across / 2, Random(1)), Vector2(across), pixels / across)


@kept(maxsize=120)
def _ramp(across: int, pixels: int) -> Surface:
    length = RAMP_LENGTH / 10
    shapes = scenery.ramp(Vector2(length / 2, 0), across, Random(1))
    return _centred(shapes, Vector2(length, across), pixels / across)


def _centred(shapes: str, footprint: Vector2, scale: float) -> Surface:
    across, down = (round((side / 2 + _SPLASH) * scale) + 1 for side in footprint)
    return draw_svg(shapes, (2 * across, 2 * down), (across, down), scale)
