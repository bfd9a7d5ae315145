"""The referee's table, where the sacks are set down. It is as long as there are Ogres."""

import pygame
from pygame import FRect

from game.stage.canvas import Canvas
from game.stage.icons import draw_svg, svg_colour
from game.stage.keeping import kept
from game.stage.theme import CREAM, INK

_DEPTH = 132
_STEP = 16
"""Lengths are rounded to this, so that a zoom needs few pictures."""


def draw_trestle(canvas: Canvas, top: FRect, alpha: float = 1) -> None:
    """`top` is what must be table. A plate and a candle stand at its ends, and its legs below."""
    half = round(top.w / _STEP) * _STEP // 2 + 26
    canvas.stamp(_trestle(half, canvas.unit), (top.centerx, top.y + _DEPTH / 2 - 14), alpha)


@kept(maxsize=8)
def _trestle(half: int, unit: float) -> pygame.Surface:
    cloth, ink = svg_colour(CREAM, -0.06), svg_colour(INK)
    legs = "".join(
        f'<path d="M{x - 14} 76h9l20 34h-10ZM{x + 14} 76h-9l-20 34h10Z" fill="#7a4c2a"/>'
        for x in (24 - half, half - 24)
    )
    bays = max(1, half // 14)
    pitch = 2 * (half - 8) / bays
    hem = "".join(
        f'<path d="M{8 - half + bay * pitch:.1f} 60v22q{pitch / 2:.1f} 14 {pitch:.1f} 0v-22Z"'
        f' fill="{ink if bay % 2 else cloth}"/>'
        for bay in range(bays)
    )
    shapes = (
        f'<rect x="{10 - half}" y="70" width="{2 * half - 6}" height="46" rx="20"'
        ' fill="#100c10" opacity=".25"/>'
        f'<g stroke="{ink}" stroke-width="2.6" stroke-linejoin="round">{legs}'
        f'<path d="M{12 - half} 16H{half - 12}L{half} 60v9H{-half}v-9Z" fill="#b0763c"/>'
        f'<path d="M{-half} 60H{half}M{6 - half} 38H{half - 6}" fill="none" stroke-width="1.6"/>{hem}'
        f'<path d="M{22 - half} 15H{half - 22}L{half - 8} 60H{8 - half}Z" fill="{cloth}"/>'
        f'<path d="M{26 - half} 22H{half - 26}L{half - 17} 53H{17 - half}Z" fill="none" stroke="#c8a868"'
        ' stroke-width="1.8" stroke-dasharray="6 4"/>'
        f'<g transform="translate({30 - half} 42)"><ellipse rx="19" ry="9" fill="#b4bcc8"/>'
        '<path d="M-9 0q-6-7 0-7q2-5 5 0l12 2q7-3 5 3q2 6-5 3l-12-2q-4 5-5 1Z" fill="#fffaea"'
        ' stroke-width="1.6"/></g>'
        f'<g transform="translate({half - 28} 42)"><ellipse rx="12" ry="6" fill="#e8b43c"/>'
        '<path d="M-5 0v-27q5 3 10 0V0q-5 3-10 0Z" fill="#f0dfae"/>'
        '<path d="M0-29q-9-6 0-19q9 13 0 19Z" fill="#fab030" stroke-width="1.8"/></g></g>'
    )
    size = (round((2 * half + 16) * unit), round(_DEPTH * unit))
    return draw_svg(shapes, size, (size[0] / 2, 14 * unit), unit)
