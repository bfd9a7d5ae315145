"""The one palette and spacing scale."""

from typing import NamedTuple

Colour = tuple[int, int, int]

INK: Colour = (38, 24, 18)
FADED_INK: Colour = (104, 76, 52)
CREAM: Colour = (255, 243, 212)
FADED_CREAM: Colour = (214, 192, 152)
GOLD: Colour = (250, 196, 62)
WOOD: Colour = (88, 56, 34)
HIDE: Colour = (234, 212, 166)
IRON: Colour = (66, 70, 80)
GOOD: Colour = (150, 220, 104)
BAD: Colour = (255, 128, 104)
BLOOD: Colour = (158, 38, 30)

# Layout is in units: the window is at least 1280 by 720 of them, whatever its pixels.
SMALL_GAP, GAP, BIG_GAP = 6, 12, 24


class Livery(NamedTuple):
    """How a seat is told apart. Never by colour alone, so each has an emblem (an icon's name)."""

    colour: Colour
    emblem: str


LIVERIES = (
    Livery((208, 58, 46), "fang"),
    Livery((54, 112, 214), "moon"),
    Livery((240, 186, 44), "bolt"),
    Livery((150, 84, 196), "bone"),
    Livery((56, 200, 214), "horseshoe"),
    Livery((240, 110, 170), "gem"),
)
