"""The live table: a match that can wait for a person, and be resumed from its events."""

from collections.abc import Iterable
from typing import Any, TypeVar

from game.engine.events import Chose, Event, Notice, Rolled, StepEnded, StepRestarted, TakenOver, standing
from game.engine.nesting import RelayedQuery, innermost
from game.engine.questions import Physics, Query, Question, Refused
from game.engine.seeds import seeded_faces
from game.engine.table import Rules, Table

E = TypeVar("E", bound=Event)
S = TypeVar("S")


class _Unanswered(Exception):
    """Unwinds a step that has reached a question nobody has answered yet."""


class _Misfit(Exception):
    """The recorded part of the open step is not what the rules do now."""


class LiveTable(Table[S]):
    """Stops at an unanswered question. Given the answer, it runs the step again from its start.

    The second run takes its inputs from what the first recorded and emits only what is new, so the
    rules stay plain functions, and resuming a saved match is the same thing as carrying on.
    """

    def __init__(
        self, rules: Rules[S], state: S, seed: int, physics: Physics | None, history: Iterable[Event] = ()
    ) -> None:
        super().__init__(state, physics)
        self.question: Question[Any] | None = None
        self._rules = rules
        self.seed = seed
        self._dice_used = 0
        self._open: list[Event] = []
        self._cursor = 0
        self._given: list[object] = []
        self._mark_step()
        for event in standing(history):
            if isinstance(event, StepEnded):
                self._mark_step()
            elif isinstance(event, TakenOver):
                self.seed = event.seed
            elif not isinstance(event, Notice):
                super().tell(event)
                self._open.append(event)
                if isinstance(rolled := innermost(event), Rolled):
                    self._dice_used += rolled.dice_used()

    def advance(self) -> list[Event]:
        """Play to the next question or the end of the step, and return the new events."""
        if self.ending or self.question:
            return []
        try:
            return self._run()
        except _Misfit:
            self._open = []
            return [StepRestarted(), *self._run()]

    def answer(self, answer: object) -> list[Event]:
        """Answer the open question and play on. A refused answer changes nothing."""
        if self.question is None:
            raise Refused("Nothing is being asked.")
        self._given = [self.question.accept(answer)]
        self.question = None
        return self._run()

    def tell(self, event: Event) -> None:
        if self._cursor == len(self._open):
            self._open.append(event)
        elif self._open[self._cursor] != event:
            raise _Misfit
        self._cursor += 1
        super().tell(event)

    def _run(self) -> list[Event]:
        known = len(self._open)
        self.state, self._dice_used = self._step_start
        self._cursor = 0
        try:
            self._rules.step(self)
        except _Unanswered:
            return self._open[known:]
        if self._cursor < known:
            raise _Misfit
        new = self._open[known:]
        self._mark_step()
        # A match's last line is its result, so that a list of matches can read it alone.
        return new if self.ending else [*new, StepEnded()]

    def _mark_step(self) -> None:
        self._step_start = (self.state, self._dice_used)
        self._open = []

    def _recorded(self, kind: type[E]) -> E | None:
        """The input that the first run had at this point, if it got this far."""
        if self._cursor == len(self._open):
            return None
        event = innermost(self._open[self._cursor])
        if not isinstance(event, kind):
            raise _Misfit
        return event

    def _faces(self, count: int, sides: int) -> tuple[int, ...]:
        # The seed gives a re-run the same faces, and `tell` checks that it did.
        self._dice_used += count
        return seeded_faces(self.seed, self._dice_used - count, count, sides)

    def _answer(self, question: Question[Any]) -> object:
        if chose := self._recorded(Chose):
            if question.refusal(chose.answer):
                raise _Misfit
            return chose.answer
        if self._given:
            return self._given.pop()
        self.question = question
        raise _Unanswered

    def _measurement(self, query: Query[Any]) -> Event:
        kind = (query.query if isinstance(query, RelayedQuery) else query).answer_kind
        return self._recorded(kind) or self._simulate(query)
