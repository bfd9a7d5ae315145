"""The painted fairground at dusk: sky, far tents, turf, the stage and its bunting.

The origin is the middle of the stage's back edge. Lengths are inches; the SVG is in hundredths.
"""

import math
from random import Random

import numpy as np
import pygame
from pygame import Vector2

from game.stage.ground import Turf
from game.stage.icons import Point, mix, svg_colour
from game.stage.keeping import kept
from game.stage.lamplight import glow as glow
from game.stage.layers import Layers
from game.stage.noise import axis, picture_of, ramp
from game.stage.theme import CREAM, INK, Colour

HORIZON = -1.0
HALF_STAGE, STAGE_EDGE, STAGE_FOOT = 8.9, 2.0, 3.75
MAST_TOP = -11.2

_INK = f'stroke="{svg_colour(INK)}" stroke-width="5" stroke-linejoin="round"'
_WOOD = (150, 100, 56)
_SKY = {-17: (16, 14, 44), -10: (38, 28, 80), -6.5: (98, 48, 110), -4: (206, 92, 96), -2: (255, 178, 96)}
_NIGHT, _TORCHLIGHT = (104, 96, 158), (255, 218, 176)
_FLAGS: tuple[Colour, ...] = ((226, 84, 60), CREAM, (96, 176, 84), (250, 196, 62), (84, 150, 214))


@kept(maxsize=2)
def paint_fair(size: tuple[int, int], origin: Point, inch: float) -> pygame.Surface:
    """Opaque, and cached. `origin` is the pixel at the origin."""
    rng = Random(8)
    reach = math.ceil(max(origin[0], size[0] - origin[0]) / inch + 2) * 100
    horizon = min(max(round(origin[1] + HORIZON * inch), 1), size[1] - 1)
    fair = Layers(size)
    sky, grass = pygame.Rect(0, 0, size[0], horizon), pygame.Rect(0, horizon, size[0], size[1] - horizon)
    turf = _turf(grass.size, (origin[0], origin[1] - horizon), inch)
    fair.add(lambda surface: turf.paint_on(surface.subsurface(grass)))
    fair.add(lambda surface: _paint_sky(surface.subsurface(sky), origin, inch))
    lanterns: list[Point] = []
    strings = [((-930, -560), (930, -560), 90)]
    for way in (-1, 1):
        for start in range(930, reach, 900):
            near, far = way * start, way * (start + 900)
            strings += [((near, -1090), (far, -1090), 150), ((near, -560), (far, -560), 110)]

    def sketch(shapes: str, left: float, top: float, right: float, bottom: float) -> None:
        corner = Vector2(left, top) * inch / 100 + origin
        area = pygame.Rect(corner, Vector2(right - left, bottom - top) * inch / 100)
        fair.sketch(shapes, area.inflate(inch + 4, inch + 4), origin, inch / 100)

    sketch(_heavens(reach, rng), -reach, -1900, reach, -300)
    sketch(_skyline(reach, rng), -reach, -400, reach, -88)
    for near_end, far_end, sag in strings:
        left, right = sorted((near_end[0], far_end[0]))
        sketch(_bunting(near_end, far_end, sag, lanterns), left, near_end[1], right, near_end[1] + sag + 62)
    for mast in (way * x for way in (-1, 1) for x in range(930, reach, 900)):
        sketch(_mast(mast), mast, MAST_TOP * 100, mast, 60)
    sketch(_stage(rng), -HALF_STAGE * 100, 0, HALF_STAGE * 100, STAGE_FOOT * 100)
    light = glow(round(inch * 0.9), (120, 74, 20))
    for x, y in lanterns:
        at = light.get_rect(center=(origin[0] + x * inch / 100, origin[1] + y * inch / 100))
        fair.stamp(light, at, pygame.BLEND_RGB_ADD)
    return fair.surface


def _paint_sky(surface: pygame.Surface, origin: Point, inch: float) -> None:
    ys = axis(surface.height, -origin[1] / inch, 1 / inch)
    channels = [np.interp(ys, list(_SKY), levels) for levels in zip(*_SKY.values(), strict=True)]
    for row, colour in enumerate(np.stack(channels, axis=1).astype(np.uint8).tolist()):
        surface.fill(colour, (0, row, surface.width, 1))


def _turf(size: tuple[int, int], origin: Point, inch: float) -> Turf:
    turf = Turf(size, origin, inch, "meadow", 8)
    xs, ys = turf.xs[None, :], turf.ys[:, None]
    trodden = ramp(np.hypot(xs / 1.9, ys - 5.5), 6, 1)
    turf.lay(0.36 * turf.noise(4, 0, 3, 0.55) - 0.9 + 1.7 * trodden, 0.5 * (1 - trodden))
    lit = ramp(np.hypot(xs / 1.7, ys - 5), 9, 1)
    light = (dark + (bright - dark) * lit for dark, bright in zip(_NIGHT, _TORCHLIGHT, strict=True))
    turf.wash(picture_of(light), pygame.BLEND_RGB_MULT)
    return turf


