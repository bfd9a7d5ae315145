"""The luck report's pictures: a seat against fair dice, the faces thrown, and luck as the match went."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.match.luck import Luck, Run
from game.match.spread import spread_of
from game.scenes.luck_report.words import signed
from game.stage.canvas import SMALL, Canvas, Style
from game.stage.dice_faces import die
from game.stage.icons import draw_svg, mix, svg_colour
from game.stage.keeping import kept
from game.stage.theme import CREAM, FADED_CREAM, FADED_INK, HIDE, INK, LIVERIES, WOOD, Colour

TICK = Style("bold", 13)
BAND = mix(HIDE, FADED_INK, 0.24)
MOST_BARS, MOST_POINTS = 27, 120

Stroke = tuple[tuple[tuple[float, float], ...], Colour, float]
"""Points, a colour and a width."""


def draw_spread(canvas: Canvas, room: FRect, run: Run, colour: Colour) -> None:
    """All that fair dice might have scored, with a pin in what these did and the tail beyond it lit."""
    spread, usual = run.spread, run.spread.middle(0.998)
    low, high = min(usual[0], run.score), max(usual[-1], run.score)
    step = (high - low) // MOST_BARS + 1
    starts = range(low, high + 1, step)
    heights = [spread.at_least(start) - spread.at_least(start + step) for start in starts]
    width, pinned = min(room.w / len(starts), 14), (run.score - low) // step
    left, tallest = room.centerx - width * len(starts) / 2, max(heights)
    for place, share in enumerate(heights):
        height = max(1.5, (room.h - 4) * share / tallest)
        is_lit = place >= pinned if run.surplus >= 0 else place <= pinned
        bar = FRect(left + place * width, room.bottom - height, max(width - 1, 2), height)
        canvas.frame(bar, colour if is_lit else mix(WOOD, FADED_CREAM, 0.35), 0, 1)
    x = left + (pinned + 0.5) * width - 0.5
    canvas.line(Vector2(x, room.bottom), Vector2(x, room.y + 4), CREAM, 1.2)
    canvas.disc((x, room.y + 3), 4.5, INK)
    canvas.disc((x, room.y + 3), 3.2, CREAM)


def draw_faces(canvas: Canvas, room: FRect, counts: Sequence[int], colour: Colour) -> None:
    """A bar for each face, on a line at the even share and the band where a fair face mostly lands."""
    sides, thrown = len(counts), sum(counts)
    usual = _usual(sides, thrown)
    plot = FRect(room.x, room.y + 16, room.w, room.h - 16 - (26 if sides == 6 else 17))
    scale, pitch = plot.h / max(*counts, usual[-1], 1), plot.w / sides
    band = FRect(plot.x, plot.bottom - usual[-1] * scale, plot.w, (usual[-1] - usual[0]) * scale)
    canvas.frame(band, BAND, 0, 3)
    even = plot.bottom - thrown / sides * scale
    for place, count in enumerate(counts):
        x = plot.x + (place + 0.5) * pitch
        bar = FRect(x - pitch * 0.3, plot.bottom - count * scale, pitch * 0.6, count * scale)
        if bar.h >= 1:
            canvas.frame(bar.inflate(3, 3), INK, 0, 3)
            canvas.frame(bar, colour, 0, 2)
        if len(str(max(counts))) * 8 <= pitch:
            above = min(bar.y, even) if bar.y < even + 20 else bar.y  # clear of the dashes
            canvas.text(str(count), FRect(x - pitch, above - 18, 2 * pitch, 17), TICK, INK, "centre")
        if sides == 6:
            canvas.stamp(die(place + 1, canvas.pixels(22)), (x, plot.bottom + 15))
        elif place == 0 or place % 5 == 4:
            canvas.text(str(place + 1), FRect(x - 14, plot.bottom + 2, 28, 17), TICK, INK, "centre")
    _dashes(canvas, plot, even)


@lru_cache(maxsize=32)
def _usual(sides: int, thrown: int) -> range:
    return spread_of([((1 - 1 / sides, 1 / sides), thrown)]).middle(0.95)


def sample_courses(luck: Luck) -> list[list[float]]:
    """Each seat's luck so far, at evenly spaced rolls from before the first to after the last."""
    rolls = np.linspace(0, luck.rolls, min(luck.rolls, MOST_POINTS) + 1)
    courses = [np.array([(0, 0), *seat.course]) for seat in luck.seats]
    return [course[np.searchsorted(course[:, 0], rolls, "right") - 1, 1].tolist() for course in courses]


