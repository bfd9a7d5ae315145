"""Round things that lie on the ground, seen from straight above.

Each is a true circle centred in its surface, which has a margin for shadow and spatter. They are
composed at a radius of 100. Surfaces come from a cache, so copy one before changing it.
"""

import math
from collections.abc import Callable
from random import Random

import pygame

from game.stage.icons import Point, draw_svg, icon, svg_colour, svg_file, svg_outline
from game.stage.keeping import kept
from game.stage.shapes import anywhere, arc, disc, filled, placed, polar, ragged, round_about, stroked
from game.stage.theme import INK, Colour, Livery

_INK = svg_colour(INK)
_UNPAINTED: Colour = (92, 88, 90)
_STONE: Colour = (146, 146, 156)
_EARTH: Colour = (112, 82, 52)


def base(livery: Livery | None, radius: float, is_painted: bool = False) -> pygame.Surface:
    """A miniature's base, with its rim in the seat's colour, or grey for no seat.

    On bare earth its own earth would make it look like a hoop, so there the top `is_painted` too.
    """
    return _base(livery, _snapped(radius), is_painted)


def obstacle(kind: str, radius: float, variety: int = 0) -> pygame.Surface:
    """A patch of "rocks" or "briar", or a "pit". Each `variety` is laid out differently."""
    if kind not in _OBSTACLES:
        raise ValueError(f"There is no picture of an obstacle called {kind!r}.")
    return _picture(_OBSTACLES[kind], _snapped(radius), variety)


def crater(radius: float, variety: int = 0) -> pygame.Surface:
    """The mark that a landing leaves in the turf."""
    return _picture(_crater, _snapped(radius), variety)


def throwing_plate(radius: float) -> pygame.Surface:
    """The tree stump that a thrower stands on."""
    return _picture(_plate, _snapped(radius), 0)


def boulder(centre: Point, radius: float, colour: Colour, rng: Random, line: float) -> str:
    """SVG for a faceted stone that fits in `radius`, lit from the upper left."""
    count = rng.randint(6, 8)
    start = rng.uniform(0, 360)
    turns = [start + (step + rng.uniform(-0.25, 0.25)) * 360 / count for step in range(count)]
    foot = [polar(radius * rng.uniform(0.86, 1), turn, centre) for turn in turns]
    peak = (centre[0] - radius * 0.2, centre[1] - radius * 0.32)
    top = [_between(point, peak, rng.uniform(0.3, 0.5)) for point in foot]
    shadow = [(x + radius * 0.14, y + radius * 0.2) for x, y in foot]
    parts = [filled(svg_outline(shadow), _INK, 0.35), filled(svg_outline(foot), svg_colour(colour, -0.2))]
    for step in range(count):
        light = 0.36 * math.cos(math.radians(turns[step] - 180 / count - 235)) - 0.15
        facet = [foot[step - 1], foot[step], top[step], top[step - 1]]
        parts.append(filled(svg_outline(facet), svg_colour(colour, light)))
    parts += [filled(svg_outline(top), svg_colour(colour, 0.3)), stroked(svg_outline(foot), _INK, line)]
    return "".join(parts)


def _snapped(radius: float) -> float:
    """To the nearest half pixel, so that a zooming camera finds most sizes in the cache."""
    return max(1, round(radius * 2) / 2)


def _drawn(shapes: str, radius: float) -> pygame.Surface:
    half = math.ceil(radius * 1.24) + 1
    return draw_svg(shapes, (2 * half, 2 * half), (half, half), radius / 100)


@kept(maxsize=192)
def _picture(compose: Callable[[Random, float], str], radius: float, variety: int) -> pygame.Surface:
    return _drawn(compose(Random(variety), _pen(radius)), radius)


def _pen(radius: float) -> float:
    """The outline's width. It thickens on small things, to stay over a pixel."""
    return max(3.4, 125 / radius)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _footing(fill: str, pen: float) -> str:
    """A disc whose outline ends exactly on the circle, over a soft shadow."""
    shadow = "".join(disc(reach, "#140c10", (3, 6), 0.1) for reach in (99, 102, 105, 108))
    return shadow + disc(100, _INK) + disc(100 - pen, fill)


def _grit(rng: Random, count: int, reach: float, colour: Colour) -> str:
    return "".join(
        disc(rng.uniform(1.2, 3.6), svg_colour(colour, rng.uniform(-0.4, 0.35)), anywhere(rng, reach))
        for _ in range(count)
    )


