"""The big moments of a match: the marks on a replay's timeline, and the clips in its highlights."""

from collections.abc import Iterable
from typing import NamedTuple

from game.commentary.script import commentator_for
from game.engine.events import Event, is_visible, standing
from game.match.setup import Setup

MOST = 20
"""More marks than this crowd a timeline."""


class Moment(NamedTuple):
    place: int
    """In `standing(events)`."""
    seat: int | None
    label: str
    icon: str
    weight: int
    """From 1, worth a look, to 3, not to be missed."""


def big_moments(setup: Setup, events: Iterable[Event]) -> list[Moment]:
    """In order of place, and from public events alone."""
    commentator, state = commentator_for(setup), setup.opening_state()
    moments = []
    for place, event in enumerate(standing(events)):
        if is_visible(event, None):
            if highlight := commentator.highlight(state, event):
                moments.append(Moment(place, *highlight))
            state = event.apply(state)
    return _thinned(moments)


def _thinned(moments: list[Moment]) -> list[Moment]:
    """The weightiest, and of the weight that only partly fits, an even spread that ends on the last."""
    kept: list[Moment] = []
    for weight in (3, 2, 1):
        equals = [moment for moment in moments if moment.weight == weight]
        room = min(MOST - len(kept), len(equals))
        kept += [equals[-1 - number * len(equals) // room] for number in range(room)]
    return sorted(kept, key=lambda moment: moment.place)
