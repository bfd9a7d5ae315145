"""Scrap seen from straight above, as SVG in tenths of an inch. The light is from the upper left."""

from itertools import product
from random import Random

from game.stage.ground import Palette
from game.stage.icons import svg_colour, svg_outline
from game.stage.shapes import disc, stroked
from game.stage.theme import INK, Colour

RUST: Colour = (158, 84, 44)
HAZARD: Colour = (240, 190, 52)
SHADOW = "#140e18"
PAINTS: tuple[Colour, ...] = (
    (92, 156, 146),
    (190, 112, 58),
    (146, 148, 158),
    (170, 156, 72),
    (142, 102, 140),
)
"""None of them could be taken for a team's."""

_INK = svg_colour(INK)
_STEEL: Colour = (52, 112, 112)
_PINE: Colour = (214, 140, 62)
_CRATE_SIDE = 16


def box(x: float, y: float, wide: float, deep: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x:.2f}" y="{y:.2f}" width="{wide:.2f}" height="{deep:.2f}" fill="{fill}" {more}/>'


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return stroked(path, colour, width, opacity)


def blot(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return disc(radius, fill, (x, y), opacity)


def shadow(wide: float, deep: float, reach: float) -> str:
    """What a block casts. Its length is how a tall one is told from a low one."""
    shapes = ""
    for share in (1, 0.8, 0.3):
        x, y = 0.75 * reach * share, reach * share
        corners = [(0, 0), (wide, 0), (wide + x, y), (wide + x, deep + y), (x, deep + y), (0, deep)]
        shapes += f'<path d="{svg_outline(corners)}" fill="{SHADOW}" opacity=".19"/>'
    return shapes


def wall(wide: float, deep: float, rng: Random) -> str:
    """Dark corrugated steel, with warning stripes at each end."""
    long, thick = max(wide, deep), min(wide, deep)
    shapes = box(0, 0, long, thick, svg_colour(_STEEL))
    for rib in range(int(long / 2.6)):
        shapes += box(rib * 2.6 + 0.4, 0, 0.8, thick, svg_colour(_STEEL, 0.22))
        shapes += box(rib * 2.6 + 1.6, 0, 0.9, thick, svg_colour(_STEEL, -0.38))
    for _ in range(round(long * thick / 45)):
        size = rng.uniform(0.6, min(3.4, thick / 3))
        at = (rng.uniform(size, long - size), rng.uniform(size, thick - size))
        shapes += blot(*at, size, svg_colour(RUST, rng.uniform(-0.3, 0)), 0.42)
    cap = min(6.5, long / 5)
    for left in (0, long - cap):
        shapes += box(left, 0, cap, thick, svg_colour(HAZARD), f'stroke="{_INK}" stroke-width=".5"')
        for band in range(-1, int(thick / 5) + 1):
            ends = ((left, 0), (left + cap, 3.5), (left + cap, 5.9), (left, 2.4))
            corners = [(x, min(max(5 * band + y, 0), thick)) for x, y in ends]
            shapes += f'<path d="{svg_outline(corners)}" fill="{_INK}"/>'
    if deep > wide:
        shapes = f'<g transform="matrix(0 1 1 0 0 0)">{shapes}</g>'
    return shapes + _bevel(0, 0, wide, deep, _STEEL, 1.1)


def crates(wide: float, deep: float, rng: Random) -> str:
    """Pale wooden boxes, as many as fill the space."""
    across, down = (max(1, round(side / max(_CRATE_SIDE, min(wide, deep, 22)))) for side in (wide, deep))
    w, d, shapes = wide / across, deep / down, ""
    for column, row in product(range(across), range(down)):
        x, y, tone = column * w, row * d, rng.uniform(-0.1, 0.06)
        shapes += box(x, y, w, d, svg_colour(_PINE, tone - 0.24))
        slats = "".join(f"M{x:.1f} {y + d * slat / 5:.1f}h{w:.1f}" for slat in range(1, 5))
        brace = f"M{x + 2:.1f} {y + 2:.1f}l{w - 4:.1f} {d - 4:.1f}m0 {4 - d:.1f}l{4 - w:.1f} {d - 4:.1f}"
        rim = f"M{x + 1.7:.1f} {y + 1.7:.1f}h{w - 3.4:.1f}v{d - 3.4:.1f}h{3.4 - w:.1f}z"
        shapes += stroke(slats, svg_colour(_PINE, -0.6), 0.35)
        for batten in (brace, rim):
            shapes += stroke(batten, svg_colour(_PINE, -0.66), 3) + stroke(
                batten, svg_colour(_PINE, tone), 2.1
            )
        shapes += "".join(blot(*nail, 0.45, _INK) for nail in product((x + 2, x + w - 2), (y + 2, y + d - 2)))
        shapes += _bevel(x, y, w, d, _PINE, 0.7)
    return shapes


def _bevel(x: float, y: float, wide: float, deep: float, colour: Colour, pen: float) -> str:
    """An outline that ends exactly on the edge, since the edge is what stops a move."""
    inset = pen * 1.35
    w, d = wide - 2 * inset, deep - 2 * inset
    corner = f"M{x + inset:.2f} {y + inset + d:.2f}"
    edge = f'stroke="{_INK}" stroke-width="{pen}"'
    return (
        stroke(f"{corner}h{w:.2f}v{-d:.2f}", svg_colour(colour, -0.5), pen * 0.8, 0.8)
        + stroke(f"{corner}v{-d:.2f}h{w:.2f}", svg_colour(colour, 0.55), pen * 0.7, 0.9)
        + box(x + pen / 2, y + pen / 2, wide - pen, deep - pen, "none", edge)
    )


def tyre(x: float, y: float, radius: float, paint: Colour = (58, 54, 58)) -> str:
    tread = (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius * 0.86:.1f}" fill="none" stroke-dasharray=".1 2.2"'
        f' stroke="{svg_colour(paint, -0.6)}" stroke-width="{radius * 0.16:.1f}"/>'
    )
    return (
        blot(x + radius * 0.18, y + radius * 0.26, radius, SHADOW, 0.35)
        + blot(x, y, radius, _INK)
        + blot(x, y, radius * 0.9, svg_colour(paint, -0.2))
        + blot(x - radius * 0.05, y - radius * 0.07, radius * 0.76, svg_colour(paint, 0.1))
        + tread
        + blot(x, y, radius * 0.48, _INK)
        + blot(x + radius * 0.07, y + radius * 0.1, radius * 0.33, "#40322a")
    )


