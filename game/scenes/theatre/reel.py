"""A recorded match, made ready to be shown from any point."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from game.commentary.moments import Moment, big_moments
from game.commentary.script import commentator_for
from game.engine.events import (
    Event,
    Rewinder,
    Rolled,
    StepEnded,
    TakenOver,
    is_between_steps,
    is_visible,
    standing,
)
from game.match.setup import Setup
from game.scenes.playback import Playback
from game.scenes.show import Show
from game.scenes.theatre.copies import copy_of

CLOSEST_STILLS = 12
"""Events between two stills. A seek copies the still before it, and runs what lies between."""
MOST_STILLS = 400


class Line(NamedTuple):
    """Of the log."""

    position: int
    """Just after its event."""
    text: str
    begins_step: bool


class Reel:
    """A *position* is how many of the public events have been acted out."""

    def __init__(self, setup: Setup, events: Sequence[Event]) -> None:
        counted = standing(events)
        self._places = [place for place, event in enumerate(counted) if is_visible(event, None)]
        self._end_place = len(counted)
        self.events = [counted[place] for place in self._places]
        self.end = len(self.events)
        self.lines = list(_log(setup, self.events))
        ends = [number for number, event in enumerate(self.events, start=1) if isinstance(event, StepEnded)]
        self.stops = sorted({0, *ends, self.end})
        """The positions between steps."""
        self.take_overs = [place for place, event in enumerate(self.events) if isinstance(event, TakenOver)]
        self.marks: list[tuple[int, Moment]] = [
            (bisect_right(self._places, moment.place), moment) for moment in big_moments(setup, events)
        ]
        self._spacing = max(CLOSEST_STILLS, -(-self.end // MOST_STILLS))
        self._stills: list[tuple[int, Show[Any]]] = []

    def thread(self, show: Show[Any]) -> Iterator[tuple[float, Show[Any]]]:
        """Run the match through once on a copy of this opening show. Yields each still, and how far it is."""
        scout, ground = Playback(copy_of(show)), None
        for position in range(self.end + 1):
            scout.add(self.events[max(0, position - 1) : position])
            scout.run_through()
            # A seek that ran across a change of scenery would have to paint it afresh.
            was, ground = ground, scout.show.current_place().backdrop
            if position % self._spacing == 0 or (ground is not was and len(self._stills) < 2 * MOST_STILLS):
                self._stills.append((position, copy_of(scout.show)))
                yield position / max(1, self.end), scout.show

    def wound_to(self, position: int) -> Playback:
        """At rest there, with the rest of the match to come. The reel must have been threaded."""
        start, still = self._stills[bisect_right(self._stills, position, key=itemgetter(0)) - 1]
        playback = Playback(copy_of(still))
        playback.shown = self.events[:start]
        playback.add(self.events[start:position])
        playback.run_through()
        playback.settle()
        playback.add_public(self.events[position:])
        return playback

    def place(self, position: int) -> int:
        """The same point among all the events that count, secret ones included."""
        return self._places[position] if position < self.end else self._end_place

    def position(self, place: int) -> int:
        """The reverse of `place`."""
        return bisect_left(self._places, place)

    def step_start(self, position: int) -> int:
        """Of the step that comes next or is under way; at the end, of the last."""
        return self.stops[max(0, bisect_right(self.stops, min(position, self.end - 1)) - 1)]

    def take_over_point(self, position: int) -> int:
        """An unfinished record may stop between steps, and then nothing need be given up."""
        if position == self.end and is_between_steps(self.events):
            return position
        return self.step_start(position)

    def next_to_act(self, position: int) -> int:
        """A seat that is still in the match there: the next to choose or roll, or else the last that did."""
        for event in (*self.events[position:], *reversed(self.events[:position])):
            seat = event.roll.seat if isinstance(event, Rolled) else getattr(event, "seat", None)
            if seat is not None:
                return seat
        return 0


def neighbour(positions: Sequence[int], position: int, way: int) -> int | None:
    """The nearest of these sorted positions that is after this one, or before it if `way` is negative.

    >>> neighbour([0, 4, 9], 4, 1), neighbour([0, 4, 9], 5, -1), neighbour([0, 4, 9], 0, -1)
    (9, 4, None)
    """
    found = bisect_right(positions, position) if way > 0 else bisect_left(positions, position) - 1
    return positions[found] if found in range(len(positions)) else None


def _log(setup: Setup, events: Sequence[Event]) -> Iterator[Line]:
    commentator, state = commentator_for(setup), setup.opening_state()
    rewinder, begins_step = Rewinder(state), False
    for position, event in enumerate(events, start=1):
        if fact := commentator.call(state, event).fact:
            yield Line(position, fact, begins_step)
            begins_step = False
        state, begins_step = rewinder.after(state, event), begins_step or isinstance(event, StepEnded)
