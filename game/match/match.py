"""One match being played."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.engine.events import Chose, Event, MatchEnded, Rolled, SeatChanged, StepEnded, Undone, standing
from game.engine.live import LiveTable
from game.engine.nesting import as_asked, innermost
from game.engine.questions import Question, Refused
from game.match.decisions import Decision, decision
from game.match.seats import Player, Seat, reseated
from game.match.setup import Setup


def seats_after(setup: Setup, events: Iterable[Event]) -> tuple[Seat, ...]:
    seats = setup.seats
    for event in events:
        if isinstance(event, SeatChanged):
            seats = reseated(seats, event.seat, event.player)
    return seats


class Match:
    """A live table with its seats. Every new event goes to the `listeners` before anyone sees it."""

    def __init__(self, setup: Setup, history: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.events = list(history)
        self.seats = seats_after(setup, self.events)
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self._table = self._lay_table()

    @property
    def state(self) -> Any:
        return self._table.state

    @property
    def question(self) -> Question[Any] | None:
        return self._table.question

    @property
    def ending(self) -> MatchEnded | None:
        return self._table.ending

    def advance(self) -> list[Event]:
        """Play to the next question or the end of the step."""
        return self._publish(self._table.advance())

    def answer(self, answer: object) -> list[Event]:
        """Answer the open question, or raise `Refused`."""
        return self._publish(self._table.answer(answer))

    def can_undo(self) -> bool:
        """Whether the seat being asked may take back his last step. That never crosses a roll or a secret."""
        undoable, events = self.setup.game.undoable, list(map(innermost, standing(self.events)))
        ends = [place + 1 for place, event in enumerate(events) if isinstance(event, StepEnded)]
        if self.question is None or (asked := as_asked(self.question)).tag not in undoable or not ends:
            return False
        if self.setup.game.rules.view(self.state, self.question.seat) != self.state:
            return False  # even a move that finds no hidden dog shows where there is none
        voided = events[[0, *ends][-2] :]
        choices = [event for event in voided if isinstance(event, Chose) and not event.automatic]
        return (
            any(chose.question in undoable for chose in choices)
            and all(chose.seat == asked.seat for chose in choices)
            and not any(isinstance(event, Rolled) or event.audience() is not None for event in voided)
        )

    def undo(self) -> list[Event]:
        """Take back the last step, or raise `Refused`."""
        if not self.can_undo():
            raise Refused("Only your own last move can be taken back, and only if it rolled no die.")
        self._table = self._lay_table(Undone())
        return self._publish([Undone()])

    def change_seat(self, seat: int, player: Player) -> list[Event]:
        change = SeatChanged(seat, player)
        self.seats = seats_after(replace(self.setup, seats=self.seats), [change])
        # A window may still be showing the last toss, but nothing may follow the result in a record.
        return [] if self.ending else self._publish([change])

    def ai_decision(self) -> Decision | None:
        """The open question as its seat's AI gets it, or None if no AI is being asked."""
        if self.question is None or (player := self.seats[self.question.seat].player) == "human":
            return None
        events = map(innermost, standing(self.events))
        asked = sum(isinstance(event, Chose) and not event.automatic for event in events)
        # After a take-over, the AI's misjudgements are as fresh as the dice.
        setup = replace(self.setup, seed=self._table.seed)
        return decision(setup, self.state, self.question, player, asked)

    def play_ai(self) -> None:
        """Play on until the match ends or a human is asked something."""
        while not self.ending:
            if self.question is None:
                self.advance()
            elif pending := self.ai_decision():
                self.answer(pending.make())
            else:
                return

    def _lay_table(self, *also: Event) -> LiveTable[Any]:
        setup, game = self.setup, self.setup.game
        return LiveTable(game.rules, setup.opening_state(), setup.seed, game.physics, [*self.events, *also])

    def _publish(self, events: list[Event]) -> list[Event]:
        self.events += events
        for listener in self.listeners:
            listener(events)
        return events
