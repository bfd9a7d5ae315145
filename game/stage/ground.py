"""Turf seen from straight above: mottled grass, bare earth, tufts, pebbles and flowers.

Everything is laid out in inches from an origin, so the same seed gives the same place at any scale.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.icons import Point, draw_svg, mix, svg_colour
from game.stage.keeping import kept
from game.stage.noise import Field, axis, generator, noise, ramp
from game.stage.terrain import boulder
from game.stage.theme import Colour

_SAMPLES_PER_INCH = 9
_COLUMN = 256  # pixels enlarged at a time, so that no second picture of the whole is held
_PLOT = 16  # inches: each plot is sown from its own random numbers
_SHAPES = 20  # of each thing strewn
_DUSK = np.array([0.5, 0.45, 0.36], np.float32)  # the share of each channel lost in full gloom


class Palette(NamedTuple):
    shade: Colour
    grass: Colour
    sun: Colour
    earth: Colour
    stone: Colour
    petals: tuple[Colour, Colour]
    bareness: float = 0
    dust: float = 0
    gravel: float = 1
    water: Colour | None = None


PALETTES = {
    "meadow": Palette(
        shade=(68, 120, 62),
        grass=(100, 146, 66),
        sun=(138, 168, 76),
        earth=(150, 114, 70),
        stone=(160, 154, 146),
        petals=((255, 248, 226), (250, 214, 84)),
    ),
    "quarry": Palette(
        shade=(138, 120, 62),
        grass=(170, 142, 76),
        sun=(196, 166, 94),
        earth=(194, 148, 96),
        stone=(184, 172, 158),
        petals=((226, 104, 66), (240, 228, 190)),
        bareness=0.35,
        dust=1.6,
        gravel=3,
    ),
    "bog": Palette(
        shade=(50, 94, 66),
        grass=(74, 116, 66),
        sun=(110, 140, 66),
        earth=(112, 94, 62),
        stone=(120, 128, 122),
        petals=((232, 236, 222), (190, 156, 216)),
        bareness=0.1,
        dust=0.5,
        gravel=0.4,
        water=(98, 138, 118),
    ),
}


class Turf:
    """A piece of ground being painted. Its fields are coarse grids, a few samples to the inch."""

    def __init__(self, size: tuple[int, int], origin: Point, inch: float, ground: str, seed: int) -> None:
        if ground not in PALETTES:
            raise ValueError(f"There is no ground called {ground!r}.")
        self.palette = PALETTES[ground]
        self.surface = pygame.Surface(size, depth=32)
        self.origin, self.inch, self.seed = origin, inch, seed
        step = max(4.0, inch / _SAMPLES_PER_INCH)
        columns, rows = (math.ceil(max(1, length) / step) for length in size)
        self._step = (max(1, size[0]) / columns, max(1, size[1]) / rows)
        self.xs = axis(columns + 1, -origin[0] / inch, self._step[0] / inch)
        self.ys = axis(rows + 1, -origin[1] / inch, self._step[1] / inch)
        self._sowings = 0

    def noise(self, span: float, layer: int, octaves: int = 1, roughness: float = 0.5) -> Field:
        """Blotches about `span` inches across. Each `layer` is unrelated to the others."""
        return noise(self.xs * 2 / span, self.ys * 2 / span, self.seed * 64 + layer, octaves, roughness)

    def lay(self, wear: Field, rough: Field) -> tuple[Field, Field]:
        """Paint grass, bare where `wear` passes 0 and unkempt as `rough` nears 1.

        Returns how bare and how dry each place came out, from 0 to 1.
        """
        palette = self.palette
        wear = wear + palette.bareness * rough + 0.17 * self.noise(0.9, 1, 2, 0.8)
        light = 1 - _DUSK[:, None, None] * rough * 0.66
        pygame.transform.smoothscale(
            _surface(self._grass(wear, rough) * light, 0), self.surface.get_size(), self.surface
        )
        self._cover(self._earth(wear) * light, wear)
        dry: Field = np.ones_like(wear)
        if palette.water:
            # Puddles keep to rough ground, where they cannot be taken for something in play.
            depth = np.minimum(wear - 0.3, self.noise(3, 6, 2, 0.3) - 0.55) - 2 * (1 - rough)
            ripples = noise(self.xs * 1.1, self.ys * 5, self.seed)
            shine = 0.55 + 0.4 * ramp(depth, 0, 0.3) + 0.17 * ramp(ripples + depth, 1.3, 1.7)
            self._cover(_planes(palette.water) * shine * light, depth)
            dry = ramp(depth, 0.06, -0.06)
        bare = ramp(wear, -0.08, 0.08)
        self._dress(wear, bare, dry, rough)
        return bare, dry

    def strew(self, sprites: Sequence[pygame.Surface], density: float, chance: Field) -> None:
        """Scatter up to `density` sprites to the square inch, thinned by `chance` (0 to 1)."""
        self._sowings += 1
        reach = sprites[0].width / 2
        across, down = (
            range(math.floor((ends[0] - 1) / _PLOT), math.floor((ends[-1] + 1) / _PLOT) + 1)
            for ends in (self.xs, self.ys)
        )
        count = round(density * _PLOT**2)
        plots = [
            generator(self.seed, self._sowings, x, y).random((count, 4)) + np.array([x, y, 0, 0])
            for x in across
            for y in down
        ]
        seeds = np.concatenate(plots)
        places = seeds[:, :2] * _PLOT * self.inch + self.origin
        cells = np.clip(np.rint(places / self._step), 0, (len(self.xs) - 1, len(self.ys) - 1)).astype(np.intp)
        seen = ((places > -reach) & (places < np.add(self.surface.get_size(), reach))).all(axis=1)
        kept = seen & (seeds[:, 2] < chance[cells[:, 1], cells[:, 0]])
        picks = (seeds[kept, 3] * len(sprites)).astype(np.intp).tolist()
        lefts, tops = np.rint(places[kept] - reach).astype(np.intp).T.tolist()
        self.surface.fblits((sprites[pick], (x, y)) for pick, x, y in zip(picks, lefts, tops, strict=True))

    def sketch(self, shapes: str, area: pygame.Rect, origin: Point, scale: float) -> None:
        """Draw SVG that keeps within `area`, which is far quicker than over the whole. These are pixels."""
        if seen := area.clip(self.surface.get_rect()):
            self.surface.blit(
                draw_svg(shapes, seen.size, (origin[0] - seen.x, origin[1] - seen.y), scale), seen
            )

    def _cover(self, colours: Field, depth: Field) -> None:
        """Paint where `depth` passes 0. The edge is cut after enlarging, so that it is crisp."""
        coarse = _surface(colours, pygame.SRCALPHA)
        pygame.surfarray.pixels_alpha(coarse)[...] = np.clip(128 + 320 * depth, 0, 255).T
        width, height = self.surface.size
        wide = pygame.transform.smoothscale(coarse, (width, coarse.height))
        for left in range(0, width, _COLUMN):
            column = wide.subsurface(left, 0, min(_COLUMN, width - left), wide.height)
            layer = pygame.transform.smoothscale(column, (column.width, height))
            alpha = pygame.surfarray.pixels_alpha(layer).T
            alpha[...] = (np.clip(np.ascontiguousarray(alpha), 120, 135) - 120) * 17
            del alpha  # unlocks the layer
            self.surface.blit(layer, (left, 0))

    def _grass(self, wear: Field, rough: Field) -> Field:
        palette = self.palette
        lush = self.noise(7, 2, 4, 0.62)
        # Part of the blend is stepped, which reads as brushwork where a smooth one reads as blur.
        sunny = 0.62 * ramp(lush, -0.4, 2.2) + 0.2 * ramp(lush, 0.45, 0.6) + 0.2 * ramp(wear, -0.8, 0)
        shady = 0.62 * ramp(lush, 0.4, -2.2) + 0.2 * ramp(lush, -0.55, -0.7)
        grass = _planes(palette.grass)
        grass = grass + (_planes(palette.sun) - grass) * sunny + (_planes(palette.shade) - grass) * shady
        thin = (0.55 - 0.4 * rough) * ramp(wear + 0.35 * palette.dust, -0.75, 0.2)
        colours: Field = grass + (_planes(palette.earth) - grass) * thin
        return colours

    def _earth(self, wear: Field) -> Field:
        lumps = self.noise(1.7, 3, 3, 0.6)
        relief = np.roll(lumps, (-1, -1), (0, 1)) - lumps
        relief[-1], relief[:, -1] = 0, 0
        damp = ramp(wear + 0.25 * lumps, 0.8, 1.0)
        bank = ramp(np.vstack([wear[:1], wear[:-1]]), 0.2, -0.05)
        light: Field = 1 + 0.05 * relief + 0.015 * lumps - 0.1 * damp - 0.2 * bank
        return _planes(self.palette.earth) * light

    def _dress(self, wear: Field, bare: Field, dry: Field, rough: Field) -> None:
        palette, grassy = self.palette, 1 - bare
        clumps = ramp(self.noise(2.4, 4), -0.6, 1.4)
        verge = ramp(np.abs(wear + 0.02), 0.2, 0.05)
        blooms = ramp(self.noise(3, 5), 1.1, 1.9) * grassy
        plan: list[tuple[Sketch, float, Field]] = [
            (_grit, 1.8, (bare + 0.4 * palette.dust) * dry),
            (_blades, 2.2, grassy * (1 - 0.45 * rough)),
            (_tuft, 0.9, grassy * clumps * (1 - rough)),
            (_tuft, 4.0, verge * (1 - rough)),
            (
                _pebble,
                0.3 * palette.gravel,
                (bare * (0.25 + 0.75 * clumps) + 0.06 * palette.dust * clumps) * dry,
            ),
            (_clover, 0.5, grassy * ramp(clumps, 0.12, 0) * (1 - rough)),
            (_tussock, 2.0, np.maximum(grassy * clumps * 0.6, verge) * rough),
            (_flower, 2.0, blooms * (1 - 0.7 * rough) + 0.004 * grassy),
        ]
        if palette.water:
            plan.append((_reeds, 1.0, 4 * dry * (1 - dry) + 0.04 * rough * grassy))
        for sketch, density, chance in plan:
            self.strew(sprites(sketch, palette, self.inch), density, chance)


Sketch = Callable[[Random, Palette], str]
"""Makes SVG for one small thing, in hundredths of an inch, within 70 of the origin."""


@kept(maxsize=16)
def sprites(sketch: Sketch, palette: Palette, inch: float) -> tuple[pygame.Surface, ...]:
    """Several different drawings from `sketch`, all square and of one size."""
    side = 2 * math.ceil(0.7 * inch)
    drawings = [
        draw_svg(sketch(Random(shape), palette), (side, side), (side / 2, side / 2), inch / 100)
        for shape in range(_SHAPES)
    ]
    # Thousands are blitted, so the empty margin that they share is worth cutting off.
    used = drawings[0].get_bounding_rect().unionall([drawing.get_bounding_rect() for drawing in drawings])
    margin = max(0, min(used.left, used.top, side - used.right, side - used.bottom, side // 2 - 1))
    return tuple(each.subsurface(each.get_rect().inflate(-2 * margin, -2 * margin)) for each in drawings)


@kept(maxsize=1)
def paint_ground(size: tuple[int, int], inch: float, ground: str, seed: int) -> pygame.Surface:
    """Open ground of a kind in `PALETTES`, at `inch` pixels to the inch. Opaque, and cached."""
    turf = Turf(size, (size[0] / 2, size[1] / 2), inch, ground, seed)
    reach = np.hypot(turf.xs[None, :] / turf.xs[0], turf.ys[:, None] / turf.ys[0])
    rough = ramp(reach, 0.3, 1.1)
    turf.lay(0.7 * turf.noise(8, 0, 3) - 1.0 + 0.6 * rough, rough)
    return turf.surface


def dusky(colour: Colour, gloom: float) -> Colour:
    """`colour` as it looks away from the light, where `gloom` runs from 0 to 1."""
    red, green, blue = (round(float(level)) for level in colour * (1 - _DUSK * gloom))
    return red, green, blue


def _planes(colour: Colour) -> Field:
    return np.array(colour, np.float32)[:, None, None]


def _surface(colours: Field, flags: int) -> pygame.Surface:
    levels: NDArray[np.uint8] = np.clip(colours, 0, 255).astype(np.uint8)
    surface = pygame.Surface((levels.shape[2], levels.shape[1]), flags, 32)
    pygame.surfarray.blit_array(surface, levels.transpose(2, 1, 0))
    return surface


def _blade(
    x: float, y: float, lean: float, height: float, width: float, fill: str, opacity: float = 1
) -> str:
    return (
        f'<path d="M{x - width:.1f} {y:.1f}q{lean * 0.2:.1f} {-height * 0.6:.1f} {lean + width:.1f}'
        f' {-height:.1f}q{-lean * 0.5:.1f} {height * 0.5:.1f} {width - lean:.1f} {height:.1f}z"'
        f' fill="{fill}" opacity="{opacity}"/>'
    )


def _fan(rng: Random, count: int, height: float, foot: float, colour: Colour) -> str:
    """Blades that splay from one root, tallest in the middle."""
    blades = []
    for step in range(count):
        side = 2 * step / (count - 1) - 1
        tall = height * (1 - 0.35 * abs(side)) * rng.uniform(0.75, 1.1)
        lean = height * (0.45 * side + rng.uniform(-0.12, 0.2))
        fill = svg_colour(colour, rng.uniform(-0.06, 0.06))
        blades.append(_blade(side * height * 0.26, foot + rng.uniform(-1, 1), lean, tall, height * 0.1, fill))
    return "".join(blades)


def _blades(rng: Random, palette: Palette) -> str:
    tones = [(svg_colour(palette.shade, -0.3), 0.3), (svg_colour(palette.sun, 0.1), 0.2)] * 4
    return "".join(
        _blade(
            rng.uniform(-34, 34), rng.uniform(-20, 38), rng.uniform(-5, 8), rng.uniform(12, 23), 2.8, *tone
        )
        for tone in tones
    )


def _tuft(rng: Random, palette: Palette) -> str:
    height = rng.uniform(22, 38)
    return _fan(rng, 5, height, 10, dusky(palette.shade, 0.1)) + _fan(
        rng, 3, height * 0.8, 11, mix(palette.grass, palette.sun, rng.uniform(0.5, 1))
    )


def _tussock(rng: Random, palette: Palette) -> str:
    height = rng.uniform(30, 54)
    return (
        f'<ellipse cx="4" cy="16" rx="{height * 0.5:.1f}" ry="6" fill="#101810" opacity=".2"/>'
        + _fan(rng, 6, height, 15, dusky(palette.shade, 0.85))
        + _fan(rng, 4, height * 0.8, 16, dusky(palette.grass, 0.55))
        + _fan(rng, 3, height * 0.55, 17, dusky(palette.sun, 0.5))
    )


def _reeds(rng: Random, palette: Palette) -> str:
    heads = "".join(
        f'<g transform="translate({x} 24) rotate({x + rng.uniform(-6, 10):.1f})">'
        f'<path d="M0 0V-{tall}" stroke="#7e8c48" stroke-width="2.6"/>'
        f'<path d="M0-{tall - 20}v-14" stroke="#2c1c14" stroke-width="10"/>'
        f'<path d="M0-{tall - 20}v-14" stroke="#8a5630" stroke-width="6"/></g>'
        for x, tall in ((-8, rng.randint(55, 75)), (7, rng.randint(62, 84)))
    )
    return _fan(rng, 5, 56, 24, dusky(palette.shade, 0.8)) + heads + _fan(rng, 4, 42, 25, palette.grass)


def _clover(rng: Random, palette: Palette) -> str:
    fill = svg_colour(mix(palette.shade, palette.grass, 0.15))
    leaves = '<circle cy="-3.8" r="3.4"/><circle cx="3.4" cy="2" r="3.4"/><circle cx="-3.4" cy="2" r="3.4"/>'
    return "".join(
        f'<g fill="{fill}" transform="translate({rng.randint(-20, 20)} {rng.randint(-20, 20)})'
        f' rotate({rng.randrange(120)})">{leaves}</g>'
        for _ in range(3)
    )


def _flower(rng: Random, palette: Palette) -> str:
    petals = "".join(f'<circle cy="-4" r="2.9" transform="rotate({turn})"/>' for turn in range(0, 360, 72))
    return (
        f'<g transform="scale({rng.uniform(0.7, 1.15):.2f})">'
        f'<circle cx="1.5" cy="2.5" r="7" fill="{svg_colour(palette.shade, -0.4)}" opacity=".5"/>'
        f'<g fill="{svg_colour(palette.petals[rng.random() < 0.35])}"'
        f' transform="rotate({rng.randrange(72)})">{petals}</g><circle r="2.3" fill="#e09a28"/></g>'
    )


def _grit(rng: Random, palette: Palette) -> str:
    return "".join(
        f'<ellipse cx="{rng.randint(-36, 36)}" cy="{rng.randint(-36, 36)}" rx="{size * 1.4:.1f}"'
        f' ry="{size:.1f}" fill="{fill}" opacity="{opacity}"/>'
        for fill, opacity in [("#2c1a10", 0.2), ("#f4dcae", 0.17)] * 4
        for size in [rng.uniform(1.2, 3)]
    )


def _pebble(rng: Random, palette: Palette) -> str:
    colour = mix(palette.stone, palette.earth, rng.uniform(0.2, 0.6))
    return f'<g opacity=".85">{boulder((0, 0), rng.uniform(4, 9.5), dusky(colour, 0.2), rng, 0.9)}</g>'
