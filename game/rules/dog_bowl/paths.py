"""Moves along the ground: the shortest way round blocks and bases, and whether a way is allowed.

`others` are the bases that bar the way. `bystanders` may be walked through, but no move ends on one.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat

from game.rules.contact import SKIN, Disc, are_touching
from game.rules.dog_bowl.blocks import Block, gap_to_leg, part_way
from game.rules.dog_bowl.sliding import Surroundings
from game.rules.dog_bowl.waypoints import Path as Path
from game.rules.dog_bowl.waypoints import maze_for
from game.rules.dog_bowl.yard import Yard
from game.rules.geometry import INCH, Point, distance, heading, inches, moved, point_from_pair

LEEWAY = 2
"""What rounding may add to a path's length, or shave off a corner on the way. Never where it ends."""
_BACK_OFF = INCH // 20


@lru_cache(maxsize=512)
def shortest_path(yard: Yard, mover: Disc, goal: Point, others: tuple[Disc, ...] = ()) -> Path | None:
    """None if he cannot get there or does not fit.

    Curves are taken as polygons. That adds up to 2.5% to them, and a slanting gap with less than
    a tenth of an inch to spare may be gone round.
    """
    return maze_for(yard.board, yard.blocks, mover.radius, others).shortest(mover.centre, goal)


def path_length(path: Sequence[Point]) -> float:
    return math.dist(*path) if len(path) == 2 else sum(map(math.dist, path, path[1:]))


def within_reach(bases: Sequence[Disc], path: Sequence[Point], radius: int) -> list[Disc]:
    """All that a base of that radius could touch on the way, and few others."""
    start, furthest = path[0], path_length(path) + radius + LEEWAY
    return [base for base in bases if math.dist(start, base.centre) <= furthest + base.radius]


def cut_to(path: Sequence[Point], length: float) -> Path:
    """The first `length` of a path, or all of a shorter one."""
    for number, (start, end) in enumerate(pairwise(path), 1):
        leg = math.dist(start, end)
        if leg > length:
            last = part_way(start, end, max(0, length) / leg)
            return tuple(path[:number]) if last == start else (*path[:number], last)
        length -= leg
    return tuple(path)


def cut_to_stand(
    yard: Yard, path: Sequence[Point], radius: int, length: float, bases: Sequence[Disc]
) -> Path:
    """As `cut_to`, but shorter still if need be, so that it ends on none of the `bases`."""
    length = min(length, path_length(path) + LEEWAY)
    while len(cut := cut_to(path, length)) > 1:
        there = Disc(cut[-1], radius)
        if (not bases or min(map(there.gap, bases)) >= 0) and yard.is_clear(there):
            break
        length -= _BACK_OFF
    return cut


def path_refusal(
    yard: Yard,
    mover: Disc,
    path: Sequence[Point],
    others: Sequence[Disc],
    allowance: float,
    bystanders: Sequence[Disc] = (),
) -> str | None:
    """Why he may not go that way, or None if he may."""
    if not path or path[0] != mover.centre:
        return "A move starts where the model stands."
    for point in path:
        if not yard.board.holds(point, mover.radius):
            return "That is off the table."
    if (length := path_length(path)) > allowance + LEEWAY:
        needed = math.ceil(length / 10) * 10
        return f"That is too far: {inches(needed)}, and the move is {inches(round(allowance))}."
    if block := _block_across(yard, path, mover.radius):
        return f"A {block.kind} is in the way."
    if not others and not bystanders:
        return None
    there, least = Disc(path[-1], mover.radius), mover.radius - LEEWAY
    if there != mover and any(there.gap(base) < 0 for base in (*others, *bystanders)):
        return "A move cannot end on another model."
    for centre, radius in others:
        closest = min(radius + least, distance(centre, mover.centre) - LEEWAY)
        if any(gap_to_leg(centre, *leg) < closest for leg in pairwise(path)):
            return "An enemy is in the way."
    return None


def _block_across(yard: Yard, path: Sequence[Point], radius: int) -> Block | None:
    blocks: Iterable[Block]
    if len(path) <= 2:
        blocks = yard.index.near(path[0], path[-1], radius)
    else:
        blocks = yard.index.around(path[0], path_length(path) + radius)
    for block in blocks:
        if block.gap_to(path[-1]) < radius:
            return block
        for start, end in pairwise(path):
            if not block.is_skirted(start, end, radius) and block.gap_to_leg(start, end) < radius - LEEWAY:
                return block
    return None


