"""The how-to-play screen."""

from functools import partial

from pygame import FRect, Vector2

from game.scenes import posters
from game.scenes.dog_bowl.d20 import Fate, draw_d20
from game.scenes.dog_bowl.tableau import draw_ball, draw_bowl, draw_lob
from game.scenes.posters import Note
from game.stage.canvas import Canvas, Style
from game.stage.theme import BLOOD, GOLD, INK, LIVERIES

_RED, _BLUE = (livery.colour for livery in LIVERIES[:2])
_AIM = "Five balls, two bowls, and everybody is armed. Put more balls in their bowl than they put in yours."
_STEPS = (
    (
        "1. Give an order",
        "A model moves, then moves again, shoots, fights, throws or dodges. Run over a ball to take it.",
    ),
    (
        "2. They react",
        "Every enemy who sees the move may shoot or dodge, in your turn. Keep behind the walls.",
    ),
    ("3. Face off", "Roll your number or less, but higher than theirs: a success cancels every lower one."),
    (
        "4. Fill the bowl",
        "Run the ball in, or throw it. A throw must beat all the fire it draws, and may go wide.",
    ),
)
_NOTES = (
    Note("order", "Orders", "One for each model standing. Shared ones may all go to one hero."),
    Note(
        "cover",
        "Walls and crates",
        "Steel walls block sight. Touch a wooden crate for cover from shots across it.",
    ),
    Note(
        "bowl-ball",
        "One carrier a side",
        "Machines cannot carry. A fallen carrier drops it, perhaps into a bowl.",
    ),
    Note(
        "impetuous",
        "Free charges",
        "Hounds and Berserkers get a free order, but must charge the nearest enemy.",
    ),
)
_KEYS = (
    "Click, or arrows and Enter · Tab next · R run · S shoot · T throw · D dodge · E end turn · "
    "Z zoom · H heckle · Esc back"
)


def draw_how_to_play(canvas: Canvas, room: FRect, clock: float) -> None:
    posters.draw_steps(canvas, room, _AIM, _STEPS, partial(_illustrate, canvas, clock))
    heading = "All dice are d20s. Rolling your number exactly is a critical, which beats any plain success"
    posters.draw_notes(canvas, room, heading, _NOTES, _KEYS)


def _illustrate(canvas: Canvas, clock: float, step: int, ground: Vector2) -> None:
    match step:
        case 0:
            share = clock % 2.2 / 2.2
            feet = ground + (130 * share - 75, -4)
            canvas.line(ground + (-100, 4), ground + (112, 4), GOLD, 4, head=14)
            runner = canvas.figure("trooper", "run", clock / 0.35, feet, 112, _RED)
            hand = feet + Vector2(runner.points["hand"]) / canvas.unit
            draw_ball(canvas, hand if share > 0.5 else ground - (0, 12), 28)
        case 1:
            canvas.figure("hound", "run", clock / 0.35, ground - (70, 0), 112, _RED)
            canvas.figure("remote", "shoot", clock / 0.3, ground + (70, 0), 92, _BLUE, flip=True)
            shot = ground + (10 - 70 * (clock / 0.3 % 1), -62)
            canvas.line(shot + (18, 0), shot, GOLD, 4)
            canvas.icon("eye", ground + (70, -116), 36)
        case 2:
            _draw_face_off(canvas, clock, ground)
        case _:
            draw_bowl(canvas, ground + (70, -30), 84, _BLUE)
            draw_lob(canvas, "hound", ground - (70, 0), ground + (70, -30), 120, clock)


def _draw_face_off(canvas: Canvas, clock: float, ground: Vector2) -> None:
    moment = clock % 4
    lower = Fate.CANCELLED if moment > 1.2 else Fate.SUCCESS
    hands = (
        ("needs 14", ((12, Fate.SUCCESS), (5, lower), (17, Fate.FAILURE))),
        ("needs 11", ((9, lower),)),
    )
    for seat, (needs, dice) in enumerate(hands):
        row = ground + (-102, 62 * seat - 98)
        canvas.badge(LIVERIES[seat], row, 32)
        canvas.text(needs, FRect(row + (20, -12), (66, 24)), Style("bold", 15), BLOOD if seat else INK)
        for place, (face, fate) in enumerate(dice):
            draw_d20(canvas, face, row + (110 + 46 * place, 0), 38, fate, max(0, 1 - moment / 0.4))
