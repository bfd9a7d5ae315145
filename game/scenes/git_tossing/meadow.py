"""The roped field, and the trampled festival ground round it.

Players judge distances by eye, so nothing here is regular enough to serve as a ruler.
"""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from pygame import Vector2

from game.stage.ground import Palette, Turf, dusky
from game.stage.icons import Point, svg_colour, svg_file, svg_outline
from game.stage.keeping import kept
from game.stage.noise import Field, ramp
from game.stage.terrain import boulder
from game.stage.theme import CREAM, INK, LIVERIES

_INK = svg_colour(INK)
_LITTER = ("bone", "gnawed-bone", "skull", "ribs", "fishbone", "drumstick", "tankard", "boot", "plank")
_BUNTING = (*(livery.colour for livery in LIVERIES[:4]), CREAM)

# Lengths below are in hundredths of an inch.
_ROPE_OFFSET = 48  # outside the chalk, which it must not hide
_GATE = 170  # left unroped at each corner for the thrower
_STAKE_HEIGHT = 30


def paint_meadow(
    size: tuple[int, int], corners: Sequence[tuple[float, float]], inch: float, ground: str, seed: int
) -> pygame.Surface:
    """The field with `corners` (pixels, in order round it) and its surroundings. Opaque, and cached."""
    return _paint(size, tuple((x, y) for x, y in corners), inch, ground, seed)


@kept(maxsize=2)
def _paint(
    size: tuple[int, int], corners: tuple[Point, ...], inch: float, ground: str, seed: int
) -> pygame.Surface:
    centre = sum(map(Vector2, corners), Vector2()) / len(corners)
    turf = Turf(size, (centre.x, centre.y), inch, ground, seed)
    posts = [(Vector2(corner) - centre) / inch for corner in corners]
    sides = list(pairwise([*posts, posts[0]]))
    _lay_turf(turf, sides)
    rng = Random(seed)
    edges = [(start * 100, end * 100) for start, end in sides]
    pieces = [piece for edge in edges for piece in _chalk(*edge, rng)]
    pieces += [piece for edge in edges for piece in _fence(*edge, rng)]
    for start, end, shapes in pieces:
        _stamp(turf, start, end, shapes)
    return turf.surface


def _lay_turf(turf: Turf, sides: Sequence[tuple[Vector2, Vector2]]) -> None:
    xs, ys = turf.xs[None, :], turf.ys[:, None]
    beyond = reduce(np.maximum, (_beyond(xs, ys, start, end) for start, end in sides))
    bare, dry = turf.lay(
        _wear(turf, [post for post, _ in sides], beyond),
        0.8 * ramp(beyond, -0.1, 0.3) + 0.2 * ramp(beyond, 0.3, 4),
    )

    outside = ramp(beyond, 1.1, 1.6) * dry
    turf.sow(_footprint, 0.3, bare * outside)
    turf.sow(_straw, 1.3, bare * outside * (0.04 + ramp(turf.noise(3.5, 8), 0.5, 1.7)))
    turf.sow(_stone, 0.025, outside)
    turf.sow(_litter, 0.06, outside * (0.15 + 0.85 * bare))

    # In drifts and of many sizes: flat enough to be taken for no obstacle, and no use as a ruler.
    grassy = (1 - bare) * dry * (1 - min(1, turf.palette.dust))
    turf.sow(_clover, 1.1, grassy * ramp(turf.noise(4.5, 11), 0.3, 1.5))
    turf.sow(_daisies, 0.8, grassy * (0.02 + ramp(turf.noise(3, 12), 0.9, 1.9)))


def _wear(turf: Turf, posts: Sequence[Vector2], beyond: Field) -> Field:
    """The crowd has trodden a band round the rope, and the throwers a patch at each corner."""
    xs, ys = turf.xs[None, :], turf.ys[:, None]
    to_corner = np.sqrt(reduce(np.minimum, ((xs - post.x) ** 2 + (ys - post.y) ** 2 for post in posts)))
    trodden = ramp(beyond, 0.2, 1.9) * (1 - 0.5 * ramp(beyond, 3.5, 8))
    scuffed = ramp(to_corner, 6.5, 0.5)
    patches = turf.noise(6, 0, 3, 0.55) * (0.3 + 0.33 * np.maximum(trodden, scuffed))
    wear: Field = patches - 1.25 + 1.7 * np.maximum(trodden, 1.3 * scuffed)
    return wear


def _outwards(start: Vector2, end: Vector2) -> Vector2:
    """The unit normal of a side that points away from the field's centre, which is the origin."""
    normal = (end - start).normalize().rotate(90)
    return normal if normal.dot(start) > 0 else -normal


