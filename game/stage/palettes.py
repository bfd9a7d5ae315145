"""The colours of each kind of ground."""

from typing import NamedTuple

import numpy as np

from game.stage.theme import Colour

DUSK = np.array([0.5, 0.45, 0.36], np.float32)
"""The share of each channel that is lost in full gloom."""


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


def dusky(colour: Colour, gloom: float) -> Colour:
    """`colour` as it looks away from the light, where `gloom` runs from 0 to 1."""
    red, green, blue = (round(float(level)) for level in colour * (1 - DUSK * gloom))
    return red, green, blue
