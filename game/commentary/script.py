"""A match as running text, for the terminal."""

from collections.abc import Iterable, Iterator

from game.commentary.festival import FestivalCommentator
from game.commentary.games import GAME_COMMENTATORS
from game.commentary.voice import Commentator
from game.engine.events import Event, Rewinder, is_visible
from game.match.setup import Setup

COMMENTATORS: dict[str, type[Commentator]] = {**GAME_COMMENTATORS, "festival": FestivalCommentator}


def commentator_for(setup: Setup) -> Commentator:
    return COMMENTATORS[setup.game_name](setup.names(), setup.flavour())


class Script:
    """Turns events into lines as they come, so a match reads the same live and from its record."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._commentator = commentator_for(setup)
        self._state = setup.opening_state()
        self._rewinder = Rewinder(self._state)

    def heading(self) -> str:
        seats = ", ".join(f"{seat.name} ({seat.player})" for seat in self._setup.seats)
        return f"{self._setup.game.title} on {self._setup.terms.level.name}: {seats}"

    def lines(self, events: Iterable[Event]) -> Iterator[str]:
        for event in events:
            if is_visible(event, None):
                fact, quip = self._commentator.call(self._state, event)
                self._state = self._rewinder.after(self._state, event)
                yield from filter(None, [fact, quip and f"    » {quip}"])
