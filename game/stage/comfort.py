"""How the player wants things shown. It is the same for every scene, so drawing code reads it here."""

import math
from dataclasses import dataclass

TEXT_SIZES = (100, 125, 150, 175, 200)
"""Per cent."""


@dataclass
class Comfort:
    text_scale: float = 1
    """For reference only: `Canvas` applies it to text, and `Canvas.flow` is the one to lay out by."""
    is_calm: bool = False
    """No shaking and no flashes."""


COMFORT = Comfort()
"""The scene manager keeps it to the settings."""


def nearest_text_size(stored: int) -> int:
    """The settings file may hold any number.

    >>> [nearest_text_size(stored) for stored in (-5, 0, 140, 200, 10**400)]
    [100, 100, 150, 200, 200]
    """
    return min(TEXT_SIZES, key=lambda size: abs(size - stored))


def throb(angle: float) -> float:
    """The sine, for whatever pulses, flickers or bobs to catch the eye. Reduced motion holds it still."""
    return 0 if COMFORT.is_calm else math.sin(angle)
