"""Git Tossing as a show: it ties the venue, the beats, the prompts and the scoreboard together."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import FRect

from game.commentary.voice import Commentator, listed
from game.engine.events import Event, StepEnded
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.geometry import INCH, inches
from game.rules.git_tossing import questions as asked
from game.rules.git_tossing.events import (
    ContestBegan,
    ContestEnded,
    CourseSet,
    GitLost,
    SpotMeasured,
    TossBegan,
    TossScored,
)
from game.rules.git_tossing.rolls import Purpose
from game.rules.git_tossing.rowdy.events import GitBowled, Judged
from game.rules.git_tossing.rowdy.questions import ChooseTechnique, HaveAWord, PointCannon
from game.rules.git_tossing.state import State
from game.scenes.dogs.handler import DogHandler
from game.scenes.git_tossing import beats, gags, prompts
from game.scenes.git_tossing.aiming import AimPrompt
from game.scenes.git_tossing.dogs import TossStrays
from game.scenes.git_tossing.luck import LuckPrompt
from game.scenes.git_tossing.rowdy import beats as rowdy_beats
from game.scenes.git_tossing.rowdy.aiming import RowdyAimPrompt
from game.scenes.git_tossing.rowdy.venue import RowdyVenue
from game.scenes.git_tossing.rowdy.word import WordPrompt
from game.scenes.git_tossing.sauce import Jars, SaucePrompt
from game.scenes.git_tossing.scoreboard import draw_scoreboard
from game.scenes.git_tossing.venue import Venue
from game.scenes.manager import SceneManager
from game.scenes.prompts import GoPrompt
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import Canvas
from game.stage.timeline import Beat
from game.stage.widgets import Widgets


class TossShow(Show[State]):
    dispute_label = "Dispute!"

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.venue = (RowdyVenue if state.terms.rowdy else Venue)(state, commentator.flavour)
        self.jars = Jars(self)
        self._strays = TossStrays(self, self.venue)
        self.dog_handler = DogHandler(self._strays)
        self._course: CourseSet | None = None
        self._last_spots: dict[int, SpotMeasured] = {}
        self._last_result = ""
        self._asked: int | None = None
        """The seat that has a choice to make, which may not be the thrower's."""

    def act_out(self, event: Event) -> Beat:
        self._asked = None
        self.jars.armed = set(filter(self.jars.can_be_opened, self.jars.armed))
        match event:
            case ContestBegan():
                self._strays.dogs.clear()  # they are hidden afresh
            case TossBegan():
                self._course = None
                self._strays.send_home()
            case CourseSet():
                self._course = event
            case SpotMeasured():
                self._last_spots[self.state.gits[event.git].owner] = event
            case ContestEnded():
                winners = listed([self.seats[seat].name for seat in event.winners]) or "nobody"
                self._last_result = f"The longest toss: {inches(event.longest)}, by {winners}."
        if isinstance(self.venue, RowdyVenue):
            return rowdy_beats.act_out(self, self.venue, event)
        return beats.act_out(self, self.venue, event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        venue, last_spot = self.venue, self._last_spots.get(question.seat)
        self._asked = question.thrower if isinstance(question, asked.UseSauce) else question.seat
        if isinstance(venue, RowdyVenue) and _is_about_aiming(question):
            return RowdyAimPrompt(self, venue, question, give, last_spot)
        match question:
            case HaveAWord():
                return WordPrompt(self, question, give)
            case asked.PickSpot():
                return AimPrompt(self, venue, question.seat, question.max_range, give, last_spot)
            case asked.UseLuck(rolls=[rolled]) if rolled.roll.purpose == Purpose.RANGE:
                return AimPrompt(self, venue, question.seat, rolled.total * INCH, give, last_spot, question)
            case asked.UseLuck():
                return LuckPrompt(self, question, give, self._course)
            case asked.UseSauce():
                return SaucePrompt(self, self.jars, question, give)
            case asked.WhereToRun():
                return prompts.RunPrompt(self, venue, question, give)
            case asked.Encourage():
                return prompts.shout_prompt(self, question, give)
            case asked.PlaceObstacle():
                return prompts.ObstaclePrompt(self, venue, question, give)
            case asked.PickCorner():
                return prompts.CornerPrompt(self, venue, question, give)
            case asked.ChooseAdvantage():
                return prompts.advantage_prompt(self, question, give)
        raise LookupError(f"no prompt for {question.tag}")

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        """At instant speed, a series would otherwise clear a contest away before anyone saw its end."""
        humans = self.humans()
        if humans and self.app.settings.speed == "instant" and self.state.gits and not self.state.order:
            return GoPrompt(
                humans[0], f"Contest {self.state.contest} is over", self._last_result, "Next contest", go
            )
        return None

    def status(self) -> tuple[int | None, str]:
        thrower = self._thrower()
        if thrower is not None:
            return thrower, f"{self.seats[thrower].name}'s toss"
        if self._is_in_tent():
            return None, "A word with Gurund"
        return None, "The argument" if self.state.gits else "Getting ready"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.venue.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.venue.draw(canvas, viewport, self.state)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        draw_scoreboard(
            widgets, room, self, self.jars, self._thrower() if self._asked is None else self._asked
        )

    def heckle(self) -> None:
        gags.heckle(self, self.venue, self._thrower())

    def chores(self, canvas: Canvas) -> Iterator[None]:
        cast = self.venue.cast
        gits = [cast.new_git(seat, cast.fire.at) for seat in self.state.seats]
        return self.venue.chores(canvas, [*gits, *map(gags.eagle_for, gits)])

    def field_turns(self) -> dict[str, float]:
        return {"git-tossing": self.venue.arena.turn}

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, TossScored | GitLost | GitBowled | Judged)

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        git = self.state.longest_toss()
        starts = [
            place for place, event in enumerate(events) if isinstance(event, TossBegan) and event.git == git
        ]
        if not starts:
            return None
        ends = (place for place in range(starts[-1], len(events)) if isinstance(events[place], StepEnded))
        return range(starts[-1], next(ends, len(events)))

    def settle_dispute(self) -> Beat:
        return gags.ruling(self, self.venue)

    def _thrower(self) -> int | None:
        is_tossing = self.state.order and self.state.gits and not self._is_in_tent()
        return self.state.gits[-1].owner if is_tossing else None

    def _is_in_tent(self) -> bool:
        return isinstance(self.venue, RowdyVenue) and self.venue.is_in_tent


def _is_about_aiming(question: Question[Any]) -> bool:
    if isinstance(question, asked.UseLuck):
        return question.rolls[0].roll.purpose == Purpose.RANGE
    return isinstance(question, asked.PickSpot | ChooseTechnique | PointCannon)
