"""Smooth random fields, the raw stuff of turf, leather and wood grain."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.stage.keeping import kept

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
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def lit(colour: tuple[int, int, int], light: Field, size: tuple[int, int]) -> pygame.Surface:
    """An opaque surface of `colour` times `light`, stretched to `size`."""
    pixels = np.full((*light.shape, 4), 255, np.uint8)
    for channel, level in enumerate(reversed(colour)):
        pixels[..., channel] = np.clip(light * level, 0, 255)
    small = pygame.image.frombytes(pixels.tobytes(), (light.shape[1], light.shape[0]), "BGRA")
    return pygame.transform.smoothscale(small, size)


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
        result += rows[(first + tap) % _LATTICE] * (weight / 6)
    return result
