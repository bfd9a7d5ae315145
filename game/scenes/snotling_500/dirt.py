"""The dirt track with its hoardings and bunting. Any part can be painted alone, and the parts join up."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.rules.geometry import INCH
from game.rules.snotling_500.track import START_LINE, Track
from game.scenes.snotling_500 import daubs
from game.scenes.snotling_500.rowdy import scenery
from game.scenes.snotling_500.signwriting import paint_signs
from game.stage.ground import Palette, Turf
from game.stage.icons import draw_svg, mix, svg_colour
from game.stage.keeping import kept
from game.stage.noise import noise, ramp
from game.stage.theme import CREAM, INK, LIVERIES

_INK, _CHALK = svg_colour(INK), "#f6eed6"
_BUNTING = (*(livery.colour for livery in LIVERIES), CREAM)
_SAND = (222, 178, 116)
_STRAW = (232, 192, 92)
_TIMBERS = ((156, 106, 60), (128, 84, 48))

# Lengths below are in hundredths of an inch.
_BAY = 300  # from one post to the next
_BOARDS = 90  # the height of the hoarding
_POST = 104

_Piece = tuple[FRect, str]
"""SVG shapes, and a box that holds them."""


def paint_dirt(
    track: Track,
    seed: int,
    size: tuple[int, int],
    to_pixels: Callable[[Vector2], Vector2],
    inch: float,
    has_sponsors: bool = True,
) -> pygame.Surface:
    origin = to_pixels(Vector2())
    turf = Turf(size, (origin.x, origin.y), inch, track.ground, seed)
    # Pale ground makes the wagons stand out.
    turf.palette = turf.palette._replace(earth=mix(turf.palette.earth, _SAND, 0.42))
    xs, ys, length, width = turf.xs[None, :], turf.ys[:, None], track.length / INCH, track.width / INCH
    beyond = np.maximum(np.maximum(-xs, xs - length), np.maximum(-ys, ys - width))
    # Wheels have worn the ground in long streaks, and left a little grass along the walls.
    streaks = noise(turf.xs / 7, turf.ys * 0.8, seed, 2)
    racing = 0.78 + 0.2 * streaks - (0.75 + 0.4 * turf.noise(4, 9)) * ramp(beyond, -1.7, 0)
    outside = ramp(beyond, -0.1, 0.4)
    trodden = 0.5 * turf.noise(5, 0, 3) - 0.25 - 0.5 * ramp(beyond, 3, 8)
    bare, dry = turf.lay(racing + (trodden - racing) * outside, 0.6 * outside)
    turf.sow(_rut, 0.09, bare * ramp(beyond, -1.8, -2.4), scale=3)
    turf.sow(_dropping, 0.035, bare * dry)
    turf.sow(_crack, 0.02, bare * dry * ramp(beyond, -1, -2), scale=2)
    turf.sow(_confetti, 0.5, ramp(np.abs(beyond + 0.6), 3.6, 0.4))
    paint_signs(turf, track, has_sponsors)

    scale = inch / 100
    for box, shapes in _pieces(track, seed):
        area = pygame.Rect(origin + Vector2(box.topleft) * scale, Vector2(box.size) * scale)
        turf.sketch(shapes, area, turf.origin, scale)
    return turf.surface


@kept(maxsize=200)
def tread(heading: int, is_skid: bool, inch: float) -> pygame.Surface:
    """Half an inch of a wagon's tracks."""
    width, shade = (21, 0.42) if is_skid else (15, 0.17)
    wheels = "".join(
        f'<path d="M-25 {y}H25" stroke="#28160c" stroke-width="{width}" opacity="{shade}"'
        f' stroke-linecap="butt"/><path d="M-12 {y - 6}v12M13 {y - 6}v12" stroke="#28160c" stroke-width="6"'
        ' opacity=".13"/>'
        for y in (-62, 62)
    )
    half = math.ceil(0.9 * inch)
    return draw_svg(
        f'<g transform="rotate({heading})">{wheels}</g>', (2 * half,) * 2, (half, half), inch / 100
    )


