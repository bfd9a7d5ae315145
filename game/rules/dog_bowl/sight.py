"""Who sees whom, and who has cover. Models see all round, centre to centre, and only walls block the view."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl.blocks import Block, Box, boxes_crossed, near, part_way, share_nearest
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import INCH, Point, distance

SPACING = INCH // 2
"""The most between one of the `seen_points` and the next."""
_FEW_WALLS = 24
"""With no more than these, looking at each is quicker than the index."""


def can_see(yard: Yard, one: Point, other: Point) -> bool:
    return not boxes_crossed(_in_the_way(yard, one, other), one, other, most=1)


def _in_the_way(yard: Yard, one: Point, other: Point) -> Iterable[Box]:
    if len(yard.wall_boxes) <= _FEW_WALLS:
        return yard.wall_boxes
    return map(Block.box, yard.wall_index.along(one, other))


def has_cover(yard: Yard, target: Disc, shooter: Point) -> bool:
    """Whether the shot crosses a crate that the target touches."""
    centre, touching = target.centre, target.radius + TOUCH
    for block in yard.index.around(centre, touching):
        if block.kind == "crate" and block.gap_to(centre) <= touching and block.is_crossed(shooter, centre):
            return True
    return False


def seen_stretches(yard: Yard, watcher: Point, path: Sequence[Point]) -> tuple[tuple[Point, Point], ...]:
    """The straight parts of a move that he sees, in order. He sees both ends of each."""
    legs = pairwise(path) if len(path) > 1 else [(path[0], path[0])]
    return tuple(stretch for start, end in legs for stretch in _seen_of_leg(yard, watcher, start, end))


def is_seen(yard: Yard, watcher: Point, path: Sequence[Point]) -> bool:
    """Whether there are any `seen_stretches`. The move's ends nearly always settle it."""
    if len(yard.wall_boxes) <= _FEW_WALLS:
        screens: Sequence[Box] = yard.wall_boxes
        for point in path:
            hiding = boxes_crossed(yard.wall_boxes, watcher, point)
            if not hiding:
                return True
            screens = [box for box in hiding if box in screens]
        if screens:  # a wall's shadow is convex
            return False
    return bool(seen_stretches(yard, watcher, path))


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
    xs, ys = (watcher.x, start.x, end.x), (watcher.y, start.y, end.y)
    walls = near(yard.walls, Point(min(xs), min(ys)), Point(max(xs), max(ys)))
    if len(walls) > _FEW_WALLS:
        walls = list(yard.wall_index.along(watcher, part_way(start, end, 0.5), distance(start, end) / 2 + 2))
    walls = [
        wall for wall in walls if not wall.is_skirted(watcher, start, math.ceil(distance(start, end)) + 2)
    ]
    boxes = [wall.box() for wall in walls]
    if start == end or not walls:
        if not boxes_crossed(boxes, watcher, start):
            yield start, end
        return

    def sees(share: float) -> bool:
        return not boxes_crossed(boxes, watcher, part_way(start, end, share))

    # The view changes only where the line past a corner meets the leg.
    cuts = sorted({0.0, 1.0, *_shadow_edges(walls, watcher, start, end)})
    spans: list[tuple[float, float]] = []
    for first, last in [(0.0, 0.0), *pairwise(cuts), (1.0, 1.0)]:
        if sees((first + last) / 2):
            spans.append((spans.pop()[0] if spans and spans[-1][1] == first else first, last))
    hair = 1 / max(1, distance(start, end))
    for first, last in spans:
        if sees(first) and sees(last):
            yield part_way(start, end, first), part_way(start, end, last)
            continue
        # The very edge of a shadow may round into it.
        shares = [first + hair * 2**power for power in range(-1, 8)]
        shares += [last - hair * 2**power for power in range(-1, 8)]
        shares = sorted(share for share in (first, last, *shares) if first <= share <= last)
        if (seen_first := next(filter(sees, shares), None)) is not None:
            yield part_way(start, end, seen_first), part_way(start, end, next(filter(sees, reversed(shares))))


def _shadow_edges(walls: Sequence[Block], watcher: Point, start: Point, end: Point) -> Iterator[float]:
    for wall in walls:
        for corner in wall.corners():
            across, down = corner.x - watcher.x, corner.y - watcher.y
            if slant := (end.x - start.x) * down - (end.y - start.y) * across:
                share = ((watcher.x - start.x) * down - (watcher.y - start.y) * across) / slant
                if 0 < share < 1:
                    yield share
