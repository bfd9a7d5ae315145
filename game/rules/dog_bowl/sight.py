"""Who sees whom, and who has cover. Models see all round, centre to centre, and only walls block the view."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl.blocks import Block, Box, first_crossed, legs_of, part_way, share_nearest
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import INCH, Point, distance

SPACING = INCH // 2
"""The most between one of the `seen_points` and the next."""
_HAIRS = (0, *(2**power for power in range(-1, 8)))
_FEW_WALLS = 24
"""With no more than these, looking at each is quicker than the index."""


def can_see(yard: Yard, one: Point, other: Point) -> bool:
    if len(walls := yard.wall_boxes) <= _FEW_WALLS:
        return first_crossed(walls, one, other) is None
    return first_crossed(map(Block.box, yard.wall_index.along(one, other)), one, other) is None


def has_cover(yard: Yard, target: Disc, shooter: Point) -> bool:
    """Whether the shot crosses a crate that the target touches."""
    centre, touching = target.centre, target.radius + TOUCH
    for block in yard.index.near(centre, centre, touching):
        if block.kind == "crate" and block.gap_to(centre) <= touching and block.is_crossed(shooter, centre):
            return True
    return False


def seen_stretches(yard: Yard, watcher: Point, path: Sequence[Point]) -> tuple[tuple[Point, Point], ...]:
    """The straight parts of a move that he sees, in order. He sees both ends of each."""
    return tuple(
        stretch for start, end in legs_of(path) for stretch in _seen_of_leg(yard, watcher, start, end)
    )


def is_seen(yard: Yard, watcher: Point, path: Sequence[Point]) -> bool:
    """Whether there are any `seen_stretches`. The move's ends nearly always settle it."""
    if len(yard.wall_boxes) > _FEW_WALLS:
        return bool(seen_stretches(yard, watcher, path))
    # A wall's shadow is convex, so one that hides both ends of a leg hides all between.
    screen = None
    for start, end in legs_of(path):
        if screen and first_crossed((screen,), watcher, end):
            continue
        if (screen := first_crossed(walls := iter(yard.wall_boxes), watcher, end)) is None:
            return True
        while screen and not first_crossed((screen,), watcher, start):
            screen = first_crossed(walls, watcher, end)
        if not screen and (can_see(yard, watcher, start) or _seen_of_leg(yard, watcher, start, end)):
            return True
    return False


def seen_points(yard: Yard, watcher: Point, path: Sequence[Point]) -> tuple[Point, ...]:
    """Points of a move to shoot at or from, in order: along each stretch seen, with the nearest of it."""
    return tuple(
        point for point in likely_points(yard, watcher, tuple(path)) if can_see(yard, watcher, point)
    )


@lru_cache(maxsize=256)
def likely_points(yard: Yard, watcher: Point, path: tuple[Point, ...]) -> tuple[Point, ...]:
    """The `seen_points`, and any others that have only been rounded into a shadow."""
    points: list[Point] = []
    for start, end in seen_stretches(yard, watcher, path):
        steps = max(1, math.ceil(distance(start, end) / SPACING))
        shares = {share_nearest(watcher, start, end), *(step / steps for step in range(steps + 1))}
        points += [part_way(start, end, share) for share in sorted(shares)]
    return tuple(dict.fromkeys(points))


@lru_cache(maxsize=1024)
def _seen_of_leg(yard: Yard, watcher: Point, start: Point, end: Point) -> tuple[tuple[Point, Point], ...]:
    return tuple(_between_shadows(yard, watcher, start, end))


def _between_shadows(yard: Yard, watcher: Point, start: Point, end: Point) -> Iterator[tuple[Point, Point]]:
    left, _, right = sorted((watcher.x, start.x, end.x))
    top, _, bottom = sorted((watcher.y, start.y, end.y))
    length = distance(start, end)
    walls: Sequence[Block] = yard.wall_index.near(Point(left, top), Point(right, bottom), 0)
    if len(walls) > _FEW_WALLS:
        walls = list(yard.wall_index.along(watcher, part_way(start, end, 0.5), length / 2 + 2))
    room = math.ceil(length) + 2
    boxes = [wall.box() for wall in walls if not wall.is_skirted(watcher, start, room)]
    if start == end or not boxes:
        if not first_crossed(boxes, watcher, start):
            yield start, end
        return

    known = {0.0: not first_crossed(boxes, watcher, start), 1.0: not first_crossed(boxes, watcher, end)}

    def sees(share: float) -> bool:
        return (
            known[share] if share in known else not first_crossed(boxes, watcher, part_way(start, end, share))
        )

    # The view changes only where the line past a corner meets the leg.
    cuts = sorted({0.0, 1.0, *_shadow_edges(boxes, watcher, start, end)})
    spans: list[tuple[float, float]] = []
    for first, last in [(0.0, 0.0), *pairwise(cuts), (1.0, 1.0)]:
        if sees((first + last) / 2):
            spans.append((spans.pop()[0] if spans and spans[-1][1] == first else first, last))
    hair = 1 / max(1, length)
    for first, last in spans:
        if sees(first) and sees(last):
            yield part_way(start, end, first), part_way(start, end, last)
            continue
        # The very edge of a shadow may round into it.
        shares = [share for hairs in _HAIRS for share in (first + hair * hairs, last - hair * hairs)]
        shares = sorted([share for share in shares if first <= share <= last])
        if (seen_first := next(filter(sees, shares), None)) is not None:
            yield part_way(start, end, seen_first), part_way(start, end, next(filter(sees, reversed(shares))))


def _shadow_edges(walls: Sequence[Box], watcher: Point, start: Point, end: Point) -> Iterator[float]:
    (x, y), along_x, along_y = watcher, end.x - start.x, end.y - start.y
    off_x, off_y = x - start.x, y - start.y
    for left, top, right, bottom in walls:
        for across in (left - x, right - x):
            for down in (top - y, bottom - y):
                if slant := along_x * down - along_y * across:
                    share = (off_x * down - off_y * across) / slant
                    if 0 < share < 1:
                        yield share