@lru_cache(maxsize=4)
def _pieces(track: Track, seed: int) -> list[_Piece]:
    rng, length, width = Random(seed), track.length / 10, track.width / 10
    bays = round(length / _BAY)
    pieces = [*daubs.pieces(track, Random(seed)), *scenery.pieces(track, Random(seed))]
    pieces += [_start_line(START_LINE / 10, width), _finish_line(track.finish_line / 10, width)]
    pieces += [_end_wall(x, width, rng) for x in (0, length)]
    for foot in (0, width + _POST - 6):
        for bay in range(bays):
            left, right = length * bay / bays, length * (bay + 1) / bays
            box = FRect(left - 40, foot - _POST - 30, right - left + 90, _POST + 90)
            pieces.append((box, "".join(_hoarding(left, right, foot, rng))))
    return pieces


def _start_line(x: float, width: float) -> _Piece:
    shapes = f'<rect x="{x - 6}" width="34" height="{width}" fill="{_CHALK}" opacity=".18"/>'
    shapes += f'<rect x="{x}" width="22" height="{width}" fill="{_CHALK}" opacity=".85"/>'
    return FRect(x - 20, 0, 70, width), shapes


def _finish_line(x: float, width: float) -> _Piece:
    """Its near edge is the line."""
    rows = round(width / 55)
    side = width / rows
    squares = "".join(
        f'<rect x="{x + column * side:.1f}" y="{row * side:.1f}" width="{side:.1f}" height="{side:.1f}"'
        f' fill="{_INK if (row + column) % 2 else _CHALK}" opacity=".8"/>'
        for row in range(rows)
        for column in range(3)
    )
    return FRect(x - 10, 0, 3 * side + 20, width), squares


def _end_wall(x: float, width: float, rng: Random) -> _Piece:
    """Straw bales, stacked outwards from `x`, which is the end of the board."""
    bales, left = round(width / 150), x + 4 if x else -104
    shapes = ""
    for bale in range(bales):
        long, straw = width / bales, rng.uniform(-0.16, 0.08)
        stalks = "".join(
            f"M{rng.randint(12, 88)} {rng.uniform(8, long - 44):.0f}l{rng.randint(-5, 5)} 30"
            for _ in range(12)
        )
        shapes += (
            f'<g transform="translate({left + rng.uniform(-4, 4):.0f} {bale * long:.0f})'
            f' rotate({rng.uniform(-2.5, 2.5):.1f})"><rect x="14" y="14" width="100" height="{long:.0f}"'
            f' rx="16" fill="#100c10" opacity=".25"/><rect width="100" height="{long - 4:.0f}" rx="16"'
            f' fill="{svg_colour(_STRAW, straw - 0.22)}" stroke="{_INK}" stroke-width="5"/><rect x="5" y="5"'
            f' width="80" height="{long - 26:.0f}" rx="12" fill="{svg_colour(_STRAW, straw)}"/>'
            f'<path d="{stalks}" stroke="{svg_colour(_STRAW, -0.35)}" stroke-width="3"/>'
            f'<path d="M0 {long * 0.28:.0f}q50 8 100 0M0 {long * 0.68:.0f}q50 8 100 0" fill="none"'
            ' stroke="#7a3420" stroke-width="6"/></g>'
        )
    return FRect(left - 20, -20, 160, width + 60), shapes


def _hoarding(left: float, right: float, foot: float, rng: Random) -> Iterator[str]:
    """One bay of boards, with a post at each end and bunting between them."""
    yield f'<rect x="{left}" y="{foot}" width="{right - left}" height="24" fill="#100c10" opacity=".25"/>'
    planks = 8
    step = (right - left) / planks
    for plank in range(planks):
        x, top = left + plank * step, foot - _BOARDS - rng.uniform(-2, 12)
        paint = rng.choice(_TIMBERS)
        yield (
            f'<path d="M{x:.1f} {foot}V{top + rng.uniform(0, 7):.1f}L{x + step:.1f} {top:.1f}V{foot}Z"'
            f' fill="{svg_colour(paint, rng.uniform(-0.18, 0.04))}" stroke="{_INK}" stroke-width="4"/>'
            f'<rect x="{x + 2:.1f}" y="{foot - rng.uniform(10, 22):.1f}" width="{step - 4:.1f}" height="22"'
            f' fill="#4a2c18" opacity=".25"/><circle cx="{x + step / 2:.1f}" cy="{foot - 26}" r="3"'
            f' fill="{_INK}"/>'
        )
    yield from _bunting(left, right, foot - _BOARDS + 4, rng)
    for x in (left, right):
        yield (
            f'<g stroke="{_INK}" stroke-width="4"><rect x="{x - 12}" y="{foot - _POST}" width="24"'
            f' height="{_POST}" rx="5" fill="#7c4e2a"/><ellipse cx="{x}" cy="{foot - _POST + 3}" rx="12"'
            ' ry="7" fill="#dcb478"/></g>'
        )