class Reach:
    """Everywhere that one base can go within an allowance. One search answers for any number of places."""

    def __init__(self, yard: Yard, mover: Disc, others: tuple[Disc, ...], allowance: float) -> None:
        self._yard, self._mover, self._others, self._allowance = yard, mover, others, allowance
        self._maze = maze_for(yard.board, yard.blocks, mover.radius, others)
        self._ways = [(0.0, (mover.centre,)), *self._maze.spread(mover.centre, allowance)]

    def __contains__(self, point: Point) -> bool:
        return self.path_to(point) is not None

    def path_to(self, point: Point) -> Path | None:
        """The shortest path, or None if there is none within the allowance."""
        if not self._maze.fits(point):
            return None
        lengths = [gone + math.dist(path[-1], point) for gone, path in self._ways]
        for way in sorted(range(len(lengths)), key=lengths.__getitem__):
            if lengths[way] > self._allowance + LEEWAY:
                break
            _, path = self._ways[way]
            if self._maze.is_free(path[-1], point):
                return path if path[-1] == point else (*path, point)
        return None

    def fans(self, rays: int = 48) -> tuple[tuple[Point, ...], ...]:
        """Polygons that between them cover the places his centre can go: one from each turning point."""
        ends = ((Disc(path[-1], self._mover.radius), self._allowance - gone) for gone, path in self._ways)
        return tuple(_fan(self._yard, base, self._others, left, rays) for base, left in ends)


def fan_out(
    yard: Yard, mover: Disc, others: tuple[Disc, ...], allowance: float, rays: int = 48
) -> Iterator[tuple[Point, ...]]:
    """`Reach.fans`, one at a time, searching no further than each needs."""
    maze = maze_for(yard.board, yard.blocks, mover.radius, others)
    for gone, path in chain([(0.0, (mover.centre,))], maze.spread(mover.centre, allowance)):
        yield _fan(yard, Disc(path[-1], mover.radius), others, allowance - gone, rays)


def _fan(yard: Yard, base: Disc, others: tuple[Disc, ...], length: float, rays: int) -> tuple[Point, ...]:
    blocks = list(yard.index.around(base.centre, length + base.radius + SKIN))
    around = Surroundings(yard.board, blocks, others, base, length)
    turns = (360 * ray / rays for ray in range(rays))
    return tuple(moved(base.centre, turn, around.run(turn)) for turn in turns)


def reach(yard: Yard, mover: Disc, others: tuple[Disc, ...], allowance: float) -> Reach:
    """Ask it `point in reach`, `reach.path_to(point)`, or `reach.fans()` to draw it."""
    return Reach(yard, mover, others, allowance)


def path_to_contact(
    yard: Yard, mover: Disc, target: Disc, others: tuple[Disc, ...], bystanders: Sequence[Disc] = ()
) -> Path | None:
    """The shortest way to touch `target`, which is one of the `others`, or None if there is no way."""
    if are_touching(mover, target):
        return (mover.centre,)
    maze = maze_for(yard.board, yard.blocks, mover.radius, others)
    apart = mover.radius + target.radius + SKIN
    bystanders = within_reach(bystanders, (target.centre,), apart + mover.radius)

    def is_vacant(point: Point) -> bool:
        return maze.fits(point) and min(map(Disc(point, mover.radius).gap, bystanders), default=0) >= 0

    def facing(point: Point) -> Point:
        return moved(target.centre, heading(target.centre, point), apart)

    if maze.is_free(mover.centre, head_on := facing(mover.centre)) and is_vacant(head_on):
        return (mover.centre, head_on)
    x, y = target.centre
    sides = [point_from_pair((x + across, y + down)) for across, down in _all_round(apart)]
    best: Path | None = None
    shortest, halo = math.inf, Disc(target.centre, apart + LEEWAY)
    ways = maze.spread(mover.centre, math.inf, target.centre, lambda: shortest + apart + 1e-6)
    for gone, path in chain([(0.0, (mover.centre,))], ways):
        start = path[-1]
        if gone + (to_go := math.dist(start, target.centre)) - apart >= shortest:
            break
        if maze.is_screened(start, halo):
            continue
        ends = [facing(start), *sides]
        lengths = list(map(math.dist, repeat(start), ends))
        # Nearest first, so that the first clear line is the best from here. The furthest lie behind him.
        for place in sorted(range(len(ends)), key=lengths.__getitem__):
            if gone + lengths[place] >= shortest or lengths[place] > to_go + apart / 2:
                break
            if maze.is_free(start, ends[place]) and is_vacant(ends[place]):
                best, shortest = (*path, ends[place]), gone + lengths[place]
    return best


@lru_cache(maxsize=32)
def _all_round(length: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(moved(Point(0, 0), turn, length)) for turn in range(0, 360, 10))
