"""The table: all that a game's rules can reach."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from game.engine.dice import Roll
from game.engine.events import Chose, Event, MatchEnded, Rolled
from game.engine.frozen import frozen
from game.engine.questions import Physics, Query, Question

A = TypeVar("A")
E = TypeVar("E", bound=Event)
R = TypeVar("R", bound=Hashable)
S = TypeVar("S")
Arguments = TypeVarTuple("Arguments")


class Table(ABC, Generic[S]):
    """Dice, choices and physics come in through here, and events go out.

    The four kinds of table differ only in where those inputs come from, so one copy of the rules
    gives play, tests, simulation and exact odds.
    """

    def __init__(self, state: S, physics: Physics | None = None) -> None:
        self.state = state
        self.ending: MatchEnded | None = None
        self._physics = physics

    @property
    def is_watched(self) -> bool:
        """Whether events go anywhere but into the state. If not, one that changes nothing may be left out."""
        return getattr(self.tell, "__func__", None) is not Table.tell

    def tell(self, event: Event) -> None:
        """Make something happen. Whatever was read from `state` before this is now stale."""
        self.state = event.apply(self.state)
        if type(event) is MatchEnded:
            self.ending = event

    def passes(self, roll: Roll) -> bool:
        """Roll, when all that matters is whether the target is met."""
        return roll.is_pass(self.total(roll))

    def total(self, roll: Roll) -> int:
        """Roll, when all that matters is the total."""
        return self.roll(roll).total

    def roll(self, roll: Roll) -> Rolled:
        """Roll, when the faces matter, as they do to a re-roll."""
        faces = self._faces(roll.dice, roll.sides)
        self.tell(rolled := read_dice(roll, faces, _chance(roll) if roll.target else None))
        return rolled

    def reroll(self, rolled: Rolled, which: Sequence[int]) -> Rolled:
        """Roll again the dice at the places `which`."""
        chance = float(chance_on_reroll(rolled, which)) if rolled.roll.target else None
        self.tell(again := self._rerolled(rolled, which, chance))
        return again

    def until(self, attempt: Callable[["Table[S]"], R | None]) -> R:
        """Roll again for as long as `attempt` gives None. It must not change the state."""
        while (result := attempt(self)) is None:
            pass
        return result

    def outcome(self, rolls: Callable[["Table[Any]", *Arguments], R], *arguments: *Arguments) -> R:
        """Make several rolls, when all that matters is what they come to.

        `rolls` must neither read nor change the state, so that its odds need working out only once.
        """
        return rolls(self, *arguments)

    def ask(self, question: Question[A]) -> A:
        automatic = question.is_forced()
        answer = question.candidates()[0] if automatic else question.accept(self._answer(question))
        self.tell(Chose(question.seat, question.tag, answer, automatic, question.secret))
        return answer

    def measure(self, query: Query[E]) -> E:
        answer = self._measurement(query)
        self.tell(answer)
        return cast(E, answer)

    @abstractmethod
    def _faces(self, count: int, sides: int) -> tuple[int, ...]: ...

    @abstractmethod
    def _answer(self, question: Question[Any]) -> object: ...

    def _rerolled(self, rolled: Rolled, which: Sequence[int], chance: float | None = None) -> Rolled:
        faces = list(rolled.faces)
        for place, face in zip(which, self._faces(len(which), rolled.roll.sides), strict=True):
            faces[place] = face
        return read_dice(rolled.roll, tuple(faces), chance, tuple(which), (*rolled.spent, *which))

    def _measurement(self, query: Query[Any]) -> Event:
        sketch: Event | None = query.sketch()
        return sketch or self._simulate(query)

    def _simulate(self, query: Query[Any]) -> Event:
        if self._physics is None:
            raise LookupError(f"this table has no physics to answer {query}")
        return self._physics(query)


def read_dice(
    roll: Roll,
    faces: tuple[int, ...],
    chance: float | None = None,
    replaces: tuple[int, ...] = (),
    spent: tuple[int, ...] = (),
) -> Rolled:
    total = roll.total(faces)
    return Rolled(roll, faces, total, roll.target and roll.target.is_met(total), chance, replaces, spent)


def chance_on_reroll(rolled: Rolled, which: Sequence[int]) -> Fraction:
    """The chance of passing if the dice at the places `which` are rolled again."""
    totals = rolled.roll.outcomes_of_reroll(rolled.faces, which)
    return Fraction(sum(map(rolled.roll.is_pass, totals)), len(totals))


@cache
def _chance(roll: Roll) -> float:
    return float(roll.chance())


def _all_public(state: S, seat: int | None) -> S:
    return state


@frozen
class Rules(Generic[S]):
    """A game, as the engine sees it."""

    start: Callable[[Any], S]
    """The opening state, from the terms of the match."""
    step: Callable[[Table[S]], None]
    """Play one step. The last one tells `MatchEnded`."""
    events: tuple[type[Event], ...]
    view: Callable[[S, int | None], S] = _all_public
    """The state less what a seat (None: a shared screen) may not know."""
