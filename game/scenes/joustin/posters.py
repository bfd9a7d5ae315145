"""Joustin' in the menus: the title's tableau, the how-to-play screen, and a thumbnail of the lists."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH, inches
from game.rules.joustin.lists import BOAR_BASE, Lists
from game.scenes import posters
from game.scenes.joustin.cast import supporters_colour
from game.scenes.joustin.grounds import paint_lists
from game.scenes.joustin.signs import draw_flash, draw_warcry
from game.stage import dice_faces, figures
from game.stage.canvas import HEADING, SMALL, Canvas
from game.stage.keeping import kept
from game.stage.theme import CREAM, INK, LIVERIES
from game.stage.timeline import hump, smooth

_RED, _BLUE = LIVERIES[0].colour, LIVERIES[1].colour
_STEPS = (
    ("1. Shout", "Pick a warcry, and off you go. It changes nothing, but an Orc has standards."),
    (
        "2. Tilt",
        "Each rolls a D6 and adds Strength and Weapon Skill. The higher sum hits. On a tie, ride again.",
    ),
    (
        "3. Fall off",
        "A spear that wounds unseats him. His armour saves the wound on 4+, but never his dignity.",
    ),
    ("4. Brawl", "Swords on foot, until one has no wounds left. The other gets the squiglet beer."),
)
_NOTES = (
    posters.Note("spear", "The spear", "Wounds at Strength +1. If it does not wound, both ride again."),
    posters.Note("boar", "The charge", "The Orc who stayed on strikes first on foot, at Strength +2."),
    posters.Note("sword", "Swords", "Higher Initiative goes first, with a die for each Attack."),
    posters.Note(
        "shield", "Light armour", "On foot it saves on 6, and not at all against Strength 4 or more."
    ),
)
_KEYS = (
    "1–4 warcry · Enter shouts, fights or skips · O plays it out · H heckle · F speed · M sound · Esc pause"
)

LOOP_SECONDS = 6.6
_CAMP = (
    ("hut", (1150, 250), 220, _BLUE),
    ("totem", (862, 205), 190, supporters_colour(0)),
    ("tribal-banner-1", (590, 235), 215, _RED),
    ("tribal-banner-2", (1040, 205), 195, _BLUE),
    ("orc-fan-1", (680, 262), 112, supporters_colour(0)),
    ("drummer", (790, 275), 116, supporters_colour(0)),
    ("orc-fan-2", (925, 278), 112, supporters_colour(1)),
    ("orc-fan-3", (1035, 290), 112, supporters_colour(1)),
)


def draw_mounted(
    canvas: Canvas,
    at: Vector2,
    height: float,
    seat: int,
    poses: tuple[str, str],
    phase: float,
    figure: str = "",
) -> None:
    """`poses` are the boar's and the rider's, who is left off if he has none. Seat 0 faces right."""
    colour, flip = LIVERIES[seat].colour, seat == 1
    boar = canvas.figure("boar", poses[0], phase, at, height * 0.8, colour, flip)
    if poses[1]:
        figure = figure or ("rider-black" if seat else "rider-boss")
        rider = figures.sprite(figure, poses[1], phase, height=height * canvas.unit, colour=colour, flip=flip)
        canvas.sprite(rider, at + Vector2(boar.points["saddle"]) / canvas.unit)


def draw_flier(canvas: Canvas, at: Vector2, height: float, phase: float, turn: float) -> None:
    pixels = height * canvas.unit
    canvas.sprite(
        figures.sprite("orc-black", "fly", phase, height=pixels, colour=_BLUE, flip=True, turn=turn), at
    )


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    """A Black Orc who never learns."""
    origin, moment = Vector2(stage.topleft), clock % LOOP_SECONDS
    charging, flown = moment - 4.2, moment - 4.6
    for number, (name, at, height, colour) in enumerate(_CAMP):
        pose = "drum" if name == "drummer" else "cheer" if "fan" in name and flown > 0 else "idle"
        phase = clock / (2.6 if "fan" in name and pose == "idle" else 0.7) + number / 3
        canvas.figure(name, pose, phase, origin + at, height, colour, at[0] > 900 and name != "hut")

    closed = min(max(charging / 0.4, 0), 1) ** 2 * (1 - smooth(min(max(flown - 0.7, 0), 1)))
    red, blue = origin + (680 + 80 * closed, 660), origin + (1120 - 80 * closed, 600)
    if flown > 0:
        # He is thrown high, and drops back into his saddle for another go.
        draw_mounted(canvas, blue, 210, 1, ("graze", ""), clock)
        draw_mounted(canvas, red, 210, 0, ("idle", "cheer"), clock / 0.7)
        share = flown / (LOOP_SECONDS - 4.6)
        draw_flier(
            canvas, blue + (14 + 130 * hump(share), -190 - 300 * hump(share)), 210, clock / 0.5, -1080 * share
        )
        draw_flash(canvas, blue - (30, 190), 110, flown)
        return
    speaker = 0 if moment < 2.4 else 1
    for seat, stand in ((1, blue), (0, red)):
        is_shouting = seat == speaker and moment > 0.6
        poses = ("gallop", "couch") if charging > 0 else ("paw", "shout" if is_shouting else "couch")
        draw_mounted(canvas, stand, 210, seat, poses, clock / 0.6)
    if 0.6 < moment < 4.2:
        words, since = (("Salad eater!", 0.6), ("Not the face!", 2.4))[speaker]
        draw_warcry(
            canvas,
            canvas.rect,
            (red, blue)[speaker] - (60 * speaker - 40, 300),
            speaker,
            words,
            moment - since,
        )


def draw_level(canvas: Canvas, box: FRect, lists: Lists) -> None:
    posters.draw_thumbnail(canvas, box, partial(_thumbnail, lists), None)
    inch, end = _scale(lists, box.size)
    for seat, way in enumerate((-1, 1)):
        draw_mounted(
            canvas,
            Vector2(box.centerx + way * end * inch, box.y + box.h * 0.62),
            3.2 * inch,
            seat,
            ("idle", "couch"),
            0,
        )
    label = FRect(box.x, box.bottom - 24, box.w - 8, 20)
    canvas.text(f"{inches(lists.apart)} apart", label, SMALL, CREAM, "right", outline=1.5)


def _scale(lists: Lists, size: tuple[float, float]) -> tuple[float, float]:
    """The length of an inch at which the lists fit, and how many there are from the middle to a boar."""
    end = (lists.apart + BOAR_BASE) / INCH / 2
    return min(size[0] / (2 * end + 6), size[1] / 9), end


@kept(maxsize=8)
def _thumbnail(lists: Lists, size: tuple[int, int]) -> pygame.Surface:
    large = (size[0] * 3, size[1] * 3)
    inch, end = _scale(lists, large)
    painting = paint_lists(large, (large[0] / 2, large[1] * 0.62), inch, end, lists.ground, 1)
    return pygame.transform.smoothscale(painting, size)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "Knock him off his boar, then knock him out."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, "Only the stat line counts, so pick your fights", _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    match step:
        case 0:
            draw_mounted(canvas, ground + (-68, 10), 68, 0, ("paw", "shout"), clock / 0.6)
            draw_shout(canvas, ground, "OI!", clock % 2)
        case 1:
            draw_mounted(canvas, ground + (58, 2), 66, 1, ("gallop", "couch"), clock / 0.5)
            draw_mounted(canvas, ground + (-58, 10), 66, 0, ("gallop", "couch"), clock / 0.5)
            for x, face in ((-84, 5), (34, 2)):
                canvas.stamp(dice_faces.die(face, canvas.pixels(32), 0), ground + (x, -124))
                canvas.text(
                    "+ 9", FRect(ground + (x + 22, -140), (50, 32)), HEADING._replace(face="bold"), INK
                )
        case 2:
            draw_mounted(canvas, ground + (-40, 8), 80, 1, ("skid", ""), clock / 0.6)
            draw_flier(canvas, ground + (54, -66), 70, clock / 0.5, -70)
        case _:
            canvas.figure("orc-black", "concussed", clock / 1.2, ground + (62, 2), 92, _BLUE, flip=True)
            canvas.figure("orc-boss", "drink", clock / 0.8, ground + (-66, 2), 106, _RED)


def draw_shout(canvas: Canvas, ground: Vector2, words: str, age: float) -> None:
    """Beside the Orc on a card, with its tail at his mouth."""
    draw_warcry(canvas, FRect(ground + (-18, -150), (160, 140)), ground + (-30, -66), 0, words, age)
