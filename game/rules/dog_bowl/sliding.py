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
        self._blocks: list[Block] = []
        self._others = [other for other in others if other.gap(base) <= length + SKIN] if others else []
        self._boxes: list[tuple[float, float, float, float]] = []
        self._circles: list[tuple[int, int, float]] = []
        for centre, size in self._others:
            self._circles.append((*centre, min(radius + size + SKIN, distance(centre, start)) - _HAIR))
        for block in blocks:
            if (gap := block.gap_to(start)) <= length + radius + SKIN:
                (_, left, top, right, bottom), room = block, min(radius + SKIN, gap) - _HAIR
                self._blocks.append(block)
                self._boxes += (
                    (left - room, top, right + room, bottom),
                    (left, top - room, right, bottom + room),
                )
                self._circles += (
                    (left, top, room),
                    (right, top, room),
                    (right, bottom, room),
                    (left, bottom, room),
                )

    def run(self, heading: float) -> float:
        """How far it gets."""
        (x, y), radius = self._base
        # Never quite zero, so that no heading needs a case of its own.
        angle = math.radians(heading)
        across, down = math.cos(angle) or 1e-18, math.sin(angle) or 1e-18
        edge_x = self._board.width - radius + _HAIR if across > 0 else radius - _HAIR
        edge_y = self._board.depth - radius + _HAIR if down > 0 else radius - _HAIR
        run = min(self._length, (edge_x - x) / across, (edge_y - y) / down)
        for left, top, right, bottom in self._boxes:
            near_x, far_x = (left, right) if across > 0 else (right, left)
            near_y, far_y = (top, bottom) if down > 0 else (bottom, top)
            enters = max((near_x - x) / across, (near_y - y) / down)
            if 0 <= enters < run and enters < min((far_x - x) / across, (far_y - y) / down):
                run = enters
        for centre_x, centre_y, room in self._circles:
            abreast = (centre_x - x) * across + (centre_y - y) * down
            aside = (centre_x - x) * down - (centre_y - y) * across
            if abreast > 0 and -room < aside < room:
                run = min(run, abreast - math.sqrt(room * room - aside * aside))
        return max(0, run)

    def stop(self, heading: float) -> Point:
        """Where it ends: at the end of its run, or a hair short if that would round into something."""
        run = self.run(heading)
        for short in range(SKIN + 1):
            if self._is_clear(end := moved(self._base.centre, heading, max(0, run - short))):
                return end
        return self._base.centre

    def _is_clear(self, end: Point) -> bool:
        radius = self._base.radius
        for block in self._blocks:
            if block.gap_to(end) < radius:
                return False
        for other in self._others:
            if Disc(end, radius).gap(other) < min(0, self._base.gap(other)):
                return False
        return self._board.holds(end, radius)
