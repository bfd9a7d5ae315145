"""Making a GIF of a match, a little at a time and without a window."""

from collections.abc import Generator, Iterator, Sequence

import pygame

from game.commentary.moments import Moment, big_moments
from game.engine.events import Event, MatchEnded, standing
from game.match.setup import Setup
from game.scenes.sharing import editing
from game.scenes.sharing.editing import Frame, Take
from game.scenes.sharing.rehearsal import HUNDREDTHS, Performance, frames_in, rehearse
from game.scenes.sharing.titles import Screen, draw_caption, draw_closing_card
from game.stage.theme import CREAM, GOLD, INK, LIVERIES

USUAL_SIZE = (640, 360)
HIGHLIGHT_SECONDS = 15
MOST_BYTES = 8_000_000
"""For highlights of the usual size or smaller. Larger ones get more, in proportion to their pixels."""
LONGEST_STRETCH = 60
"""Seconds."""
_CARD_SECONDS = 2
_LAST_LOOK = frames_in(1)
_REHEARSED, _SHOT = 0.08, 0.85
"""The share of the work that is done by the end of each stage."""


class NothingToFilm(Exception):
    """The message says why, fit to show a player."""


class Film:
    """The highlights, or a `stretch` of places in `standing(events)`. Run `work` out, then take `data`."""

    def __init__(
        self,
        setup: Setup,
        events: Sequence[Event],
        stretch: range | None = None,
        size: tuple[int, int] = USUAL_SIZE,
    ) -> None:
        self._setup = setup
        self._events = standing(events)
        self._ending = next((each for each in reversed(self._events) if isinstance(each, MatchEnded)), None)
        if not self._events:
            raise NothingToFilm("Nothing has happened in this match yet.")
        if stretch is not None:
            stretch = range(max(stretch.start, 0), min(stretch.stop, len(self._events)))
            if not stretch:
                raise NothingToFilm("Nothing happens in that stretch. Choose a longer one.")
        self._stretch = stretch
        self._moments = self._find_moments(events) if stretch is None else []
        from game.scenes.sharing.gif import Reel  # late, so that only an export loads Pillow

        self._reel = Reel(size, [INK, CREAM, GOLD, *(each.colour for each in LIVERIES[: len(setup.seats)])])
        self._screen = Screen(pygame.Surface(size, depth=32))
        self.latest: pygame.Surface | None = None
        """The frame last drawn."""
        self.share_done = 0.0
        self.is_cut_short = False
        self.data = b""

    def summary(self) -> str:
        """Of the finished GIF."""
        cut = f" The stretch is longer, so this is its first {LONGEST_STRETCH} seconds." * self.is_cut_short
        return f"{self._reel.hundredths / 100:.1f} seconds, {max(len(self.data) / 1e6, 0.1):.1f} MB.{cut}"

    def work(self) -> Iterator[None]:
        takes = yield from self._edit()
        yield from self._shoot(takes)
        width, height = self._reel.size
        most = round(MOST_BYTES * max(1, width * height / (USUAL_SIZE[0] * USUAL_SIZE[1])))
        encoding = self._reel.encode(most if self._stretch is None else None)
        try:
            while True:
                self.share_done = max(self.share_done, _SHOT + (1 - _SHOT) * next(encoding))
                yield
        except StopIteration as finished:
            self.data = finished.value

    def _find_moments(self, events: Sequence[Event]) -> list[Moment]:
        if moments := big_moments(self._setup, events):
            return moments
        if self._ending is None:
            raise NothingToFilm("This match has had no big moments yet, so it has no highlights.")
        return [Moment(max(0, self._events.index(self._ending) - 1), None, "The finish", "flag", 1)]

    def _edit(self) -> Generator[None, None, list[Take]]:
        performance = Performance(self._setup, self._events)
        yield
        if self._stretch is None:
            room = frames_in(HIGHLIGHT_SECONDS - _CARD_SECONDS)
            return (yield from editing.highlights(performance, self._events, self._moments, room))
        ticks = yield from rehearse(performance, self._stretch, frames_in(LONGEST_STRETCH), _LAST_LOOK)
        self.is_cut_short = performance.is_busy()
        return [editing.whole(self._stretch, ticks)]

    def _shoot(self, takes: Sequence[Take]) -> Iterator[None]:
        performance, screen = Performance(self._setup, self._events), self._screen
        share_a_frame = (_SHOT - _REHEARSED) / sum(len(take.frames) for take in takes)
        self.share_done = _REHEARSED
        for take in takes:
            yield from performance.cue(take.stretch)
            tick = -1
            for frame in take.frames:
                for _ in range(frame.tick - tick):
                    performance.advance()
                    yield
                tick = frame.tick
                self._draw(performance, frame)
                self._reel.add(screen.surface, HUNDREDTHS)
                self.latest = screen.surface
                self.share_done += share_a_frame
        if self._stretch is None:
            performance.show.draw_field(screen, screen.field)
            draw_closing_card(screen, self._setup, performance.show, self._ending)
            self._reel.add(screen.surface, _CARD_SECONDS * 100)
            yield

    def _draw(self, performance: Performance, frame: Frame) -> None:
        show, screen = performance.show, self._screen
        performance.venue.camera.hold(frame.shot)
        show.draw_field(screen, screen.field)
        if moment := frame.moment:
            draw_caption(screen, self._setup, moment.seat, moment.label, moment.icon)
        else:
            seat, doing = show.status()
            # A line of the log may be about anybody, so it gets no badge.
            draw_caption(screen, self._setup, None if show.log else seat, show.log[-1] if show.log else doing)
