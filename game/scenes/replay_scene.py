"""Watching a recorded match. No rules and no physics run here."""

from collections.abc import Sequence

from game.engine.events import Event, MatchEnded, standing
from game.match.setup import Setup
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.scenes.pause import PauseScene
from game.scenes.results import ResultsScene


class ReplayScene(MatchScene):
    banner = "You are watching a replay."

    def __init__(
        self, app: SceneManager, setup: Setup, events: Sequence[Event], has_results: bool = True
    ) -> None:
        super().__init__(app, setup, coming=standing(events))
        self._events = events
        self._has_results = has_results

    def when_idle(self) -> None:
        ending = self._events[-1] if self._events else None
        if not self._has_results:
            self.app.pop()
        elif isinstance(ending, MatchEnded):
            self.app.push(ResultsScene(self, ending, {"Watch it again": self._again}))
        else:
            self.banner = "The record ends here: this match is unfinished. Esc leaves."

    def go_back(self) -> None:
        if self.playback.is_busy():
            self.app.push(PauseScene(self))
        else:
            self.app.pop()

    def _again(self) -> None:
        self.app.push(ReplayScene(self.app, self.setup, self._events, has_results=False))
