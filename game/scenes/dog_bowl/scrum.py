"""Keeping a scrum readable: figures are far wider than their bases, so those who stand close fan out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pygame import FRect, Vector2

SMALLEST = 0.65
"""The share of his height that a figure shrinks to in a scrum."""
FURTHEST = 3.0
"""Inches that he may stand from his base."""
_WIDE, _TALL = 0.42, 0.54
"""From his chest to the edge of the oval that he wants to himself, as shares of his height."""
_SHOVES = 14
_SLIVER = 100
"""This much of a figure may be covered, or a label would hop about as people run by."""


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


def places_round(body: FRect, label: FRect, side: int) -> list[FRect]:
    """For a label, the nearest first. It starts on the right of him if `side` is 1, or on the left for -1."""
    ways = ((side, 0), (side, -0.6), (0, -1), (-side, -0.6), (-side, 0), (side, 0.8), (-side, 0.8), (0, 1))
    reach = (Vector2(body.size) + label.size) / 2
    return [
        label.move_to(center=body.center + (reach + (gap, gap)).elementwise() * Vector2(way))
        for gap in (3, 26, 52, 80)
        for way in ways
    ]


def clearest(places: Sequence[FRect], figures: Sequence[FRect], labels: Sequence[FRect]) -> FRect:
    """The first that covers nothing; or else whichever covers least, where labels count for most."""

    def covered(place: FRect, things: Sequence[FRect]) -> float:
        return sum(part.w * part.h for part in map(place.clip, place.collideobjectsall(things)))

    def cost(place: FRect) -> float:
        return max(0, covered(place, figures) - _SLIVER) + 20 * covered(place.inflate(4, 4), labels)

    return next((place for place in places if not cost(place)), None) or min(places, key=cost)
