"""A drive in the level editor."""

from collections.abc import Iterable

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.kit import Piece, Sheet
from game.rules.throw_team_mate.drive import zones_around
from game.rules.throw_team_mate.kit import AREA, BALL, DEFENDER, signing_of
from game.rules.throw_team_mate.level import Lineup, Starter
from game.rules.throw_team_mate.level_file import FixtureFile
from game.rules.throw_team_mate.pitch import LENGTH, Square
from game.rules.throw_team_mate.players import PROFILES, Kind
from game.scenes.easel import Easel
from game.scenes.throw_team_mate.cast import HOUSE_TEAM, LOOKS
from game.scenes.throw_team_mate.grid import PITCH, SQUARE
from game.scenes.throw_team_mate.marks import DANGER, SKY, tile
from game.scenes.throw_team_mate.stadium import paint_stadium
from game.stage.canvas import Canvas
from game.stage.theme import CREAM, LIVERIES, Colour

_SMALLER = 0.8
"""Than in play, so that a big player hides less of the squares behind him."""


class PitchEasel(Easel):
    def ground(self, sheet: Sheet, size: tuple[int, int]) -> Surface:
        return paint_stadium(size, (0, 0), size[0] / PITCH.w, 1)

    def draw_marks(self, canvas: Canvas, board: FRect, written: FixtureFile, sheet: int) -> None:
        """The squares that are really open to the defence, its tackle zones, and a puzzle's plan."""
        drive, side = written.drives[sheet], board.w / LENGTH

        def middle(square: Square) -> Vector2:
            return (Vector2(square) + (0.5, 0.5)) * side + board.topleft

        def tint(squares: Iterable[Square], colour: Colour, is_hatched: bool) -> None:
            picture = tile(canvas.pixels(side), colour, 0.3, is_hatched)
            for square in squares:
                if square.is_on_pitch:
                    canvas.stamp(picture, middle(square))

        bare = Lineup(tuple(Starter(PROFILES[Kind.LINEMAN], each.at) for each in drive.attackers), drive.ball)
        inside = {square for area in drive.marked for square in area.squares()}
        tint((square for square in inside if not bare.is_crowding(square)), SKY, False)
        tint(
            zones_around(tuple(each.at for each in drive.defenders if each.at and not each.prone)),
            DANGER,
            True,
        )
        places = {number: each.at for number, each in enumerate(drive.attackers, start=1)}
        for order in written.plan:
            for square in order.path:
                if start := places.get(order.player):
                    canvas.line(middle(start), middle(square), CREAM, 2)
                places[order.player] = square
            if order.target:
                canvas.icon("target", middle(order.target), 4 * round(side / 4.2))

    def draw_piece(self, canvas: Canvas, box: FRect, piece: Piece) -> None:
        if piece.kind == AREA:
            pixels = pygame.Rect(Vector2(box.topleft) * canvas.unit, Vector2(box.size) * canvas.unit)
            canvas.surface.fill((4, 12, 26), pixels.clip(canvas.surface.get_clip()), pygame.BLEND_RGB_ADD)
            canvas.frame(box, SKY, 2, 4)
        elif piece.kind == BALL:
            canvas.figure(
                "pitch-ball", "idle", 0, Vector2(box.center) + Vector2(0.2, 0.25) * box.w, box.w * 0.55
            )
        else:
            (keys, looks), is_defending = signing_of(piece), piece.kind == DEFENDER
            (figure, height), colour = LOOKS[looks], (HOUSE_TEAM if is_defending else LIVERIES[0]).colour
            canvas.ring(box.center, box.w * 0.38, colour)
            feet, tall = (box.centerx, box.centery + box.h * 0.15), height * _SMALLER * box.w / SQUARE
            canvas.figure(figure, "prone" if keys.prone else "idle", 0, feet, tall, colour, is_defending)
