"""What a sound's recipe is, and the book that they are all written in."""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.random import Generator

from game.stage import synth as s
from game.stage.synth import Wave

TAKES = 3
OGRE, DWARF, GOBLIN = 1.25, 1.08, 0.72  # mouth sizes

# A recipe is given dice to roll and this take's tuning, a factor near one for its pitches.
Maker = Callable[[Generator, float], Wave]


@dataclass(frozen=True)
class Recipe:
    make: Maker
    decibels: float  # against the loudest sounds
    detune: float  # between one take and the next


RECIPES: dict[str, Recipe] = {}


def render(name: str, take: int) -> Wave:
    """One finished take, the same on every run."""
    recipe = RECIPES[name]
    rng = np.random.default_rng((crc32(name.encode()), take))
    return s.master(recipe.make(rng, 1 + recipe.detune * (take - TAKES // 2)), recipe.decibels)


def sound(name: str, decibels: float, detune: float = 0.07) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        if name in RECIPES:
            raise ValueError(f"two sounds are called {name}")
        RECIPES[name] = Recipe(make, decibels, detune)
        return make

    return register
