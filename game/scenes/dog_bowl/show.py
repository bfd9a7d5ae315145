"""Dog Bowl as a show: it ties the venue, the beats, the prompts and the scoreboard together."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect

from game.commentary.voice import Commentator
from game.engine.events import Event
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.state import State, rival
from game.scenes import booth
from game.scenes.dog_bowl import beats, orders
from game.scenes.dog_bowl.dogs import YardDogs, YardStrays
from game.scenes.dog_bowl.headline import BANNER_DEPTH, HEADLINE_DEPTH
from game.scenes.dog_bowl.scoreboard import SCOREBOARD_DEPTH, draw_scoreboard
from game.scenes.dog_bowl.venue import Venue
from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import Canvas
from game.stage.theme import SMALL_GAP
from game.stage.timeline import Beat
from game.stage.widgets import Widgets


class BowlShow(Show[State]):
    dispute_label = "Last goal"

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.venue = Venue(state, commentator.flavour)
        self.dog_handler = self._dogs = YardDogs(YardStrays(self, self.venue))
        self._running_on: int | None = None
        """The seat whose team is taking its places, which the state already counts as deployed."""
        self._scoreboard_foot = 0.0
        """In pixels, since larger text gives the scoreboard units of its own."""

    def act_out(self, event: Event) -> Beat:
        self.venue.underlay = None
        if isinstance(event, told.Attempted):
            self._dogs.strays.caption = None  # the dice need its place
        self._running_on = event.seat if isinstance(event, told.Deployed) else None
        yield from beats.act_out(self, self.venue, event)
        self._running_on = None
        yield from self._dogs.follow(event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        self.venue.frame()
        return orders.prompt_for(self, self.venue, question, give)

    def status(self) -> tuple[int | None, str]:
        state = self.state
        if state.first is None:
            return None, "Who goes first?"
        if self._running_on is not None:
            return self._running_on, f"{self.seats[self._running_on].name} deploys"
        if not state.pack.is_placed and len(state.on_table()) == len(state.models):
            return None, "Hiding the dogs"
        if not state.turns_begun:
            seat = rival(state.first) if state.is_deployed(state.first) else state.first
            return seat, f"{self.seats[seat].name} deploys"
        if state.active is None:
            return None, "Full time" if state.is_over else "All change"
        return state.active, f"{self.seats[state.active].name}'s turn"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.venue.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.venue.left_gaps = self._left_gaps(canvas, viewport)
        self.venue.draw(canvas, viewport, self.state)

    def _left_gaps(self, canvas: Canvas, viewport: FRect) -> list[FRect]:
        """Under the scoreboard; and beside the booth, where a prompt leaves out the upper button."""
        if not self._scoreboard_foot:
            return []
        foot, (width, height) = self._scoreboard_foot / canvas.unit, booth.WINDOW
        above = FRect(0, foot, viewport.left, max(0, self.booth.top - foot))
        left, top = SMALL_GAP + width, canvas.rect.bottom - SMALL_GAP - height
        return [above, *[FRect(left, top, viewport.left - left, height / 2)] * bool(self.venue.underlay)]

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        draw_scoreboard(widgets, room, self)
        self._scoreboard_foot = (room.y + SCOREBOARD_DEPTH) * widgets.canvas.unit

    def heckle(self) -> None:
        self.venue.crowd.heckle(self.venue.camera)
        self.sound("heckle")

    def chores(self, canvas: Canvas) -> Iterator[None]:
        teams = [self.venue.recruit(self.state, model) for model in range(len(self.state.models))]
        return self.venue.chores(canvas, teams)

    def headroom(self) -> float:
        board, headline = self.venue.board, self.venue.headline
        if headline and not headline.is_low:
            return HEADLINE_DEPTH
        return board.height() + 8 if board.hands and board.is_on_top else BANNER_DEPTH

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, told.Scored)

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        """The order in which the last goal was scored."""
        goals = [place for place, event in enumerate(events) if isinstance(event, told.Scored)]
        if not goals:
            return None
        orders_given = (
            place for place in range(goals[-1], 0, -1) if isinstance(events[place], told.OrderGiven)
        )
        return range(next(orders_given, 0), goals[-1] + 1)
