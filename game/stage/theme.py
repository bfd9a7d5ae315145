"""The one palette and spacing scale."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, SupportsIndex, overload

Colour = tuple[int, int, int]

INK: Colour = (38, 24, 18)
FADED_INK: Colour = (104, 76, 52)
CREAM: Colour = (255, 243, 212)
FADED_CREAM: Colour = (214, 192, 152)
GOLD: Colour = (250, 196, 62)
WOOD: Colour = (88, 56, 34)
HIDE: Colour = (234, 212, 166)
IRON: Colour = (66, 70, 80)
GOOD: Colour = (178, 242, 140)
BAD: Colour = (255, 128, 104)
BLOOD: Colour = (158, 38, 30)

# Layout is in units: the window is at least 1280 by 720 of them, whatever its pixels.
SMALL_GAP, GAP, BIG_GAP = 6, 12, 24


class Livery(NamedTuple):
    """How a seat is told apart. Never by colour alone, so each has an emblem (an icon's name)."""

    colour: Colour
    emblem: str


class Liveries(tuple[Livery, ...]):
    """By seat. A game played inside another numbers its seats from 0, whoever is sitting in them."""

    _wearers: Sequence[int] = ()

    @contextmanager
    def worn_by(self, wearers: Sequence[int]) -> Iterator[None]:
        """For now, seat n has the livery that is usually that of seat `wearers[n]`."""
        before, self._wearers = self._wearers, wearers
        try:
            yield
        finally:
            self._wearers = before

    def wearers(self) -> tuple[int, ...]:
        """As last given to `worn_by`."""
        return tuple(self._wearers)

    def __iter__(self) -> Iterator[Livery]:
        usual = tuple(super().__iter__())
        return iter((*map(usual.__getitem__, self._wearers), *usual[len(self._wearers) :]))

    @overload
    def __getitem__(self, seat: SupportsIndex) -> Livery: ...
    @overload
    def __getitem__(self, seat: slice) -> tuple[Livery, ...]: ...
    def __getitem__(self, seat: Any) -> Any:
        return tuple(iter(self))[seat] if self._wearers else super().__getitem__(seat)


# Each has a lightness of its own, which is what tells them apart when hue does not.
LIVERIES = Liveries(
    (
        Livery((192, 40, 34), "fang"),
        Livery((58, 132, 232), "moon"),
        Livery((255, 216, 58), "bolt"),
        Livery((104, 40, 150), "bone"),
        Livery((80, 206, 230), "horseshoe"),
        Livery((244, 116, 160), "gem"),
    )
)
