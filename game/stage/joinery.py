"""Painting a panel: a textured face with a vector trim round it. The trim is measured in interface units."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np
import pygame

from game.stage.icons import Point, draw_svg, mix, svg_colour, svg_outline
from game.stage.noise import Field, axis, generator, lit, noise, ramp
from game.stage.theme import HIDE, INK, IRON, WOOD, Colour

Material = Literal["wood", "hide", "iron", "button", "slot"]
Size = tuple[int, int]
_INK = svg_colour(INK)
_TRIM_DEPTH = 16
_PLANK = 46


def paint_panel(material: Material, size: Size, unit: float, tint: Colour | None) -> pygame.Surface:
    recipe = RECIPES[material]
    colour = tint or recipe.colour
    surface = pygame.Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA)
    width, height = surface.get_size()
    inset = round(recipe.inset * unit)
    face = (width - 2 * inset, height - 2 * inset)
    if min(face) <= 0:
        surface.fill(INK)
        return surface
    surface.blit(lit(colour, recipe.face(face[0] / unit, face[1] / unit, unit), face), (inset, inset))
    trim = recipe.trim(width / unit, height / unit, colour)
    for strip in rim(surface.get_rect(), math.ceil(_TRIM_DEPTH * unit)):
        surface.blit(draw_svg(trim, strip.size, (-strip.x, -strip.y), unit), strip)
    return surface


def rim(whole: pygame.Rect, depth: int) -> list[pygame.Rect]:
    """The edges of a panel, as strips. Working on its empty or hidden middle would be slow."""
    if min(whole.size) <= 3 * depth:
        return [whole]
    side = whole.height - 2 * depth
    return [
        pygame.Rect(0, 0, whole.width, depth),
        pygame.Rect(0, whole.height - depth, whole.width, depth),
        pygame.Rect(0, depth, depth, side),
        pygame.Rect(whole.width - depth, depth, depth, side),
    ]


def _grid(width: float, height: float, across: float, down: float) -> tuple[Field, Field]:
    """Places to sample a face at, `across` and `down` units apart."""
    return axis(max(2, round(width / across)), 0, across), axis(max(2, round(height / down)), 0, down)


def _grain(xs: Field, ys: Field, seed: int) -> Field:
    """Dark wavering lines and long streaks, about zero."""
    rings = np.sin(ys[:, None] * 0.62 + 3.4 * noise(xs / 95, ys / 15, seed))
    return 0.3 * noise(xs / 60, ys / 1.6, seed + 1) - ramp(rings, 0.7, 1.0) + 0.15


def _plank_face(width: float, height: float, unit: float) -> Field:
    xs, ys = _grid(width, height, 12, 1 / unit)
    count = max(1, round(height / _PLANK))
    plank, down = np.divmod(ys, np.float32(height / count))
    tones = generator(count).uniform(0.8, 0.95, count + 1).astype(np.float32)
    light = tones[plank.astype(np.intp)] + 0.04 - 0.08 * down / (height / count)
    if count > 1:
        light += 0.14 * ramp(down, 2.2, 0.8) - 0.36 * ramp(height / count - down, 2.2, 0.8)
    # Each plank is cut from a different part of the log.
    return light[:, None] + 0.085 * _grain(xs, ys + plank * 131, 3)


def _painted_face(width: float, height: float, unit: float) -> Field:
    xs, ys = _grid(width, height, 5, 1 / unit)
    return (1.07 - 0.17 * ys / height)[:, None] + 0.06 * _grain(xs, ys + width, 5)


def _hide_face(width: float, height: float, unit: float) -> Field:
    xs, ys = _grid(width, height, 4, 4)
    middle = ramp(np.minimum(ys, height - ys), -14, 30)[:, None] * ramp(np.minimum(xs, width - xs), -14, 30)
    light: Field = 0.92 + 0.1 * middle
    return light + 0.013 * noise(xs / 46, ys / 40, 7, 4, 0.7)


def _iron_face(width: float, height: float, unit: float) -> Field:
    xs, ys = _grid(width, height, 6, 2.5)
    dents = noise(xs / 13, ys / 13, 9) - noise(xs / 13, ys / 13 + 0.25, 9)
    light: Field = (0.98 - 0.22 * ys / height)[:, None] + 0.05 * dents
    return light + 0.012 * noise(xs / 50, ys / 1.5, 10)


def _slot_face(width: float, height: float, unit: float) -> Field:
    xs, ys = _grid(width, height, 9, 1)
    return (0.7 + 0.3 * ramp(ys, -2, 9))[:, None] + 0.04 * _grain(xs, ys, 11)


def _box(width: float, height: float, inset: float, radius: float, top: float = 0, foot: float = 0) -> str:
    """Path data for a rounded box `inset` from the edge, and further in at its `top` or `foot`."""
    left, right, upper, lower = inset, width - inset, inset + top, height - inset - foot
    r = max(0.0, min(radius, (right - left) / 2, (lower - upper) / 2))
    return (
        f"M{left + r} {upper}H{right - r}Q{right} {upper} {right} {upper + r}V{lower - r}"
        f"Q{right} {lower} {right - r} {lower}H{left + r}Q{left} {lower} {left} {lower - r}"
        f"V{upper + r}Q{left} {upper} {left + r} {upper}Z"
    )


def _band(outer: str, inner: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outer}{inner}" fill-rule="evenodd" fill="{fill}" opacity="{opacity}"/>'


def _line(path: str, stroke: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}"/>'


def _rivet(x: float, y: float, radius: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({radius})"><circle cy=".15" r="1.3" fill="{_INK}"/>'
        '<circle r=".9" fill="#9aa2b0"/><circle cx="-.25" cy="-.3" r=".42" fill="#eef0f2"/></g>'
    )


def _corners(width: float, height: float) -> list[tuple[float, float, int, int]]:
    """Each corner, and the signs of the way inwards from it."""
    return [(0, 0, 1, 1), (width, 0, -1, 1), (0, height, 1, -1), (width, height, -1, -1)]


def _spaced(length: float, margin: float, gap: float) -> list[float]:
    """Places about `gap` apart, from one margin to the other inclusive."""
    count = max(1, round((length - 2 * margin) / gap))
    return [margin + (length - 2 * margin) * step / count for step in range(count + 1)]


def _wood_trim(w: float, h: float, colour: Colour) -> str:
    beam = mix(colour, (206, 142, 78), 0.42)
    depth = 8.5 if min(w, h) >= 56 else 6.5
    hole = _box(w, h, depth, 2)
    parts = [_band(_box(w, h, 4, 2), _box(w, h, depth + n, 2 + n, top=n / 2), _INK, 0.15) for n in (2, 4)]
    parts += [
        _band(_box(w, h, 0.6, 7), _box(w, h, depth + 1, 2), _INK),
        _band(_box(w, h, 2.8, 5), hole, svg_colour(beam, 0.3)),
        _band(_box(w, h, 2.8, 5, top=1.3), hole, svg_colour(beam, -0.35)),
        _band(_box(w, h, 3.5, 4, top=0.6, foot=1), _box(w, h, depth, 2, top=-1), svg_colour(beam)),
    ]
    rng = generator(round(w), round(h))
    for length, sides, mark in ((w, h, "M{0} {1}h{2}"), (h, w, "M{1} {0}v{2}")):
        for side in (depth / 2 + 1.3, sides - depth / 2 - 1.8):
            marks = (
                mark.format(along + rng.uniform(-6, 6), side + rng.uniform(-1, 1), rng.uniform(8, 24))
                for along in _spaced(length, 12, 34)[:-1]
            )
            parts.append(_line("".join(marks), _INK, 0.7, 0.3))
    arm, thick = min(32, min(w, h) * 0.3), depth + 0.8
    strap = f"M1 5L5 1H{arm}l3 {thick / 2 - 0.5}L{arm} {thick}H{thick}V{arm}l{0.5 - thick / 2} 3L1 {arm}Z"
    middle = thick / 2 + 0.6
    for x, y, dx, dy in _corners(w, h):
        shine = f"M3 5.6L5.6 2.9H{arm - 1}" if dy > 0 else f"M{thick} {thick - 1.8}H{arm - 1}"
        parts.append(
            f'<g transform="translate({x} {y}) scale({dx} {dy})">'
            f'<path d="{strap}" fill="#666d7c" stroke="{_INK}" stroke-width="2"/>'
            f"{_line(shine, '#b4bcc8', 1.2)}</g>"
        )
        spots = [(arm - 4, middle), (middle, arm - 4)] if arm > 20 else []
        parts += [_rivet(x + dx * a, y + dy * b, 1.7) for a, b in [(middle + 0.8, middle + 0.8), *spots]]
    return "".join(parts)


def _hide_edge(w: float, h: float, inset: float) -> list[Point]:
    """Points round a skin's edge. It sags between the places where it was pegged out."""
    points: list[Point] = []
    sides = ((0, 0, 1, 0, w), (w, 0, 0, 1, h), (w, h, -1, 0, w), (0, h, 0, -1, h))
    for side, (x, y, dx, dy, length) in enumerate(sides):
        along = np.array(_spaced(length, inset + 4, 4.5), np.float32)
        sag = np.abs(np.sin(along / length * np.pi * max(1, round(length / 130))))
        wobble = noise(along / 11, axis(1, side * 9 + length, 1), 13)[0]
        depth = inset + np.clip(0.3 + 1.7 * sag + 0.35 * wobble, 0, 2.4)
        pairs = zip(along.tolist(), depth.tolist(), strict=True)
        points += [(x + dx * a - dy * d, y + dy * a + dx * d) for a, d in pairs]
    return points


