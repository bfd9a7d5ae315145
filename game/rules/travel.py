"""The one way that anything moves along the ground, so that anything can interrupt it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.geometry import Point, entry, towards

HAIR = 2
"""A mover stops this far short of a rim: more than rounding, so that he is truly outside it."""


class Hazard(NamedTuple):
    """A circle that does something to whoever's centre enters it."""

    centre: Point
    radius: int
    meet: Callable[[], bool]
    """Called with the mover at the rim. Returns whether that ends the move."""


def travel(start: Point, end: Point, hazards: Iterable[Hazard], arrive: Callable[[Point], None]) -> bool:
    """Go straight from `start` to `end`, meeting hazards in the order they are entered.

    `arrive` is called at the end of each leg, to tell the game's own event.
    Returns whether `end` was reached.
    """
    if not hazards:
        arrive(end)
        return True
    entries = [(entry(start, end, hazard.centre, hazard.radius), hazard) for hazard in hazards]
    on_the_way = [(along, hazard) for along, hazard in entries if along is not None]
    for along, hazard in sorted(on_the_way, key=lambda pair: pair[0]):
        arrive(towards(start, end, max(0, along - HAIR)))
        if hazard.meet():
            return False
    arrive(end)
    return True
