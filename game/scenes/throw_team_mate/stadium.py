"""The chalked pitch, the hoardings round it and the stands behind them. Lengths are inches."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.scenes.throw_team_mate.grid import PITCH, SQUARE
from game.stage import lettering
from game.stage.ground import Turf
from game.stage.icons import Point, mix, svg_colour
from game.stage.keeping import kept
from game.stage.noise import ramp
from game.stage.theme import BLOOD, CREAM, GOLD, INK, Colour

TIER = 1.7
FAR_STAND, NEAR_STAND, END_STAND = -2.3, PITCH.h + 2.6, PITCH.w + 2.6
"""Where each stand's first tier begins."""
TIERS = 8
WIDE_ZONE = 4 * SQUARE

_CHALK: Colour = (246, 242, 224)
_TIMBER: Colour = (128, 86, 50)
_BOARD = Vector2(9.1, 1.5)
_ADVERTS: tuple[tuple[str, Colour, Colour], ...] = (
    ("FLY TROLL AIR", (44, 84, 140), CREAM),
    ("MUNGO'S SPLINTS", (226, 208, 164), BLOOD),
    ("RAT ON A STICK", BLOOD, GOLD),
    ("USED TEETH", (48, 92, 66), CREAM),
    ("BOG ALE", (222, 170, 56), INK),
    ("GOBLINS WANTED", (92, 58, 120), CREAM),
    ("NO REFUNDS", (60, 56, 60), GOLD),
)


@kept(maxsize=3)
def paint_stadium(
    size: tuple[int, int],
    origin: Point,
    inch: float,
    seed: int,
    signs_from: float = -math.inf,
    signs_to: float = math.inf,
) -> pygame.Surface:
    """`origin` is the pixel of the pitch's top left corner. Opaque, and cached.

    Hoardings that are not wholly between `signs_from` and `signs_to` are blank.
    """
    turf, rng = Turf(size, origin, inch, "meadow", seed), Random(seed)
    _lay_turf(turf)
    _mow(turf)
    for end in (0, PITCH.w - SQUARE):
        _paint_end_zone(turf, FRect(end, 0, SQUARE, PITCH.h))
    _paint_crests(turf)
    _scuff(turf, Random(seed))
    _chalk(turf, rng)
    for area, shapes in _stands(rng):
        _stamp(turf, area, shapes)
    for number in range(-3, 6):
        left = number * _BOARD.x
        has_sign = signs_from <= left <= signs_to - _BOARD.x
        _put_up_hoarding(turf, Vector2(left, FAR_STAND - 0.1), number, rng, has_sign)
        _put_up_hoarding(turf, Vector2(left, NEAR_STAND - 2.1), number + 3, rng, has_sign)
    return turf.surface


def _lay_turf(turf: Turf) -> None:
    xs, ys = turf.xs[None, :], turf.ys[:, None]
    beyond = np.maximum(np.abs(xs - PITCH.centerx) - PITCH.w / 2, np.abs(ys - PITCH.centery) - PITCH.h / 2)
    scrum = ramp(np.hypot((xs - PITCH.centerx) / 3, (ys - PITCH.centery) / 7), 1.6, 0)
    goalmouth = ramp(np.hypot((np.abs(xs - PITCH.centerx) - 22.5) / 2.2, (ys - PITCH.centery) / 6), 1.6, 0)
    scrum = np.maximum(scrum, 1.25 * goalmouth)
    wear = 0.27 * turf.noise(5, 0, 3, 0.55) - 1.1 + 0.75 * scrum + 1.9 * ramp(beyond, 0.2, 1.5)
    del scrum, goalmouth
    turf.lay(wear, 0.8 * ramp(beyond, 0, 1.2))


def _pixels(turf: Turf, area: FRect) -> pygame.Rect:
    left, top = (Vector2(area.topleft) * turf.inch + turf.origin).xy
    right, bottom = (Vector2(area.bottomright) * turf.inch + turf.origin).xy
    return pygame.Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))


def _stamp(turf: Turf, area: FRect, shapes: str) -> None:
    """Shapes are in tenths of an inch, from the area's corner."""
    whole = _pixels(turf, area)
    turf.sketch(shapes, whole.inflate(turf.inch, turf.inch), whole.topleft, turf.inch / 10)