def _bunting(left: float, right: float, top: float, rng: Random) -> Iterator[str]:
    def at(share: float) -> str:
        return f"{left + (right - left) * share:.1f} {top + 80 * share * (1 - share):.1f}"

    for flag in range(6):
        start, end = (flag + 0.1) / 6, (flag + 0.9) / 6
        yield (
            f'<path d="M{at(start)}L{at(end)}l{(left - right) * 0.066 + rng.uniform(-5, 5):.1f} 46Z"'
            f' fill="{svg_colour(rng.choice(_BUNTING))}" stroke="{_INK}" stroke-width="4"/>'
        )
    rope = "M" + "L".join(at(step / 10) for step in range(11))
    yield f'<path d="{rope}" fill="none" stroke="{_INK}" stroke-width="9"/>'
    yield f'<path d="{rope}" fill="none" stroke="#d8b474" stroke-width="4"/>'


def _rut(rng: Random, palette: Palette) -> str:
    """Drawn three times the size of other strewn things."""
    bend, reach = rng.uniform(-6, 6), rng.uniform(40, 66)
    return "".join(
        f'<path d="M{-reach:.0f} {y}q{reach:.0f} {bend + thick:.1f} {2 * reach:.0f} 0q{-reach:.0f}'
        f' {bend - thick:.1f} {-2 * reach:.0f} 0" fill="{svg_colour(palette.earth, light)}" opacity=".3"/>'
        for y, thick, light in ((-18, 3.4, -0.45), (-15, 2, 0.3), (18, 3.4, -0.45), (21, 2, 0.3))
    )


def _crack(rng: Random, palette: Palette) -> str:
    """Where the sun has baked the dirt. Drawn twice the size of other strewn things."""
    arms = "".join(
        f'<path transform="rotate({120 * arm + rng.randrange(70)})" d="M0 0l9 {rng.randint(-5, 5)}l8'
        f' {rng.randint(-6, 6)}l7 -6m-7 6l{rng.randint(4, 12)} 7"/>'
        for arm in range(3)
    )
    shade = svg_colour(palette.earth, -0.5)
    return f'<g fill="none" stroke="{shade}" stroke-width="1.6" opacity=".5">{arms}</g>'


def _confetti(rng: Random, palette: Palette) -> str:
    """Thrown over the hoardings."""
    return "".join(
        f'<rect transform="rotate({rng.randrange(360)})" x="{rng.randint(4, 34)}" width="13" height="8"'
        f' fill="{svg_colour(rng.choice(_BUNTING))}" opacity=".85"/>'
        for _ in range(3)
    )


def _dropping(rng: Random, palette: Palette) -> str:
    """A nut, a nail or a wisp of straw from an earlier race."""
    shapes = rng.choice(
        (
            '<path d="M-9 0L-4-8H4L9 0L4 8H-4Z" fill="#8c8e94" stroke="#3a2c24" stroke-width="2.5"/>'
            '<circle r="3" fill="#3a2c24"/>',
            '<path d="M-16 0H4L14 7M-16-5V5" fill="none" stroke="#55504e" stroke-width="4"/>',
            '<path d="M-22 2L18-6M-14-9L20 8M-20 10L6 3" stroke="#d8b460" stroke-width="3"/>',
        )
    )
    return f'<g transform="rotate({rng.randrange(360)})" opacity=".7">{shapes}</g>'
