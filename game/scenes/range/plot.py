"""The guessing error over time, chalked on a slate beside the AI's."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from game.match.eye import ROUND, Day, Eye, Guess, ai_misses, running_average
from game.scenes.range.words import is_spot_on
from game.stage.canvas import BODY, SMALL, Canvas
from game.stage.theme import CREAM, FADED_CREAM, GOLD, GOOD, INK, Colour

LONG: Colour = (255, 150, 110)
SHORT: Colour = (120, 196, 250)
_SLATE: Colour = (40, 44, 46)
_GRID: Colour = (66, 72, 74)
_RIVAL: Colour = (176, 168, 200)
_CEILINGS = (0.2, 0.3, 0.4, 0.5)
_DATE_WIDTH = 58


class Axes:
    def __init__(self, box: FRect, count: int, worst: float) -> None:
        self.box = FRect(box.x + 56, box.y + 48, box.w - 56 - 124, box.h - 48 - 36)
        self.pitch = self.box.w / max(count, ROUND)
        self.ceiling = next((each for each in _CEILINGS if worst <= each), _CEILINGS[-1])

    def at(self, number: float, miss: float) -> Vector2:
        """A miss that is off the scale sits on its top line."""
        share = min(miss / self.ceiling, 1)
        return Vector2(self.box.x + (number + 0.5) * self.pitch, self.box.bottom - share * self.box.h)


def draw_mark(canvas: Canvas, at: Point, guess: Guess, size: float) -> None:
    """It points up for long and down for short, and is round for spot on."""
    if is_spot_on(guess):
        canvas.disc(at, size * 0.85, GOOD)
        return
    x, y = at[0], at[1]
    tip, colour = (-size, LONG) if guess.error > 0 else (size, SHORT)
    canvas.polygon([(x, y + tip), (x - size, y - tip * 0.7), (x + size, y - tip * 0.7)], colour)


def draw_guesses(canvas: Canvas, box: FRect, eye: Eye) -> None:
    guesses = eye.recent()
    axes = _draw_slate(canvas, box, [abs(guess.error) for guess in guesses])
    _draw_dates(canvas, axes, eye.dates(), are_divided=True)
    for number, guess in enumerate(guesses):
        draw_mark(canvas, axes.at(number, abs(guess.error)), guess, min(7, max(3.5, axes.pitch * 0.55)))
    _draw_trend(canvas, axes, running_average(guesses))
    at = Vector2(axes.box.x + 8, box.y + 22)
    for label, guess in (("Long", Guess(2000, 1000)), ("Short", Guess(1000, 2000)), ("Spot on", Guess(1, 1))):
        draw_mark(canvas, at, guess, 6)
        at.x = canvas.text(label, FRect(at.x + 12, at.y - 10, 80, 20), SMALL).right + 26
    _draw_key(canvas, at, f"Average of the last {ROUND}")


def draw_days(canvas: Canvas, box: FRect, days: Sequence[Day]) -> None:
    misses = [day.average_miss for day in days]
    axes = _draw_slate(canvas, box, misses)
    _draw_dates(canvas, axes, [day.date for day in days], are_divided=False)
    _draw_trend(canvas, axes, misses)
    for number, miss in enumerate(misses):
        canvas.disc(axes.at(number, miss), min(6, max(2, axes.pitch * 0.3)), GOLD)
    _draw_key(canvas, Vector2(axes.box.x + 8, box.y + 22), "Average miss on each day that you practised")


def _draw_slate(canvas: Canvas, box: FRect, misses: Sequence[float]) -> Axes:
    # A few wild ones must not flatten all the rest.
    axes = Axes(box, len(misses), sorted(misses)[len(misses) * 19 // 20] if misses else 0)
    canvas.frame(box.inflate(6, 6), INK, 0, 10)
    canvas.frame(box, _SLATE, 0, 8)
    top = round(axes.ceiling * 100)
    for percent in range(0, top + 1, 5 if top <= 30 else 10):
        y = axes.at(0, percent / 100).y
        canvas.frame(FRect(axes.box.x, y - 0.5, axes.box.w, 1.5), _GRID if percent else FADED_CREAM, 0, 0)
        label = f"{percent}%" + "+" * (percent == top and max(misses, default=0) > axes.ceiling)
        canvas.text(label, FRect(box.x + 4, y - 10, 44, 20), SMALL, FADED_CREAM, "right")
    for skill, miss in ai_misses().items():
        y = axes.at(0, miss).y
        for x in range(round(axes.box.x), round(axes.box.right) - 6, 14):
            canvas.frame(FRect(x, y - 1, 7, 2), _RIVAL, 0, 0)
        canvas.text(
            f"{skill.title()} AI {miss:.1%}", FRect(axes.box.right + 8, y - 10, 112, 20), SMALL, _RIVAL
        )
    if not misses:
        note = FRect(axes.box.x, axes.at(0, 0.125).y - 14, axes.box.w, 28)
        canvas.text("Every guess is chalked up here. Lower is better.", note, BODY, CREAM, "centre")
    return axes


def _draw_dates(canvas: Canvas, axes: Axes, dates: Sequence[date], are_divided: bool) -> None:
    """Each where its day starts, if there is room. The latest has the first claim."""
    starts = [number for number, day in enumerate(dates) if not number or day != dates[number - 1]]
    free_to = axes.box.right + _DATE_WIDTH
    for number in reversed(starts):
        x, day = axes.at(number - 0.5 * are_divided, 0).x, dates[number]
        if are_divided:
            canvas.frame(FRect(x, axes.box.y, 1.5, axes.box.h + 6), _GRID, 0, 0)
        label = FRect(x - _DATE_WIDTH / 2, axes.box.bottom + 9, _DATE_WIDTH, 20)
        if label.right <= free_to:
            canvas.text(f"{day.day} {day:%b}", label, SMALL, FADED_CREAM, "centre")
            free_to = label.x


def _draw_trend(canvas: Canvas, axes: Axes, misses: Sequence[float]) -> None:
    """In one colour with no dark edge, which would show at every joint."""
    for start, end in pairwise(axes.at(number, miss) for number, miss in enumerate(misses)):
        side = (end - start).normalize().rotate(90) * 1.3
        canvas.polygon([start - side, end - side, end + side, start + side], GOLD)


def _draw_key(canvas: Canvas, at: Vector2, label: str) -> None:
    canvas.frame(FRect(at.x - 6, at.y - 2, 24, 4), GOLD, 0, 2)
    canvas.text(label, FRect(at.x + 26, at.y - 10, 360, 20), SMALL)
