"""Running a show with nobody watching, to learn when and where things happen."""

from bisect import bisect_left
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.commentary.script import commentator_for
from game.engine.events import Event, is_visible
from game.match.setup import Setup
from game.scenes.attractions import ATTRACTIONS
from game.scenes.festival.venue import Fairground
from game.scenes.manager import SceneManager
from game.scenes.playback import LONG_ENOUGH, Playback
from game.stage.actors import Actor
from game.stage.canvas import LAYOUT
from game.stage.place import Place
from game.stage.speaker import Speaker
from game.storage.settings import Settings

HUNDREDTHS = 6
"""Of a second, to a frame. A GIF can count nothing finer."""
_SCREEN = FRect((0, 0), LAYOUT)
_BETWEEN_PANELS = _SCREEN.inflate(-532, 0)
"""What the games frame their shots for."""
_EVENTS_AT_ONCE = 20


def frames_in(seconds: float) -> int:
    return int(seconds * 100) // HUNDREDTHS


class Performance:
    """A silent show of its own, run forwards a frame at a time. Places are in `events`, which all stand."""

    def __init__(self, setup: Setup, events: Sequence[Event]) -> None:
        app = SceneManager(Speaker.silent(), Settings())
        kind = ATTRACTIONS[setup.game_name].show
        self.show = kind(app, setup.opening_state(), setup.seats, commentator_for(setup))
        self.show.update(LONG_ENOUGH)  # past the fade from black
        self._playback = Playback(self.show)
        self._events = events
        self._public = [place for place, event in enumerate(events) if is_visible(event, None)]
        self._queued = 0

    @property
    def venue(self) -> Place[Any]:
        return self.show.current_place()

    @property
    def place(self) -> int:
        """Of the event being acted out."""
        return self._public[len(self._playback.shown) - 1] if self._playback.shown else 0

    def cue(self, stretch: range) -> Generator[None, None, None]:
        """Skip to the start of the stretch, a little at a time, and make ready to play it."""
        self._playback.catch_up()
        start, stop = (bisect_left(self._public, place) for place in (stretch.start, stretch.stop))
        while self._queued < start:
            self._queue_up_to(min(start, self._queued + _EVENTS_AT_ONCE))
            self._playback.catch_up()
            yield
        self._queue_up_to(stop)

    def is_busy(self) -> bool:
        return self._playback.is_busy()

    def advance(self) -> None:
        self.show.app.clock += HUNDREDTHS / 100
        self._playback.update(HUNDREDTHS / 100, "normal")

    def _queue_up_to(self, stop: int) -> None:
        self._playback.add([self._events[place] for place in self._public[self._queued : stop]])
        self._queued = max(stop, self._queued)


class Tick(NamedTuple):
    """One frame of a rehearsal. Boxes are on the ground plane."""

    place: int
    view: FRect
    """What the game's own camera is making for."""
    action: tuple[FRect, ...]
    """Round each figure in that view who is doing something."""
    headroom: float = 0
    """How far down the field the game's own boards reach, in layout units."""


def rehearse(
    performance: Performance, stretch: range, most: int, after: int
) -> Generator[None, None, list[Tick]]:
    """The stretch and `after` more frames, or the first `most` frames if it is longer."""
    yield from performance.cue(stretch)
    ticks: list[Tick] = []
    before = {actor: _bearing(actor) for actor in performance.venue.everyone()}
    while after and len(ticks) < most:
        performance.venue.camera.fit(_BETWEEN_PANELS, _SCREEN)
        performance.advance()
        after -= not performance.is_busy()
        view = performance.venue.camera.goal()
        now = {actor: _bearing(actor) for actor in performance.venue.everyone()}
        busy = (_box(actor) for actor, bearing in now.items() if before.get(actor, bearing) != bearing)
        action = tuple(box for box in busy if box.colliderect(view))
        if action and isinstance(performance.venue, Fairground):
            action = (view,)  # a closer shot would cut through the notice board over the stage
        ticks.append(Tick(performance.place, view, action, performance.show.headroom()))
        before = now
        yield
    return ticks


def _bearing(actor: Actor) -> tuple[object, ...]:
    """The crowd never keeps still, so only those who play for a seat count when they change pose."""
    where = round(actor.at.x, 1), round(actor.at.y, 1)
    return (*where, round(actor.lift, 1), actor.pose, round(actor.turn)) if actor.livery else where


def _box(actor: Actor) -> FRect:
    feet, height = (actor.holder or actor).at, actor.height * actor.scale
    return FRect(feet.x - height / 2, feet.y - actor.lift - height, height, height + actor.lift)