def draw_courses(canvas: Canvas, room: FRect, courses: Sequence[Sequence[float]], picked: int | None) -> None:
    top, bottom = max(1, *map(max, courses)), min(-1, *map(min, courses))
    plot = FRect(room.x + 40, room.y + 10, room.w - 76, room.h - 20)

    def height(value: float) -> float:
        return plot.y + plot.h * (top - value) / (top - bottom)

    canvas.frame(FRect(plot.x, height(0), plot.w, plot.bottom - height(0)), BAND, 0, 3)
    _dashes(canvas, plot, height(0))
    for value in (top, 0, bottom):
        if not value or abs(height(value) - height(0)) > 14:
            label = signed(round(value, 0 if abs(value) >= 10 else 1)) if value else "par"
            canvas.text(label, FRect(room.x - 10, height(value) - 9, 46, 18), TICK, FADED_INK, "right")
    seats = sorted(range(len(courses)), key=lambda seat: -courses[seat][-1])
    ends = _spaced([height(courses[seat][-1]) for seat in seats], 20, plot.bottom)
    strokes: list[Stroke] = []
    for seat, end in sorted(zip(seats, ends, strict=True), key=lambda each: each[0] == picked):
        pitch, colour = plot.w / (len(courses[seat]) - 1), LIVERIES[seat].colour
        places = [(plot.x + at * pitch, height(value)) for at, value in enumerate(courses[seat])]
        points = tuple((x - room.x, y - room.y) for x, y in [*places, (plot.right + 24, end)])
        if picked in (None, seat):
            strokes += [(points, INK, 5), (points, colour, 2.8)]
        else:
            strokes.append((points, mix(colour, HIDE, 0.4), 2))
    canvas.stamp(_drawn(tuple(strokes), room.size, canvas.unit), room.center)
    for seat, end in zip(seats, ends, strict=True):
        canvas.badge(LIVERIES[seat], (plot.right + 24, end), 22)


def draw_nothing(canvas: Canvas, room: FRect, text: str) -> None:
    canvas.text(text, room, SMALL, FADED_INK, "centre")


def _spaced(heights: Sequence[float], gap: float, floor: float) -> list[float]:
    """The heights, which are in order, moved apart so that no emblem hides another."""
    spaced: list[float] = []
    for place, height in enumerate(heights):
        lowest = floor - gap * (len(heights) - 1 - place)
        spaced.append(min(max(height, spaced[-1] + gap) if spaced else height, lowest))
    return spaced


@kept(maxsize=4)
def _drawn(strokes: tuple[Stroke, ...], size: tuple[float, float], unit: float) -> pygame.Surface:
    """As one picture, for smooth joints and because they are hundreds of lines."""
    lines = "".join(
        f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" fill="none"'
        f' stroke="{svg_colour(colour)}" stroke-width="{width}" stroke-linejoin="round"/>'
        for points, colour, width in strokes
    )
    return draw_svg(lines, (round(size[0] * unit), round(size[1] * unit)), (0, 0), unit)


def _dashes(canvas: Canvas, plot: FRect, y: float) -> None:
    for x in range(round(plot.x), round(plot.right) - 5, 10):
        canvas.frame(FRect(x, y - 1, 6, 2), INK, 0, 1)
