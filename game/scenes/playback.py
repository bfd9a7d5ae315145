"""Feeding a queue of events to a show, at the chosen speed or all at once."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from game.engine.events import Event, StepEnded, is_visible
from game.scenes.show import Show
from game.stage.timeline import Beat
from game.storage.settings import Speed

SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1, "fast": 2.2, "instant": 2.2}
LONG_ENOUGH = 60.0
"""Seconds in which anything that moves by itself comes to rest."""


class Playback:
    def __init__(self, show: Show[Any]) -> None:
        self.show = show
        self.shown: list[Event] = []
        """Including the one being acted out."""
        self.is_hurrying = False
        """A skip carries on through an AI's choices, which arrive a few events at a time."""
        self._queue: deque[Event] = deque()
        self._beat: Beat | None = None

    def add(self, events: Iterable[Event]) -> None:
        self._queue.extend(event for event in events if is_visible(event, None))

    def add_public(self, events: Iterable[Event]) -> None:
        """Quicker, for events that are known to be public."""
        self._queue.extend(events)

    def interject(self, beat: Beat) -> None:
        """Play something that is no event. Only for when nothing else is playing."""
        self._beat = beat

    def is_busy(self) -> bool:
        return self._beat is not None or bool(self._queue)

    def update(self, seconds: float, speed: Speed) -> None:
        self.show.timeline.step = seconds * SPEEDS[speed]
        if speed == "instant":
            self.catch_up()
        self._hurry()
        while self.is_busy() and not self._is_held() and not self._run_frame():
            pass
        self.show.update(self.show.timeline.step)

    def skip(self) -> None:
        """End a gag, or else jump to how this step turns out."""
        if self.is_busy():
            self.show.app.speaker.hush()
            self.show.app.speaker.answer("page")
            self.is_hurrying = not self.show.in_gag
            self._finish_beat()
            self.settle()
            self._hurry()

    def catch_up(self) -> None:
        """Run the same beats with no time in them, so the result cannot differ from watching."""
        if self.is_busy():
            self.run_through()
            self.settle()

    def run_through(self) -> None:
        """Catch up, and leave whatever is still moving on its way."""
        while self.is_busy():
            self._finish_beat()

    def settle(self) -> None:
        self.show.update(LONG_ENOUGH)

    def _is_held(self) -> bool:
        """Only between events, so that nothing hangs in the air."""
        return self._beat is None and self.show.booth.holds_up_play()

    def _hurry(self) -> None:
        while self.is_hurrying and self._queue:
            if isinstance(self._queue[0], StepEnded) or self.show.is_payoff(self._queue[0]):
                self.is_hurrying = False
            else:
                self._finish_beat()
                self.settle()

    def _finish_beat(self) -> None:
        """Each wait is one long frame, so that a beat finds everybody where he would have got to."""
        timeline = self.show.timeline
        timeline.skipping = True
        while self._run_frame():
            if timeline.skipped:
                self.show.update(timeline.skipped)
                timeline.skipped = 0
        timeline.skipping = False

    def _run_frame(self) -> bool:
        """Returns whether the beat goes on."""
        if self._beat is None:
            self.shown.append(self._queue.popleft())
            self._beat = self.show.perform(self.shown[-1])
        if next(self._beat, "over") == "over":
            self._beat = None
        return self._beat is not None
