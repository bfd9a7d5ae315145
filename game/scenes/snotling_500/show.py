"""The Snotling 500 as a show: it ties the speedway, the beats, the prompts and the scoreboard together."""

from collections.abc import Iterator, Sequence
from random import choice
from typing import Any

from pygame import FRect, Vector2

from game.commentary.snotling_500.quips import HECKLES
from game.commentary.snotling_500.words import wagon_name
from game.commentary.voice import Commentator
from game.engine.events import Event
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.snotling_500.events import CrossedLine, RaceBegan
from game.rules.snotling_500.questions import PickLane, Steer
from game.rules.snotling_500.rowdy.questions import Drive
from game.rules.snotling_500.state import State
from game.scenes.dogs.handler import DogHandler
from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt, Show
from game.scenes.snotling_500 import beats, strip
from game.scenes.snotling_500.aiming import SteerPrompt
from game.scenes.snotling_500.cast import mechanic
from game.scenes.snotling_500.dogs import TrackStrays
from game.scenes.snotling_500.lanes import LanePrompt
from game.scenes.snotling_500.rowdy import beats as rowdy_beats
from game.scenes.snotling_500.rowdy.driving import DrivePrompt
from game.scenes.snotling_500.scoreboard import draw_scoreboard
from game.scenes.snotling_500.scroll import Scroll
from game.scenes.snotling_500.speedway import Speedway
from game.stage.canvas import Canvas, scaled
from game.stage.timeline import Beat
from game.stage.widgets import Widgets

_BUTTONS_DEPTH = 56
"""How far down the screen the buttons at the top right reach, at their largest."""


class RaceShow(Show[State]):
    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self._under_cards = FRect()
        """In pixels, since larger text draws the cards in units of their own."""
        self._buttons = FRect()
        self._lay_track()

    def _lay_track(self, painted: Scroll | None = None) -> None:
        self.speedway = Speedway(self.state, self.commentator.flavour, painted)
        self.dog_handler = DogHandler(TrackStrays(self, self.speedway))

    def act_out(self, event: Event) -> Beat:
        if isinstance(event, RaceBegan) and event.number > 1:
            self._lay_track(self.speedway.backdrop)
        act_out = rowdy_beats.act_out if self.state.terms.rowdy else beats.act_out
        return act_out(self, self.speedway, event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        match question:
            case PickLane():
                return LanePrompt(self, self.speedway, question, give)
            case Steer():
                return SteerPrompt(self, self.speedway, question, give)
            case Drive():
                return DrivePrompt(self, self.speedway, question, give)
        raise LookupError(f"no prompt for {question.tag}")

    def status(self) -> tuple[int | None, str]:
        state = self.state
        if state.up is not None:
            wagon = state.wagons[state.up]
            doing = "is broken down" if wagon.is_broken_down else "is driving"
            doing = doing if wagon.wounds else "is wrecked"
            return wagon.owner, f"{wagon_name(state, self.commentator.names, state.up)} {doing}"
        if state.race and not state.pack.is_placed and len(state.on_track()) == len(state.entered):
            return None, "Hiding the dogs"
        return None, "Race over" if state.round else "Lining up" if state.race < 2 else "The run-off"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        carts = self.speedway.cast.carts
        if self.state.up is not None:
            wagons = [cart.at for cart in carts.values()]
            self.speedway.camera.keep_from_under(self._buttons, wagons, carts[self.state.up].at)
        self.speedway.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        above = FRect(viewport.topleft, (viewport.w, viewport.h - strip.HEIGHT))
        left = scaled(self._under_cards, 1 / canvas.unit)
        right = self.speedway.peephole
        self._buttons = FRect(
            above.topright, (canvas.rect.right - above.right, _BUTTONS_DEPTH * bool(right.w))
        )
        self.speedway.side_views = [
            FRect(0, left.y, above.right, left.h),
            FRect(above.x, right.y, canvas.rect.right - above.x, max(0, right.h)),
        ]
        self.speedway.draw(canvas, above, self.state)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        # The strip goes on now, so that it lies over any preview on the track.
        strip.draw_strip(widgets.canvas, self.speedway, self.state)
        self._under_cards = scaled(draw_scoreboard(widgets, room, self), widgets.canvas.unit)

    def heckle(self) -> None:
        """The fan nearest the middle of the picture has a go."""
        camera = self.speedway.camera
        middle = camera.to_plane(Vector2(camera.viewport.center))
        fans = sorted(
            self.speedway.cast.fans, key=lambda fan: middle.distance_to(fan.at - (0, fan.height / 2))
        )
        heckler = choice(fans[:3])
        heckler.react("jeer", 1.2)
        heckler.say(choice(HECKLES), 1.5)
        self.sound("heckle")

    def chores(self, canvas: Canvas) -> Iterator[None]:
        return self.speedway.chores(canvas, [mechanic(seat, Vector2()) for seat in self.state.seats])

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, CrossedLine)
