"""A match being played: it asks humans and the AI, and records as it goes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Self

from pygame import FRect

from game.engine.events import Event, is_between_steps, standing
from game.engine.questions import Refused
from game.match.games import find_game
from game.match.match import Match
from game.match.seats import Player
from game.match.setup import Setup, fresh_seed
from game.scenes.coaching.coach import Coach
from game.scenes.coaching.strip import draw_strip, strip_height
from game.scenes.fame.herald import Herald
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MARGIN, MatchScene
from game.scenes.pause import PauseScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.scenes.show import Prompt
from game.stage import atelier
from game.stage.pad_marks import LEGEND_HEIGHT
from game.stage.retracing import Tracing
from game.stage.widgets import Widgets
from game.storage.recorder import Recorder
from game.storage.records import Record


class LiveScene(MatchScene):
    is_for_watching = False

    def __init__(self, app: SceneManager, match: Match, recorder: Recorder) -> None:
        super().__init__(app, match.setup, past=standing(match.events))
        self.match = match
        self.recorder = recorder
        self.formalities: tuple[str, ...] = ()
        """Questions that get the first candidate, so that practice starts at once."""
        self.show.is_live, self.show.seats = True, match.seats
        match.listeners.append(self.playback.add)
        self._herald = Herald(match, recorder, app.notify, app.remark)
        self.coach = Coach(app, match.setup.game_name, match.seats)
        self._coachs_room = 0.0
        self._strip = Tracing(every=4, turn=3)

    @classmethod
    def begin(cls, app: SceneManager, setup: Setup, save: Path | None = None) -> Self:
        match = Match(setup)
        return cls(app, match, Recorder(match, save))

    @classmethod
    def carry_on(cls, app: SceneManager, path: Path, record: Record) -> Self:
        match = Match(record.setup, record.events)
        recorder = Recorder(match, path, resumed_from=record.started)
        # If the open step has to start afresh, that is best known before anything is shown.
        if not is_between_steps(match.events):
            match.advance()
        return cls(app, match, recorder)

    def update(self, seconds: float) -> None:
        has_ai = any(seat.player != "human" for seat in self.match.seats)
        # In a Festival, the AI's next worker waits for the ground's painter to go, which saves memory.
        if has_ai and not self.match.ending and not atelier.GROUND_PAINTER.is_busy():
            self.app.thinker.get_ready(find_game(self.ambience().place).decide.__module__)
        super().update(seconds)
        self.coach.watch(self.prompt, self.match.question, self.show.state, self.match.seats)

    def resume(self) -> None:
        self.coach.refresh()

    def field_room(self, screen: FRect) -> FRect:
        room = super().field_room(screen)
        return FRect(room.topleft, (room.w, room.h - self._coachs_room))

    def draw(self, widgets: Widgets) -> None:
        room = super().field_room(widgets.canvas.rect)
        height = strip_height(widgets.canvas, room.w) if self.coach.needs_room else 0
        # For as long as a pad is plugged in, so that the field keeps still as the legend comes and goes.
        legend = LEGEND_HEIGHT - MARGIN / 2 if self.app.devices.pads.plugged else 0
        self._coachs_room = (height and height + MARGIN) + legend
        super().draw(widgets)
        if height and (advice := self.coach.on_strip()):
            box = FRect(room.x, room.bottom - self._coachs_room, room.w, height)
            draw = partial(draw_strip, box=box, advice=advice, stop=self.coach.excuse)
            with atelier.patient():
                self._strip.draw(widgets, (advice, *box, self.app.presses_handled, self._frames_veiled), draw)

    def when_idle(self) -> None:
        self._herald.announce()
        match = self.match
        if match.ending:
            self._finish()
        elif match.question is None:
            self._begin_step()
        elif decision := match.ai_decision():
            if thought := self.app.thinker.think(decision):
                match.answer(thought.answer)
        elif match.question.tag in self.formalities:
            match.answer(match.question.candidates()[0])
        elif self.prompt is None:
            self.show.undo = self._undo if match.can_undo() else None
            self._put(self.show.ask(match.question, self._give))
            self.app.guard.raise_at(self.app.clock)
        self._pass_on_news()

    def go_back(self) -> None:
        self.recorder.catch_up()
        self._pass_on_news()
        parting = "The match is saved as you play." if self.recorder.is_kept else "The match cannot be saved."
        self.app.push(PauseScene(self, None if self.match.ending else self.change_seat, parting))

    def change_seat(self, seat: int, player: Player) -> None:
        self.match.change_seat(seat, player)
        self.show.seats, self.prompt, self.show.undo = self.match.seats, None, None

    def next_actions(self) -> dict[str, Callable[[], object]]:
        """The buttons on the results screen, the main one first."""
        return {"Rematch": self._rematch, "Watch it again": self.watch_again}

    def watch_again(self) -> None:
        self.app.push(ReplayScene(self.app, self.setup, self.match.events, False, self.recorder.path))

    def recording(self) -> tuple[Sequence[Event], Path | None]:
        return self.match.events, None if self.recorder.trouble else self.recorder.path

    def _pass_on_news(self) -> None:
        for news in self.recorder.take_news():
            self.app.notify(news)

    def _rematch(self) -> None:
        setup = Setup(self.setup.game_name, self.match.seats, fresh_seed(), self.setup.terms)
        self.app.swap(self, LiveScene.begin(self.app, setup))

    def _begin_step(self) -> None:
        if self.prompt:
            return
        if is_between_steps(self.match.events) and (cue := self.show.cue(self._go)):
            self._put(cue)
        else:
            self.match.advance()

    def _go(self) -> None:
        self.prompt = None
        self.match.advance()

    def _undo(self) -> None:
        self.prompt = self.show.undo = None
        self.match.undo()

    def _put(self, prompt: Prompt) -> None:
        self.prompt, self.focus.name, self.playback.is_hurrying = prompt, None, False

    def _give(self, *answers: object) -> None:
        try:
            for answer in answers:
                self.match.answer(answer)
        except Refused as refused:
            self.refuse(str(refused))
        self.prompt = self.show.undo = None

    def _finish(self) -> None:
        assert self.match.ending
        self.app.thinker.let_go()
        self.coach.finish()
        for number, seat in enumerate(self.match.seats):
            self.app.tally[seat.name] += number in self.match.ending.winners and len(self.match.seats) > 1
        self.app.push(ResultsScene(self, self.match.ending, self.next_actions()))