def _hide_trim(w: float, h: float, colour: Colour) -> str:
    tan = mix(colour, (150, 92, 44), 0.55)
    edge = svg_outline(_hide_edge(w, h, 1.3))
    seam = _hide_edge(w, h, 6.4)
    stitches = "".join(
        f"M{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}" for a, b in zip(seam[::2], seam[1::2], strict=False)
    )
    return (
        _band(edge, _box(w, h, 6, 2), svg_colour(colour, -0.07))
        + _band(edge, svg_outline(_hide_edge(w, h, 4.2)), svg_colour(tan), 0.75)
        + _band(edge, svg_outline(seam), svg_colour(tan), 0.3)
        + _line(edge, _INK, 2.4)
        + f'<g transform="translate(.3 .8)">{_line(stitches, svg_colour(colour, 0.8), 1.5)}</g>'
        + _line(stitches, "#6e4122", 1.4)
    )


def _iron_trim(w: float, h: float, colour: Colour) -> str:
    hole = _box(w, h, 4.4, 3)
    parts = [
        _band(_box(w, h, 0.3, 7), hole, _INK),
        _band(_box(w, h, 2.4, 5), _box(w, h, 4.6, 3), svg_colour(colour, -0.45)),
        _band(_box(w, h, 2.4, 5, foot=2), _box(w, h, 4.6, 3), svg_colour(mix(colour, (190, 205, 225), 0.2))),
        _line(f"M7 3.2H{w - 7}", svg_colour(mix(colour, (215, 225, 240), 0.55)), 1.4),
    ]
    if min(w, h) >= 30:
        spots = [(x, y) for x in _spaced(w, 7.6, 120 if h >= 64 else w) for y in (7.6, h - 7.8)]
        spots += [(x, y) for y in _spaced(h, 7.6, 120)[1:-1] for x in (7.6, w - 7.6)]
        parts += [_rivet(x, y, 1.7) for x, y in spots]
    return "".join(parts)


