"""How to play under Rowdy rules."""

import math

from pygame import FRect, Vector2

from game.commentary.git_tossing import words
from game.rules.git_tossing.state import Technique
from game.scenes.git_tossing.rowdy.venue import SKY
from game.scenes.posters import Note, draw_notes, draw_steps
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import GOLD, LIVERIES

_STEPS = (
    (
        "1. Guess true",
        'Pick a spot in range and say how far it is. Under, or over by more than 1", and he falls short.',
    ),
    ("2. Mind the wind", 'Each round it blows a new way, and carries every git 1" to 3" from his spot.'),
    (
        "3. Bowl them over",
        'He skids 3" on. Any git he hits, alive or dead, is measured again where he stops.',
    ),
    (
        "4. See the referee",
        "If it ends close, secretly bribe him, call out a rival, or keep quiet. "
        "Cheats lose a toss if caught; false calls are fined.",
    ),
)
_KEYS = "Arrows aim · + and − guess · T technique · Enter tosses, or skips · 1–5 a secret word · Esc pause"


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "The longest toss still wins, but no toss is safe until the referee has eaten."
    draw_steps(canvas, room, aim, _STEPS, lambda step, ground: _illustrate(canvas, step, ground, clock))
    notes = [Note(each, words.TECHNIQUES[each], words.TECHNIQUE_BLURBS[each]) for each in Technique]
    draw_notes(
        canvas, room, "Once a contest, after rolling your range, you may use one technique", notes, _KEYS
    )


def _illustrate(canvas: Canvas, step: int, ground: Vector2, clock: float) -> None:
    red, blue, git = LIVERIES[0].colour, LIVERIES[1].colour, 92 * canvas.unit
    match step:
        case 0:
            canvas.figure("ogre-1", "idle", clock / 2.6, ground - (60, 0), 130, red)
            canvas.line(ground + (-10, 0), ground + (66, 0), GOLD, 4, head=14)
            canvas.icon("target", ground + (92, -4), 40)
            canvas.icon("eye", ground + (66, -70), 54)
        case 1:
            at = ground + (20, -70 + 6 * math.sin(clock * 2))
            canvas.icon("wind", ground + (-88, -84), 60)
            canvas.line(ground + (-112, -26), ground + (-50, -26), SKY, 6, head=16)
            canvas.sprite(figures.sprite("git-wings", "idle", clock * 2, height=git, colour=red), at)
            canvas.sprite(figures.sprite("gnoblar", "fly", clock / 0.6, height=git, colour=red), at)
        case 2:
            canvas.line(ground + (-118, -4), ground + (-10, -4), GOLD, 4, head=14)
            skidder = figures.sprite("gnoblar", "fly", clock / 0.6, height=git, colour=red, turn=-90)
            canvas.sprite(skidder, ground + (-44, -44))
            bowled = figures.sprite("gnoblar", "fly", clock / 0.6, height=git, colour=blue, turn=-36)
            canvas.sprite(bowled, ground + (62, -74))
            canvas.icon("star", ground + (16, -58), 34, GOLD)
        case _:
            canvas.figure("referee", "shrug", clock / 2, ground, 130)
            canvas.icon("elf-meat", ground + (-88, -36), 56)
            canvas.icon("turnip", ground + (88, -36), 56)
