"""Git Tossing in the menus: the how-to-play screen, and a field's thumbnail."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.commentary.git_tossing import words
from game.rules.geometry import INCH
from game.rules.git_tossing.field import Field
from game.rules.git_tossing.state import Advantage
from game.rules.git_tossing.stats import DWARF, GNOBLAR, OGRE
from game.scenes.git_tossing.meadow import paint_meadow
from game.scenes.posters import Note, draw_notes, draw_steps, draw_thumbnail
from game.stage import dice_faces, figures, terrain
from game.stage.canvas import HEADING, SMALL, Canvas
from game.stage.keeping import kept
from game.stage.theme import CREAM, GOLD, INK, LIVERIES

_RED, _BLUE = LIVERIES[0].colour, LIVERIES[1].colour
_STEPS = (
    ("1. Roll for range", "The dice say how many inches your Ogre can throw this time."),
    (
        "2. Pick a spot by eye",
        "As far as you dare: beyond your range scores 0. Guess under the true distance and he falls short.",
    ),
    (
        "3. Land him",
        "Most gits die, and still score. Land on a living one to squash him and cancel his toss.",
    ),
    (
        "4. Shout at him",
        "A survivor runs where you say, or staggers while all shout. Off the field, he is lunch.",
    ),
)
_KEYS = (
    "Arrows aim · Enter tosses, or skips · + and − guess · 1–9 lucky die · J sauce · "
    "H heckle · F speed · M sound · Esc pause"
)


def draw_level(canvas: Canvas, box: FRect, field: Field) -> None:
    draw_thumbnail(canvas, box, partial(_thumbnail, field), field.board)
    if (field.ogre, field.git, field.dwarf) != (OGRE, GNOBLAR, DWARF):
        label = FRect(box.x + 8, box.y + 4, box.w - 16, 20)
        canvas.text("Own stat lines", label, SMALL, CREAM, outline=1.5)


@kept(maxsize=8)
def _thumbnail(field: Field, size: tuple[int, int]) -> pygame.Surface:
    large = Vector2(size) * 3
    scale = min(large.x / field.board.width, large.y / field.board.depth) * 0.86

    def placed(point: tuple[int, int]) -> tuple[float, float]:
        x, y = (Vector2(point) - field.board.centre()) * scale + large / 2
        return x, y

    corners = [placed(corner) for corner in field.board.corners()]
    picture = paint_meadow((size[0] * 3, size[1] * 3), corners, scale * INCH, field.ground, 1).copy()
    for kind, centre, radius in field.obstacles:
        image = terrain.obstacle(kind, radius * scale)
        picture.blit(image, image.get_rect(center=placed(centre)))
    return pygame.transform.smoothscale(picture, size)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "Three tosses each. The single longest toss wins."
    draw_steps(canvas, room, aim, _STEPS, lambda step, ground: _illustrate(canvas, step, ground, clock))
    notes = [Note(each, words.ADVANTAGES[each], words.ADVANTAGE_BLURBS[each]) for each in Advantage]
    draw_notes(canvas, room, "Each Ogre rolls for one advantage", notes, _KEYS)


def _illustrate(canvas: Canvas, step: int, ground: Vector2, clock: float) -> None:
    match step:
        case 0:
            canvas.figure("ogre-1", "idle", clock / 2.6, ground - (56, 0), 140, _RED)
            for place, face in enumerate((5, 3, 2, 4)):
                at = ground + (36 + 44 * (place % 2), -100 + 44 * (place // 2))
                canvas.stamp(dice_faces.die(face, canvas.pixels(38), 12 * place - 14), at)
            canvas.text(
                '= 14"', FRect(ground + (10, -32), (96, 32)), HEADING._replace(face="bold"), INK, "centre"
            )
        case 1:
            canvas.figure("referee", "walk", clock / 0.8, ground - (10, 0), 130)
            canvas.line(ground + (-110, 6), ground + (66, 6), GOLD, 4, head=14)
            canvas.icon("target", ground + (92, 0), 40)
        case 2:
            canvas.figure("gnoblar", "idle", clock / 2, ground + (48, 0), 92, _BLUE, flip=True)
            flier = figures.sprite(
                "gnoblar", "fly", clock / 0.6, height=92 * canvas.unit, colour=_RED, turn=-120
            )
            canvas.sprite(flier, ground + (-42, -92))
        case _:
            canvas.figure("ogre-2", "shout", clock / 0.6, ground - (56, 0), 140, _BLUE)
            canvas.figure("gnoblar", "dazed", clock / 1.1, ground + (68, 0), 92, _RED)
