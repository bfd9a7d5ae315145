"""The scene behind the title: one wagon for ever catching another."""

import math

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.track import TrackFile
from game.scenes.snotling_500.dirt import paint_dirt
from game.scenes.snotling_500.posters import draw_wagon
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.dust import draw_puff
from game.stage.effects import CLODS
from game.stage.keeping import kept
from game.stage.theme import LIVERIES
from game.stage.timeline import hump

LOOP_SECONDS, RAM_AT = 5.0, 3.0
WAGON = 215
ROAD_SPEED = 260
"""Units a second."""

_RED, _BLUE, _YELLOW, _PURPLE = (livery.colour for livery in LIVERIES[:4])
_TRACK = TrackFile("Title", length=144).level()
_INCH, _WALL, _FINISH = 62, 292, 1158
_PUFFS = 14
_CLUTTER = (("dead-dwarf", (985, 590), 120, 25), ("boulder", (1108, 590), 74, 0))
_SCRAP = (("debris-wheel", 62, (-170, 170)), ("debris-plank", 66, (60, -110)), ("debris-cog", 42, (170, 150)))
_ONLOOKERS = (
    ("goblin-fan-1", "cheer", (575, 222), 150, _YELLOW),
    ("pit-stall", "idle", (760, 226), 200, _RED),
    ("mechanic", "cheer", (895, 234), 105, _RED),
    ("goblin-fan-3", "cheer", (1000, 222), 150, _BLUE),
    ("flagman", "wave", (1200, 236), 165, _PURPLE),
)


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    origin, moment = Vector2(stage.topleft), clock % LOOP_SECONDS
    corner = (origin + (_FINISH - _TRACK.finish_line / INCH * _INCH, _WALL)) * canvas.unit
    canvas.surface.blit(_dirt(canvas.surface.size, (round(corner.x), round(corner.y)), _INCH * canvas.unit))
    for number, (name, pose, at, height, colour) in enumerate(_ONLOOKERS):
        canvas.figure(name, pose, clock / 0.7 + number / 3, origin + at, height, colour, flip=number > 2)
    for name, at, height, turn in _CLUTTER:
        sprite = figures.sprite(name, height=height * canvas.unit, turn=turn)
        canvas.sprite(figures.cast_shadow(sprite), origin + at)
        canvas.sprite(sprite, origin + at)

    since = max(0, moment - RAM_AT) / (LOOP_SECONDS - RAM_AT)
    gap = 120 * ((1 - (moment / RAM_AT) ** 3) if moment < RAM_AT else since)
    shunt = math.sin(since * 14) * (1 - since) ** 3
    rammer, victim = origin + (865 - gap, 415), origin + (1075 + 60 * shunt, 410)
    straggler = origin + (730 + 40 * math.sin(clock * 0.9), 628)
    for wagon, size in ((victim, WAGON), (rammer, WAGON), (straggler, WAGON * 0.85)):
        _draw_wake(canvas, wagon, size, clock)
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
        _draw_scrap(canvas, rammer.lerp(victim, 0.5), flown)
        canvas.icon("crash", rammer.lerp(victim, 0.5) + (0, 40), 110, alpha=1 - flown**2)


@kept(maxsize=1)
def _dirt(size: tuple[int, int], corner: tuple[int, int], inch: float) -> pygame.Surface:
    return paint_dirt(_TRACK, 3, size, lambda at: at * inch + corner, inch, has_sponsors=False)


def _draw_wake(canvas: Canvas, wagon: Vector2, size: float, clock: float) -> None:
    """The dust and grit that the back wheels throw."""
    ages = {puff: (clock * 1.1 + puff / _PUFFS) % 1 for puff in range(_PUFFS)}
    for puff in sorted(ages, key=lambda puff: -ages[puff]):
        age, wheel = ages[puff], wagon + Vector2(-0.34, 0.29 if puff % 2 else -0.24) * size
        drift = Vector2(-ROAD_SPEED * 0.75, 22 * math.sin(puff * 5)) * age
        draw_puff(canvas, wheel + drift, size * (0.17 + 0.04 * math.sin(puff * 2)), age, puff)
        if puff % 3 == 0:
            canvas.disc(wheel + drift * 1.2 - (0, 60 * hump(age)), 3 * (1 - age**3), CLODS.colour)


def _draw_scrap(canvas: Canvas, start: Vector2, flown: float) -> None:
    """It flies off the wagon that was hit, and is left behind in the dust."""
    for figure, size, (across, up) in _SCRAP:
        tall = size * min(1, 5 * (1 - flown)) * canvas.unit
        piece = figures.sprite(figure, height=max(1, tall), colour=_BLUE, turn=3 * across * flown)
        canvas.sprite(piece, start + (across * flown, 60 * flown - up * hump(flown)))
