"""SVG for plain shapes, and ways to place them round a circle. Angles are in degrees."""

import math
from random import Random

from game.stage.icons import Point, svg_outline


def polar(distance: float, turn: float, centre: Point = (0, 0)) -> Point:
    angle = math.radians(turn)
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def anywhere(rng: Random, reach: float) -> Point:
    return polar(reach * math.sqrt(rng.random()), rng.uniform(0, 360))


def round_about(rng: Random, count: int, jitter: float = 0.3) -> list[float]:
    """`count` bearings, unevenly spread round the circle."""
    start = rng.uniform(0, 360)
    return [start + (step + rng.uniform(-jitter, jitter)) * 360 / count for step in range(count)]


def ragged(rng: Random, count: int, low: float, high: float, centre: Point = (0, 0)) -> str:
    return svg_outline(polar(rng.uniform(low, high), turn, centre) for turn in round_about(rng, count))


def disc(radius: float, fill: str, centre: Point = (0, 0), opacity: float = 1) -> str:
    x, y = centre
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{fill}" opacity="{opacity}"/>'


def filled(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" opacity="{opacity}"/>'


def stroked(path: str, stroke: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{stroke}" stroke-width="{width:.2f}" opacity="{opacity}"/>'


def arc(radius: float, start: float, end: float) -> str:
    (x1, y1), (x2, y2) = polar(radius, start), polar(radius, end)
    return f"M{x1:.2f} {y1:.2f}A{radius} {radius} 0 0 1 {x2:.2f} {y2:.2f}"


def placed(shapes: str, centre: Point, turn: float, scale: float) -> str:
    x, y = centre
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.3f})">{shapes}</g>'