def _button_trim(w: float, h: float, colour: Colour) -> str:
    lip = min(4.5, h * 0.085)
    hole = _box(w, h, 4.2, 4, foot=lip - 1)
    parts = [
        _band(_box(w, h, 0.2, 9), _box(w, h, 3.4, 5), _INK),
        _band(_box(w, h, 2.4, 7), _box(w, h, 4, 4, foot=lip), svg_colour(colour, -0.48)),
        _band(_box(w, h, 2.4, 7, foot=lip), hole, svg_colour(colour, 0.14)),
        _line(f"M4 8Q4 3.5 9 3.4H{w - 8}", svg_colour(colour, 0.5), 1.6),
    ]
    if w >= 110 and h >= 34:
        # Two nicks in the plank's edge, placed by its width so that a row of buttons varies.
        first, second = generator(round(w)).uniform((0.1, 0.68), (0.3, 0.88)) * w
        parts.append(f'<path d="M{first} 2l3 3.6l1.4-3.6zM{second} {h - 2}l2-5.5l2.6 5.5z" fill="{_INK}"/>')
        parts += [_rivet(x, (h - lip) / 2, 1.6) for x in (7.8, w - 7.8)]
    return "".join(parts)


def _slot_trim(w: float, h: float, colour: Colour) -> str:
    return (
        _band(_box(w, h, 0, 6, top=3), _box(w, h, 1, 5), "#ffe2b0", 0.26)
        + _band(_box(w, h, 0.5, 5.5, top=-0.5, foot=0.9), _box(w, h, 2.4, 4, foot=0.4), "#160d0a")
        + _band(_box(w, h, 2, 4), _box(w, h, 3.8, 4, top=1, foot=-1.4), "#160d0a", 0.35)
    )


class Recipe(NamedTuple):
    colour: Colour
    face: Callable[[float, float, float], Field]
    trim: Callable[[float, float, Colour], str]
    inset: float  # where the face's square edge lies hidden under the trim


RECIPES: dict[Material, Recipe] = {
    "wood": Recipe(WOOD, _plank_face, _wood_trim, 5),
    "hide": Recipe(HIDE, _hide_face, _hide_trim, 4.6),
    "iron": Recipe(IRON, _iron_face, _iron_trim, 3),
    "button": Recipe((146, 94, 50), _painted_face, _button_trim, 3),
    "slot": Recipe((46, 31, 24), _slot_face, _slot_trim, 2),
}
