"""Playing, pausing and winding a reel."""

import math
from bisect import bisect_right

from game.scenes.theatre.reel import Reel, neighbour

RATES = {0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 8: "8×"}
LOUDEST = 2
"""Any faster, the sounds would be a din."""


class Projector:
    def __init__(self, reel: Reel, rate: float = 1) -> None:
        self.reel = reel
        self.rate = rate
        self.is_paused = False
        self.is_handled = False
        """Whether the viewer has paused or wound it."""
        self.cut: tuple[int | None, int | None] = (None, None)
        """Where the marked stretch starts and ends."""
        self.playback = reel.wound_to(0)
        self._wanted: int | None = None

    @property
    def position(self) -> int:
        """An event that is being acted out counts."""
        return len(self.playback.shown) if self._wanted is None else self._wanted

    @property
    def told_position(self) -> int:
        """An event counts once its outcome is out."""
        return self.position - (self._wanted is None and self.playback.show.is_holding_back())

    @property
    def is_over(self) -> bool:
        return self._wanted is None and not self.playback.is_busy()

    def step_number(self) -> int:
        """How many steps have begun."""
        return bisect_right(self.reel.stops, self.position - 1)

    def update(self, seconds: float) -> None:
        if self._wanted is not None:
            self.playback.show.app.speaker.hush()
            self.playback.show.app.speaker.answer()
            self.playback, self._wanted = self.reel.wound_to(self._wanted), None
        elif self.is_paused:
            self.playback.show.update(0)  # the commentator finishes what he was saying
        else:
            self.playback.show.is_silent = self.rate > LOUDEST
            # A beat takes at least a frame, so a faster rate is more frames and not longer ones.
            frames = math.ceil(self.rate)
            for _ in range(frames):
                self.playback.update(seconds * self.rate / frames, "normal")

    def seek(self, position: int | None) -> None:
        """It is done at the next update, so a drag along the timeline costs one seek a frame."""
        if position is not None:
            self._wanted, self.is_handled = min(max(position, 0), self.reel.end), True
            self.is_paused |= self._wanted == self.reel.end

    def toggle(self) -> None:
        if self.is_over:
            self.seek(0)
            self.is_paused = False
        else:
            self.is_paused, self.is_handled = not self.is_paused, True

    def change_rate(self, way: int) -> None:
        rates = list(RATES)
        self.rate = rates[min(max(rates.index(self.rate) + way, 0), len(rates) - 1)]

    def step(self, way: int) -> None:
        self.is_paused = True
        self.seek(neighbour(self.reel.stops, self.position, way))

    def step_line(self, way: int) -> None:
        self.is_paused = True
        self.seek(neighbour([0, *(line.position for line in self.reel.lines)], self.position, way))

    def watch(self, mark: int) -> None:
        """Play from the start of the step that has the big moment."""
        self.seek(self.reel.step_start(mark - 1))
        self.is_paused = False

    def watch_another(self, way: int) -> None:
        starts = sorted({self.reel.step_start(mark - 1) for mark, _ in self.reel.marks})
        if (start := neighbour(starts, self.reel.step_start(self.position), way)) is not None:
            self.watch(start + 1)

    def cut_in(self) -> None:
        """Marking the same point again takes the mark away."""
        start, stop = self.cut
        here = None if start == self.position else self.position
        self.cut, self.is_handled = (here, None if stop is None or stop <= (here or 0) else stop), True

    def cut_out(self) -> None:
        start, stop = self.cut
        here = None if stop == self.position else self.position
        is_in_order = start is None or here is None or start < here
        self.cut, self.is_handled = (start if is_in_order else None, here), True

    def stretch(self) -> range | None:
        """The marked positions. A mark left out is that end of the match."""
        start, stop = self.cut
        if start is None and stop is None:
            return None
        return range(start or 0, self.reel.end if stop is None else stop) or None
