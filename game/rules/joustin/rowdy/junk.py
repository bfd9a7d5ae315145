"""The junk beside the lists, for an Orc to land in. It lies in one row, so a place is only an x."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.geometry import INCH
from game.rules.joustin.lists import Lists

PLACES = (3_600, 6_100, 8_600)
"""From the middle to each pile at either end."""
PILE_WIDTH, ORC_WIDTH = 1_400, INCH
SWORDS_APART = 3_800


class Junk(StrEnum):
    ROCKS = "rocks"
    DUNG = "dung"
    HAY = "hay"
    BEER = "beer"


class Pile(NamedTuple):
    x: int
    junk: Junk
    is_whole: bool = True
    """It is good for one landing."""


ROWS = (
    (Junk.ROCKS, Junk.HAY, Junk.DUNG),
    (Junk.ROCKS, Junk.DUNG, Junk.BEER),
    (Junk.DUNG, Junk.ROCKS, Junk.HAY),
    (Junk.BEER, Junk.ROCKS, Junk.DUNG),
    (Junk.HAY, Junk.DUNG, Junk.ROCKS),
    (Junk.DUNG, Junk.BEER, Junk.ROCKS),
)
"""What each face of a D6 puts at one end, from the middle outwards."""


def piles_for(left: int, right: int) -> tuple[Pile, ...]:
    """From the die for each end."""
    return tuple(
        Pile(way * x, junk)
        for way, face in ((-1, left), (1, right))
        for x, junk in zip(PLACES, ROWS[face - 1], strict=True)
    )


def fence_of(lists: Lists) -> int:
    """From the middle to the fence at either end, which no Orc gets past."""
    return max(lists.end(0, on_left=False).x + 2 * INCH, PLACES[-1] + 2 * INCH)


def in_the_way(piles: tuple[Pile, ...], x: int, way: int) -> tuple[Pile, ...]:
    """The whole piles that an Orc at `x` has yet to reach, going that way. The nearest is first."""
    ahead = (pile for pile in piles if pile.is_whole and (pile.x - x) * way > 0)
    return tuple(sorted(ahead, key=lambda pile: pile.x * way))