@kept(maxsize=192)
def _base(livery: Livery | None, radius: float, is_painted: bool) -> pygame.Surface:
    rng, pen = Random(0), _pen(radius) * 1.15
    paint = livery.colour if livery else _UNPAINTED
    rim = 100 - pen
    well = min(75, rim - 19)
    parts = [
        _footing(svg_colour(paint, -0.35), pen),
        disc(rim - 4, svg_colour(paint), (-1.8, -3.4)),
        stroked(arc((rim + well) / 2 + 1, 185, 255), svg_colour(paint, 0.55), 5.5),
        disc(well, svg_colour(paint, -0.8)),
        disc(well - pen * 0.6, svg_colour(_EARTH, -0.3)),
        disc(well - pen * 0.6 - 4, svg_colour(_EARTH), (2, 3.4)),
        _grit(rng, 60, well - 10, _EARTH),
    ]
    for turn in (20, 150, 235, 310):
        flock = polar(well - 24, turn)
        for _ in range(12):
            spot = polar(rng.uniform(0, 13), rng.uniform(0, 360), flock)
            parts.append(disc(rng.uniform(2, 4.6), svg_colour((104, 146, 60), rng.uniform(-0.3, 0.1)), spot))
    if is_painted:
        parts.append(disc(well - pen * 0.6, svg_colour(paint, -0.3)))
        parts.append(_grit(rng, 40, well - 10, paint))
    if livery is None or radius < 16:
        return _drawn("".join(parts), radius)
    boss = 30 if radius < 40 else 24
    parts += [disc(boss, _INK, (0, 100 - boss)), disc(boss - pen * 0.8, svg_colour(paint), (0, 100 - boss))]
    surface = _drawn("".join(parts), radius)
    emblem = icon(livery.emblem, 2 * round(radius * boss * 0.0082))
    middle = surface.width // 2
    surface.blit(emblem, emblem.get_rect(center=(middle, middle + round(radius * (1 - boss / 100)))))
    return surface


