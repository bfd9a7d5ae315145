"""How far a base goes in a straight line before it meets something solid."""

import math
from collections.abc import Sequence

from game.rules.contact import SKIN, Disc
from game.rules.dog_bowl.blocks import Block
from game.rules.geometry import Board, Point, distance, moved

_HAIR = 1e-6


class Surroundings:
    """What is within `length` of a base, grown by the base's radius so that its centre slides as a point.

    A grown block is two boxes and four circles. What the base touches already is grown only as far as
    its centre, so it may slide along that or away from it.
    """

    def __init__(
        self, board: Board, blocks: Sequence[Block], others: Sequence[Disc], base: Disc, length: float
    ) -> None:
        self._board, self._base, self._length = board, base, length
        start, radius = base
        self._blocks = [block for block in blocks if block.gap_to(start) <= length + radius + SKIN]
        self._others = [other for other in others if other.gap(base) <= length + SKIN]
        self._boxes: list[tuple[float, float, float, float]] = []
        self._circles = [
            (centre, min(radius + size + SKIN, distance(centre, start)) - _HAIR)
            for centre, size in self._others
        ]
        for block in self._blocks:
            _, left, top, right, bottom = block
            room = min(radius + SKIN, block.gap_to(start)) - _HAIR
            self._boxes += [
                (left - room, top, right + room, bottom),
                (left, top - room, right, bottom + room),
            ]
            self._circles += [(corner, room) for corner in block.corners()]

    def run(self, heading: float) -> float:
        """How far it gets."""
        (x, y), radius = self._base
        # Never quite zero, so that no heading needs a case of its own.
        across, down = math.cos(math.radians(heading)) or 1e-18, math.sin(math.radians(heading)) or 1e-18
        edge_x = self._board.width - radius + _HAIR if across > 0 else radius - _HAIR
        edge_y = self._board.depth - radius + _HAIR if down > 0 else radius - _HAIR
        run = min(self._length, (edge_x - x) / across, (edge_y - y) / down)
        for left, top, right, bottom in self._boxes:
            near_x, far_x = (left, right) if across > 0 else (right, left)
            near_y, far_y = (top, bottom) if down > 0 else (bottom, top)
            enters = max((near_x - x) / across, (near_y - y) / down)
            if 0 <= enters < run and enters < min((far_x - x) / across, (far_y - y) / down):
                run = enters
        for (centre_x, centre_y), room in self._circles:
            abreast = (centre_x - x) * across + (centre_y - y) * down
            aside = (centre_x - x) * down - (centre_y - y) * across
            if abreast > 0 and -room < aside < room:
                run = min(run, abreast - math.sqrt(room * room - aside * aside))
        return max(0, run)

    def stop(self, heading: float) -> Point:
        """Where it ends: at the end of its run, or a hair short if that would round into something."""
        run = self.run(heading)
        ends = (moved(self._base.centre, heading, max(0, run - short)) for short in range(SKIN + 1))
        return next(filter(self._is_clear, ends), self._base.centre)

    def _is_clear(self, end: Point) -> bool:
        there = Disc(end, self._base.radius)
        return (
            self._board.holds(end, there.radius)
            and all(block.gap_to(end) >= there.radius for block in self._blocks)
            and all(there.gap(other) >= min(0, self._base.gap(other)) for other in self._others)
        )
