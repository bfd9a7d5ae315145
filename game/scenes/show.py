"""What a minigame supplies to be seen: a show that acts out events, and prompts that ask questions."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pygame import FRect

from game.commentary.voice import Commentator
from game.engine.events import Event, Rewinder, SeatChanged
from game.engine.questions import Question
from game.match.seats import Seat, reseated
from game.rules.dogs.events import DogPlaced
from game.rules.dogs.sense import is_about_dogs
from game.scenes.booth import Booth
from game.scenes.event_sounds import CUES, tension, thrill
from game.scenes.manager import SceneManager
from game.stage.canvas import Canvas
from game.stage.inputs import Input
from game.stage.place import Place
from game.stage.timeline import Beat, Timeline
from game.stage.tray import Offers, Tray
from game.stage.widgets import Widgets

S = TypeVar("S")

Give = Callable[..., None]
"""Answers the open question; further arguments answer the same seat's next ones."""


@dataclass
class Prompt:
    """A question as it is put to a human. The match scene draws its panel round it."""

    seat: int
    title: str
    text: str

    def height(self) -> float:
        """Of its controls."""
        return 0

    def draw(self, widgets: Widgets, room: FRect) -> None:
        """Its controls, in the panel."""

    def draw_on_field(self, widgets: Widgets) -> None:
        """Its cursors and previews."""

    def offers(self) -> Offers:
        """The dice in the tray that may be clicked."""
        return {}

    def handle(self, given: Input) -> bool:
        """Gets each input before the controls do. Returns whether it took it."""
        return False

    def update(self, seconds: float) -> None:
        """Real seconds, whatever the speed."""

    def as_put(self) -> "Prompt":
        """As its own game made it, where another has wrapped it."""
        return self


class Handler(Protocol):
    """Takes the stray dogs' events and questions off a show's hands."""

    def act_out(self, event: Event) -> Beat: ...
    def prompt(self, question: Question[Any], give: Give) -> Prompt | None: ...


class Show(ABC, Generic[S]):
    """Acts out a match from its public events alone, so live play and a replay look the same."""

    dispute_label: ClassVar[str] = ""
    """The button that shows the deciding moment again, if the game has one."""

    def __init__(self, app: SceneManager, state: S, seats: Sequence[Seat], commentator: Commentator) -> None:
        self.app = app
        self.state = state
        self.seats = seats
        self.commentator = commentator
        self.is_live = False
        self.is_silent = False
        self.in_gag = False
        """Skipping a gag skips nothing else."""
        self.is_disputable = False
        self.timeline = Timeline()
        self.tray = Tray()
        self.log: deque[str] = deque(maxlen=30)
        self.booth = Booth()
        self.undo: Callable[[], None] | None = None
        """Set while the human being asked may take back his last step. `Undone` is then acted out."""
        self.dog_handler: Handler | None = None
        self.unfound_dogs: tuple[tuple[DogPlaced, ...], ...] = ()
        """For each hiding still to come, the dogs that nobody will find. Only a finished replay is told."""
        self._rewinder = Rewinder(state)
        self._uncommitted: Event | None = None

    def current_place(self) -> Place[Any]:
        """Where it is set, under whatever name the show keeps that. It may change in mid-match."""
        return next(each for each in vars(self).values() if isinstance(each, Place))

    def perform(self, event: Event) -> Beat:
        self._uncommitted = event
        self._let_hear(event, is_told=False)
        actor = self.dog_handler if self.dog_handler and is_about_dogs(event) else self
        yield from actor.act_out(event)
        self.commit()
        self.in_gag = False

    def ask(self, question: Question[Any], give: Give) -> Prompt:
        return (self.dog_handler and self.dog_handler.prompt(question, give)) or self.prompt(question, give)

    def commit(self) -> None:
        """Let the event being acted out reach the scoreboard and the log. A beat picks the moment."""
        if event := self._uncommitted:
            self._uncommitted = None
            self._let_hear(event, is_told=True)
            fact, quip = self.commentator.call(self.state, event)
            self.state = self._rewinder.after(self.state, event)
            if isinstance(event, SeatChanged) and not self.is_live:
                self.seats = reseated(self.seats, event.seat, event.player)
            if fact:
                self.log.append(fact)
            if quip:
                self.booth.say(quip, self.app.clock, at_once=self.timeline.skipping)

    def is_holding_back(self) -> bool:
        """Whether the event being acted out has yet to reach the log."""
        return self._uncommitted is not None

    def sound(self, name: str, volume: float = 1) -> None:
        if not self.timeline.skipping and not self.is_silent:
            self.app.speaker.play(name, volume)

    def _let_hear(self, event: Event, is_told: bool) -> None:
        """Called as an event begins, and again as it is told."""
        if self.timeline.skipping or self.is_silent:
            return
        if (cue := CUES.get(type(event))) and cue.is_verdict == is_told:
            self.sound(cue.sound, cue.volume)
        stir = thrill(self.commentator.highlight(self.state, event)) if is_told else tension(event)
        self.app.speaker.mood.stir(stir)

    def is_human(self, seat: int) -> bool:
        return self.is_live and self.seats[seat].player == "human"

    def humans(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.is_human(seat)]

    def update(self, seconds: float) -> None:
        """Move whatever moves by itself."""
        self.tray.update(seconds)
        self.booth.update(self.app.clock)

    @abstractmethod
    def act_out(self, event: Event) -> Beat: ...

    @abstractmethod
    def prompt(self, question: Question[Any], give: Give) -> Prompt: ...

    @abstractmethod
    def status(self) -> tuple[int | None, str]:
        """Whose turn it is and what is going on, for when no human is being asked."""

    @abstractmethod
    def draw_field(self, canvas: Canvas, viewport: FRect) -> None: ...

    @abstractmethod
    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None: ...

    @abstractmethod
    def heckle(self) -> None: ...

    @abstractmethod
    def chores(self, canvas: Canvas) -> Iterator[None]:
        """Prepare the figures that will be needed at this size."""

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        """Asked between steps. A prompt here lets a human set his own turn going, by calling `go`.

        It is for turns in which the rules ask him nothing. It decides nothing, and is not recorded.
        """
        return None

    def figure(self, seat: int) -> str | None:
        """The seat's figure, if play has made it other than the one that the menus show."""
        return None

    def field_turns(self) -> dict[str, float]:
        """The degrees by which a field is shown turned from the rules' headings, under its game's name."""
        return {}

    def headroom(self) -> float:
        """How much of the top of the field has words on it, which a notice must not cover."""
        return 0

    def is_payoff(self, event: Event) -> bool:
        """Whether a skip should stop here, so that the outcome is still seen."""
        return False

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        """The stretch of the events so far that a dispute shows again."""
        return None

    def settle_dispute(self) -> Beat:
        """The last word, after the deciding moment has been shown again."""
        yield
