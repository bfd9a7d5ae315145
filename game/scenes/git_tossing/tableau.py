"""The scene behind the title: an Ogre who never runs out of gits."""

from pygame import FRect, Vector2

from game.stage import figures, terrain
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES

LOOP_SECONDS = 7
OGRE, GIT = 320, 140
"""Heights."""

_RED, _BLUE, _YELLOW, _PURPLE = (livery.colour for livery in LIVERIES[:4])
_ONLOOKERS = (
    ("tent", (1130, 250), 215, _BLUE, False),
    ("banner", (745, 205), 190, _YELLOW, False),
    ("fan-2", (965, 275), 150, _PURPLE, True),
    ("cook-pot", (1040, 315), 115, None, False),
    ("fan-1", (600, 290), 135, _BLUE, False),
    ("fan-3", (1195, 375), 150, _YELLOW, True),
    ("barrel", (580, 640), 95, None, False),
)


def draw_tableau(canvas: Canvas, stage: FRect, clock: float) -> None:
    origin, moment = Vector2(stage.topleft), clock % LOOP_SECONDS
    spinning, flown = moment - 3.6, moment - 4.5
    for number, (name, at, height, colour, flip) in enumerate(_ONLOOKERS):
        cheers = name.startswith("fan") and 0 < flown < 2
        phase = clock / (2.6 if name.startswith("fan") and not cheers else 0.8) + number / 3
        canvas.figure(name, "cheer" if cheers else "idle", phase, origin + at, height, colour, flip)

    feet = origin + (790, 600)
    canvas.stamp(terrain.throwing_plate(canvas.pixels(92)), feet)
    pose, phase, flip = "hold", clock / 1.6, False
    if flown > 0:
        pose, phase = ("release", flown / 0.6) if flown < 0.8 else ("laugh", flown / 0.6)
    elif spinning > 0:
        pose, phase, flip = "spin", spinning * 2, int(spinning * 8) % 2 == 1
    ogre = figures.sprite("ogre-1", pose, phase, height=OGRE * canvas.unit, colour=_RED, flip=flip)
    canvas.sprite(figures.cast_shadow(ogre), feet)
    git_height = GIT * canvas.unit
    if flown <= 0:
        turn = (-75 if flip else 75) if spinning > 0 else 0
        git = figures.sprite("gnoblar", "dangle", clock / 0.8, height=git_height, colour=_RED, turn=turn)
        canvas.sprite(git, feet + Vector2(ogre.points["hand"]) / canvas.unit)
    canvas.sprite(ogre, feet)
    if 0 < flown < 1.5:
        git = figures.sprite("gnoblar", "fly", flown / 0.5, height=git_height, colour=_RED, turn=-400 * flown)
        canvas.sprite(git, feet + (230 + 800 * flown, -270 - 620 * flown + 260 * flown**2))

    for number, (name, at, colour) in enumerate(
        (("gnoblar", (956, 675), _BLUE), ("dwarf", (1205, 612), _PURPLE))
    ):
        canvas.stamp(terrain.base(LIVERIES[1 + 2 * number], canvas.pixels(34)), origin + at)
        canvas.figure(name, "idle", clock / 2 + number / 2, origin + at, GIT, colour, flip=True)
