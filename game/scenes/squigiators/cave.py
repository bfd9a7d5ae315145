"""The cave: a sanded pit, rock and fungus round it, and torchlight over all."""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from game.scenes.squigiators import daubs, masonry
from game.scenes.squigiators.arena import COPING, FLARE, RISE, Arena
from game.stage import figures
from game.stage.ground import Palette, Turf
from game.stage.icons import svg_colour, svg_file
from game.stage.keeping import kept
from game.stage.layers import enlarged
from game.stage.noise import Field, picture_of, ramp, tinted
from game.stage.terrain import boulder
from game.stage.theme import INK, Colour

SAND: Colour = (200, 156, 104)
ROCK: Colour = (104, 92, 124)
_GLOOM, _TORCHLIGHT = (0.42, 0.4, 0.54), (0.62, 0.42, 0.1)
_GLOWS = {"mushroom-2": (0.04, 0.36, 0.28), "mushroom-3": (0.26, 0.08, 0.26)}
_GROWTHS = ("mushroom-1", "mushroom-2", "mushroom-3", "stalagmite", "stalagmite")
_LEAVINGS = ("bone", "gnawed-bone", "skull", "ribs", "boot", "bone")


class Growth(NamedTuple):
    figure: str
    at: Vector2
    height: float
    flip: bool


@kept(maxsize=3)
def paint_cave(
    arena: Arena, size: tuple[int, int], origin: tuple[float, float], inch: float, seed: int
) -> pygame.Surface:
    """With the middle of the pit at the pixel `origin`, and `inch` pixels to the inch. Opaque, and cached."""
    return _planned(arena, size, origin, inch, seed).surface


def _planned(
    arena: Arena, size: tuple[int, int], origin: tuple[float, float], inch: float, seed: int
) -> Turf:
    turf = Turf(size, origin, inch, "quarry", seed)
    _lay_rock(turf, _beyond(arena, turf, RISE) - FLARE)
    off_floor = _beyond(arena, turf, 0)
    _lay_sand(arena, turf, off_floor)
    daubs.daub(arena, turf, Random(seed))
    masonry.build(arena, turf, Random(seed))
    growths = _sow(arena, seed)
    for figure, at, height, flip in growths:
        foot = at * inch + origin
        if turf.rect.inflate(12 * inch, 12 * inch).collidepoint(foot):
            sprite = figures.sprite(figure, height=height * inch, flip=flip)
            for each in (figures.cast_shadow(sprite), sprite):
                turf.stamp(each.image, foot - each.anchor)
    _light(arena, turf, off_floor, growths)
    return turf


def _beyond(arena: Arena, turf: Turf, rise: float) -> Field:
    """How far each place is outside the pit's shape, moved up by `rise`."""
    xs, ys = np.abs(turf.xs[None, :]), np.abs(turf.ys[:, None] + rise)
    reach: Field = np.hypot(xs, ys) if arena.pit.shape == "round" else np.maximum(xs, ys)
    return reach - arena.half


def _lay_rock(turf: Turf, off_rim: Field) -> None:
    # Noise cut into steps makes ledges, each with a lit lip and a shadow under it.
    height = turf.noise(7, 0, 4, 0.5) * 0.9 + off_rim * 0.22
    ledges = np.floor(height) + ramp(height % 1, 0.86, 1)
    slope = np.clip(np.gradient(ledges, axis=0), -0.4, 0.4)
    light = 0.95 + 0.05 * turf.noise(1.2, 1, 2) + 0.9 * slope - 0.2 * np.sin(np.pi * (ledges % 1))
    turf.wash(tinted(ROCK, light))
    outside = ramp(off_rim, COPING, COPING + 0.6)
    for sketch, density in ((_rubble, 0.22), (_sprouts, 0.3)):
        turf.sow(sketch, density, outside * ramp(turf.noise(4, 2), -1, 1))


def _lay_sand(arena: Arena, turf: Turf, off_floor: Field) -> None:
    drifts = turf.noise(6, 3, 4, 0.55)
    raked = np.sin((off_floor + 0.22 * turf.noise(5, 4)) * 6.5) * ramp(drifts + off_floor * 0.12, -1.2, 0.6)
    light = (
        1
        + 0.025 * drifts
        - 0.07 * ramp(drifts, -0.55, -0.7)
        + 0.045 * ramp(drifts, 0.8, 0.95)
        + 0.035 * raked
    )
    edge = [arena.outline(bearing, 0.1) * turf.inch + turf.origin for bearing in arena.bearings(1)]
    turf.add(partial(_spread, tinted(SAND, light), edge))
    inside, margin = ramp(off_floor, -0.3, -0.8), ramp(off_floor, -5, -1)
    turf.sow(_grains, 2.2, inside)
    turf.sow(_claw_prints, 0.16, inside)
    turf.sow(_pebbles, 0.3, inside * (0.2 + 0.8 * margin))
    turf.sow(_leavings, 0.09, inside * (0.08 + 0.92 * margin))


