"""Keeping a scrum readable: figures are far wider than their bases, so those who stand close fan out."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pygame import Vector2

from game.stage.clearance import clearest as clearest
from game.stage.clearance import places_round as places_round

SMALLEST = 0.65
"""The share of his height that a figure shrinks to in a scrum."""
FURTHEST = 3.0
"""Inches that he may stand from his base."""
_WIDE, _TALL = 0.42, 0.54
"""From his chest to the edge of the oval that he wants to himself, as shares of his height."""
_SHOVES = 14


class Standing(NamedTuple):
    x: float
    y: float
    height: float
    gives_way: bool = True


class Room(NamedTuple):
    scale: float
    step: Vector2
    """From his base to his feet."""


@lru_cache(maxsize=4)
def fanned_out(figures: tuple[Standing, ...]) -> tuple[Room, ...]:
    """Each shrinks towards life size until nobody is hidden, and steps aside for whatever that leaves."""
    scales = [1.0] * len(figures)
    near = []
    for (one, first), (other, second) in combinations(enumerate(figures), 2):
        clear = _scale_clear(first, second)
        for each in (one, other):
            if figures[each].gives_way:
                scales[each] = max(SMALLEST, min(scales[each], clear))
        if clear < 1.5:
            near.append((one, other))
    heights = [figure.height * scale for figure, scale in zip(figures, scales, strict=True)]
    chests = [Vector2(x, y - height / 2) for (x, y, *_), height in zip(figures, heights, strict=True)]
    steps = [Vector2() for _ in figures]
    for _ in range(_SHOVES * (SMALLEST in scales)):
        for one, other in near:
            oval = Vector2(_WIDE, _TALL) * (heights[one] + heights[other])
            gap = (chests[one] + steps[one] - chests[other] - steps[other]).elementwise() / oval
            if gap.length() < 1 and SMALLEST in (scales[one], scales[other]):
                # Sideways for choice, so that two who fight end up face to face.
                way = Vector2(gap.x + (0.05 if gap.x > 0 else -0.05), 0.7 * gap.y).normalize()
                shove = way.elementwise() * oval * (1 - gap.length()) / 2
                for each, sign in ((one, 1), (other, -1)):
                    if figures[each].gives_way:
                        steps[each] = Vector2().move_towards(steps[each] + sign * shove, FURTHEST)
    return tuple(map(Room, scales, steps))


def _scale_clear(one: Standing, other: Standing) -> float:
    """At which the two are side by side, or the head of the nearer is at the feet of the farther."""
    nearer = one if one.y > other.y else other
    return max(
        abs(one.x - other.x) / (0.36 * (one.height + other.height)), abs(one.y - other.y) / nearer.height
    )
