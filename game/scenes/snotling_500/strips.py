"""One painting of the track, held as upright strips, and the marks that wagons leave on it."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.stage.spooling import Spooled, cover, spool

_MARK_REACH = 1
"""Inches from a mark's middle."""


class Mark(NamedTuple):
    at: Vector2
    picture: Callable[[float], Surface]
    """Given the pixels to an inch."""

    def __copy__(self) -> "Mark":
        """It never changes, so a replay's copies of the track share it."""
        return self


class _Placed(NamedTuple):
    number: int
    centre: Vector2
    picture: Callable[[float], Surface]


class Strip:
    def __init__(self, area: Rect) -> None:
        self.area = area
        self.ground: Spooled | None = None
        self.edition = 0
        """It changes whenever the ground does."""
        self._marks: list[_Placed] = []
        self._covered: list[tuple[Rect, Surface]] = []
        """What each mark that has been painted hides, so that a replay can be wound back."""
        self._true = 0
        """How many of those marks still belong."""

    def lay(self, painted: Surface) -> Iterator[None]:
        self.ground = yield from spool(painted)

    def add(self, mark: _Placed) -> None:
        self._marks.append(mark)

    def wind_back(self, count: int) -> None:
        """To when the whole track had that many marks."""
        while self._marks and self._marks[-1].number >= count:
            self._marks.pop()
        self._true = min(self._true, len(self._marks))

    def rub_out(self) -> None:
        """Take off the marks that no longer belong."""
        while self.ground and len(self._covered) > self._true:
            patch, beneath = self._covered.pop()
            cover(self.ground.surface, beneath, patch.topleft)
            self.edition += 1

    def catch_up(self, inch: float) -> Iterator[None]:
        """Put on a mark at each step. It may be dropped after any."""
        self.rub_out()
        while self.ground and self._true < len(self._marks):
            surface, mark = self.ground.surface, self._marks[self._true]
            image = mark.picture(inch)
            box = image.get_rect(center=round(mark.centre)).move(-self.area.x, 0)
            inked = image.get_bounding_rect().clip(surface.get_rect().move(-box.x, -box.y))
            patch = inked.move(box.topleft) if inked else Rect()
            self._covered.append((patch, surface.subsurface(patch).copy()))
            self._true += 1
            if inked:
                cover(surface, image.subsurface(inked), patch.topleft)
                self.edition += 1
            yield

    def rest(self) -> None:
        if self.ground:
            self.ground.rest()


class Strips:
    """Each is spooled, since a whole track is several screens long."""

    def __init__(self, covers: FRect, inch: float, strip_width: int) -> None:
        self.covers, self.inch = covers, inch
        self.rect = Rect(0, 0, int(covers.w * inch), int(covers.h * inch))
        self.origin = Vector2(covers.topleft) * -inch
        self.all = [Strip(Rect(x, 0, strip_width, self.rect.h)) for x in range(0, self.rect.w, strip_width)]
        self._strip_width = strip_width
        self._marks: list[Mark] = []

    def is_whole(self) -> bool:
        return all(strip.ground for strip in self.all)

    def between(self, left: float, right: float) -> list[Strip]:
        first, last = (max(0, int(x // self._strip_width)) for x in (left, right - 1))
        return self.all[first : last + 1]

    def hand_out(self, marks: list[Mark]) -> None:
        """Tell each strip which of all the marks fall on it. They are painted in its `catch_up`."""
        if marks == self._marks:
            return
        # By place, since a replay that is wound back and played again makes its marks afresh.
        alike = (old.at == new.at for old, new in zip(self._marks, marks, strict=False))
        same, reach = sum(takewhile(bool, alike)), _MARK_REACH * self.inch + 2
        for strip in self.all:
            strip.wind_back(same)
        for number, mark in enumerate(marks[same:], start=same):
            centre = self.origin + mark.at * self.inch
            for strip in self.between(centre.x - reach, centre.x + reach):
                strip.add(_Placed(number, centre, mark.picture))
        self._marks = marks.copy()
