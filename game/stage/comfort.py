"""How the player wants things shown. It is the same for every scene, so drawing code reads it here."""

from dataclasses import dataclass


@dataclass
class Comfort:
    text_scale: float = 1
    is_calm: bool = False
    """No shaking and no flashes."""


COMFORT = Comfort()
"""The scene manager keeps it to the settings."""
