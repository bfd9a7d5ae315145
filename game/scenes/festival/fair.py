"""The fairground as a show: everything that is seen between the Festival's games."""

from collections.abc import Callable, Iterator, Sequence
from random import choice
from typing import Any

from pygame import FRect

from game.commentary.voice import Commentator
from game.engine.events import Event, Rolled, StepEnded
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.festival import events as told
from game.rules.festival.festival import LOT
from game.rules.festival.programme import Fixture
from game.rules.festival.questions import PlaceBet
from game.rules.festival.state import Phase, State
from game.scenes.dice_beats import tumble
from game.scenes.festival import beats, cast, ceremony, notices, scoreboard
from game.scenes.festival.betting import BetPrompt
from game.scenes.festival.venue import Fairground
from game.scenes.manager import SceneManager
from game.scenes.prompts import GoPrompt
from game.scenes.show import Give, Prompt, Show
from game.stage import figures
from game.stage.canvas import Canvas
from game.stage.timeline import Beat
from game.stage.widgets import Widgets

_HECKLES = ("Fix!", "Get on with it!", "My gran's scarier!", "It's got fleas!", "Boo!", "Nice hat. Not.")


class FairShow(Show[State]):
    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.fair = Fairground(self.names(), state.terms.banners)
        self.drawn: tuple[Fixture, ...] = ()
        """The lots drawn so far."""
        self.gained = (0,) * len(seats)
        """In the latest event."""
        self.is_taking_bets = False
        """Once the event and its draw have been shown."""
        self._is_open = False
        self._playing: tuple[int, ...] = ()
        self.read_the_scores()

    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def has_humans(self) -> bool:
        return bool(self.humans())

    def bettor(self) -> int | None:
        return notices.bettor(self.state) if self.is_taking_bets else None

    def read_the_scores(self) -> None:
        """Bring the plates and the standings up to date."""
        for rank, seat in enumerate(self.state.table_order()):
            tribe = self.fair.tribes[seat]
            tribe.points, tribe.teeth, tribe.rank = self.state.points[seat], self.state.teeth[seat], rank

    def act_out(self, event: Event) -> Beat:
        if not self._is_open and isinstance(event, Rolled | told.ProgrammeSet):
            self._is_open = True
            yield from beats.open_the_fair(self)
        fixture = self.state.fixture
        match event:
            case Rolled() if event.roll.purpose == LOT:
                yield from beats.draw_lot(self, event)
            case Rolled():
                yield from tumble(self, event, 0.6)
            case told.ProgrammeSet():
                yield from beats.post_programme(self, event)
            case told.EventAnnounced() if fixture:
                yield from beats.announce(self, fixture)
            case told.RoundDrawn():
                yield from beats.draw_round(self)
            case told.BetPlaced():
                yield from beats.take_bet(self, event)
            case told.BoutBegan():
                self._playing = event.seats
                self.fair.post(None)
                self.fair.bouts = self.fair.bouts[1:]
            # A bout's events, its last included, go to the game's own show.
            case StepEnded() if self._playing and not self.state.guest:
                played, self._playing = self._playing, ()
                yield from beats.come_back(self, played)
            case told.EventEnded() if fixture:
                yield from beats.call_places(self, fixture, event)
            case told.BetsSettled():
                yield from beats.settle_bets(self, event)
            case told.TeethCashed():
                yield from ceremony.cash_teeth(self, event)
            case told.DeciderCalled():
                yield from ceremony.call_decider(self, event)
            case told.CloakAwarded():
                yield from ceremony.award_cloak(self, event.seat)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        assert isinstance(question, PlaceBet)
        return BetPrompt(self.fair, question, give)

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        """The board stays up until a human has read it, at any speed."""
        state, names, fixture, humans = self.state, self.names(), self.state.fixture, self.humans()
        if not humans or state.guest:
            return None
        if state.phase is Phase.BETWEEN and fixture:
            text = f"{notices.progress(state)}. Places are worth {notices.prizes(state, fixture)} points."
            return GoPrompt(humans[0], f"Next: {fixture.title}", text, "To the bets", go)
        if state.phase is Phase.BETWEEN:
            text = "All that is left is to turn teeth into points."
            return GoPrompt(humans[0], "That was the last event", text, "Count them", go)
        if not (state.bouts and fixture):
            return None
        bout = state.bouts[0]
        lines = [f"{notices.pairing(bout, names)}."] if state.is_knock_out else ["The bets are in."]
        lines += [notices.leg_up(state, names)] * (state.leg_up in bout)
        seat = next((seat for seat in humans if seat in bout), humans[0])
        return GoPrompt(seat, fixture.title, " ".join(lines), "Begin!", go)

    def status(self) -> tuple[int | None, str]:
        state = self.state
        if self.fair.champion is not None:
            return state.champion, f"{self.names()[self.fair.champion]} wins"
        if state.champion is not None:
            return None, "The ceremony"
        if state.phase is Phase.BETWEEN and state.fixture:
            return None, "The standings" if state.results else "The programme"
        if (seat := self.bettor()) is not None:
            return seat, f"{self.names()[seat]} bets"
        return None, state.fixture.title if state.fixture else notices.progress(state)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.fair.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.fair.draw(canvas, viewport, self.state)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        scoreboard.draw_scoreboard(widgets, room, self)

    def heckle(self) -> None:
        fan = choice([fan for fan in self.fair.crowd.fans if abs(fan.actor.at.x) < 10])
        fan.actor.react(fan.scorn, 1.2)
        fan.actor.say(choice(_HECKLES))
        self.sound("heckle")

    def chores(self, canvas: Canvas) -> Iterator[None]:
        yield from self.fair.chores(canvas)
        inch = self.fair.camera.wide_inch * canvas.unit
        for tribe in self.fair.tribes:
            chief = tribe.chief
            yield from figures.prepare(
                cast.champion(tribe.seat), height=chief.height * inch, colour=chief.colour
            )

    def figure(self, seat: int) -> str | None:
        return cast.champion(seat) if seat == self.state.champion else None

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, told.CloakAwarded)
