"""The bulk table: whole matches at speed, with nothing recorded."""

from collections.abc import Callable, Container, Sequence
from typing import Any, TypeVar

from game.engine.dice import Roll
from game.engine.events import MatchEnded, Rolled
from game.engine.questions import Physics, Question
from game.engine.seeds import splitmix64_run
from game.engine.table import Rules, Table, read_dice

A = TypeVar("A")
S = TypeVar("S")

Policy = Callable[[S, Question[Any]], object]
"""Answers any question, given the state."""


class BulkTable(Table[S]):
    """Has the same dice for a seed as the live table, so the same answers give the same match."""

    def __init__(
        self,
        state: S,
        seed: int,
        policy: Policy[S],
        physics: Physics | None = None,
        trusted: Container[int] = (),
    ) -> None:
        """The answers of `trusted` seats are not checked. They must come from the question's own `sample`."""
        super().__init__(state, physics)
        self.actions = 0
        """Choices plus rolls, of however many dice."""
        self._seed = seed
        self._policy, self._trusted = policy, trusted
        self._dice_used = 0
        self._numbers: list[int] = []
        """What each die of the match is made from, worked out a little ahead."""

    def play(self, rules: Rules[S]) -> MatchEnded:
        while self.ending is None:
            rules.step(self)
        return self.ending

    def total(self, roll: Roll) -> int:
        return roll.total(self._faces(roll.dice, roll.sides))

    def roll(self, roll: Roll) -> Rolled:
        """Nobody will read its chance, and telling it changes no state."""
        return read_dice(roll, self._faces(roll.dice, roll.sides))

    def reroll(self, rolled: Rolled, which: Sequence[int]) -> Rolled:
        return self._rerolled(rolled, which)

    def ask(self, question: Question[A]) -> A:
        """Telling what was chosen would change no state either."""
        if question.is_forced():
            return question.candidates()[0]
        answer: Any = self._answer(question)
        return answer if question.seat in self._trusted else question.accept(answer)

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        self.actions += 1
        first, numbers = self._dice_used, self._numbers
        self._dice_used = end = first + count
        while len(numbers) < end:
            numbers += splitmix64_run(self._seed, len(numbers))
        if count == 1:
            return (numbers[first] % sides + 1,)
        faces = []
        for number in numbers[first:end]:
            faces.append(number % sides + 1)
        return tuple(faces)

    def _answer(self, question: Question[Any]) -> object:
        self.actions += 1
        return self._policy(self.state, question)
