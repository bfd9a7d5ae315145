"""A level in the menus: the business end of the pitch, with everybody on his square."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.throw_team_mate.level import Fixture
from game.scenes import posters
from game.scenes.throw_team_mate.cast import HOUSE_TEAM, LOOKS
from game.scenes.throw_team_mate.grid import PITCH, SQUARE, middle
from game.scenes.throw_team_mate.marks import DANGER, SKY, tile
from game.scenes.throw_team_mate.stadium import paint_stadium
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import LIVERIES

_INCH, _MARGIN = 14, 12
"""All thumbnails are cut from one painting, with this many pixels to the inch and inches round the pitch."""
_LARGER = 1.2


def draw_level(canvas: Canvas, box: FRect, level: Fixture) -> None:
    posters.draw_thumbnail(canvas, box, partial(_thumbnail, level), None)


@kept(maxsize=32)
def _thumbnail(level: Fixture, size: tuple[int, int]) -> pygame.Surface:
    drive, origin = level.drives[0].drive(), Vector2(_MARGIN * _INCH)
    width, height = (round((side + 2 * _MARGIN) * _INCH) for side in PITCH.size)
    picture = paint_stadium((width, height), (origin.x, origin.y), _INCH, 1).copy()
    for squares, colour in ((level.drives[0].marked, SKY), (drive.tackle_zones(), DANGER)):
        for square in squares:
            picture.blit(tile(round(SQUARE * _INCH), colour, 0.35), Vector2(square) * SQUARE * _INCH + origin)
    pieces = [(middle(drive.ball) + (0.7, 0.1), "pitch-ball", 1.0, LIVERIES[0])]
    for player in drive.players:
        if player.at:
            pieces.append(
                (
                    middle(player.at),
                    *LOOKS[player.profile.kind],
                    LIVERIES[0] if player.is_attacker else HOUSE_TEAM,
                )
            )
    shot = FRect(PITCH.w + 1, pieces[0][0].y, 0, 0)
    for at, figure, tall, livery in sorted(pieces, key=lambda piece: piece[0].y):
        sprite = figures.sprite(
            figure, height=tall * _LARGER * _INCH, colour=livery.colour, flip=livery is HOUSE_TEAM
        )
        picture.blit(sprite.image, at * _INCH + origin - sprite.anchor)
        shot.union_ip(FRect(at - (3, tall * _LARGER), (6, tall * _LARGER + 1.5)))
    scale = max(shot.w / size[0], shot.h / size[1]) * _INCH
    cut = pygame.Rect((0, 0), Vector2(size) * scale).move_to(center=Vector2(shot.center) * _INCH + origin)
    cut.right = min(cut.right, round((PITCH.w + 4) * _INCH + origin.x))
    return pygame.transform.smoothscale(
        picture.subsurface(cut.clamp(picture.get_rect()).clip(picture.get_rect())), size
    )
