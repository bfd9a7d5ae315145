"""Mud and ramps as SVG shapes, in hundredths of an inch, to be painted into the track."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect, Vector2

from game.rules.snotling_500.terrain import RAMP_LENGTH
from game.rules.snotling_500.track import Track
from game.stage.icons import svg_colour
from game.stage.theme import INK

MUD, TIMBER = (102, 68, 38), (206, 150, 84)
_INK = svg_colour(INK)


def pieces(track: Track, rng: Random) -> Iterator[tuple[FRect, str]]:
    """Each with a box that holds it."""
    for centre, radius in track.mud:
        at, size = Vector2(centre) / 10, radius / 10
        yield FRect(0, 0, 2 * size + 160, 2 * size + 160).move_to(center=at), mud(at, size, rng)
    for lip, width in track.ramps:
        at = Vector2(lip) / 10
        box = FRect(0, 0, RAMP_LENGTH / 10, width / 10).move_to(midright=at)
        yield box.inflate(200, 140), ramp(at, width / 10, rng)


def mud(at: Vector2, radius: float, rng: Random) -> str:
    """Its edge wanders only a little from the true circle, which decides things."""
    shapes = [
        f'<path d="{_blob(at, radius + 30, 34, rng)}" fill="{svg_colour(MUD, 0.1)}" opacity=".4"/>',
        f'<path d="{_blob(at, radius, 22, rng)}" fill="{svg_colour(MUD)}" stroke="{svg_colour(MUD, -0.45)}"'
        ' stroke-width="7"/>',
        *_puddle(at, radius * 0.74, rng),
    ]
    for _ in range(round(radius / 16)):
        x, y = at + Vector2(radius + rng.uniform(24, 62), 0).rotate(rng.uniform(0, 360))
        shapes.append(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{rng.uniform(4, 12):.0f}" fill="{svg_colour(MUD)}"/>'
        )
    for number in range(round(radius / 24)):
        x, y = at + Vector2(radius * 0.78 * math.sqrt(rng.random()), 0).rotate(137 * number)
        size = rng.uniform(10, 20)
        if number % 2:
            shapes.append(
                f'<path d="M{x - 30:.0f} {y:.0f}q30-16 60 0" fill="none" stroke="#d8b88c" stroke-width="6"'
                ' stroke-linecap="round" opacity=".4"/>'
            )
        else:
            shapes.append(
                f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size:.0f}" fill="{svg_colour(MUD, 0.12)}"'
                f' stroke="{svg_colour(MUD, -0.5)}" stroke-width="4"/><circle cx="{x - size / 3:.0f}"'
                f' cy="{y - size / 3:.0f}" r="{size / 4:.0f}" fill="#f0dcb8" opacity=".7"/>'
            )
    return "".join(shapes)


def _puddle(at: Vector2, radius: float, rng: Random) -> Iterator[str]:
    """Sunk in the mud, with a lit bank, a shaded bank, and ripples."""
    edge = _blob(at, radius, radius * 0.16, rng)
    for shift, paint in ((9, svg_colour(MUD, 0.3)), (-7, svg_colour(MUD, -0.55))):
        yield f'<path d="{edge}" transform="translate({shift} {shift})" fill="{paint}"/>'
    yield f'<path d="{edge}" fill="#4e3a26"/>'
    for x, y, size in ((-0.3, -0.22, 0.36), (0.32, 0.3, 0.26)):
        for ripple in (size * radius, size * radius * 0.5):
            yield (
                f'<circle cx="{at.x + x * radius:.0f}" cy="{at.y + y * radius:.0f}" r="{ripple:.0f}"'
                f' fill="none" stroke="#e8d0a0" stroke-width="5" stroke-dasharray="{2.3 * ripple:.0f} 22"'
                ' stroke-linecap="round" opacity=".5"/>'
            )


def ramp(lip: Vector2, width: float, rng: Random) -> str:
    """Planks that grow lighter and wider as they rise to the lip, and a long shadow beyond it."""
    length, planks = RAMP_LENGTH / 10, 6

    def corner(rise: float, side: int) -> str:
        return f"{lip.x - length * (1 - rise):.0f} {lip.y + side * (width / 2 - 16 * (1 - rise)):.0f}"

    shapes = [f'<path d="M{corner(0, 1)}L{corner(1, -1)}l62 34v{width:.0f}Z" fill="#100c10" opacity=".34"/>']
    for plank in range(planks):
        low, high = plank / planks, (plank + 1) / planks
        shapes.append(
            f'<path d="M{corner(low, -1)}L{corner(high, -1)}L{corner(high, 1)}L{corner(low, 1)}Z"'
            f' fill="{svg_colour(TIMBER, 0.5 * low - 0.34 + rng.uniform(-0.04, 0.04))}" stroke="{_INK}"'
            ' stroke-width="4"/>'
        )
    for back in (0.8, 0.46):
        x, half = lip.x - length * back, min(width * 0.3, 95)
        shapes.append(
            f'<path d="M{x:.0f} {lip.y - half:.0f}h42l52 {half:.0f}l-52 {half:.0f}h-42l52 {-half:.0f}Z"'
            f' fill="#ffd84a" stroke="{_INK}" stroke-width="5" stroke-linejoin="round"/>'
        )
    for side in (-1, 1):
        rail = f'd="M{corner(0, side)}L{corner(1, side)}" stroke-linecap="round"'
        shapes.append(f'<path {rail} stroke="{_INK}" stroke-width="24"/>')
        shapes.append(f'<path {rail} stroke="#8a5a30" stroke-width="14"/>')
    stripes = 2 * round(width / 80) + 1
    for stripe in range(stripes):
        shapes.append(
            f'<rect x="{lip.x - 22:.0f}" y="{lip.y + width * (stripe / stripes - 0.5):.0f}" width="26"'
            f' height="{width / stripes:.0f}" fill="{"#f6eed6" if stripe % 2 else "#c83a2c"}" stroke="{_INK}"'
            ' stroke-width="4"/>'
        )
    return "".join(shapes)


def _blob(at: Vector2, radius: float, wander: float, rng: Random) -> str:
    count = 18
    rim = [
        at + Vector2(radius * 1.025 + rng.uniform(-wander, wander), 0).rotate(360 * n / count)
        for n in range(count)
    ]
    middles = [rim[n].lerp(rim[(n + 1) % count], 0.5) for n in range(count)]
    curves = "".join(f"Q{a.x:.0f} {a.y:.0f} {b.x:.0f} {b.y:.0f}" for a, b in zip(rim, middles, strict=True))
    return f"M{middles[-1].x:.0f} {middles[-1].y:.0f}{curves}Z"
