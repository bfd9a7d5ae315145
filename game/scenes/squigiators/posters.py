"""Squig-iators in the menus: the how-to-play screen, and a pit's thumbnail."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.squigiators.pit import Pit
from game.scenes import posters
from game.scenes.posters import Note
from game.scenes.squigiators.arena import Arena
from game.scenes.squigiators.cave import paint_cave
from game.scenes.squigiators.markers import draw_hearts
from game.stage import dice_faces, figures
from game.stage.canvas import Canvas
from game.stage.keeping import kept
from game.stage.theme import GOLD, LIVERIES
from game.stage.timeline import hump

_RED, _BLUE, _YELLOW = (livery.colour for livery in LIVERIES[:3])
_STEPS = (
    ("1. Hop", "Roll two dice. Your squig hops that many inches at the nearest enemy. You break any tie."),
    (
        "2. Doubles go wild",
        "On a double it hops off at random, even out of a fight. It bounces off walls and pillars unhurt.",
    ),
    ("3. Bite", "End up touching, and you bite twice: 4+ hits, then 3+ wounds. A survivor bites back."),
    ("4. Outlast them", "Three wounds and a squig is out. The earlier you fall, the lower you place."),
)
_NOTES = (
    Note(
        "hopper",
        "Hoppers",
        "A Big Boss rides each squig and adds three attacks. A hit falls on him on a 5 or 6.",
    ),
    Note(
        "blades",
        "The duel",
        'A Big Boss on foot walks 4" or charges 8". Ten turns with no fight cost him a wound.',
    ),
    Note(
        "spear",
        "His kit",
        "Two blades for a fourth attack, or a spear that strikes first and a shield that saves on 6.",
    ),
)
_KEYS = (
    "Enter hops, or skips · Arrows choose, or steer the Boss · C charge · S stand · "
    "H heckle · F speed · M sound · Esc pause"
)


def draw_level(canvas: Canvas, box: FRect, pit: Pit) -> None:
    posters.draw_thumbnail(canvas, box, partial(_thumbnail, pit), pit.board)


@kept(maxsize=8)
def _thumbnail(pit: Pit, size: tuple[int, int]) -> pygame.Surface:
    arena, large = Arena(pit), (size[0] * 3, size[1] * 3)
    inch = min(large) / (2 * arena.half + 6)
    middle = Vector2(large) / 2 + (0, inch)
    picture = paint_cave(arena, large, (middle.x, middle.y), inch, 1).copy()
    for centre, radius in sorted(pit.pillars, key=lambda pillar: pillar.centre.y):
        pillar = figures.sprite("pillar", height=4 * radius / INCH * inch)
        picture.blit(pillar.image, arena.plane(centre) * inch + middle - pillar.anchor)
    return pygame.transform.smoothscale(picture, size)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "One squig each. The last one alive wins."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Variations", _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    beat = clock / 0.6 % 1
    match step:
        case 0:
            canvas.line(ground + (-100, 8), ground + (105, 8), GOLD, 4, head=14)
            canvas.figure("squig-1", "hop", beat, ground - (56, 26 * hump(beat)), 84, _RED)
            _draw_dice(canvas, ground + (40, -70), (5, 3))
        case 1:
            canvas.figure("pillar", "idle", 0, ground + (92, -4), 120)
            canvas.figure("squig-2", "dazed", clock / 1.1, ground + (14, 0), 80, _BLUE)
            _draw_dice(canvas, ground + (-98, -108), (4, 4))
            canvas.stamp(dice_faces.scatter_die(canvas.pixels(38), clock * 120), ground + (-78, -56))
        case 2:
            moment = clock / 0.6 % 3
            canvas.figure(
                "squig-3",
                "hurt" if 0.6 < moment < 1.6 else "idle",
                (moment - 0.6) % 1,
                ground + (58, 0),
                84,
                _YELLOW,
                True,
            )
            canvas.figure("squig-1", "bite" if moment < 1 else "idle", moment, ground - (58, 0), 84, _RED)
            draw_hearts(canvas, ground + (22, -124), 24, 3 - (moment > 0.6), 3)
        case _:
            canvas.figure("squig-2", "dead", 0, ground + (62, -4), 70, _BLUE)
            canvas.figure("squig-1", "cheer", beat, ground - (50, 0), 88, _RED)


def _draw_dice(canvas: Canvas, first: Vector2, faces: tuple[int, int]) -> None:
    for place, face in enumerate(faces):
        canvas.stamp(dice_faces.die(face, canvas.pixels(38), 20 * place - 12), first + (44 * place, 0))
