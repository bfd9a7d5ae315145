"""The how-to-play screen for Rowdy rules."""

from functools import partial

from pygame import FRect, Vector2

from game.scenes import posters
from game.scenes.posters import Note
from game.scenes.squigiators.markers import draw_hearts
from game.stage.canvas import Canvas
from game.stage.theme import GOLD, LIVERIES
from game.stage.timeline import hump

_RED, _BLUE, _YELLOW = (livery.colour for livery in LIVERIES[:3])
_STEPS = (
    (
        "Bites send them flying",
        'Each hit knocks a squig 6". On a 2+, a wall or pillar takes a wound, or two at speed.',
    ),
    (
        "Bait, three times",
        'Squigs within 8" go for it. A meal heals 1, but leaves the eater helpless for a turn.',
    ),
    ("Prod, three times", 'Pick the victim and where he flies. Your squig gets +3" and a third bite.'),
    ("Out? Throw things", "Each turn, lob a puffball from the stands. It blows squigs into the walls."),
)
_NOTES = (
    Note(
        "bait",
        "Set a trap",
        "Lure a rival to the wall. While it chews, every bite hits and it cannot bite back.",
    ),
    Note("crash", "Squig into squig", "When one is knocked into another, each loses a wound on a 4+."),
    Note(
        "squig", "Still squigs", "They have four wounds here. A double goes wild, whatever you had planned."
    ),
)
_KEYS = "Enter hops, throws or prods · B bait · P prod · Arrows aim · N next victim · Esc back · H heckle"


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "Before each hop you may play one trick. Keep your back off the wall."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Worth knowing", _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    beat, moment = clock / 0.6 % 1, clock / 0.6 % 4
    match step:
        case 0:
            flown = min(1, max(0, moment - 0.6) / 0.5)
            canvas.figure("pillar", "idle", 0, ground + (104, -4), 120)
            canvas.figure("squig-1", "bite" if moment < 1 else "idle", moment, ground - (88, 0), 74, _RED)
            pose = "idle" if not flown else "hurt" if flown < 1 else "dazed"
            canvas.figure(
                "squig-2", pose, beat, ground + (54 * flown - 6, -20 * hump(flown)), 74, _BLUE, True
            )
            if 1.1 < moment < 2.6:
                canvas.icon("crash", ground + (76, -70), 48)
        case 1:
            canvas.figure("squig-3", "chew", beat, ground - (46, 0), 84, _YELLOW)
            canvas.figure("squig-bait", "idle", 0, ground + (62, 0), 56)
            draw_hearts(canvas, ground - (94, 122), 24, 2 + (moment > 2), 4)
        case 2:
            canvas.figure("handler", "prod", beat, ground - (88, 0), 92, _RED)
            canvas.figure("squig-1", "hurt", beat, ground + (44, -22 * hump(beat)), 74, _RED)
            canvas.line(ground + (84, -70), ground + (124, -110), GOLD, 4, head=14)
        case _:
            flown = moment / 2 % 1
            canvas.figure("handler", "lob", min(0.99, 0.4 + flown), ground - (84, 0), 92, _BLUE)
            canvas.figure("squig-3", "idle", clock / 2.6, ground + (80, 0), 70, _YELLOW, True)
            canvas.icon("puffball", ground + (100 * flown - 56, 60 * flown - 84 - 56 * hump(flown)), 40)