def _heavens(reach: int, rng: Random) -> str:
    stars = "".join(
        f'<circle cx="{rng.randint(-reach, reach)}" cy="{rng.randint(-1900, -560)}"'
        f' r="{rng.uniform(2, 5):.1f}" fill="#fff3d4" opacity="{rng.uniform(0.3, 0.9):.2f}"/>'
        for _ in range(reach // 7)
    )
    clouds = "".join(
        f'<rect x="{rng.randint(-reach, reach)}" y="{rng.randint(-560, -330)}"'
        f' width="{rng.randint(240, 560)}" height="26" rx="13" fill="#ffc890" opacity=".22"/>'
        for _ in range(reach // 130)
    )
    return stars + clouds


def _skyline(reach: int, rng: Random) -> str:
    """Mountains, and before them the rest of the fair, with its lamps lit."""
    shapes = ""
    for fill, low, high, pace in (("#8a4470", 210, 400, 260), ("#5c3462", 160, 260, 340)):
        peaks = " ".join(
            f"{x + rng.randint(-60, 60)} -{rng.randint(high - 70, high) if place % 2 else low}"
            for place, x in enumerate(range(-reach, reach + pace, pace))
        )
        shapes += f'<path d="M-{reach} -96L{peaks}L{reach} -96Z" fill="{fill}"/>'
    for x in range(-reach, reach, 215):
        shapes += (
            f'<g transform="translate({x + rng.randint(-40, 40)} -88) scale({rng.uniform(0.7, 1.15):.2f})">'
            '<path d="M-92 0L-84-62H-98Q-30-92-3-140V-178L40-166L3-154V-140Q30-92 98-62H84L92 0Z"'
            ' fill="#34244a"/>'
            '<path d="M0-136L-48-62H-22ZM0-136L48-62H22Z" fill="#543662"/>'
            '<path d="M-24 0Q-6-24 0-54Q6-24 24 0Z" fill="#ffc45c"/></g>'
        )
    return shapes


def _bunting(start: Point, end: Point, sag: float, lanterns: list[Point]) -> str:
    """Flags on a string. Every fifth is a lantern instead, and is added to the list."""
    count = round(abs(end[0] - start[0]) / 62)
    shares = [place / count for place in range(count + 1)]
    knots = [
        (start[0] + (end[0] - start[0]) * share, start[1] + 4 * sag * share * (1 - share)) for share in shares
    ]
    line = "L".join(f"{x:.0f} {y:.0f}" for x, y in knots)
    shapes = f'<path d="M{line}" fill="none" {_INK}/>'
    for place, (x, y) in enumerate(knots[1:-1]):
        if place % 5 == 2:
            lanterns.append((x, y + 30))
            shapes += f'<ellipse cx="{x:.0f}" cy="{y + 28:.0f}" rx="20" ry="25" fill="#ffcf6a" {_INK}/>'
        else:
            slope = (knots[place + 2][1] - knots[place][1]) / (knots[place + 2][0] - knots[place][0])
            fill = svg_colour(mix(_FLAGS[place * 3 % 7 % 5], (70, 40, 90), 0.2))
            shapes += (
                f'<path d="M{x - 24:.0f} {y - 24 * slope:.0f}l48 {48 * slope:.0f}L{x:.0f} {y + 62:.0f}Z"'
                f' fill="{fill}" {_INK}/>'
            )
    return shapes


def _mast(x: int) -> str:
    top = round(MAST_TOP * 100)
    ribbon = "".join(f"M-15 {y}l30-26v34l-30 26Z" for y in range(top + 60, 0, 96))
    return (
        f'<g transform="translate({x} 0)"><path d="M-15 60V{top}H15V60Z" fill="#e8d4a4"/>'
        f'<path d="{ribbon}" fill="#b8402e"/><path d="M4 60V{top}H15V60Z" fill="#34143c" opacity=".35"/>'
        f'<path d="M-15 60V{top}H15V60Z" fill="none" {_INK}/>'
        f'<circle cy="{top - 14}" r="26" fill="#eab63e" {_INK}/></g>'
    )


def _stage(rng: Random) -> str:
    half, edge, foot = round(HALF_STAGE * 100), round(STAGE_EDGE * 100), round(STAGE_FOOT * 100)
    shapes = (
        f'<rect x="-{half + 30}" y="{foot - 60}" width="{2 * half + 60}" height="100" rx="40" opacity=".3"/>'
    )
    boards = 24
    for board in range(boards):
        left, right = (half * (2 * side / boards - 1) for side in (board, board + 1))
        light = rng.uniform(-0.06, 0.08) + 0.2 - 0.36 * abs(left + right) / 2 / half
        shapes += (
            f'<path d="M{left * 0.93:.0f} 0H{right * 0.93:.0f}L{right:.0f} {edge}H{left:.0f}Z"'
            f' fill="{svg_colour(_WOOD, light)}" stroke="#4c2e1a" stroke-width="3"/>'
        )
    shapes += f'<path d="M-{half * 0.93} 0H{half * 0.93}L{half} {edge}H-{half}Z" fill="none" {_INK}/>'
    shapes += f'<path d="M-{half} {edge}H{half}V{foot}H-{half}Z" fill="#4a1c26" {_INK}/>'
    pleats = 20
    width = 2 * half / pleats
    for pleat in range(pleats):
        x = -half + pleat * width
        shapes += (
            f'<path d="M{x + width / 2:.0f} {edge}V{foot - 4}" stroke="#642630" stroke-width="34"/>'
            f'<path d="M{x:.0f} {edge}v50a{width / 2} 38 0 0 0 {width} 0v-50Z"'
            f' fill="{"#e8d4a4" if pleat % 2 else "#b8402e"}" {_INK}/>'
        )
    beam = f'x="-{half + 14}" y="{edge - 6}" width="{2 * half + 28}" height="28" rx="8"'
    return shapes + f'<rect {beam} fill="{svg_colour(_WOOD, -0.15)}" {_INK}/>'
