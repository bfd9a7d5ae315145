"""Joustin' as a show: it ties the venue, the beats, the prompts and the scoreboard together."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from pygame import FRect

from game.commentary.joustin import JoustCommentator
from game.commentary.voice import Commentator
from game.engine.events import Event, Rolled, StepEnded
from game.engine.questions import Question
from game.match.seats import Seat
from game.rules.dogs.events import DogMet
from game.rules.joustin import events as told
from game.rules.joustin.odds import standing_odds
from game.rules.joustin.state import State
from game.scenes.dogs.handler import DogHandler
from game.scenes.joustin import brawl, dogs, finale, passes, prompts
from game.scenes.joustin.scoreboard import draw_chances, draw_scoreboard
from game.scenes.joustin.signs import PLATES_DEPTH
from game.scenes.joustin.venue import Venue
from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt, Show
from game.stage.canvas import Canvas
from game.stage.timeline import Beat
from game.stage.widgets import Widgets

HASTE = 0.6
"""For every pass but the first, and every round but the first."""
FLURRY, NODS = 0.25, 2
"""The haste of a Classic brawl after that many rounds. It then waits for a nod only after a wound."""


@lru_cache(maxsize=1)
def _chances(state: State) -> tuple[float, ...]:
    return tuple(map(float, standing_odds(state)))


class ListsShow(Show[State]):
    """All that a joust is under any rules."""

    dispute_label = "Dispute!"
    venue_kind: ClassVar[type[Venue]] = Venue

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        assert isinstance(commentator, JoustCommentator)
        self._counter = commentator
        self.venue = self.venue_kind(state, commentator.flavour)
        self._strays = dogs.JoustStrays(self, self.venue)
        self.dog_handler = DogHandler(self._strays)
        self._has_ridden = False

    def perform(self, event: Event) -> Beat:
        if self._has_ridden and not isinstance(event, told.Rode):
            yield from dogs.catch_up(self, self.venue)
        self._has_ridden = bool(self.state.pack.each) and isinstance(event, told.Rode)
        if isinstance(event, DogMet):
            self.tray.clear()
        if isinstance(event, DogMet | told.Rode | told.Tilted | StepEnded):
            self.venue.is_meeting_dog = isinstance(event, DogMet)
        yield from super().perform(event)

    def act_out(self, event: Event) -> Beat:
        venue, state = self.venue, self.state
        venue.haste = self._haste()
        match event:
            case Rolled():
                yield from (passes if state.is_mounted else brawl).throw_dice(self, venue, event)
            case told.PassBegan():
                self._strays.begin_pass()
                yield from passes.line_up(self, venue)
            case told.Cried():
                yield from passes.bellow(self, venue, event.seat, self._counter.cry(event.seat, event.cry))
            case told.Rode():
                yield from passes.ride(self, venue, event)
            case told.Tilted():
                self._strays.caption = None  # the outcome is written in its place
                yield from passes.clash(self, venue, event)
            case told.Bitten():
                yield from dogs.bitten(self, venue, event)
            case told.Shrugged():
                yield from passes.shrug(self, venue, event.seat)
            case told.Unseated():
                yield from passes.unseat(self, venue, event)
            case told.Fell():
                yield from passes.fall(self, venue, event)
            case told.Dismounted():
                self._strays.send_home()
                yield from passes.dismount(self, venue, event.seat)
            case told.RoundBegan():
                yield from brawl.begin_round(self, venue, event)
            case told.Struck():
                yield from brawl.strike(self, venue, event)
            case told.Concussed():
                yield from finale.knock_out(self, venue, event.seat)
            case told.BeerServed():
                yield from finale.celebrate(self, venue, event.seat)

    def status(self) -> tuple[int | None, str]:
        seat = self._up()
        if not self.state.pack.is_placed:
            return None, "Hiding the dogs"
        if self._is_falling():
            return None, "The fall"
        if self.state.is_mounted and self.venue.is_lined_up():
            return None, "Lining up"
        if seat is None:
            return None, "The tilt" if self.state.is_mounted else "The brawl"
        return seat, f"{self.seats[seat].name} {'strikes' if self.state.winner is None else 'wins'}"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.venue.update(seconds)

    def draw_field(self, canvas: Canvas, viewport: FRect) -> None:
        self.venue.draw(canvas, viewport, self.state)

    def heckle(self) -> None:
        finale.heckle(self, self.venue)

    def chores(self, canvas: Canvas) -> Iterator[None]:
        return self.venue.rehearse(canvas)

    def headroom(self) -> float:
        return PLATES_DEPTH * bool(self.venue.tilts)

    def is_payoff(self, event: Event) -> bool:
        return isinstance(event, told.Unseated | told.Concussed)

    def deciding_moment(self, events: Sequence[Event]) -> range | None:
        """The last step, as far as the knock-out."""
        ends = [
            place + 1 for place, event in enumerate(events) if isinstance(event, StepEnded | told.Concussed)
        ]
        return range(*[0, *ends][-2:]) if ends and isinstance(events[ends[-1] - 1], told.Concussed) else None

    def settle_dispute(self) -> Beat:
        return finale.ruling(self, self.venue)

    def _number(self) -> int:
        """Of the pass or the round."""
        return self._counter.pass_number if self.state.is_mounted else self._counter.round_number

    def _haste(self) -> float:
        return 1 if self._number() == 1 else HASTE

    def _up(self) -> int | None:
        state = self.state
        return state.winner if state.winner is not None else next(iter(state.to_strike), None)

    def _is_falling(self) -> bool:
        return not self.state.is_mounted and self.state.winner is None and self.venue.is_ridden()

    def _stage(self, on_foot: str) -> str:
        if self.state.winner is not None:
            return "Knock-out"
        if self._is_falling():
            return "Unseated!"
        return f"{'Pass' if self.state.is_mounted else on_foot} {self._number()}"


class JoustShow(ListsShow):
    """Under Classic rules, with the exact odds."""

    def __init__(
        self, app: SceneManager, state: State, seats: Sequence[Seat], commentator: Commentator
    ) -> None:
        super().__init__(app, state, seats, commentator)
        self._tug = self.chances()[0]
        self._is_fighting_it_out = False
        self._wounds_at_nod = state.wounds

    def chances(self) -> tuple[float, ...]:
        return _chances(self.state)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        cries = {cry: self._counter.cry(question.seat, cry) for cry in question.candidates()}
        return prompts.WarcryPrompt(question.seat, self.seats[question.seat].name, cries, give)

    def cue(self, go: Callable[[], None]) -> Prompt | None:
        humans = self.humans()
        if self.state.is_mounted or not humans or self._is_fighting_it_out:
            return None
        if self._number() > NODS and self.state.wounds == self._wounds_at_nod:
            return None
        self._wounds_at_nod = self.state.wounds

        def fight_it_out() -> None:
            self._is_fighting_it_out = True
            go()

        # Two humans take turns to give the nod, starting with the one who charges.
        seat = self.state.charger if self.state.charger in humans else humans[self._number() % len(humans)]
        return prompts.RoundCue(self, seat, go, fight_it_out)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tug += (self.chances()[0] - self._tug) * (1 - math.exp(-5 * seconds))

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        draw_scoreboard(widgets, room, self, self._stage("Round"), self._up(), self._is_falling())
        draw_chances(widgets.canvas, room, self.chances(), self._tug, bool(self.state.pack.each))

    def _haste(self) -> float:
        return FLURRY if not self.state.is_mounted and self._number() > NODS else super()._haste()