def _spread(sand: pygame.Surface, edge: list[Vector2], surface: pygame.Surface) -> None:
    """The wall is built over the edge of this, so it may be cut roughly."""
    for band, top in enlarged(sand, surface.size):
        stencil = pygame.Surface(band.size, pygame.SRCALPHA)
        if cut := pygame.draw.polygon(stencil, "white", [(int(x), int(y) - top) for x, y in edge]):
            stencil.blit(band, cut, cut, pygame.BLEND_RGB_MULT)
            surface.blit(stencil, cut.move(0, top), cut)


def _sow(arena: Arena, seed: int) -> list[Growth]:
    """In clumps behind the crowd, from the back of the screen to the front."""
    rng, growths = Random(seed), []
    for ring, out in enumerate((5.2, 8.5, 13, 18, 24, 31)):
        for bearing in arena.bearings(6 + ring, out):
            figure, at = (
                rng.choice(_GROWTHS),
                arena.rim(bearing + rng.uniform(-3, 3), out + rng.uniform(-1, 1)),
            )
            tall = rng.choice((3.2, 4.2)) + 1.3 * (ring > 0)
            at.y += tall * 0.45 * max(0, at.y / at.length())
            growths.append(Growth(figure, at, tall, rng.random() < 0.5))
            beside = at + Vector2(rng.choice((-2, 2)), rng.uniform(0.4, 1.2))
            growths.append(Growth(rng.choice(_GROWTHS), beside, 2, rng.random() < 0.5))
    return sorted(growths, key=lambda growth: growth.at.y)


def _light(arena: Arena, turf: Turf, off_floor: Field, growths: list[Growth]) -> None:
    light = np.array(_GLOOM, np.float32)[:, None, None] * (0.62 + 0.62 * ramp(off_floor, 13, 1))

    def pool(at: Vector2, reach: float, colour: tuple[float, float, float]) -> None:
        across, down = (
            np.exp(-(((line - mid) / reach) ** 2)) for line, mid in ((turf.xs, at.x), (turf.ys, at.y))
        )
        spread = np.outer(down, across)
        for channel, share in zip(light, colour, strict=True):
            channel += share * spread

    pool(Vector2(0, 1), arena.half * 0.95, (0.5, 0.46, 0.22))
    for torch in arena.torches():
        pool(torch, 5.2, _TORCHLIGHT)
    for growth in growths:
        if growth.figure in _GLOWS and growth.height > 2:
            pool(growth.at - (0, growth.height / 2), growth.height * 0.7, _GLOWS[growth.figure])
    # Too much light keeps its colour. Clipped a channel at a time, it would turn green.
    light /= np.maximum(1, light.max(axis=0))
    # The wall shades the sand at its foot.
    light *= 1 - 0.3 * ramp(_beyond(arena, turf, -0.5), -1.9, 0) * ramp(off_floor, 0.15, -0.05)
    turf.wash(picture_of(channel * 255 for channel in light), pygame.BLEND_RGB_MULT)


def _rubble(rng: Random, palette: Palette) -> str:
    return boulder((0, 0), rng.uniform(18, 48), ROCK, rng, 4) + boulder(
        (34, 26), rng.uniform(8, 16), ROCK, rng, 3
    )


def _sprouts(rng: Random, palette: Palette) -> str:
    cap = rng.choice(("#6ff0dc", "#d78cff", "#ff8a5c"))
    return "".join(
        f'<g transform="translate({rng.randint(-34, 34)} {rng.randint(0, 34)}) rotate({rng.randint(-18, 18)})'
        f' scale({rng.uniform(0.6, 1.2):.2f})" stroke="{svg_colour(INK)}" stroke-width="3.5">'
        f'<path d="M-4 0V-22H4V0Z" fill="#e8dcc0"/><path d="M-16-20Q0-48 16-20Z" fill="{cap}"/></g>'
        for _ in range(3)
    )


def _grains(rng: Random, palette: Palette) -> str:
    return "".join(
        f'<circle cx="{rng.randint(-45, 45)}" cy="{rng.randint(-45, 45)}" r="{rng.uniform(1.5, 3.4):.1f}"'
        f' fill="{svg_colour(SAND, light)}" opacity=".5"/>'
        for light in (-0.4, 0.45) * 4
    )


def _claw_prints(rng: Random, palette: Palette) -> str:
    toes = "".join(f'<path d="M-5 0L0-24 5 0Z" transform="rotate({turn})"/>' for turn in (-36, 0, 36))
    feet = "".join(f'<g transform="translate({x} 8)">{toes}<circle r="7"/></g>' for x in (-19, 19))
    return f'<g transform="rotate({rng.randrange(360)})" fill="{svg_colour(SAND, -0.2)}">{feet}</g>'


def _pebbles(rng: Random, palette: Palette) -> str:
    return boulder((0, 0), rng.uniform(6, 15), (168, 142, 128), rng, 1.4)


def _leavings(rng: Random, palette: Palette) -> str:
    shapes = svg_file("terrain", f"{rng.choice(_LEAVINGS)}.svg")
    turn, size = rng.randrange(360), rng.uniform(1, 1.4)
    return f'<g transform="rotate({turn}) scale({size:.2f})" opacity=".8">{shapes}</g>'
