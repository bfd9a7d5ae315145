"""Turf seen from straight above: mottled grass, bare earth, tufts, pebbles and flowers.

Everything is laid out in inches from an origin, so the same seed gives the same place at any scale.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Vector2

from game.stage import undergrowth
from game.stage.icons import Point, draw_svg
from game.stage.keeping import kept
from game.stage.layers import Layers, enlarged
from game.stage.noise import Field, axis, generator, noise, picture_of, ramp
from game.stage.palettes import DUSK
from game.stage.palettes import PALETTES as PALETTES
from game.stage.palettes import Palette as Palette
from game.stage.palettes import dusky as dusky
from game.stage.theme import Colour

if TYPE_CHECKING:
    from game.stage.backdrop import Painter

_SAMPLES_PER_INCH = 9
_PLOT = 16  # inches: each plot is sown from its own random numbers
_SHAPES = 20  # of each thing strewn

Sketch = Callable[[Random, Palette], str]
"""Makes SVG for one small thing, in hundredths of an inch, within 70 of the origin."""


class Turf(Layers):
    """A piece of ground being painted. Its fields are coarse grids, a few samples to the inch."""

    def __init__(self, size: tuple[int, int], origin: Point, inch: float, ground: str, seed: int) -> None:
        if ground not in PALETTES:
            raise ValueError(f"There is no ground called {ground!r}.")
        super().__init__(size)
        self.palette = PALETTES[ground]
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
        wear = wear + self.palette.bareness * rough + 0.17 * self.noise(0.9, 1, 2, 0.8)
        self.wash(_in_gloom(self._grass(wear, rough), rough))
        self._cover(_in_gloom(self._earth(wear), rough), wear)
        dry = self._flood(self.palette.water, wear, rough) if self.palette.water else np.ones_like(wear)
        bare = ramp(wear, -0.08, 0.08)
        self._dress(wear, bare, dry, rough)
        return bare, dry

    def sow(self, sketch: Sketch, density: float, chance: Field, scale: float = 1) -> None:
        """`strew` the drawings from `sketch`, at `scale` times their usual size."""
        self.strew(sprites(sketch, self.palette, self.inch * scale), density, chance)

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
        seen = ((places > -reach) & (places < np.add(self.size, reach))).all(axis=1)
        taken = seen & (seeds[:, 2] < chance[cells[:, 1], cells[:, 0]])
        picks = (seeds[taken, 3] * len(sprites)).astype(np.int32)
        corners = np.rint(places[taken] - reach).astype(np.int32)

        def paint(surface: pygame.Surface) -> None:
            chosen = (sprites[pick] for pick in picks.tolist())
            surface.fblits(zip(chosen, zip(*corners.T.tolist(), strict=True), strict=True))

        self.add(paint)

    def _cover(self, coarse: pygame.Surface, depth: Field) -> None:
        """Paint where `depth` passes 0. The edge is cut after enlarging, so that it is crisp."""
        pygame.surfarray.pixels_alpha(coarse)[...] = np.clip(128 + 320 * depth, 0, 255).T

        def paint(surface: pygame.Surface) -> None:
            for band, top in enlarged(coarse, surface.size):
                alpha = pygame.surfarray.pixels_alpha(band).T
                alpha[...] = (np.clip(np.ascontiguousarray(alpha), 120, 135) - 120) * 17
                del alpha  # unlocks the band
                surface.blit(band, (0, top))

        self.add(paint)

    def _grass(self, wear: Field, rough: Field) -> Iterator[Field]:
        palette = self.palette
        lush = self.noise(7, 2, 4, 0.62)
        # Part of the blend is stepped, which reads as brushwork where a smooth one reads as blur.
        sunny = 0.62 * ramp(lush, -0.4, 2.2) + 0.2 * ramp(lush, 0.45, 0.6) + 0.2 * ramp(wear, -0.8, 0)
        shady = 0.62 * ramp(lush, 0.4, -2.2) + 0.2 * ramp(lush, -0.55, -0.7)
        del lush
        thin = (0.55 - 0.4 * rough) * ramp(wear + 0.35 * palette.dust, -0.75, 0.2)
        for grass, sun, shade, earth in zip(
            palette.grass, palette.sun, palette.shade, palette.earth, strict=True
        ):
            levels = grass + (sun - grass) * sunny + (shade - grass) * shady
            levels += (earth - levels) * thin
            yield levels

    def _earth(self, wear: Field) -> Iterator[Field]:
        lumps = self.noise(1.7, 3, 3, 0.6)
        relief = np.roll(lumps, (-1, -1), (0, 1)) - lumps
        relief[-1], relief[:, -1] = 0, 0
        light = 1 + 0.05 * relief + 0.015 * lumps
        light -= 0.1 * ramp(wear + 0.25 * lumps, 0.8, 1.0)  # damp
        light -= 0.2 * ramp(np.vstack([wear[:1], wear[:-1]]), 0.2, -0.05)  # under the turf's edge
        return (level * light for level in self.palette.earth)

    def _flood(self, water: Colour, wear: Field, rough: Field) -> Field:
        """Returns how dry each place is left."""
        # Puddles keep to rough ground, where they cannot be taken for something in play.
        depth = np.minimum(wear - 0.3, self.noise(3, 6, 2, 0.3) - 0.55) - 2 * (1 - rough)
        ripples = noise(self.xs * 1.1, self.ys * 5, self.seed)
        shine = 0.55 + 0.4 * ramp(depth, 0, 0.3) + 0.17 * ramp(ripples + depth, 1.3, 1.7)
        self._cover(_in_gloom((level * shine for level in water), rough), depth)
        return ramp(depth, 0.06, -0.06)

    def _dress(self, wear: Field, bare: Field, dry: Field, rough: Field) -> None:
        palette, grassy, sow = self.palette, 1 - bare, self.sow
        clumps = ramp(self.noise(2.4, 4), -0.6, 1.4)
        verge = ramp(np.abs(wear + 0.02), 0.2, 0.05)
        sow(undergrowth.grit, 1.8, (bare + 0.4 * palette.dust) * dry)
        sow(undergrowth.blades, 2.2, grassy * (1 - 0.45 * rough))
        sow(undergrowth.tuft, 0.9, grassy * clumps * (1 - rough))
        sow(undergrowth.tuft, 4.0, verge * (1 - rough))
        sow(
            undergrowth.pebble,
            0.3 * palette.gravel,
            (bare * (0.25 + 0.75 * clumps) + 0.06 * palette.dust * clumps) * dry,
        )
        sow(undergrowth.clover, 0.5, grassy * ramp(clumps, 0.12, 0) * (1 - rough))
        sow(undergrowth.tussock, 2.0, np.maximum(grassy * clumps * 0.6, verge) * rough)
        del clumps, verge
        blooms = ramp(self.noise(3, 5), 1.1, 1.9) * grassy
        sow(undergrowth.flower, 2.0, blooms * (1 - 0.7 * rough) + 0.004 * grassy)
        if palette.water:
            sow(undergrowth.reeds, 1.0, 4 * dry * (1 - dry) + 0.04 * rough * grassy)


def _in_gloom(channels: Iterator[Field], rough: Field) -> pygame.Surface:
    return picture_of(levels * (1 - lost * rough * 0.66) for levels, lost in zip(channels, DUSK, strict=True))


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
    inner = drawings[0].get_rect().inflate(-2 * margin, -2 * margin)
    return tuple(each.subsurface(inner).copy() for each in drawings)


@kept(maxsize=1)
def paint_ground(size: tuple[int, int], inch: float, ground: str, seed: int) -> pygame.Surface:
    """Open ground of a kind in `PALETTES`, at `inch` pixels to the inch. Opaque, and cached."""
    return open_ground(size, inch, ground, seed).surface


def painter(paint: Callable[..., pygame.Surface], **details: object) -> "Painter":
    """From what takes a `size`, `origin` and `inch`. A worker imports only that, and not the whole place."""
    return partial(_paint_from_origin, partial(paint, **details))


def _paint_from_origin(
    paint: Callable[..., pygame.Surface],
    size: tuple[int, int],
    to_pixels: Callable[[Vector2], Vector2],
    inch: float,
) -> pygame.Surface:
    x, y = to_pixels(Vector2())
    return paint(size=size, origin=(x, y), inch=inch)


def open_ground(size: tuple[int, int], inch: float, ground: str, seed: int) -> Turf:
    """The same, to have more put on it."""
    turf = Turf(size, (size[0] / 2, size[1] / 2), inch, ground, seed)
    rough = ramp(np.hypot(turf.xs[None, :] / turf.xs[0], turf.ys[:, None] / turf.ys[0]), 0.3, 1.1)
    turf.lay(0.7 * turf.noise(8, 0, 3) - 1.0 + 0.6 * rough, rough)
    return turf
