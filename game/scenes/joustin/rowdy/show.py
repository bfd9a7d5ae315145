"""Rowdy Joustin' as a show. What it has in common with Classic is acted out as in Classic."""

from typing import Any, cast

from pygame import FRect

from game.engine.events import Event, Rolled, StepEnded
from game.engine.questions import Question
from game.rules.dogs.sense import is_about_dogs
from game.rules.joustin import events as classic
from game.rules.joustin.rolls import SEATS
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.questions import Brawl
from game.rules.joustin.rowdy.rolls import RowdyPurpose
from game.rules.joustin.rowdy.state import RowdyState
from game.scenes.joustin.rowdy import brawl, passes
from game.scenes.joustin.rowdy.prompts import BrawlPrompt, PlanPrompt
from game.scenes.joustin.rowdy.scoreboard import draw_scoreboard
from game.scenes.joustin.rowdy.venue import RowdyVenue
from game.scenes.joustin.show import ListsShow
from game.scenes.show import Give, Prompt
from game.stage.timeline import Beat
from game.stage.widgets import Widgets

_CRIES = (classic.Cry.BLURT, classic.Cry.INSULT, classic.Cry.BOAST, classic.Cry.ROAR)
"""From the feeblest up."""


class RowdyJoustShow(ListsShow):
    venue_kind = RowdyVenue
    venue: RowdyVenue

    @property
    def _rowdy(self) -> RowdyState:
        return cast(RowdyState, self.state)

    def perform(self, event: Event) -> Beat:
        if is_about_dogs(event):  # which may come between the plans and the off, and never reaches `act_out`
            self.venue.gaits, self.venue.is_planning = (), False
        yield from super().perform(event)

    def act_out(self, event: Event) -> Beat:
        venue, state = self.venue, self._rowdy
        venue.haste = self._haste()
        venue.is_planning = False
        match event:
            case Rolled() if event.roll.purpose in tuple(RowdyPurpose):
                yield from passes.throw_dice(self, event)
            case told.JunkDumped():
                yield from passes.dump_junk(self, venue, event)
            case told.BoarsSettled():
                yield from passes.settle_boars(self, venue, event)
            case told.Bellowed():
                cry = _CRIES[event.bonus - 1] if state.is_mounted else classic.Cry.ROAR
                yield from passes.bellow(self, venue, event, self._counter.cry(event.seat, cry))
            case told.Revealed():
                yield from passes.reveal(self, venue, event)
            case told.Blocked():
                yield from passes.block(self, venue, event)
            case told.Jolted():
                yield from passes.jolt(self, venue, event)
            case classic.Unseated() if state.winner is None:
                self.commit()
            case told.Flung():
                yield from brawl.fly(self, venue, state, event)
            case told.Landed():
                yield from brawl.land(self, venue, event)
            case told.SquaredUp():
                yield from brawl.square_up(self, venue, state, event)
            case told.WoundUp():
                yield from brawl.wind_up(self, venue, event)
            case _:
                if isinstance(event, classic.Rode | classic.Fell | StepEnded):
                    venue.gaits, venue.showings = (), ()
                yield from super().act_out(event)

    def prompt(self, question: Question[Any], give: Give) -> Prompt:
        name = self.seats[question.seat].name
        if isinstance(question, Brawl):
            return BrawlPrompt(self._rowdy, self.venue, question, name, give)
        self.venue.is_planning = True
        self.tray.clear()  # the marks on the field say what the boars' dice came to
        is_overlooked = all(map(self.is_human, SEATS))
        return PlanPrompt(self._rowdy, self.venue, question.seat, name, is_overlooked, give)

    def status(self) -> tuple[int | None, str]:
        return (None, "Plotting in secret") if self.venue.gaits else super().status()

    def draw_scoreboard(self, widgets: Widgets, room: FRect) -> None:
        draw_scoreboard(widgets, room, self, self._rowdy, self._stage("Turn"), self._up(), self._is_falling())

    def is_payoff(self, event: Event) -> bool:
        """Each revealing of the plans is one, or a player would not learn what his rival does."""
        return isinstance(event, told.Revealed | told.Flung | classic.Concussed)
