"""How to play the Snotling 500 under Rowdy rules."""

from functools import partial
from random import Random

import pygame
from pygame import FRect, Vector2

from game.rules.snotling_500.rowdy.effort import Effort
from game.scenes import posters
from game.scenes.posters import Note
from game.scenes.snotling_500.posters import draw_wagon
from game.scenes.snotling_500.rowdy import scenery
from game.scenes.snotling_500.rowdy.preview import COLOURS, ICONS
from game.stage import dice_faces
from game.stage.canvas import Canvas, Style
from game.stage.icons import draw_svg
from game.stage.keeping import kept
from game.stage.theme import GOLD, INK, LIVERIES
from game.stage.timeline import hump

_STEPS = (
    ("1. Pick an effort", "Coast half as far as last time, pump for two dice, or pump like mad for three."),
    ("2. Mind the pump", "Each mad turn makes it hotter, and likelier to blow. Coast to cool it."),
    ("3. Ramps, not mud", 'A ramp throws you up to 5" for free, over anything. Mud halves your speed.'),
    ("4. Barge them!", "A bump shunts a wagon away. From behind it is a ram, and hurts."),
)
_NOTES = (
    Note("reroll", "Doubles swerve", "20° left if they are odd, and right if they are even."),
    Note("crash", "Walls", "You glance off. Only a hard, square hit can wound."),
    Note("heart", "Three wounds", "A blown pump costs one. Coasting patches one."),
    Note("spanner", "Wrecked?", "The pit crew rebuild you, which takes one turn."),
)
_KEYS = (
    "1, 2, 3, the wheel or left and right: effort · Point and click, or up, down and Enter: go · Esc pause"
)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "The wagon furthest past the finish line wins, and nobody is ever out."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Worth knowing", _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    middle, (red, blue, yellow) = ground - (0, 62), (livery.colour for livery in LIVERIES[:3])
    match step:
        case 0:
            for place, effort in enumerate(Effort):
                start = middle + (-92, 50 * place - 54)
                canvas.icon(ICONS[effort], start, 42)
                end = start + (100 + 50 * place, 0)
                canvas.line(start + (28, 0), end + (3, 0), INK, 11, head=25)
                canvas.line(start + (30, 0), end, COLOURS[effort], 6, head=18)
                for die in range(place + 1 if place else 0):
                    canvas.stamp(dice_faces.die(die + 3, canvas.pixels(28), 0), start + (54 + 36 * die, 0))
        case 1:
            draw_wagon(canvas, middle - (0, 34), 96, yellow, clock * 2, figure="wagon-3")
            for heat, label in enumerate(("1 in 6", "3 in 6", "5 in 6")):
                at = middle + (78 * heat - 78, 40)
                if not heat:
                    canvas.icon("pump", at, 30)
                for flame in range(heat):
                    canvas.icon("flame", at + (22 * flame - 11 * (heat - 1), 0), 30)
                canvas.text(
                    label, FRect(0, 0, 70, 20).move_to(center=at + (0, 28)), Style("bold", 16), INK, "centre"
                )
        case 2:
            canvas.stamp(_jump(canvas.unit), middle + (0, 22))
            flown = clock % 2 / 2
            draw_wagon(
                canvas, middle + (150 * flown - 70, 18 - 62 * hump(flown)), 76, red, clock, crew="cheer"
            )
        case _:
            draw_wagon(
                canvas,
                middle + (40, -16),
                92,
                blue,
                0,
                heading=-35,
                figure="wagon-2",
                pose="idle",
                crew="dazed",
            )
            draw_wagon(canvas, middle + (-52, 22), 92, red, clock, crew="bash")
            canvas.icon("crash", middle + (-2, 8), 44)
            canvas.line(middle + (84, -46), middle + (116, -68), GOLD, 5, head=16)


@kept(maxsize=1)
def _jump(unit: float) -> pygame.Surface:
    rng, size = Random(1), (round(250 * unit), round(130 * unit))
    shapes = scenery.mud(Vector2(90, 0), 150, rng) + scenery.ramp(Vector2(-130, 0), 260, rng)
    return draw_svg(shapes, size, (size[0] / 2, size[1] / 2), 0.29 * unit)
