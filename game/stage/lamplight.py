"""The light of a torch or a lamp."""

import numpy as np
import pygame

from game.stage.keeping import shelved
from game.stage.noise import axis
from game.stage.theme import Colour


@shelved(megabytes=3)
def glow(radius: int, colour: Colour) -> pygame.Surface:
    """A pool of light, to be added to what is there."""
    across = axis(41, -1, 1 / 20)
    light = np.clip(1 - np.hypot(across[:, None], across[None, :]), 0, 1) ** 2
    small = pygame.surfarray.make_surface((light[..., None] * colour).astype(np.uint8))
    return pygame.transform.smoothscale(small, (2 * radius + 1, 2 * radius + 1))
