"""Larger text in boxes that were laid out for the usual size. Lengths here are pixels.

How far a text may grow depends on its neighbours, which may be drawn after it. So each frame is noted down
and checked, and drawn again if anything came out too large. At 100% none of this runs.
"""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.stage import lettering
from game.stage.lettering import LEADING, Align, Face

STEP = 1 / 8
_LINE, _TOP_LINE = 1.05, 1.16
"""The height that a line's ink needs, in the middle of a box and at its top."""


def steps(most: float) -> list[float]:
    """The growths to try, from `most` down to 1.

    >>> steps(1), steps(1.3)
    ([1], [1.3, 1.25, 1.125, 1.0])
    """
    return [most, *(1 + STEP * count for count in reversed(range(math.ceil((most - 1) / STEP - 1e-6))))]


@lru_cache(maxsize=4000)
def extent(text: str, face: Face, size: int, width: int) -> tuple[int, int]:
    """The widest line, and how many there are."""
    lines = lettering.wrap(text, face, size, width)
    return max(lettering.width_of(line, face, size) for line in lines), len(lines)


@lru_cache(maxsize=2000)
def most_growth(text: str, face: Face, size: int, room: tuple[int, float], top: bool, most: float) -> float:
    """The largest that fits the room, or 0 if even the usual size does not."""
    for growth in steps(most):
        grown, line = round(size * growth), _TOP_LINE if top else _LINE
        if growth > 1 and grown * line > room[1]:
            continue
        widest, lines = extent(text, face, grown, room[0])
        if widest <= room[0] and (lines == 1 or grown * (line + (lines - 1) * LEADING) <= room[1]):
            return growth
    return 0


class Written(NamedTuple):
    text: str
    face: Face
    size: int
    """Before it grew."""
    box: FRect
    align: Align
    top: bool
    growth: float
    wanted: float
    """The growth that would bring it to the player's size. At 0 growth it found no room at all."""
    kind: Hashable = None
    """Texts of one kind grow alike. One whose box was cut to its measure has none."""

    @property
    def is_short(self) -> bool:
        return self.growth < self.wanted - 0.01

    def ink(self, growth: float | None = None) -> FRect:
        size, box = round(self.size * max(1, growth or self.growth)), self.box
        widest, lines = extent(self.text, self.face, size, round(box.w))
        ink = FRect(0, 0, min(widest, box.w), min(size * (0.9 + (lines - 1) * LEADING), box.h))
        ink.x = box.x + (box.w - ink.w) * lettering.ACROSS[self.align]
        ink.y = box.y + 0.15 * size if self.top else box.centery - ink.h / 2
        return ink


class Patch(NamedTuple):
    box: FRect
    is_cover: bool
    """A panel hides what was there. An icon is something to keep clear of."""


class Proof:
    """What a frame holds, and the limits that earlier frames found.

    A limit only tightens for as long as its subject stays on the screen, so nothing swells and shrinks.
    """

    def __init__(self) -> None:
        self.marks: list[Written | Patch] = []
        self.measured: dict[Hashable, float] = {}
        """The growth at which each text was measured this frame."""
        self.layer: Hashable = None
        self.showing: list[Written] = []
        """The texts of the last frame checked that no panel hides."""
        self._caps: dict[Hashable, float] = {}
        self._zooms: dict[Hashable, float] = {}
        self._old_zooms: dict[Hashable, float] = {}
        self._checked: list[Written | Patch] = []

    def begin(self) -> None:
        self.marks, self.measured, self._old_zooms, self._zooms = [], {}, self._zooms, {}

    def zoom(self, part: Hashable) -> float:
        """For a part of the screen that is enlarged whole. It is 1 until the part has been measured."""
        return self._old_zooms.get((self.layer, part), 1)

    def limit_zoom(self, part: Hashable, most: float) -> None:
        key = (self.layer, part)
        self._zooms[key] = min(max(1, math.floor(most * 16) / 16), self._old_zooms.get(key, math.inf))

    def write(self, text: Written, most: float) -> float:
        """Note a text whose own box allows it to grow `most`. Returns how far it does."""
        growth = max(1, min(most, self._caps.get(text.kind, most)))
        # One that overflows at the usual size is already unlike the rest, and need not hold them back.
        self.marks.append(text._replace(growth=growth, kind=text.kind if most else None))
        return growth

    def is_sound(self) -> bool:
        """Whether the frame may stand. If not, the next try will know better."""
        if any(zoom != self._old_zooms.get(key, 1) for key, zoom in self._zooms.items()):
            self._caps, self._checked = {}, []
            self.showing = _sort_out(self.marks)[0]
            return False
        if self.marks == self._checked:
            return True
        self.showing, neighbours = _sort_out(self.marks)
        grown = [mark for mark in self.marks if isinstance(mark, Written) and mark.kind is not None]
        caps: dict[Hashable, float] = {}
        for text in grown:
            caps[text.kind] = min(text.growth, caps.get(text.kind, math.inf))
        for text, other in neighbours:
            _part(text, other, caps)
        self._caps = caps
        is_sound = all(text.growth == caps[text.kind] for text in grown)
        self._checked = self.marks if is_sound else []
        return is_sound


def _sort_out(marks: list[Written | Patch]) -> tuple[list[Written], list[tuple[Written, Written | Patch]]]:
    """The texts that show, and each text with whatever shares its box."""
    showing: list[Written | Patch] = []
    boxes: list[FRect] = []
    neighbours: list[tuple[Written, Written | Patch]] = []
    for mark in marks:
        touching = mark.box.collidelistall(boxes)
        if isinstance(mark, Patch) and mark.is_cover:
            for place in reversed(touching):
                under = showing[place]
                if mark.box.collidepoint((under.ink() if isinstance(under, Written) else under.box).center):
                    del showing[place], boxes[place]
            continue
        for other in map(showing.__getitem__, touching):
            if isinstance(mark, Written):
                neighbours.append((mark, other))
            elif isinstance(other, Written):
                neighbours.append((other, mark))
        showing.append(mark)
        boxes.append(mark.box)
    return [mark for mark in showing if isinstance(mark, Written) and mark.text.strip()], neighbours


def _part(text: Written, other: Written | Patch, caps: dict[Hashable, float]) -> None:
    """Lower their caps until the two are clear of each other, if they are at the usual size."""
    growing = [mark for mark in (text, other) if isinstance(mark, Written) and mark.kind is not None]

    def ink(mark: Written | Patch, is_usual: bool = False) -> FRect:
        if isinstance(mark, Patch):
            return mark.box
        return mark.ink() if mark.kind is None else mark.ink(1 if is_usual else caps[mark.kind])

    if not growing or ink(text, True).colliderect(ink(other, True)):
        return
    while ink(text).inflate(text.size / 2, 0).colliderect(ink(other)):
        kind = max(growing, key=lambda mark: caps[mark.kind]).kind
        if caps[kind] == 1:
            return
        caps[kind] = steps(caps[kind])[1]
