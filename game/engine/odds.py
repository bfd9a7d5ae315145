"""The exhaustive table: exact odds, from the same functions that play."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar, TypeVarTuple

from game.engine.bulk import Policy
from game.engine.dice import Roll
from game.engine.questions import Physics, Question
from game.engine.table import Table

R = TypeVar("R", bound=Hashable)
S = TypeVar("S")
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_Solved = dict[tuple[int, ...], Mapping[Any, Fraction]]
"""The odds of each `until`, by the path that leads to it, since many paths set out the same way."""


class Endless(ValueError):
    """Something that may go on for ever, and so has no odds."""


def odds(
    state: S,
    procedure: Callable[[Table[S]], R],
    policy: Policy[S] | None = None,
    physics: Physics | None = None,
) -> dict[R, Fraction]:
    """The exact chance of each thing that `procedure` can return. `policy` answers its questions.

    >>> from game.engine.dice import at_least
    >>> six = Roll("six", seat=0, target=at_least(6))
    >>> odds(None, lambda table: table.passes(six) or table.passes(six))[True]
    Fraction(11, 36)
    """
    chances: dict[R, Fraction] = {}
    paths: list[tuple[int, ...]] = [()]
    solved: _Solved = {}
    while paths:
        table = ExhaustiveTable(state, paths.pop(), policy, physics, solved)
        result = procedure(table)
        chances[result] = chances.get(result, 0) + table.chance
        paths += table.untried
    return chances


class ExhaustiveTable(Table[S]):
    """Follows one path through a procedure, and notes the turnings that it did not take.

    It branches once for each thing a roll can mean rather than for each face: `passes` is two ways
    however many dice are thrown.
    """

    def __init__(
        self,
        state: S,
        path: tuple[int, ...],
        policy: Policy[S] | None,
        physics: Physics | None,
        solved: _Solved,
    ) -> None:
        super().__init__(state, physics)
        self.chance = Fraction(1)
        self.untried: list[tuple[int, ...]] = []
        self._path = path
        self._depth = 0
        self._policy = policy
        self._solved = solved

    def passes(self, roll: Roll) -> bool:
        chance = roll.chance()
        return self._branch({True: chance, False: 1 - chance})

    def total(self, roll: Roll) -> int:
        return self._branch(roll.totals())

    def until(self, attempt: Callable[[Table[S]], R | None]) -> R:
        way_here = self._path[: self._depth]
        if way_here not in self._solved:
            chances = odds(self.state, attempt, self._policy, self._physics)
            settled = 1 - chances.pop(None, Fraction())
            if not settled:
                raise Endless("no roll can end the re-rolling")
            self._solved[way_here] = {each: chance / settled for each, chance in chances.items()}
        results: Mapping[R, Fraction] = self._solved[way_here]
        return self._branch(results)

    def outcome(self, rolls: Callable[[Table[Any], *Arguments], R], *arguments: *Arguments) -> R:
        chances: Mapping[R, Fraction] = _outcomes(rolls, arguments)
        return self._branch(chances)

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        faces = dict.fromkeys(range(1, sides + 1), Fraction(1, sides))
        return tuple(self._branch(faces) for _ in range(count))

    def _answer(self, question: Question[Any]) -> object:
        if self._policy is None:
            raise LookupError(f"these odds need a policy to answer {question}")
        return self._policy(self.state, question)

    def _branch(self, meanings: Mapping[T, Fraction]) -> T:
        possible = [(meaning, chance) for meaning, chance in meanings.items() if chance]
        if self._depth == len(self._path):
            self.untried += [(*self._path, turning) for turning in range(1, len(possible))]
            self._path = (*self._path, 0)
        meaning, chance = possible[self._path[self._depth]]
        self._depth += 1
        self.chance *= chance
        return meaning


@lru_cache(maxsize=1000)
def _outcomes(rolls: Callable[..., R], arguments: tuple[Any, ...]) -> Mapping[R, Fraction]:
    return odds(None, lambda table: rolls(table, *arguments))