def scrap(rng: Random, palette: Palette) -> str:
    """One piece of a heap, in hundredths of an inch."""
    paint, edge = rng.choice((*PAINTS, RUST)), f'stroke="{_INK}" stroke-width="5"'
    fill, dark = svg_colour(paint, -0.25), svg_colour(paint, -0.6)
    ribs = "".join(f"M{x} -26v52" for x in range(-34, 44, 14))
    teeth = "".join(
        box(-8, -46, 16, 92, fill, f'{edge} transform="rotate({turn})"') for turn in range(0, 180, 45)
    )
    shapes = rng.choice(
        (
            box(-46, -30, 92, 60, fill, edge) + stroke(ribs, dark, 5),
            box(-56, -10, 112, 20, fill, edge) + box(34, -16, 14, 32, dark, edge),
            teeth + blot(0, 0, 34, fill) + blot(0, 0, 13, _INK),
            f'<g transform="scale(7)">{tyre(0, 0, 6.5)}</g>',
            blot(0, 0, 42, _INK) + blot(0, 0, 37, fill) + blot(0, 0, 29, dark) + blot(12, -9, 6, fill),
        )
    )
    return f'<g transform="rotate({rng.randrange(180)})">{shapes}</g>'


def litter(rng: Random, palette: Palette) -> str:
    """A nut, a nail or a spring, in hundredths of an inch: too faint to be taken for a thing in play."""
    metal = svg_colour(rng.choice((RUST, (176, 176, 180), (70, 66, 70))))
    path = rng.choice(
        ("M-9 0l4.5-8h9l4.5 8l-4.5 8h-9z", "M-16 0h32m0-5v10", "M-18 0l5-7l5 14l5-14l5 14l5-14l5 7")
    )
    return f'<g transform="rotate({rng.randrange(360)})">{stroke(path, metal, 4.5, 0.55)}</g>'
