"""Small marks on a forecast. Each meaning has a shape of its own, as well as a colour."""

import math
from collections.abc import Collection, Sequence
from itertools import product

from pygame import FRect, Surface, Vector2

from game.stage.canvas import Canvas, Style
from game.stage.clearance import first_clear
from game.stage.icons import draw_svg, svg_colour
from game.stage.keeping import kept
from game.stage.theme import BAD, CREAM, GOLD, GOOD, INK, Colour

DOTS: Colour = (104, 66, 36)
"""Of where a double would go."""
BAR_CLEARANCE = 1.3
"""Inches. A territory that begins nearer than this gets no bar, which would lie across the wagon."""
SPOT_RADIUS = 10
_RETREATS = sorted(
    product((0, 40, -40, 80, -80, 110, -110), range(-120, 120, 8)),
    key=lambda step: abs(step[0]) + max(step[1], -2 * step[1]),
)
"""Where a sign may go from its own place, across and away, the best first."""
_CROSS = "M-9-5L-5-9L0-4L5-9L9-5L4 0L9 5L5 9L0 4L-5 9L-9 5L-4 0Z"
_DIAMOND = "M0-10L9 0L0 10L-9 0Z"
_DOT = "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z"


def draw_mark(canvas: Canvas, at: Vector2, size: float, colour: Colour) -> None:
    """A cross for a crash, a diamond for a ram, and otherwise a dot."""
    canvas.stamp(_mark(canvas.pixels(size), colour), at)


def draw_spot(canvas: Canvas, at: Vector2, roll: int) -> None:
    """Where that roll would end."""
    canvas.disc(at, SPOT_RADIUS + 1.5, INK)
    canvas.disc(at, SPOT_RADIUS, CREAM)
    canvas.text(str(roll), FRect(0, 0, 22, 20).move_to(center=at), Style("bold", 14), INK, "centre")


def draw_tag(canvas: Canvas, tag: FRect, words: str, colour: Colour = DOTS, ink: Colour = CREAM) -> None:
    canvas.frame(tag, colour, 0, 8)
    canvas.text(words, tag, Style("bold", 13), ink, "centre")


def backed_off(sign: FRect, away: int, taken: Sequence[FRect], within: FRect) -> FRect:
    """It backs `away`, up or down the screen, or else aside, until it is clear of what is `taken`."""
    places = (sign.move(across, away * along).clamp(within) for across, along in _RETREATS)
    return first_clear(places, taken, (8, 8)) or sign.clamp(within)


def draw_territory_bar(canvas: Canvas, at: Vector2, heading: int, ahead: float = math.inf) -> None:
    """Across the driver's line, where a known dog's territory begins, so many inches `ahead` of him."""
    if ahead <= BAR_CLEARANCE:
        return
    across = Vector2(0, 30).rotate(heading)
    canvas.line(at - across, at + across, INK, 8)
    canvas.line(at - across, at + across, GOLD, 4)


def draw_signboard(canvas: Canvas, sign: FRect, colour: Colour) -> None:
    canvas.frame(sign.inflate(4, 4), INK, 0, 9)
    canvas.frame(sign, colour, 0, 7)


def span(rolls: Collection[int]) -> str:
    """
    >>> span([7]), span([7, 8, 9])
    ('7', '7–9')
    """
    return f"{min(rolls)}–{max(rolls)}" if len(rolls) > 1 else str(min(rolls))


@kept(maxsize=16)
def _mark(size: int, colour: Colour) -> Surface:
    outline = {BAD: _CROSS, GOOD: _DIAMOND}.get(colour, _DOT)
    shapes = (
        f'<path d="{outline}" fill="{svg_colour(colour)}" stroke="{svg_colour(INK)}" stroke-width="2.6"/>'
    )
    return draw_svg(shapes, (size, size), (size / 2, size / 2), size / 24)