def _mow(turf: Turf) -> None:
    """A chequer, so that squares can be counted without a net of lines over the grass."""
    for column, row in product(range(round(PITCH.w / SQUARE)), range(round(PITCH.h / SQUARE))):
        shade = 255 - 13 * (column % 2) - 13 * ((column + row) % 2)
        area = _pixels(turf, FRect(column * SQUARE, row * SQUARE, SQUARE, SQUARE))
        turf.surface.fill((shade, shade, shade), area.clip(turf.rect), pygame.BLEND_RGB_MULT)


def _paint_end_zone(turf: Turf, zone: FRect) -> None:
    wash = f'<rect width="{zone.w * 10}" height="{zone.h * 10}" fill="#2c2030" opacity=".76"/>'
    chevrons = "".join(
        f'<path d="M0 {y}l10 7l10-7v6l-10 7l-10-7z" fill="{svg_colour(GOLD)}" opacity=".75"/>'
        for y in (*range(3, 60, 13), *range(232, 290, 13))
    )
    _stamp(turf, zone, wash + chevrons)
    word = lettering.font("heading", max(1, round(turf.inch * 1.65))).render("E N D   Z O N E", True, _CHALK)
    word = pygame.transform.rotate(word, -90 if zone.x else 90)
    word.set_alpha(205)
    turf.stamp(word, word.get_rect(center=_pixels(turf, zone).center))


def _paint_crests(turf: Turf) -> None:
    """The league's winged ball in each half, faint enough for the odds to be read over it."""
    chalk, gold = svg_colour(_CHALK), svg_colour(GOLD)
    wing = "M16-8Q34-36 66-34Q62-22 52-19L58-16Q53-6 42-5L47-1Q36 10 20 8Z"
    crest = (
        f'<g transform="translate(70 60)" opacity=".24"><circle r="52" fill="#143c1c" stroke="{chalk}"'
        f' stroke-width="2.4"/><circle r="46" fill="none" stroke="{gold}" stroke-width="2.4"'
        f' stroke-dasharray="5 5"/></g><g transform="translate(70 64)" opacity=".3" fill="{chalk}">'
        f'<path d="{wing}"/><path transform="scale(-1 1)" d="{wing}"/><path fill="{gold}"'
        ' d="M0-32Q34 0 0 32Q-34 0 0-32Z"/><path d="M0-17V17M-6-10H6M-7 0H7M-6 10H6" fill="none"'
        ' stroke="#143c1c" stroke-width="3"/></g>'
    )
    for x in (PITCH.centerx - 12, PITCH.centerx + 12):
        _stamp(turf, FRect(0, 0, 14, 12).move_to(center=(x, PITCH.centery)), crest)


def _scuff(turf: Turf, rng: Random) -> None:
    """The furrows of earlier landings, and the prints of the Trolls who caused them."""
    sole = '<ellipse rx="3" ry="2"/><circle cx="4" cy="-2" r=".9"/><circle cx="4.7" r=".9"/>'
    sole += '<circle cx="4" cy="2" r=".9"/>'
    walk = "".join(f'<g transform="translate({9 * n - 16} {6 * (n % 2) - 3})">{sole}</g>' for n in range(4))
    furrow = '<path d="M-19-2L2-3.6L-13-3.4L8-5L13-3L12 0L14 3L7 5L-15 3.6L1 2L-21 .6L0-.8Z"/>'
    furrow += '<circle cx="17" cy="-3" r="1"/>'
    furrow += '<circle cx="19" cy="1" r=".8"/><circle cx="15.5" cy="4.4" r="1.1"/>'
    for number in range(20):
        area = FRect(rng.uniform(2, PITCH.w - 7), rng.uniform(0, PITCH.h - 5), 5, 5)
        shapes, opacity = (furrow, 0.34) if number % 2 else (walk, 0.26)
        turned = f"translate(25 25) rotate({rng.randint(-40, 40)})"
        _stamp(turf, area, f'<g transform="{turned}" fill="#5a3c20" opacity="{opacity}">{shapes}</g>')


