"""The painted ground of the lists: a churned run between the stands and a fence. The origin is its middle."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pygame

from game.scenes.joustin import stands
from game.stage.ground import Palette, Turf
from game.stage.icons import Point, svg_colour
from game.stage.keeping import kept
from game.stage.noise import ramp
from game.stage.theme import CREAM, INK, LIVERIES, Colour

FAR_FENCE, NEAR_FENCE = -4.3, 3.25
GATE = 1.6
"""Half the gap in the far fence before each hut. These are inches; the SVG is in hundredths."""

_INK = f'stroke="{svg_colour(INK)}" stroke-width="4" stroke-linejoin="round"'
_WOOD = (140, 94, 52)


def hut_x(end: float) -> float:
    """How far out each Orc's hut stands, when the boars start `end` from the middle."""
    return max(6.3, end - 0.7)


def paint_lists(
    size: tuple[int, int],
    origin: Point,
    inch: float,
    end: float,
    ground: str,
    seed: int,
    far: float = FAR_FENCE,
) -> pygame.Surface:
    """Opaque, and cached. `origin` is the pixel at the middle, and `far` the y of the stands' foot."""
    return _painting(size, origin, inch, end, ground, seed, far, (LIVERIES[0].colour, LIVERIES[1].colour))


@kept(maxsize=2)
def _painting(
    size: tuple[int, int],
    origin: Point,
    inch: float,
    end: float,
    ground: str,
    seed: int,
    far: float,
    colours: tuple[Colour, ...],
) -> pygame.Surface:
    """The colours are part of the key, since a Festival gives the two seats to different tribes."""
    turf = Turf(size, origin, inch, ground, seed)
    _lay_turf(turf, end, far)
    rng = Random(seed)
    reach = math.ceil(max(origin[0], size[0] - origin[0]) / inch) + 2
    near_gate, far_gate = hut_x(end) - GATE, hut_x(end) + GATE
    far_side = ((-near_gate, near_gate), (-far_gate, -reach), (far_gate, reach))
    for y, height, build, stretches in (
        (far, stands.HEIGHT + 0.1, stands.stand, far_side),
        (NEAR_FENCE, 1.5, _fence, ((0, -reach), (0, reach))),
    ):
        shapes = "".join(build(first * 100, last * 100, colours, rng) for first, last in stretches)
        top = int(origin[1] + (y - height) * inch)
        strip = pygame.Rect(0, top, size[0], math.ceil((height + 0.5) * inch))
        turf.sketch(shapes, strip, (origin[0], top + height * inch), inch / 100)
    return turf.surface


def _lay_turf(turf: Turf, end: float, far: float) -> None:
    xs, ys = np.abs(turf.xs[None, :]), turf.ys[:, None]
    run = ramp(np.hypot(np.maximum(xs - end - 1, 0), ys + 1.1), 4, 2.2)
    paths = ramp(np.hypot(xs - hut_x(end), np.maximum(np.abs(ys + 3.5) - 2.5, 0)), 1.7, 0.3)
    outside = (ramp(ys, far + 0.3, far - 0.6) + ramp(ys, NEAR_FENCE, NEAR_FENCE + 1)) + 0 * xs
    trodden = np.maximum.reduce([run, 0.85 * paths, 0.6 * outside * ramp(np.abs(ys), 12, 7)])
    bare, dry = turf.lay(0.36 * turf.noise(4, 0, 3, 0.55) - 1.1 + 2 * trodden, 0.9 * outside)
    turf.sow(_hoofprints, 1.3, bare * run * ramp(np.abs(ys), 2.6, 1))
    turf.sow(_splinter, 0.07, dry * (1 - outside))
    verges = dry * (1 - outside) * np.maximum(1 - run, ramp(ys, -2, -3))
    turf.sow(_straw, 1.6, dry * (1 - outside) * ramp(np.abs(ys + 0.5), 2.2, 3.6))
    turf.sow(_lost_gear, 0.12, verges)


