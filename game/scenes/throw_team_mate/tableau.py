"""The scene behind the title: a Troll with an endless supply of Goblins."""

from pygame import FRect, Vector2

from game.scenes.posters import draw_ground_about
from game.scenes.throw_team_mate.cast import draw_lineman
from game.scenes.throw_team_mate.crowd import fan_look
from game.scenes.throw_team_mate.stadium import FAR_STAND, TIER, paint_stadium
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES
from game.stage.timeline import hump

CORNER, UNITS_AN_INCH = (-990, 300), 42
ROUND_SECONDS, WIND_UP, RELEASE, LANDING = 4.4, 1.0, 1.7, 3.1
TROLL, GOBLIN = 290, 135

_PAST_THE_MENU = 36
"""Inches. The menu would slice the words of any hoarding before this."""
_RED = LIVERIES[0].colour


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    origin, moment = Vector2(stage.topleft), clock % ROUND_SECONDS
    edge = (canvas.rect.right - origin.x - CORNER[0]) // (4 * UNITS_AN_INCH) * 4  # in steps, to be cached
    draw_ground_about(
        canvas,
        origin + CORNER,
        CORNER,
        lambda size, origin, unit: paint_stadium(size, origin, UNITS_AN_INCH * unit, 3, _PAST_THE_MENU, edge),
    )
    for tier in (1, 0):
        for place in range(8):
            figure, height, colour = fan_look(place + 3 * tier, 4)
            at = origin + (
                540 + 104 * place + 52 * tier,
                CORNER[1] + (FAR_STAND - tier * TIER) * UNITS_AN_INCH,
            )
            pose = "cheer" if moment > RELEASE else "idle"
            canvas.figure(
                figure, pose, clock / 0.7 + place / 4, at, height * UNITS_AN_INCH, colour, place > 4
            )
    for number, post in ((4, (1085, 470)), (7, (1005, 700))):
        pose = "sulk" if moment > LANDING else "idle"
        draw_lineman(canvas, number, pose, clock / 2.6, origin + post, 175, flip=True)
    draw_throw(canvas, origin + (650, 640), origin + (1165, 590), (TROLL, GOBLIN), 330, clock)


def draw_throw(
    canvas: Canvas, feet: Vector2, goal: Vector2, heights: tuple[float, float], arc: float, clock: float
) -> None:
    """Over and over: he is held up, thrown that high, and lands on his feet."""
    moment, (big, small) = clock % ROUND_SECONDS, heights
    pose, phase = "hold", moment / 1.6
    if moment > RELEASE + 0.6:
        pose, phase = "cheer" if moment > LANDING else "idle", moment / 0.6
    elif moment > RELEASE:
        pose, phase = "throw", (moment - RELEASE) / 0.6
    elif moment > WIND_UP:
        pose, phase = "windup", (moment - WIND_UP) / (RELEASE - WIND_UP)
    troll = canvas.figure("troll", pose, phase, feet, big, _RED)
    if moment > LANDING:
        canvas.figure("goblin-player", "cheer", moment / 0.6, goal, small, _RED)
        return
    share = max(0, moment - RELEASE) / (LANDING - RELEASE)
    pose, at = "dangle", feet + Vector2(troll.points["hand"]) / canvas.unit
    if share:
        pose, at = "fly", (feet + (0.2 * big, -0.85 * big)).lerp(goal - (0, small / 2), share)
    goblin = figures.sprite(
        "goblin-player", pose, moment / 0.6, height=small * canvas.unit, colour=_RED, turn=-360 * share
    )
    if share:
        canvas.sprite(figures.cast_shadow(goblin), (at.x, feet.lerp(goal, share).y))
    canvas.sprite(goblin, at - (0, arc * 0.7 * hump(share)))
