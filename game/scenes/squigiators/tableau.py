"""The scene behind the title: two squigs who will never settle it, and a Hopper passing through."""

from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.squigiators.pit import Pit
from game.scenes.posters import draw_ground_about
from game.scenes.squigiators.arena import Arena
from game.scenes.squigiators.cave import paint_cave
from game.scenes.squigiators.markers import shine
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES, Colour
from game.stage.timeline import hump

ARENA = Arena(Pit("Title", "", "round", 36 * INCH, ()))
MIDDLE, UNITS_AN_INCH = (900, 720), 27
BITE_SECONDS, ROUND_SECONDS = 0.7, 3.2
SQUIG = 200

_RED, _BLUE, _YELLOW = (livery.colour for livery in LIVERIES[:3])


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    middle = Vector2(stage.topleft) + MIDDLE
    draw_ground_about(
        canvas,
        middle,
        MIDDLE,
        lambda size, origin, unit: paint_cave(ARENA, size, origin, UNITS_AN_INCH * unit, 3),
    )
    moment = clock % ROUND_SECONDS
    for number, bearing in enumerate(range(228, 320, 7)):
        at, colour = middle + ARENA.stand(bearing) * UNITS_AN_INCH, LIVERIES[number % len(LIVERIES)].colour
        if number % 4 == 2:
            torch = canvas.figure("torch", "idle", clock / 0.6 + number / 3, at, 130)
            shine(canvas, at + Vector2(torch.points["flame"]) / canvas.unit, 120)
        else:
            pose = "cheer" if number % 2 == (moment > ROUND_SECONDS / 2) else "jeer"
            canvas.figure(
                f"cave-fan-{number % 3 + 1}", pose, clock / 0.7 + number / 5, at, 104, colour, bearing > 270
            )
    _draw_hopper(canvas, middle - (0, 310), clock)
    half_on = (moment + ROUND_SECONDS / 2) % ROUND_SECONDS
    brawlers = [(moment, "squig-1", -135, _RED), (half_on, "squig-2", 135, _BLUE)]
    for since, figure, across, colour in sorted(brawlers, reverse=True):
        _draw_brawler(canvas, figure, middle + (across, -90), colour, across > 0, since)


def _draw_brawler(canvas: Canvas, figure: str, at: Vector2, colour: Colour, flip: bool, since: float) -> None:
    """`since` is the time since he began his last bite."""
    bitten = since - ROUND_SECONDS / 2 - 0.6 * BITE_SECONDS
    pose, phase = "idle", since / ROUND_SECONDS
    if since < BITE_SECONDS:
        pose, phase = "bite", since / BITE_SECONDS
    elif 0 < bitten < BITE_SECONDS:
        pose, phase = "hurt", bitten / BITE_SECONDS
    canvas.figure(figure, pose, phase, at, SQUIG, colour, flip)


def _draw_hopper(canvas: Canvas, ground: Vector2, clock: float) -> None:
    bound, lap = clock / 0.6 % 1, clock / 6 % 2
    feet, flip = ground + (480 * (1 - abs(lap - 1)) - 220, 0), lap > 1
    squig = figures.sprite("squig-3", "hop", bound, height=115 * canvas.unit, colour=_YELLOW, flip=flip)
    rider = figures.sprite("hopper", "hop", bound, height=92 * canvas.unit, colour=_YELLOW, flip=flip)
    canvas.sprite(figures.cast_shadow(squig), feet)
    feet.y -= 50 * hump(bound)
    canvas.sprite(squig, feet)
    canvas.sprite(rider, feet + Vector2(squig.points["saddle"]) / canvas.unit)
