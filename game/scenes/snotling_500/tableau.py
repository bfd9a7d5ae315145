"""The scene behind the title: one wagon for ever catching another."""

import math
from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from game.rules.snotling_500.track import LENGTHS, TrackFile
from game.scenes.snotling_500.dirt import paint_dirt
from game.scenes.snotling_500.posters import draw_wagon
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES
from game.stage.timeline import hump

LOOP_SECONDS, RAM_AT = 5.0, 3.0
WAGON = 215
ROAD_SPEED = 260
"""Units a second."""

_RED, _BLUE, _YELLOW, _PURPLE = (livery.colour for livery in LIVERIES[:4])
_DUST = (232, 208, 164)
_INCH, _WALL = 62, 292
_ONLOOKERS = (
    ("goblin-fan-1", "cheer", (575, 222), 150, _YELLOW),
    ("pit-stall", "idle", (760, 226), 200, _RED),
    ("mechanic", "cheer", (895, 234), 105, _RED),
    ("goblin-fan-3", "cheer", (1000, 222), 150, _BLUE),
    ("flagman", "wave", (1200, 236), 165, _PURPLE),
)


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    origin, moment = Vector2(stage.topleft), clock % LOOP_SECONDS
    corner = (origin + (-30 * _INCH, _WALL)) * canvas.unit
    canvas.surface.blit(_dirt(canvas.surface.size, (round(corner.x), round(corner.y)), _INCH * canvas.unit))
    for number, (name, pose, at, height, colour) in enumerate(_ONLOOKERS):
        canvas.figure(name, pose, clock / 0.7 + number / 3, origin + at, height, colour, flip=number > 2)

    since = max(0, moment - RAM_AT) / (LOOP_SECONDS - RAM_AT)
    gap = 120 * ((1 - (moment / RAM_AT) ** 3) if moment < RAM_AT else since)
    shunt = math.sin(since * 14) * (1 - since) ** 3
    rammer, victim = origin + (865 - gap, 415), origin + (1075 + 60 * shunt, 410)
    straggler = origin + (760 + 50 * math.sin(clock * 0.9), 628)
    for wagon in (rammer, victim, straggler):
        _draw_dust(canvas, wagon, clock)
    is_hit = 0 < since < 0.6
    draw_wagon(
        canvas,
        victim,
        WAGON,
        _BLUE,
        clock,
        heading=28 * shunt,
        figure="wagon-2",
        crew="" if is_hit else "pump",
    )
    draw_wagon(canvas, rammer, WAGON, _RED, clock, crew="bash" if moment > RAM_AT - 0.6 else "pump")
    draw_wagon(
        canvas,
        straggler,
        WAGON * 0.85,
        _YELLOW,
        clock,
        heading=10 * math.sin(clock * 2),
        figure="wagon-3",
        crew="cheer",
    )
    if is_hit:
        flown = since / 0.6
        tall = WAGON * 0.6 * canvas.unit
        flier = figures.sprite("snotling", "fly", clock / 0.4, height=tall, colour=_BLUE, turn=360 * flown)
        canvas.sprite(flier, victim + (-50, -40 - 190 * hump(flown)))
        canvas.icon("crash", rammer.lerp(victim, 0.5) + (0, 40), 110, alpha=1 - flown**2)


@lru_cache(maxsize=1)
def _dirt(size: tuple[int, int], corner: tuple[int, int], inch: float) -> pygame.Surface:
    track = TrackFile("Title", length=LENGTHS[-1]).level()
    return paint_dirt(track, 3, size, lambda at: at * inch + corner, inch)


def _draw_dust(canvas: Canvas, wagon: Vector2, clock: float) -> None:
    for puff in range(10):
        age = (clock * 1.6 + puff * 0.37) % 1
        at = wagon + (
            -WAGON * 0.4 - ROAD_SPEED * age * 0.6,
            (puff % 2 - 0.5) * WAGON * 0.62 + 14 * math.sin(puff * 5),
        )
        canvas.disc(at, 24 * hump(age), _DUST)