def _beyond(xs: Field, ys: Field, start: Vector2, end: Vector2) -> Field:
    normal = _outwards(start, end)
    return (xs - start.x) * normal.x + (ys - start.y) * normal.y


def _stamp(turf: Turf, start: Vector2, end: Vector2, shapes: str) -> None:
    """Draw shapes that lie near a line."""
    scale = turf.inch / 100
    first, last = (point * scale + turf.origin for point in (start, end))
    area = pygame.Rect(first, last - first)
    area.normalize()
    turf.sketch(shapes, area.inflate(turf.inch * 2.2 + 4, turf.inch * 2.2 + 4), turf.origin, scale)


def _line(points: Sequence[Vector2], stroke: str, width: float, extra: str = "") -> str:
    path = svg_outline((point.x, point.y) for point in points)[:-1]
    return f'<path d="{path}" fill="none" stroke="{stroke}" stroke-width="{width:.1f}" {extra}/>'


def _chalk(start: Vector2, end: Vector2, rng: Random) -> Iterator[tuple[Vector2, Vector2, str]]:
    """A line that is dead straight, with dust along it."""
    count = math.ceil(start.distance_to(end) / 250)
    for step in range(count):
        first, last = start.lerp(end, step / count), start.lerp(end, (step + 1) / count)
        shapes = _line([first, last], "#f4f0dc", 17, 'opacity=".2" stroke-linecap="butt"')
        shapes += _line([first, last], "#f4f0dc", 9)
        for _ in range(36):
            x, y = first.lerp(last, rng.random()) + _outwards(start, end) * rng.gauss(0, 5.5)
            shapes += (
                f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{rng.uniform(0.8, 2.4):.1f}" fill="#f4f0dc"'
                ' opacity=".7"/>'
            )
        yield first, last, shapes


def _fence(start: Vector2, end: Vector2, rng: Random) -> Iterator[tuple[Vector2, Vector2, str]]:
    """A rope on stakes at uneven intervals."""
    length, along, out = start.distance_to(end), (end - start).normalize(), _outwards(start, end)
    # Stakes stand up the screen, so those below the field are set further back to clear the chalk.
    offset = _ROPE_OFFSET + max(0.0, out.y) * _STAKE_HEIGHT * 0.8 - max(0.0, -out.y) * 12
    marks = [_GATE * rng.uniform(0.85, 1.3)]
    last = length - _GATE * rng.uniform(0.85, 1.3)
    while (mark := marks[-1] + rng.uniform(130, 470)) < last - 110:
        marks.append(mark)
    if last <= marks[0]:
        return
    feet = [start + along * mark + out * (offset + rng.uniform(-4, 9)) for mark in [*marks, last]]
    for first, second in pairwise(feet):
        yield first, second, _rope(first, second, out, rng)
    for foot in feet:
        yield foot, foot, _stake(foot, rng)


def _rope(first: Vector2, second: Vector2, out: Vector2, rng: Random) -> str:
    length = first.distance_to(second)
    slack = (out * 0.6 + Vector2(0, 0.7)) * rng.uniform(10, 20)

    def at(share: float) -> Vector2:
        return first.lerp(second, share) + slack * 4 * share * (1 - share) - Vector2(0, _STAKE_HEIGHT * 0.7)

    curve = [at(step / 12) for step in range(13)]
    shapes = _line([point + Vector2(9, 17) for point in curve], "#100c10", 7, 'opacity=".22"')
    mark = rng.uniform(22, 70)
    hang = (out + Vector2(0, 0.45)).normalize()
    while mark + (width := rng.uniform(38, 58)) < length - 18:
        left, right = at(mark / length), at((mark + width) / length)
        tip = left.lerp(right, 0.5) + hang.rotate(rng.uniform(-16, 16)) * rng.uniform(48, 66)
        shapes += _flag(left, right, tip, rng)
        mark += width + rng.choice((3, 6, 12, 25, 70, 130)) * rng.uniform(0.6, 1.4)
    return (
        shapes
        + _line(curve, _INK, 10.5)
        + _line(curve, "#a87c42", 5.8)
        + _line(curve, "#e2c080", 4.2, 'stroke-dasharray="3 8"')
    )


def _flag(left: Vector2, right: Vector2, tip: Vector2, rng: Random) -> str:
    colour = rng.choice(_BUNTING)
    whole = svg_outline((point.x, point.y) for point in (left, right, tip))
    fold = svg_outline((point.x, point.y) for point in (left.lerp(right, 0.62), right, tip))
    return (
        f'<path d="{whole}" fill="#100c10" opacity=".22" transform="translate(9 13)"/>'
        f'<path d="{whole}" fill="{svg_colour(colour)}"/>'
        f'<path d="{fold}" fill="{svg_colour(colour, -0.22)}"/>'
        f'<path d="{whole}" fill="none" stroke="{_INK}" stroke-width="2.8"/>'
    )


