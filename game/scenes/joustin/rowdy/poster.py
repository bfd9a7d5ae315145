"""How to play Rowdy Joustin'."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.joustin.rowdy.junk import Junk
from game.rules.joustin.rowdy.state import Zone
from game.scenes import posters
from game.scenes.joustin.posters import draw_flier, draw_mounted, draw_shout
from game.scenes.joustin.rowdy.looks import ZONE_ICONS, picture
from game.scenes.joustin.rowdy.signs import draw_grip
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES

_STEPS = (
    ("1. Plot", "Secretly pick an aim and a guard. Your boar gives one aim +2, and your rival knows which."),
    ("2. Tilt", "A guarded aim gets −5, and dents the shield. The loser's grip drops by the margin."),
    ("3. Shout", "You have one warcry. It grows from +1 to +4 as you hold it in, or is 2 Attacks on foot."),
    ("4. Brawl", "Each has twice his Wounds. Take turns to chop, risk a wallop, or boot him into junk."),
)
_NOTES = (
    posters.Note(picture(Junk.ROCKS), "Rocks", "He loses a wound, and no armour helps."),
    posters.Note(picture(Junk.DUNG), "Dung", "He is stuck: you go next, and every blow hits."),
    posters.Note(picture(Junk.HAY), "Hay", "He bounces up and goes first. You lose your charge."),
    posters.Note(picture(Junk.BEER), "Beer", "He swallows the lot, and has his warcry back."),
)
_HEADING = "With no grip left he flies into the junk: the higher you hit him, the further"
_KEYS = (
    "1–3 aim, then 1–3 guard · W warcry · A starts again · 1–3 on foot · Enter skips · H heckle · Esc pause"
)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    aim = "Outguess him, throw him at something nasty, then knock him out."
    posters.draw_steps(canvas, room, aim, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, _HEADING, _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    match step:
        case 0:
            draw_mounted(canvas, ground + (56, 8), 80, 1, ("paw", "idle"), clock / 0.8)
            for place, zone in enumerate(Zone):
                at = ground + (-86, -118 + 46 * place)
                canvas.icon(ZONE_ICONS[zone], at, 42)
                if place == int(clock) % len(Zone):
                    canvas.icon("target", at + (46, 0), 36)
        case 1:
            draw_mounted(canvas, ground + (58, 2), 66, 1, ("gallop", "couch"), clock / 0.5)
            draw_mounted(canvas, ground + (-58, 10), 66, 0, ("gallop", "couch"), clock / 0.5)
            canvas.icon("shield", ground + (-38, -56), 36)
            draw_grip(canvas, ground + (40, -126), 5 - 3 * (int(clock) % 2), 5, 1)
        case 2:
            draw_mounted(canvas, ground + (-68, 10), 68, 0, ("paw", "shout"), clock / 0.6)
            draw_shout(canvas, ground, f"+{int(clock) % 4 + 1}", clock % 1)
        case _:
            canvas.figure("orc-boss", "kick", 0, ground + (-60, 4), 94, LIVERIES[0].colour)
            canvas.figure(picture(Junk.DUNG), "idle", 0, ground + (76, 6), 46)
            draw_flier(canvas, ground + (38, -60), 72, clock / 0.5, -50)
