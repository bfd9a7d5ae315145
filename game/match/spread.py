"""The exact distribution of a sum of independent whole numbers, such as tests passed or pips rolled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NEGLIGIBLE = 1e-14
"""Ends this far below the peak are dropped, which keeps a million dice to a few thousand totals."""
_LONG = 400
"""From this length, convolving is quicker by Fourier transform."""


@dataclass(frozen=True, eq=False)
class Spread:
    lowest: int
    chances: NDArray[np.float64]
    """Of `lowest`, `lowest + 1`, and so on."""

    def at_least(self, total: int) -> float:
        return min(1.0, float(self.chances[max(0, total - self.lowest) :].sum()))

    def at_most(self, total: int) -> float:
        return min(1.0, float(self.chances[: max(0, total - self.lowest + 1)].sum()))

    def middle(self, share: float) -> range:
        """The totals left when at most half of the remaining chance is cut from each end."""
        low, high = np.searchsorted(self.chances.cumsum(), [(1 - share) / 2, (1 + share) / 2])
        return range(self.lowest + int(low), self.lowest + int(high) + 1)

    def __add__(self, other: "Spread") -> "Spread":
        ours, theirs = self.chances, other.chances
        if min(len(ours), len(theirs)) < _LONG:
            chances = np.convolve(ours, theirs)
        else:
            length = len(ours) + len(theirs) - 1
            padded = 1 << length.bit_length()
            chances = np.fft.irfft(np.fft.rfft(ours, padded) * np.fft.rfft(theirs, padded))[:length].clip(0)
        if len(chances) < _LONG:
            return Spread(self.lowest + other.lowest, chances)
        kept = np.flatnonzero(chances > NEGLIGIBLE * chances.max())
        return Spread(self.lowest + other.lowest + int(kept[0]), chances[kept[0] : kept[-1] + 1])

    def times(self, count: int) -> "Spread":
        if count <= 1:
            return self if count else _NOTHING
        half = self.times(count // 2)
        return half + half + self if count % 2 else half + half


_NOTHING = Spread(0, np.ones(1))


def spread_of(kinds: Iterable[tuple[Sequence[float], int]]) -> Spread:
    """Each kind is the chances of 0, 1, 2... and how many there are of it."""
    parts = [Spread(0, np.array(chances)).times(count) for chances, count in kinds] or [_NOTHING]
    while len(parts) > 1:  # in pairs, so that few of the sums are long ones
        parts = [sum(parts[at + 1 : at + 2], parts[at]) for at in range(0, len(parts), 2)]
    return parts[0]
