"""The Festival as one show. It hands each event on: to the fair, or to the show of the game being played."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pygame import FRect

from game.commentary.festival import FestivalCommentator
from game.commentary.voice import Commentator
from game.engine.events import Event, Notice, Undone
from game.engine.nesting import Guest, Relayed, Within, ends_guests_step, innermost
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.festival.events import BoutBegan, BoutEnded, LegUpSpent
from game.rules.festival.questions import UseLegUp
from game.rules.festival.state import State
from game.scenes.festival.bouts import BoutPrompt, in_colours
from game.scenes.festival.fair import FairShow
from game.scenes.festival.scoreboard import draw_standings_strip
from game.scenes.festival.verdict import Verdict
from game.scenes.manager import SceneManager
from game.scenes.minigames import MINIGAMES
from game.scenes.prompts import Choice, ListPrompt
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT
from game.stage.place import Place
from game.stage.theme import GAP, LIVERIES
from game.stage.timeline import Beat
from game.stage.widgets import Widgets

STRIP = 30
_FADE_SECONDS, _VERDICT_SECONDS = 0.3, 2.4


class FestivalShow(Show[State]):
    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self.fair = self._on_our_stage(FairShow(app, state, seats, commentator))
        self.bout: Show[Any] | None = None
        self._tribes: Sequence[int] = state.seats
        """The tribe in each of the current show's seats."""
        self._verdict: Verdict | None = None
        self._darkness = 0.0
        self._viewport = FRect()
        self._is_prepared = True

    @property
    def current(self) -> Show[Any]:
        return self.bout or self.fair

    def perform(self, event: Event) -> Beat:
        if isinstance(event, Within | Undone) or ends_guests_step(self.state, event):
            yield from self._hand_on(innermost(event))
            self.state = self._rewinder.after(self.state, event)
        elif self.bout or isinstance(event, Notice):
            yield from super().perform(event)
        else:
            yield from self._hand_on(event)
            if isinstance(event, BoutBegan):
                # The fair's pictures go as soon as there is a guest, so it must fade out first.
                yield from self._fade(0, 1)
            self.state = self._rewinder.after(self.state, event)
            if isinstance(event, BoutBegan) and self.state.guest:
                self._open_bout(self.state.guest)
        self.fair.state = self.state

    def act_out(self, event: Event) -> Beat:
        """The Festival's own events, when they fall during a bout."""
        if isinstance(event, LegUpSpent):
            self.commit()
            self.sound("boing")
            yield from self.timeline.wait(0.4)
        elif isinstance(event, BoutEnded):
            yield from self._close_bout(event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        if isinstance(question, UseLegUp):
            return _leg_up_prompt(question, give)
        with self._handing_over() as show:
            if isinstance(question, Relayed):
                return BoutPrompt(self._tribes, show.ask(question.question, give))
            return show.ask(question, give)

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        with self._handing_over() as show:
            cue = show.cue(go)
            return BoutPrompt(self._tribes, cue) if cue and self.bout else cue

    def status(self) -> tuple[int | None, str]:
        seat, doing = self.current.status()
        return None if seat is None else self._tribes[seat], doing

    def update(self, seconds: float) -> None:
        with self._handing_over() as show:
            show.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self._viewport = viewport
        if self.bout:
            viewport = FRect(viewport.x, viewport.y + STRIP, viewport.w, viewport.h - STRIP)
        with self._handing_over() as show:
            show.draw_field(canvas, viewport)
        if not self._is_prepared:
            self._is_prepared, self.app.chores["figures"] = True, self.chores(canvas)
        if self._verdict:
            self._verdict.draw(canvas, viewport, self.current_place())
        if self._darkness and not COMFORT.is_calm:
            canvas.dim(self._darkness)

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        with self._handing_over() as show:
            show.draw_scoreboard(widgets, room)
        if self.bout:
            strip = FRect(0, 0, min(self._viewport.w - GAP, 700), STRIP)
            draw_standings_strip(widgets.canvas, strip.move_to(midtop=self._viewport.midtop).move(0, 3), self)

    def field_turns(self) -> dict[str, float]:
        return self.current.field_turns()

    def heckle(self) -> None:
        with self._handing_over() as show:
            show.heckle()

    def chores(self, canvas: Canvas) -> Iterator[None]:
        with self._handing_over() as show:
            return in_colours(self._tribes, show.chores(canvas))

    def headroom(self) -> float:
        return STRIP + self.bout.headroom() if self.bout else 0.29 * self._viewport.h  # the notice board

    def current_place(self) -> Place[Any]:
        return self.current.current_place()

    def is_holding_back(self) -> bool:
        return super().is_holding_back() or self.current.is_holding_back()

    def figure(self, seat: int) -> str | None:
        return self.fair.figure(seat)

    def is_payoff(self, event: Event) -> bool:
        if isinstance(event, Within):
            return self.current.is_payoff(event.event)
        return isinstance(event, BoutEnded) or self.fair.is_payoff(event)

    def _hand_on(self, event: Event) -> Beat:
        beat = self.current.perform(event)
        while True:
            with self._handing_over():
                if next(beat, "over") == "over":
                    return
            yield

    @contextmanager
    def _handing_over(self) -> Iterator[Show[Any]]:
        """The match scene speaks to this show alone, so what it sets and reads is passed both ways."""
        show = self.current
        show.seats = tuple(self.seats[tribe] for tribe in self._tribes)
        show.is_live, show.is_silent, show.undo = self.is_live, self.is_silent, self.undo
        with LIVERIES.worn_by(self._tribes):
            yield show
        self.in_gag = show.in_gag

    def _on_our_stage(self, show: Show[Any]) -> Show[Any]:
        show.timeline, show.tray, show.log, show.booth = self.timeline, self.tray, self.log, self.booth
        return show

    def _open_bout(self, guest: Guest) -> None:
        assert isinstance(self.commentator, FestivalCommentator)
        seats, voice = [self.seats[tribe] for tribe in guest.seats], self.commentator.for_bout(self.state)
        with LIVERIES.worn_by(guest.seats):
            self.bout = self._on_our_stage(MINIGAMES[guest.game].show(self.app, guest.state, seats, voice))
        self.tray.clear()
        # The game's place fades in by itself.
        self._tribes, self._darkness, self._is_prepared = guest.seats, 0, False

    def _close_bout(self, ended: BoutEnded) -> Beat:
        guest = self.state.guest
        assert guest and guest.ending
        words = self.current.commentator.headline(guest.ending)
        if self.state.is_knock_out and len(guest.ending.winners) != 1:
            words = f"A draw. {self.seats[ended.winners[0]].name} wins the roll-off"
        self._verdict = Verdict(words)
        self.sound("fanfare" if ended.winners else "groan")
        yield from self.timeline.wait(_VERDICT_SECONDS)
        yield from self._fade(0, 1)
        self.commit()
        self.tray.clear()
        self.bout, self.fair.state, self._tribes, self._verdict = None, self.state, self.state.seats, None
        yield from self._fade(1, 0)

    def _fade(self, start: float, end: float) -> Beat:
        for share in self.timeline.over(_FADE_SECONDS):
            self._darkness = start + (end - start) * share
            yield


def _leg_up_prompt(question: UseLegUp, give: Give) -> Prompt:
    faces = ", ".join(str(question.rolled.faces[place]) for place in question.dice)
    choices = (
        Choice(True, f"Re-roll the {faces}", "The new roll stands", "reroll"),
        Choice(False, "Keep it", "For later in this event", "tick"),
    )
    text = "You are last, so you have one re-roll in this event."
    return ListPrompt(question.seat, "Use the leg-up?", text, choices, give)
