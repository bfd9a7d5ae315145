"""The bulk table: whole matches at speed, with nothing recorded."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.dice import Roll, seeded_faces
from game.engine.events import MatchEnded, Rolled
from game.engine.questions import Physics, Question
from game.engine.table import Rules, Table

S = TypeVar("S")

Policy = Callable[[S, Question[Any]], object]
"""Answers any question, given the state."""


class BulkTable(Table[S]):
    """Has the same dice for a seed as the live table, so the same answers give the same match."""

    def __init__(self, state: S, seed: int, policy: Policy[S], physics: Physics | None = None) -> None:
        super().__init__(state, physics)
        self.actions = 0
        """Choices plus rolls, of however many dice."""
        self._seed = seed
        self._policy = policy
        self._dice_used = 0

    def play(self, rules: Rules[S]) -> MatchEnded:
        while self.ending is None:
            rules.step(self)
        return self.ending

    def total(self, roll: Roll) -> int:
        return roll.total(self._faces(roll.dice, roll.sides))

    def roll(self, roll: Roll) -> Rolled:
        """Nobody will read its chance, and telling it changes no state."""
        faces = self._faces(roll.dice, roll.sides)
        total = roll.total(faces)
        return Rolled(roll, faces, total, roll.target and roll.target.is_met(total))

    def _chose(self, question: Question[Any], answer: object, automatic: bool) -> None:
        """Nor does telling this."""

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        self.actions += 1
        self._dice_used += count
        return seeded_faces(self._seed, self._dice_used - count, count, sides)

    def _answer(self, question: Question[Any]) -> object:
        self.actions += 1
        return self._policy(self.state, question)
