"""A table in the menus."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.dog_bowl.yard import GOAL_RADIUS, Yard
from game.rules.geometry import INCH
from game.scenes import posters
from game.scenes.dog_bowl.scrapyard import TABLE, paint_scrapyard, plane
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import LIVERIES

_BALL = 2.6


def draw_level(canvas: Canvas, box: FRect, yard: Yard) -> None:
    posters.draw_thumbnail(canvas, box, partial(_thumbnail, yard), yard.board)


@kept(maxsize=8)
def _thumbnail(yard: Yard, size: tuple[int, int]) -> pygame.Surface:
    large = (2 * size[0], 2 * size[1])
    inch = min(large) / (TABLE.h + 2)
    origin = Vector2(large) / 2 - Vector2(TABLE.center) * inch
    picture = paint_scrapyard(yard, large, (origin.x, origin.y), inch).copy()
    things = [
        (yard.goal(seat).centre, "goal-bowl", 2 * GOAL_RADIUS / INCH, LIVERIES[seat].colour)
        for seat in (0, 1)
    ]
    for at, figure, height, colour in (*things, *((at, "bowl-ball", _BALL, None) for at in yard.ball_spots)):
        sprite = figures.sprite(figure, height=height * inch, colour=colour)
        picture.blit(sprite.image, plane(at) * inch + origin - sprite.anchor)
    return pygame.transform.smoothscale(picture, size)
