"""Throw Team-Mate as a show: it ties the venue, the beats, the prompts and the scoreboard together."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect, Vector2

from game.commentary.voice import Commentator
from game.engine.events import Event, Undone
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate import questions as asked
from game.rules.throw_team_mate.state import Phase, State
from game.scenes.dogs.handler import DogHandler
from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt, Show
from game.scenes.throw_team_mate import beats
from game.scenes.throw_team_mate.cast import new_athlete
from game.scenes.throw_team_mate.dogs import PitchStrays
from game.scenes.throw_team_mate.ordering import OrderPrompt
from game.scenes.throw_team_mate.planning import PlanPrompt
from game.scenes.throw_team_mate.prompts import DefencePrompt, RerollPrompt
from game.scenes.throw_team_mate.scoreboard import draw_scoreboard, is_over
from game.scenes.throw_team_mate.venue import Venue
from game.stage.canvas import Canvas
from game.stage.theme import LIVERIES
from game.stage.timeline import Beat
from game.stage.widgets import Widgets


class PitchShow(Show[State]):
    dispute_label = "Last drive"

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.venue = Venue(state, commentator.flavour)
        self.strays = PitchStrays(self, self.venue)
        self.dog_handler = DogHandler(self.strays)

    def act_out(self, event: Event) -> Beat:
        self.venue.dismiss_prompt()
        if isinstance(event, told.DriveBegan | told.DogsCleared | Undone):
            self.commit()
            self.strays.settle()
        return beats.act_out(self, self.venue, event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        match question:
            case asked.SetDefence():
                return DefencePrompt(self, self.venue, question, give)
            case asked.GiveOrder():
                return OrderPrompt(self, self.venue, question.seat, question.drive, give)
            case asked.CommitPlan():
                return PlanPrompt(self, self.venue, question.seat, question.drive, give)
            case asked.UseReroll():
                return RerollPrompt(self, question, give)
        raise LookupError(f"no prompt for {question.tag}")

    def status(self) -> tuple[int | None, str]:
        state = self.state
        if not state.pack.is_placed:
            return None, "Hiding the dogs"
        if is_over(state) and not state.drive.is_puzzle:
            return None, "Full time"
        if state.phase == Phase.SETTING_UP and not state.drive.is_puzzle:
            return state.rival, f"{self.seats[state.rival].name} defends"
        return state.seat, f"{self.seats[state.seat].name}'s drive"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.venue.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.venue.draw(canvas, viewport, self.state)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        venue = self.venue
        drive = venue.draft or self.state.drive
        shown = drive.active if venue.inspected is None else venue.inspected
        draw_scoreboard(widgets, room, self, drive, shown, self.state.stars or venue.draft_stars)
        # Dogs are hidden with the whole pitch in view, and behind the results it could not be pressed.
        if self.state.pack.is_placed and not is_over(self.state):
            corner = FRect(room.right + 8, room.y, 38, 38)
            widgets.icon_button("lens", corner, self._toggle_view, "Whole pitch, or close up", "z")

    def heckle(self) -> None:
        self.venue.crowd.heckle(self.venue.camera)
        self.sound("heckle")

    def chores(self, canvas: Canvas) -> Iterator[None]:
        terms = self.state.terms
        kinds = {
            each.profile.kind: None
            for lineup in terms.level.drives[: terms.drives]
            for each in (*lineup.attackers, *lineup.defenders)
        }
        coming = [
            new_athlete(kind, Vector2(), livery, False)
            for livery in LIVERIES[: terms.players]
            for kind in kinds
        ]
        return self.venue.chores(canvas, [*self.venue.athletes.values(), *coming])

    def is_payoff(self, event: Event) -> bool:
        is_touchdown = isinstance(event, told.Scored) and event.feat == "touchdown"
        return is_touchdown or isinstance(event, told.CameDown | told.DriveEnded)

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        if self.state.terms.level.is_puzzle:
            return None  # its one drive is what "Watch it again" shows
        starts = [place for place, event in enumerate(events) if isinstance(event, told.DriveBegan)]
        return range(starts[-1], len(events)) if starts and self.state.phase == Phase.BETWEEN else None

    def _toggle_view(self) -> None:
        self.venue.shows_whole_pitch = not self.venue.shows_whole_pitch
