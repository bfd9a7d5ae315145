"""The scene behind the title: a Hound lobs ball after ball past a TAG, which never hits anybody."""

from pygame import FRect, Vector2

from game.rules.dog_bowl.yard import Block, Yard
from game.scenes.dog_bowl.scrapyard import FENCE, paint_scrapyard
from game.scenes.posters import draw_ground_about
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import CREAM, GOLD, LIVERIES, Colour
from game.stage.timeline import hump

CORNER, UNITS_AN_INCH = Vector2(-690, 240), 44
ROUND_SECONDS, WIND_UP, RELEASE, LANDING = 4.4, 1.0, 1.35, 2.6

_SIGNS = ("FETCH OR DIE",)
"""The menu or the window's edge would slice the others."""
_RED, _BLUE = (livery.colour for livery in LIVERIES[:2])
_YARD = Yard(
    "Title",
    "",
    blocks=(Block("wall", 39_500, 2200, 46_000, 3200), Block("crate", 33_500, 9000, 36_500, 10_500)),
)


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    origin, moment = Vector2(stage.topleft), clock % ROUND_SECONDS
    is_in = moment > LANDING
    draw_ground_about(
        canvas,
        origin + CORNER,
        CORNER,
        lambda size, origin, unit: paint_scrapyard(_YARD, size, origin, UNITS_AN_INCH * unit, _SIGNS),
    )
    for place in range(8):
        is_red = place < 5
        pose = ("cheer" if is_red else "jeer") if is_in else "idle"
        at = origin + (545 + 98 * place, CORNER.y - (FENCE + 0.1) * UNITS_AN_INCH)
        colour = _RED if is_red else _BLUE
        canvas.figure(f"yard-fan-{place % 3 + 1}", pose, clock / 0.7 + place / 4, at, 140, colour, not is_red)
    bowl = origin + (1135, 600)
    draw_bowl(canvas, bowl, 215, _BLUE)
    pose = "sulk" if is_in else "shoot" if moment > WIND_UP else "idle"
    phase = moment / 0.3 % 1 if pose == "shoot" else clock / 2.6
    canvas.figure("tag", pose, phase, origin + (1092, 490), 280, _BLUE, flip=True)
    canvas.figure("berserker", "cheer" if is_in else "run", clock / 0.5, origin + (590, 405), 160, _RED)
    canvas.figure("trooper", "down", 0.99, origin + (900, 570), 160, _BLUE, flip=True)
    draw_lob(canvas, "hound", origin + (680, 680), bowl, 285, clock)


def draw_bowl(canvas: Canvas, at: Vector2, width: float, colour: Colour) -> None:
    canvas.sprite(figures.sprite("goal-bowl", height=width * canvas.unit, colour=colour), at)


def draw_ball(canvas: Canvas, at: Vector2, size: float, turn: float = 0) -> None:
    canvas.sprite(figures.sprite("bowl-ball", height=size * canvas.unit, turn=turn), at)


def draw_lob(canvas: Canvas, figure: str, feet: Vector2, goal: Vector2, height: float, clock: float) -> None:
    """Over and over: he winds up, throws, and it drops in and bounces."""
    moment, size = clock % ROUND_SECONDS, 0.2 * height
    pose, phase = "cheer" if moment > LANDING else "idle", moment / (0.6 if moment > LANDING else 2.6)
    if 0 < (swing := (moment - WIND_UP) / (2 * (RELEASE - WIND_UP))) < 1:
        pose, phase = "throw", swing
    thrower = canvas.figure(figure, pose, phase, feet, height, _RED)
    if moment < RELEASE:
        draw_ball(canvas, feet + Vector2(thrower.points["hand"]) / canvas.unit, size)
    elif moment < LANDING:
        share = (moment - RELEASE) / (LANDING - RELEASE)
        start = feet + Vector2(0.25, -0.8) * height
        for lag in range(6, -1, -1):
            then = max(0, share - 0.035 * lag)
            at = start.lerp(goal, then) - (0, 0.45 * abs(goal.x - feet.x) * hump(then))
            if lag:
                canvas.disc(at, size * (0.2 - 0.025 * lag), CREAM)
        draw_ball(canvas, at, size, -540 * share)
    else:
        bounce = min(1, (moment - LANDING) / 0.45)
        draw_ball(canvas, goal - (0, size * hump(bounce)), size)
        for star in range(5 * (bounce < 1)):
            canvas.icon("star", goal + Vector2(2.4 * size * bounce, 0).rotate(72 * star), 0.6 * size, GOLD)