def _stake(foot: Vector2, rng: Random) -> str:
    top = _STAKE_HEIGHT + rng.uniform(4, 12)
    return (
        f'<g transform="translate({foot.x:.1f} {foot.y:.1f})">'
        '<path d="M2 3L24 12" stroke="#100c10" stroke-width="17" opacity=".25"/>'
        f'<g transform="rotate({rng.uniform(-9, 9):.1f})" stroke="{_INK}" stroke-width="3.4">'
        f'<path d="M-8 3Q0 9 8 3L10 {-top}H-10Z" fill="#8c5a30"/>'
        f'<path d="M3 4L6.4 2L8.4 {-top}H4Z" fill="#623c22" stroke="none"/>'
        f'<ellipse cy="{-top}" rx="10.5" ry="6" fill="#dcb478"/>'
        '<path d="M-10-21Q0-15 10-21" fill="none" stroke-width="11"/>'
        '<path d="M-10-21Q0-15 10-21" fill="none" stroke="#d4b070" stroke-width="5.6"/></g></g>'
    )


def _clover(rng: Random, palette: Palette) -> str:
    shapes = ""
    for _ in range(rng.randint(3, 6)):
        stem, size = Vector2(rng.uniform(-38, 38), rng.uniform(-30, 30)), rng.uniform(5, 9)
        fill = svg_colour(rng.choice((palette.shade, palette.shade, palette.sun)), rng.uniform(-0.15, 0.1))
        for turn in (30, 150, 270):
            x, y = stem + Vector2(size, 0).rotate(turn)
            shapes += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{size * 0.9:.1f}" fill="{fill}" opacity=".8"/>'
    return shapes


def _daisies(rng: Random, palette: Palette) -> str:
    shapes, (petal, heart) = "", rng.choice((palette.petals, palette.petals, palette.petals[::-1]))
    for _ in range(rng.randint(1, 3)):
        eye, size = Vector2(rng.uniform(-36, 36), rng.uniform(-30, 30)), rng.uniform(3.2, 6)
        discs = [(eye + (2, 4), size * 2.3, svg_colour(palette.shade, -0.2))]
        discs += [
            (eye + Vector2(size * 1.3, 0).rotate(turn), size, svg_colour(petal, -0.08))
            for turn in range(0, 360, 72)
        ]
        for (x, y), radius, fill in (*discs, (eye, size * 0.8, svg_colour(heart))):
            shapes += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{fill}"/>'
    return shapes


def _footprint(rng: Random, palette: Palette) -> str:
    toes = "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}"/>' for x, y, r in ((-9, -27, 6), (2, -29, 4.6), (11, -24, 4))
    )
    return (
        f'<g transform="rotate({rng.randrange(360)}) scale({rng.uniform(0.7, 1.2):.2f})" opacity=".26"'
        f' fill="{svg_colour(palette.earth, -0.85)}">{toes}'
        '<path d="M-13-12Q-10-22 4-20Q17-17 13-2Q10 10 9 20Q1 30-8 20Q-4 4-13-12Z"/></g>'
    )


def _straw(rng: Random, palette: Palette) -> str:
    shapes = ""
    for _ in range(rng.randint(2, 5)):
        middle = Vector2(rng.uniform(-20, 20), rng.uniform(-20, 20))
        half = Vector2(rng.uniform(9, 20), 0).rotate(rng.uniform(0, 180))
        stalk = [middle - half, middle + half.rotate(90) * 0.12, middle + half]
        shapes += _line([point + Vector2(1, 2) for point in stalk], _INK, 3, 'opacity=".3"')
        shapes += _line(stalk, svg_colour((204, 168, 84), rng.uniform(-0.3, 0)), 2.6)
    return shapes


def _stone(rng: Random, palette: Palette) -> str:
    colour = dusky(palette.stone, 0.6)
    large = boulder((0, 0), rng.uniform(15, 28), colour, rng, 3)
    return large + boulder((rng.choice((-24, 24)), 14), rng.uniform(7, 12), colour, rng, 2.6)


def _litter(rng: Random, palette: Palette) -> str:
    shapes = svg_file("terrain", f"{rng.choice(_LITTER)}.svg")
    # Dulled by the mud, so that it does not draw the eye from the field.
    shapes = shapes.replace("#eadcb8", svg_colour(dusky((234, 220, 184), 0.4)))
    return (
        '<ellipse cx="3" cy="6" rx="28" ry="20" fill="#100c10" opacity=".08"/>'
        f'<g transform="rotate({rng.randrange(360)}) scale({rng.uniform(1.05, 1.4):.2f})">{shapes}</g>'
    )
