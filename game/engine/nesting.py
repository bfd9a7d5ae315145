"""One game played inside another, as the Festival's events are.

The host's state has a `guest`. The guest's rules run unchanged on a `NestedTable`, which takes its dice,
answers and physics from the host's table, and wraps each of its events in `Within`.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from game.engine.events import Event, MatchEnded, StepEnded
from game.engine.frozen import frozen, replace
from game.engine.questions import Query, Question
from game.engine.table import Table

A = TypeVar("A")


@frozen
class Guest:
    game: str
    seats: tuple[int, ...]
    """The host's seat for each of the guest's."""
    state: Any
    has_begun: bool = False
    ending: MatchEnded | None = None

    def seat_of(self, host_seat: int | None) -> int | None:
        """None for one who is sitting out, and who sees only what is public."""
        return self.seats.index(host_seat) if host_seat in self.seats else None


class Within(Event, tag="within"):
    """An event of the guest's, in the guest's own seat numbers."""

    game: str
    event: Event

    def apply(self, state: Any) -> Any:
        guest, ending = state.guest, self.event if isinstance(self.event, MatchEnded) else None
        return replace(
            state, guest=Guest(self.game, guest.seats, self.event.apply(guest.state), True, ending)
        )

    def audience(self) -> tuple[int, ...] | None:
        """A secret reaches its seats through their views of the guest's state."""
        return None if self.event.audience() is None else ()


@frozen
class Relayed(Question[A]):
    """A guest's question, put to the host's seat."""

    tag = "relayed"
    question: Question[A]

    def accept(self, answer: object) -> A:
        return self.question.accept(answer)

    def candidates(self) -> Sequence[A]:
        return self.question.candidates()

    def sample(self, rng: Random) -> A:
        return self.question.sample(rng)


@frozen
class RelayedQuery(Query[Any]):
    """A guest's query, for its own game's physics."""

    game: str
    query: Query[Any]

    def sketch(self) -> Any:
        return self.query.sketch()


class NestedTable(Table[Any]):
    def __init__(self, host: Table[Any]) -> None:
        self.host = host
        self.guest: Guest = host.state.guest
        super().__init__(self.guest.state)

    def tell(self, event: Event) -> None:
        self.host.tell(Within(self.guest.game, event))
        self.guest = self.host.state.guest
        self.state, self.ending = self.guest.state, self.guest.ending

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        return self.host._faces(count, sides)

    def _answer(self, question: Question[Any]) -> object:
        return self.host._answer(Relayed(self.guest.seats[question.seat], question))

    def _measurement(self, query: Query[Any]) -> Event:
        return self.host._measurement(RelayedQuery(self.guest.game, query))


def guest_of(state: object) -> Guest | None:
    """Most games never have one."""
    return getattr(state, "guest", None)


def ends_guests_step(state: object, event: Event) -> bool:
    """The host's steps are the guest's too, but for the one in which the guest is seated."""
    guest = guest_of(state)
    return isinstance(event, StepEnded) and guest is not None and guest.has_begun


def innermost(event: Event) -> Event:
    return event.event if isinstance(event, Within) else event


def as_asked(question: Question[A]) -> Question[A]:
    """As its own game put it."""
    return question.question if isinstance(question, Relayed) else question