def _fence(first: float, last: float, colours: tuple[Colour, ...], rng: Random) -> str:
    """Sharpened posts and a rail, hung with the colours of whichever Orc's half it is."""
    bays = max(1, round(abs(last - first) / 230))
    posts = [(first + (last - first) * post / bays, rng.uniform(-66, -54)) for post in range(bays + 1)]
    shapes = f'<path d="M{first} 12H{last}" stroke="#100c10" stroke-width="20" opacity=".2"/>'
    for (left, left_y), (right, right_y) in pairwise(sorted(posts)):
        colour = colours[left + right > 0]
        for place in range(5):
            share = (place + 1) / 6
            x, y = left + (right - left) * share, left_y + (right_y - left_y) * share
            fill, tip = (
                CREAM if place % 2 else colour,
                f"{x + rng.uniform(-5, 5):.0f} {y + rng.uniform(48, 58):.0f}",
            )
            shapes += f'<path d="M{x - 18:.0f} {y:.0f}h36L{tip}Z" fill="{svg_colour(fill, -0.12)}" {_INK}/>'
        rail = f'd="M{left:.0f} {left_y:.0f}L{right:.0f} {right_y:.0f}"'
        shapes += (
            f'<path {rail} stroke="{svg_colour(INK)}" stroke-width="24"/>'
            f'<path {rail} stroke="{svg_colour(_WOOD, rng.uniform(-0.2, 0))}" stroke-width="16"/>'
            f'<path {rail} stroke="{svg_colour(_WOOD, 0.25)}" stroke-width="4" transform="translate(0 -4)"/>'
        )
    return shapes + "".join(_post(x, rng) for x, _ in posts)


def _post(x: float, rng: Random) -> str:
    top = rng.randint(84, 96)
    return (
        f'<g transform="translate({x:.0f} 0) rotate({rng.uniform(-5, 5):.1f})">'
        f'<path d="M-14 6Q0 14 14 6V-{top}H-14Z" fill="{svg_colour(_WOOD)}" {_INK}/>'
        f'<path d="M4 8L12 5V-{top}H4Z" fill="{svg_colour(_WOOD, -0.35)}"/>'
        f'<path d="M-14-{top}L0-{top + 28}L14-{top}Q0-{top - 8}-14-{top}Z" fill="#e2bc80" {_INK}/>'
        f'<path d="M-16-70L16-52V-44L-16-62ZM-16-52L16-70V-62L-16-44Z" fill="#d4b070" {_INK}/></g>'
    )


def _hoofprints(rng: Random, palette: Palette) -> str:
    """A pair of cloven prints, going one way or the other along the run."""
    toes = "".join(
        f'<ellipse cx="{x}" cy="{y + toe}" rx="9" ry="3.6"/>'
        for x, y in ((-22, -9), (20, 9))
        for toe in (-4, 4)
    )
    turn = rng.choice((0, 180)) + rng.randint(-14, 14)
    return f'<g transform="rotate({turn})" opacity=".3" fill="{svg_colour(palette.earth, -0.8)}">{toes}</g>'


def _straw(rng: Random, palette: Palette) -> str:
    """Put down along the fences, for those who are thrown that far."""
    stalks = "".join(
        f'<path d="M{rng.randint(-44, 0)} {rng.randint(-16, 16)}q18 {rng.randint(-9, 9)}'
        f' {rng.randint(24, 44)} {rng.randint(-16, 16)}"'
        f' stroke="{svg_colour((222, 184, 92), rng.uniform(-0.3, 0))}"/>'
        for _ in range(rng.randint(3, 6))
    )
    return f'<g fill="none" stroke-width="2.6" opacity=".8">{stalks}</g>'


def _lost_gear(rng: Random, palette: Palette) -> str:
    """Dull, so that none of it is taken for junk to land in."""
    iron, wood, bone = (svg_colour(each, -0.15) for each in ((150, 156, 164), _WOOD, CREAM))
    shape = rng.choice(
        (
            f'<path d="M-34 6A34 34 0 0 1 34 2L18 8L10-2L-2 12L-14 2Z" fill="{wood}"/>'
            f'<path d="M-12-30V2M12-30V-2" fill="none"/><circle cy="-6" r="8" fill="{iron}"/>',
            f'<path d="M16-10Q36-12 38-34Q46-4 22 4Z" fill="{bone}"/>'
            f'<path d="M-24 10Q-24-22-4-22L2-12L8-21Q24-16 24 10Q0 18-24 10Z" fill="{iron}"/>',
            f'<path d="M-14 16Q-26-18 0-18Q26-18 14 16L6 14Q14-9 0-9Q-14-9-6 14Z" fill="{iron}"/>',
            f'<path d="M-16 10Q4 8 14-16Q22 14-12 20Z" fill="{bone}"/>',
        )
    )
    return f'<g transform="rotate({rng.randint(-35, 35)})" opacity=".8" {_INK}>{shape}</g>'


def _splinter(rng: Random, palette: Palette) -> str:
    """What is left of the spears of earlier jousts."""
    half = rng.randint(16, 38)
    return (
        f'<path d="M-{half}-4H{half}l-9 4l12 4H-{half}l6-4Z" transform="rotate({rng.randint(-50, 50)})"'
        f' fill="{svg_colour(_WOOD, rng.uniform(0.1, 0.5))}" stroke="{svg_colour(INK)}" stroke-width="2.4"'
        ' opacity=".75"/>'
    )
