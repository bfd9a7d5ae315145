"""Animations as generators that read from top to bottom, and yield once a frame."""

from collections.abc import Iterator, Sequence

from pygame.math import lerp

Beat = Iterator[None]


def smooth(share: float) -> float:
    """Slow at both ends."""
    return share * share * (3 - 2 * share)


def hump(share: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * share * (1 - share)


class Timeline:
    """The clock that beats run on. While it is `skipping`, every stretch of time is over at once."""

    def __init__(self) -> None:
        self.step = 0.0
        """Seconds in this frame, at the chosen speed."""
        self.skipping = False
        self.skipped = 0.0
        """Seconds that have been passed over, and which whatever moves by itself has yet to make up."""

    def over(self, seconds: float) -> Iterator[float]:
        """The share of `seconds` gone by, once a frame, and always ending on exactly 1."""
        gone = self.step
        while gone < seconds and not self.skipping:
            yield gone / seconds
            gone += self.step
        if self.skipping:
            self.skipped += max(0, seconds - gone) + self.step
        yield 1.0

    def wait(self, seconds: float) -> Beat:
        for _ in self.over(seconds):
            yield


def moment_of(path: Sequence[Sequence[float]], share: float) -> tuple[float, ...]:
    """That share of the way through a recorded flight, between the two samples on either side."""
    place = share * (len(path) - 1)
    before = min(int(place), len(path) - 2)
    pairs = zip(path[before], path[before + 1], strict=True)
    return tuple(lerp(start, end, place - before) for start, end in pairs)