def _chalk(turf: Turf, rng: Random) -> None:
    chalk = svg_colour(_CHALK)
    lines = [FRect(x, 0, 0, PITCH.h) for x in (0, SQUARE, PITCH.centerx, PITCH.w - SQUARE, PITCH.w)]
    for line in (*lines, FRect(0, 0, PITCH.w, 0), FRect(0, PITCH.h, PITCH.w, 0)):
        path = f'd="M0 0l{line.w * 10} {line.h * 10}" stroke="{chalk}"'
        dust = "".join(
            f'<circle cx="{line.w * along + rng.gauss(0, 0.8):.1f}" r="{rng.uniform(0.12, 0.35):.2f}"'
            f' cy="{line.h * along + rng.gauss(0, 0.8):.1f}" fill="{chalk}" opacity=".7"/>'
            for along in (rng.uniform(0, 10) for _ in range(260))
        )
        _stamp(
            turf,
            line,
            f'<path {path} stroke-width="2.6" opacity=".2"/><path {path} stroke-width="1.3"/>{dust}',
        )
    for row in range(1, round(PITCH.h / SQUARE)):
        marks = "".join(f"M{x - 1.3} 0h2.6M{x} -1.3v2.6" for x in range(40, round(PITCH.w * 10) - 20, 20))
        shapes = f'<path d="{marks}" stroke="{chalk}" stroke-width=".55" opacity=".5" fill="none"/>'
        if row * SQUARE in (WIDE_ZONE, PITCH.h - WIDE_ZONE):
            dashes = "".join(f"M{x + 5} 0h10" for x in range(20, round(PITCH.w * 10) - 20, 20))
            shapes += f'<path d="{dashes}" stroke="{chalk}" stroke-width=".9" opacity=".55" fill="none"/>'
        _stamp(turf, FRect(0, row * SQUARE, PITCH.w, 0), shapes)


def _stands(rng: Random) -> Iterator[tuple[FRect, str]]:
    """Tier by tier. Each is darker than the last, which keeps the eye on the pitch."""
    for tier in range(TIERS * 2):
        area = FRect(END_STAND + tier * TIER, FAR_STAND, TIER, NEAR_STAND - FAR_STAND)
        yield area, f'<g transform="matrix(0 1 1 0 0 0)">{_bench(area.h, tier, rng)}</g>'
    for tier in range(TIERS):
        for top in (FAR_STAND - (tier + 1) * TIER, NEAR_STAND + tier * TIER):
            area = FRect(-28, top, PITCH.w + 58, TIER)
            yield area, _bench(area.w, tier, rng)


def _bench(length: float, tier: int, rng: Random) -> str:
    timber, deep = mix(_TIMBER, (34, 24, 28), min(0.72, 0.14 + 0.09 * tier)), TIER * 10
    shapes = f'<rect width="{length * 10}" height="{deep + 0.5}" fill="{svg_colour(timber, -0.7)}"/>'
    for top, height, light in ((0.4, 5.6, 0.06), (6.5, 5.4, -0.04), (12.4, 3.8, -0.4)):
        left = 0.0
        while left < length * 10:
            long = min(rng.uniform(45, 95), length * 10 - left + 0.6)
            shapes += (
                f'<rect x="{left:.1f}" y="{top}" width="{long - 0.6:.1f}" height="{height}"'
                f' fill="{svg_colour(timber, light + rng.uniform(-0.12, 0.03))}"/>'
                f'<path d="M{left + 2:.1f} {top + height / 2}h.1m{long / 5:.1f} 1h{long / 3:.1f}"'
                f' stroke="{svg_colour(timber, -0.55)}" stroke-width=".5"/>'
            )
            left += long
    return shapes


def _put_up_hoarding(turf: Turf, corner: Vector2, number: int, rng: Random, is_lettered: bool) -> None:
    words, paint, ink = _ADVERTS[number % len(_ADVERTS)]
    area, (wide, high) = FRect(corner, _BOARD), _BOARD * 10
    scuffs = "".join(
        f"M{rng.uniform(4, wide - 12):.1f} {rng.choice((2.6, high - 2))}h{rng.uniform(2, 8):.1f}"
        for _ in range(7)
    )
    edge = f'stroke="{svg_colour(INK)}" stroke-width=".9"'
    _stamp(
        turf,
        area,
        f'<rect y="{high}" width="{wide}" height="3" fill="#100c10" opacity=".3"/>'
        f'<rect width="{wide}" height="{high}" fill="{svg_colour(paint, -0.12)}" {edge}/>'
        f'<path d="M1 1.3H{wide - 1}" stroke="{svg_colour(paint, 0.25)}" stroke-width="1"/>'
        f'<path d="{scuffs}" stroke="{svg_colour(_TIMBER, -0.2)}" stroke-width=".8" opacity=".6"/>'
        f'<rect x="-1.6" y="-1.5" width="3.2" height="{high + 3}" rx="1" {edge}'
        f' fill="{svg_colour(_TIMBER)}"/>',
    )
    if is_lettered:
        font = lettering.font("heading", max(1, round(turf.inch * 0.8)))
        sign = font.render(words, True, mix(ink, paint, 0.18))
        turf.stamp(sign, sign.get_rect(center=_pixels(turf, area).center))
