"""A match being played: it asks humans and the AI, and records as it goes."""

from pathlib import Path
from typing import Self

from game.engine.events import standing
from game.engine.questions import Refused
from game.match.match import Match
from game.match.seats import Player
from game.match.setup import Setup, fresh_seed
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.scenes.pause import PauseScene
from game.scenes.replay_scene import ReplayScene
from game.scenes.results import ResultsScene
from game.storage.recorder import Recorder
from game.storage.records import Record


class LiveScene(MatchScene):
    is_for_watching = False

    def __init__(self, app: SceneManager, match: Match, recorder: Recorder) -> None:
        super().__init__(app, match.setup, past=standing(match.events))
        self.match = match
        self._recorder = recorder
        self._trouble: str | None = None
        self.formalities: tuple[str, ...] = ()
        """Questions that get the first candidate, so that practice starts at once."""
        self.show.is_live, self.show.seats = True, match.seats
        match.listeners.append(self.playback.add)

    @classmethod
    def begin(cls, app: SceneManager, setup: Setup, save: Path | None = None) -> Self:
        match = Match(setup)
        return cls(app, match, Recorder(match, save))

    @classmethod
    def carry_on(cls, app: SceneManager, path: Path, record: Record) -> Self:
        match = Match(record.setup, record.events)
        recorder = Recorder(match, path, resumed_from=record.started)
        # If the open step has to start afresh, that is best known before anything is shown.
        match.advance()
        return cls(app, match, recorder)

    def when_idle(self) -> None:
        match = self.match
        if match.ending:
            self._finish()
        elif match.question is None:
            match.advance()
        elif decision := match.ai_decision():
            if thought := self.app.thinker.think(decision):
                match.answer(thought.answer)
        elif match.question.tag in self.formalities:
            match.answer(match.question.candidates()[0])
        elif self.prompt is None:
            self.prompt = self.show.prompt(match.question, self._give)
            self.focus.name, self.playback.is_hurrying = None, False
            self.app.guard.raise_at(self.app.clock)
        if self._recorder.trouble and not self._trouble:
            self.app.notify(f"{self._recorder.trouble} The match goes on, but it is not being saved.")
        self._trouble = self._recorder.trouble

    def go_back(self) -> None:
        parting = (
            "It could not be saved, so it will be lost."
            if self._recorder.trouble
            else "It is saved as you play."
        )
        self.app.push(PauseScene(self, None if self.match.ending else self.change_seat, parting))

    def change_seat(self, seat: int, player: Player) -> None:
        self.match.change_seat(seat, player)
        self.show.seats, self.prompt = self.match.seats, None

    def _give(self, *answers: object) -> None:
        try:
            for answer in answers:
                self.match.answer(answer)
        except Refused as refused:
            self.app.speaker.play("refuse")
            self.app.notify(str(refused))
        self.prompt = None

    def _finish(self) -> None:
        assert self.match.ending
        for number, seat in enumerate(self.match.seats):
            self.app.tally[seat.name] += number in self.match.ending.winners
        rematch = Setup(self.setup.game_name, self.match.seats, fresh_seed(), self.setup.terms)
        events = self.match.events
        actions = {
            "Rematch": lambda: self.app.swap(self, LiveScene.begin(self.app, rematch)),
            "Watch it again": lambda: self.app.push(
                ReplayScene(self.app, self.setup, events, has_results=False)
            ),
        }
        self.app.push(ResultsScene(self, self.match.ending, actions))
