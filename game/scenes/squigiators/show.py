"""Squig-iators as a show: it ties the venue, the beats, the prompts and the scoreboard together."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import FRect, Vector2

from game.commentary.voice import Commentator
from game.engine.events import Event
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.squigiators import questions as asked
from game.rules.squigiators.events import Fell, Swept, TurnBegan
from game.rules.squigiators.rowdy.questions import PickTrick
from game.rules.squigiators.rowdy.turn import question_for
from game.rules.squigiators.state import Body, State
from game.scenes.dogs.handler import DogHandler
from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt, Show
from game.scenes.squigiators import beats, duel, prompts
from game.scenes.squigiators.cast import new_gladiator, seat_figure
from game.scenes.squigiators.dogs import PitStrays
from game.scenes.squigiators.rowdy.beats import beat_for
from game.scenes.squigiators.rowdy.prompts import TrickPrompt
from game.scenes.squigiators.scoreboard import draw_scoreboard
from game.scenes.squigiators.venue import Venue
from game.stage.canvas import Canvas
from game.stage.timeline import Beat
from game.stage.widgets import Widgets


class PitShow(Show[State]):
    dispute_label = "Last bite"

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.venue = Venue(state, commentator.flavour)
        self.strays = PitStrays(self, self.venue)
        self.dog_handler = DogHandler(self.strays)

    def act_out(self, event: Event) -> Beat:
        if isinstance(event, Swept):
            return self.strays.follow_weapon(event)
        return beat_for(self, self.venue, event) or beats.act_out(self, self.venue, event)

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        state = self.state
        if not state.order or not state.pack.is_placed or not self.is_human(seat := state.next_up()):
            return None
        if state.terms.rowdy and not question_for(state, seat).is_forced():
            return None  # he is about to be asked for a trick
        if state.fighters[seat].body is Body.BOSS and not state.touching(seat):
            return None  # he is about to be asked where he goes
        if state.pack.plight(seat).underfoot is not None:
            return None  # or whether to shoo it
        self.tray.clear()
        self.venue.begin_turn(state, seat)
        if state.terms.rowdy:
            return TrickPrompt(self, self.venue, question_for(state, seat), lambda _: go())
        return prompts.CuePrompt(self, self.venue, seat, go)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        match question:
            case asked.PickPrey() | asked.PickFoe():
                return prompts.EnemyPrompt(self, self.venue, question, give)
            case PickTrick():
                return TrickPrompt(self, self.venue, question, give)
            case asked.PickKit():
                return duel.KitPrompt(self, question, give)
            case asked.WalkOrCharge():
                return duel.BossPrompt(self, self.venue, question, give)
        raise LookupError(f"no prompt for {question.tag}")

    def status(self) -> tuple[int | None, str]:
        up, attack = self._up(), self.venue.attack
        if self.state.order and not self.state.pack.is_placed:
            return None, "Hiding the dogs"
        if up is None:
            return None, "Last one standing" if self.state.order else "Feeding time"
        if up in self.state.fallen and self.state.terms.rowdy and attack is None:
            return up, f"{self.seats[up].name}, from the stands"
        if attack is None:
            return up, f"{self.seats[up].name}'s turn"
        doing = {Body.SQUIG: " bites", Body.RIDER: "'s rider strikes", Body.BOSS: " strikes"}[attack.striker]
        return attack.seat, self.seats[attack.seat].name + doing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.venue.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.venue.draw(canvas, viewport, self.state)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        draw_scoreboard(widgets, room, self, self._up())

    def heckle(self) -> None:
        beats.heckle(self, self.venue)

    def chores(self, canvas: Canvas) -> Iterator[None]:
        coming = [new_gladiator(self.state, seat, Vector2()) for seat in self.state.seats]
        yield from self.venue.chores(canvas, [*coming, *(each.rider for each in coming if each.rider)])

    def figure(self, seat: int) -> str:
        return seat_figure(self.state.terms, seat, self.state.kit)

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, Fell)

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        turns = [place for place, event in enumerate(events) if isinstance(event, TurnBegan)]
        return range(turns[-1], len(events)) if turns and len(self.state.standing()) == 1 else None

    def _up(self) -> int | None:
        return self.venue.up if len(self.state.standing()) > 1 else None
