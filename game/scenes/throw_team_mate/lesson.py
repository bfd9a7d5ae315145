"""The how-to-play screen."""

from functools import partial
from itertools import product

from pygame import FRect, Vector2

from game.scenes import posters
from game.scenes.posters import Note
from game.scenes.throw_team_mate.cast import draw_lineman
from game.scenes.throw_team_mate.marks import AMBER, DANGER, draw_pill, heat_colour, tile
from game.scenes.throw_team_mate.tableau import draw_throw
from game.stage.canvas import Canvas
from game.stage.theme import GOLD, LIVERIES
from game.stage.timeline import hump

_RED = LIVERIES[0].colour
_AIM = "One turn left, and too far to run. Throw your smallest player at the end zone."
_STEPS = (
    ("1. Load up", "Each player acts once. Get the ball to a little one: pick it up, or hand it to him."),
    ("2. Throw him", "Stand your big one beside him and pick a square. He may be fumbled. Or eaten."),
    ("3. Come down", "He scatters three squares, then rolls to land. Anyone under him is flattened."),
    ("4. Run it in", "If he has not acted yet, he runs. Only a player who has flown may score."),
)
_NOTES = (
    Note(
        "boot",
        "Red squares",
        "Defenders' tackle zones. Leaving one takes a dodge; other rolls there are harder.",
    ),
    Note(
        "reroll",
        "The re-roll",
        "A bad roll can end the drive. Click the die to spend a team re-roll, one a drive.",
    ),
    Note(
        "ball",
        "Points",
        "Touchdown 7, a flight ending upright 1, a flattened defender 1. A rival sets the defence.",
    ),
    Note(
        "puzzle",
        "Puzzles",
        "Draft the whole plan, then commit. Stars are for its chance, whatever the dice do.",
    ),
)
_KEYS = (
    "Click, or arrows and Enter · Tab next player · T throw · G hand off · U undo · E end · "
    "Z whole pitch · H heckle · Esc pause"
)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    posters.draw_steps(canvas, room, _AIM, _STEPS, partial(_illustrate, canvas, clock))
    posters.draw_notes(canvas, room, 'A label such as "3+" is the roll that one die needs', _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    match step:
        case 0:
            canvas.figure("goblin-player", "idle", clock / 2.6, ground - (66, 0), 96, _RED)
            canvas.figure("goblin-player", "cheer", clock / 0.6, ground + (66, 0), 96, _RED, True)
            share = min(1, clock % 2 / 0.8)
            canvas.figure("pitch-ball", "idle", 0, ground + (72 * share - 36, -40 - 50 * hump(share)), 26)
            draw_pill(canvas, "Catch 3+", ground - (0, 128), AMBER)
        case 1:
            draw_throw(canvas, ground - (50, 0), ground + (88, 0), (110, 56), 60, clock)
        case 2:
            for x, y in product(range(-3, 4), range(-2, 2)):
                heat = max(0, 1 - Vector2(x, y).length() / 4)
                square = tile(canvas.pixels(33), heat_colour(heat), round(0.2 + 0.7 * heat, 2))
                canvas.stamp(square, ground + (33 * x, 33 * y - 42))
            hop, share = divmod(min(clock / 0.5 % 5, 2.999), 1)
            stops = [Vector2(33 * x, 33 * y - 36) for x, y in ((0, 0), (1, 1), (2, 0), (1, 0))]
            at = stops[int(hop)].lerp(stops[int(hop) + 1], share) - (0, 26 * hump(share))
            canvas.figure("goblin-player", "cheer", clock / 0.6, ground + at, 70, _RED)
        case _:
            for x in (-2, -1, 0):
                canvas.stamp(tile(canvas.pixels(40), DANGER, 0.3, True), ground + (40 * x - 16, -8))
            canvas.line(ground + (-20, 4), ground + (112, 4), GOLD, 4, head=14)
            draw_lineman(canvas, 1, "tackle", clock / 1.2, ground - (66, 6), 108)
            canvas.figure("goblin-player", "run", clock / 0.35, ground + (58, -6), 88, _RED)
