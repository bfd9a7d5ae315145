"""What the rules ask of the world: a player's choice, or an answer from physics."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from game.engine.events import Event
from game.engine.frozen import frozen

A = TypeVar("A")
E = TypeVar("E", bound=Event)


class Refused(ValueError):
    """An answer that the rules do not allow. The message is the reason, fit to show a player."""


@frozen
class Question(ABC, Generic[A]):
    """A choice for one seat. Points and headings cannot be listed, so it judges and suggests instead."""

    tag: ClassVar[str]
    secret: ClassVar[bool] = False
    seat: int

    @abstractmethod
    def accept(self, answer: object) -> A:
        """The answer in its proper type (a record holds it as plain tuples), or raise `Refused`."""

    @abstractmethod
    def candidates(self) -> Sequence[A]:
        """Legal answers worth weighing: all of them, where they can be listed."""

    def sample(self, rng: Random) -> A:
        """Any legal answer."""
        return rng.choice(self.candidates())

    def is_forced(self) -> bool:
        """Whether the first candidate is the only sensible answer, so that nobody need be asked."""
        return False

    def refusal(self, answer: object) -> str | None:
        """Why the answer is not allowed, or None if it is."""
        try:
            self.accept(answer)
        except Refused as refused:
            return str(refused)
        return None


@frozen
class Pick(Question[A]):
    """A choice of one from a list."""

    options: tuple[A, ...]

    def accept(self, answer: object) -> A:
        for option in self.options:
            # To Python True equals 1, but "yes" is not corner 1.
            if option is answer or (
                option == answer and isinstance(option, bool) == isinstance(answer, bool)
            ):
                return option
        raise Refused("That is not one of the choices.")

    def candidates(self) -> Sequence[A]:
        return self.options

    def is_forced(self) -> bool:
        return len(self.options) == 1


@frozen
class Query(Generic[E]):
    """A question for physics. Its answer is an event, so that a record never needs physics again."""

    answer_kind: ClassVar[type[Event]]

    def sketch(self) -> E | None:
        """An answer that will do when nobody is watching, for a query that decides nothing."""
        return None


Physics = Callable[[Query[Any]], Event]
