"""Telling a frame that was unusually slow to draw, so that work which can wait is kept out of it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_SLOW = 1.25
"""Times the usual. It is no fixed time, or on a slow machine the work would wait for ever."""
_QUICK_ENOUGH = 0.008
_MEMORY = 10
"""Frames, roughly."""


class Stopwatch:
    def __init__(self) -> None:
        self._usual = math.inf
        self._was_slow = False

    @contextmanager
    def timing(self) -> Iterator[None]:
        began = perf_counter()
        yield
        seconds = perf_counter() - began
        self._was_slow = seconds > max(_QUICK_ENOUGH, _SLOW * self._usual)
        self._usual = seconds if self._usual == math.inf else self._usual + (seconds - self._usual) / _MEMORY

    def was_slow(self) -> bool:
        """It says so once for each frame, since a screen at rest draws no more."""
        was_slow, self._was_slow = self._was_slow, False
        return was_slow
