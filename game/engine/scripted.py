"""The scripted table: these dice and these choices, so these events."""

from collections import deque
from collections.abc import Iterable
from typing import Any, TypeVar

from game.engine.events import Event
from game.engine.questions import Physics, Question
from game.engine.table import Table

E = TypeVar("E", bound=Event)
S = TypeVar("S")


class ScriptError(Exception):
    """The rules wanted something other than what the script holds."""


class ScriptedTable(Table[S]):
    def __init__(
        self,
        state: S,
        dice: Iterable[int] = (),
        answers: Iterable[object] = (),
        physics: Physics | None = None,
    ) -> None:
        super().__init__(state, physics)
        self.events: list[Event] = []
        self.questions: list[Question[Any]] = []
        self._dice = deque(dice)
        self._answers = deque(answers)

    def tell(self, event: Event) -> None:
        self.events.append(event)
        super().tell(event)

    def told(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def check_spent(self) -> None:
        """Fail unless the rules took every die and answer, which pins down how many they roll and ask."""
        if self._dice or self._answers:
            raise ScriptError(f"unused dice {list(self._dice)} and answers {list(self._answers)}")

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        if len(self._dice) < count:
            raise ScriptError(f"{count} dice wanted, {len(self._dice)} left, after {self.events[-3:]}")
        faces = tuple(self._dice.popleft() for _ in range(count))
        if not all(1 <= face <= sides for face in faces):
            raise ScriptError(f"{faces} cannot be rolled on dice of {sides} sides")
        return faces

    def _answer(self, question: Question[Any]) -> object:
        if not self._answers:
            raise ScriptError(f"no answer left for {question}")
        self.questions.append(question)
        return self._answers.popleft()
