"""Smooth random fields, the raw stuff of turf, leather and wood grain."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.keeping import give_back, kept

Field = NDArray[Any]
"""Single-precision floats, indexed [row, column], which is the order of a surface's memory."""

_LATTICE = 256


def generator(*keys: int) -> np.random.Generator:
    """Random numbers that depend only on `keys`, which may be negative or huge."""
    return np.random.default_rng([key % 2**64 for key in keys])


def axis(count: int, start: float, step: float) -> Field:
    """`count` evenly spaced places to sample at."""
    return (start + step * np.arange(count)).astype(np.float32)


def noise(xs: Field, ys: Field, seed: int, octaves: int = 1, roughness: float = 0.5) -> Field:
    """Hills about two units wide, sampled on a grid. The mean is 0 and the deviation near 1."""
    total = np.zeros((len(ys), len(xs)), np.float32)
    weights = [roughness**octave for octave in range(octaves)]
    norm = sum(weight**2 for weight in weights) ** 0.5
    for octave, weight in enumerate(weights):
        # Not a whole ratio, so that the octaves' lattices never line up.
        zoom, shift = 2.13**octave, 37.3 * octave
        across = _spline(_lattice(seed), xs * zoom + shift) * np.float32(2.1 * weight / norm)
        total += _spline(np.ascontiguousarray(across.T), ys * zoom + shift)
    return total


def ramp(field: Field, low: float, high: float) -> Field:
    """0 at `low`, easing to 1 at `high`. Either may be the greater."""
    share = np.clip((field - low) / (high - low), 0, 1)
    ease = 3 - 2 * share
    share *= share
    share *= ease
    return np.asarray(share, np.float32)


def picture_of(channels: Iterable[Field]) -> pygame.Surface:
    """An opaque pixel for each sample of red, green and blue. A generator need hold only one at a time."""
    red, green, blue = (np.clip(levels, 0, 255).astype(np.uint8) for levels in channels)
    pixels = np.stack([blue, green, red, np.full_like(red, 255)], axis=-1)
    return pygame.image.frombytes(pixels.tobytes(), (red.shape[1], red.shape[0]), "BGRA")


def tinted(colour: tuple[int, int, int], light: Field) -> pygame.Surface:
    """An opaque pixel of `colour` times each sample of `light`."""
    return picture_of(light * level for level in colour)


def lit(colour: tuple[int, int, int], light: Field, size: tuple[int, int]) -> pygame.Surface:
    """`tinted`, and stretched to `size`."""
    return pygame.transform.smoothscale(tinted(colour, light), size)


def sweep_up() -> None:
    """Give back what painting has left behind. The lattices are a quarter of a megabyte for each seed."""
    _lattice.cache_clear()
    give_back()


@kept(maxsize=32)
def _lattice(seed: int) -> Field:
    return generator(seed).standard_normal((_LATTICE, _LATTICE), np.float32)


def _spline(rows: Field, places: Field) -> Field:
    """Cubic B-spline interpolation down the rows. Linear would show the lattice as creases."""
    whole = np.floor(places)
    t = (places - whole)[:, None]
    weights = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
    first = whole.astype(np.intp)
    result = np.zeros((len(places), rows.shape[1]), np.float32)
    for tap, weight in enumerate(weights):
        taken = rows[(first + tap) % _LATTICE]
        taken *= weight / 6
        result += taken
    return result