def _rocks(rng: Random, pen: float) -> str:
    gravel = (104, 96, 92)
    parts = [_footing(svg_colour(gravel), pen), _grit(rng, 90, 90, gravel)]
    stones = [(polar(85, turn), rng.uniform(12, 15)) for turn in round_about(rng, 21, 0.15)]
    stones += [(polar(rng.uniform(48, 55), turn), rng.uniform(25, 35)) for turn in round_about(rng, 6, 0.2)]
    for centre, size in [*stones, (anywhere(rng, 12), 47)]:
        warmth = rng.randint(-6, 12)
        colour = (_STONE[0] + warmth, _STONE[1] + warmth // 2, _STONE[2] - warmth)
        parts.append(boulder(centre, size, colour, rng, pen * (0.9 if size > 20 else 0.65)))
        if size > 20 and rng.random() < 0.6:
            patch = polar(size * 0.4, rng.uniform(0, 360), centre)
            for green in ("#5f8c3c", "#7fa848") * 3:
                spot = polar(rng.uniform(0, size * 0.2), rng.uniform(0, 360), patch)
                parts.append(disc(size * rng.uniform(0.07, 0.14), green, spot))
    return "".join(parts)


def _pit(rng: Random, pen: float) -> str:
    clay = (158, 112, 66)
    mouth = ragged(rng, 20, 71, 79)
    parts = [
        _footing(svg_colour(clay, -0.25), pen),
        disc(96 - pen, svg_colour(clay), (-2, -3)),
        stroked(arc(90 - pen, 175, 285), svg_colour(clay, 0.25), 5),
        _grit(rng, 130, 94 - pen, clay),
        filled(mouth, "#74492a"),
    ]
    # Each deeper layer slips towards the light, leaving the far wall lit.
    for depth, fill in enumerate(("#52321f", "#342018", "#1e1212", "#0d080b")):
        reach = 65 - depth * 8
        parts.append(filled(ragged(rng, 16, reach - 3, reach + 2, (-3 - depth * 2, -5 - depth * 2)), fill))
    parts.append(stroked(mouth, _INK, pen * 1.1))
    for turn in round_about(rng, 9):
        crack = [polar(75, turn), polar(83, turn + 3), polar(90, turn - 1)]
        parts.append(stroked(svg_outline(crack)[:-1], _INK, pen * 0.5, 0.6))
    eyes = filled("M-17-5L-4 1Q-9 7-14 3Q-17 0-17-5ZM17-5L4 1Q9 7 14 3Q17 0 17-5Z", "#f4c238")
    parts.append(placed(eyes, (-8, -10), rng.uniform(-18, 18), 1))
    leavings = ("skull", "bone", "gnawed-bone", "ribs", "bone", "gnawed-bone")
    for name, turn in zip(leavings, round_about(rng, len(leavings)), strict=True):
        lie = rng.uniform(-25, 25) + (0 if name == "skull" else turn + 90)
        parts.append(placed(svg_file("terrain", f"{name}.svg"), polar(79, turn), lie, 0.92))
    return "".join(parts)


def _briar(rng: Random, pen: float) -> str:
    parts = [_footing("#5a3446", pen), disc(91 - pen, "#1f2c1e")]
    leaf = "M-13 0Q-3-12 14 0Q-3 12-13 0Z"
    for layer in range(3):
        for _ in range(34 - 11 * layer):
            green = svg_colour((72, 122, 60), rng.uniform(-0.1, 0.1) + 0.27 * (layer - 2))
            blade = f'<path d="{leaf}" fill="{green}" stroke="#16200f" stroke-width="{pen * 0.5:.2f}"/>'
            parts.append(placed(blade, anywhere(rng, 79), rng.uniform(0, 360), rng.uniform(0.9, 1.25)))
        if layer == 0:
            parts += [_cane(rng, (0, 0), 89, turn, 105, (150, 88, 84), pen) for turn in range(0, 360, 90)]
        if layer < 2:
            for turn in round_about(rng, 4 - layer):
                wood = (170, 108, 84) if layer else (118, 70, 72)
                centre = polar(rng.uniform(30, 44), turn)
                parts.append(_cane(rng, centre, rng.uniform(34, 44), turn + 170, 290, wood, pen))
    for turn in round_about(rng, 6):
        bunch = polar(rng.uniform(25, 72), turn)
        for x, y in (polar(5, side, bunch) for side in round_about(rng, 3)):
            parts += [disc(5 + pen / 2, _INK, (x, y)), disc(5, "#d8383c", (x, y))]
            parts.append(disc(1.6, "#ffc0b0", (x - 1.5, y - 1.7)))
    return "".join(parts)


def _cane(
    rng: Random, centre: Point, reach: float, start: float, sweep: int, wood: Colour, pen: float
) -> str:
    """An arching stem with thorns on alternate sides."""
    turns = [start + along for along in range(0, sweep, 10)]
    reaches = [reach + 2.5 * math.sin(turn / 13) for turn in turns]
    stem = svg_outline(polar(far, turn, centre) for far, turn in zip(reaches, turns, strict=True))[:-1]
    root = math.degrees(4.5 / reach)
    stride = max(1, round(110 / reach))
    thorns = ""
    for index, (far, turn) in enumerate(zip(reaches[1::stride], turns[1::stride], strict=True)):
        tip = polar(far + rng.uniform(10, 13) * (-1) ** index, turn + root, centre)
        thorns += svg_outline([polar(far, turn - root, centre), tip, polar(far, turn + root, centre)])
    return (
        stroked(stem, _INK, 6 + pen * 1.2)
        + stroked(thorns, _INK, pen)
        + filled(thorns, "#ecd6a4")
        + stroked(stem, svg_colour(wood), 6)
        + placed(stroked(stem, svg_colour(wood, 0.3), 1.8), (-0.8, -1.2), 0, 1)
    )


def _crater(rng: Random, pen: float) -> str:
    soil = (122, 88, 54)
    splash = [
        polar(rng.uniform(92, 110) if step % 2 else rng.uniform(72, 82), turn)
        for step, turn in enumerate(round_about(rng, 26))
    ]
    parts = [
        disc(100, svg_colour(soil, -0.4), opacity=0.2),
        filled(svg_outline(splash), svg_colour(soil, -0.1), 0.85),
        filled(ragged(rng, 16, 70, 78, (-2, -3)), svg_colour(soil, 0.18)),
        filled(ragged(rng, 14, 56, 63), svg_colour(soil, -0.55)),
        filled(ragged(rng, 12, 42, 48, (7, 11)), svg_colour(soil, -0.25)),
        _grit(rng, 24, 70, soil),
    ]
    for turn in round_about(rng, 6):
        crack = [polar(52, turn), polar(68, turn + 6), polar(rng.uniform(78, 92), turn)]
        parts.append(stroked(svg_outline(crack)[:-1], _INK, pen * 0.7, 0.5))
    for turn in round_about(rng, 11, 0.5):
        clod = ragged(rng, 5, 3, 8, polar(rng.uniform(92, 114), turn))
        parts.append(filled(clod, svg_colour(soil, rng.uniform(-0.4, 0))))
    return "".join(parts)


def _plate(rng: Random, pen: float) -> str:
    bark, wood = (104, 68, 40), (214, 170, 108)
    lumps = [rng.uniform(0.95, 1) for _ in range(22)]

    def ring(far: float, drift: float = 0) -> str:
        return svg_outline(
            polar(far * lump, 360 * step / 22, (drift, -drift)) for step, lump in enumerate(lumps)
        )

    parts = [
        _footing(svg_colour(bark, -0.3), pen),
        filled(ring(98 - pen), svg_colour(bark)),
        *(
            stroked(svg_outline([polar(78, turn), polar(90, turn + 3)]), svg_colour(bark, -0.5), 3)
            for turn in range(0, 360, 19)
        ),
        placed(filled(ring(80), svg_colour(wood, 0.25)), (-2, -4), 0, 1),
        placed(filled(ring(75), svg_colour(wood)), (-1, -3), 0, 1),
        *(stroked(ring(far, (far - 70) / 9), svg_colour(wood, -0.3), 3.2) for far in (62, 47, 33, 20, 8)),
        stroked("M-6 6L22 20L40 44L62 48M-30-22L-52-30L-66-44", _INK, pen * 0.7, 0.7),
    ]
    return "".join(parts)


_OBSTACLES = {"rocks": _rocks, "pit": _pit, "briar": _briar}
