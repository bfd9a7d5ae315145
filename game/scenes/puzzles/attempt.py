"""A puzzle being played."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.events import Event
from game.match.match import Match
from game.match.minigame import Minigame
from game.match.setup import Setup, arrange
from game.rules.setup import Level
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.storage.levels import shipped_levels
from game.storage.own_levels import own_levels
from game.storage.recorder import Recorder
from game.storage.stars import StarsFile


def puzzles_of(game: Minigame) -> dict[str, Level]:
    return {name: level for name, level in shipped_levels(game).items() if level.is_puzzle}


def own_puzzles_of(game: Minigame) -> dict[str, Level]:
    """By the file and what is in it, so that stars do not outlive an edit."""
    return {
        f"{own.key} {zlib.crc32(ascii(own.level).encode()):08x}": own.level
        for own in own_levels(game)
        if own.level and own.level.is_puzzle
    }


def scene_for(setup: Setup) -> type[LiveScene]:
    """So that a puzzle earns its stars however it was opened."""
    return PuzzleAttempt if setup.terms.level.is_puzzle else LiveScene


class PuzzleAttempt(LiveScene):
    """Stars are for the plan, so they are kept as soon as an event gives them, whatever the dice do next."""

    def __init__(self, app: SceneManager, match: Match, recorder: Recorder) -> None:
        super().__init__(app, match, recorder)
        self._puzzles = puzzles_of(self.setup.game) | own_puzzles_of(self.setup.game)
        self._name = next(
            (name for name, level in self._puzzles.items() if level == self.setup.terms.level), ""
        )
        match.listeners.append(self._keep_stars)

    def next_actions(self) -> dict[str, Callable[[], object]]:
        again: dict[str, Callable[[], object]] = {
            "Try again": partial(self._attempt, self.setup.terms.level),
            "Watch it again": self.watch_again,
        }
        later = [*self._puzzles.values()][[*self._puzzles].index(self._name) + 1 :] if self._name else []
        if not later:
            return again
        onward: dict[str, Callable[[], object]] = {"Next puzzle": partial(self._attempt, later[0])}
        return onward | again if self.match.ending and self.match.ending.winners else again | onward

    def _attempt(self, level: Level) -> None:
        self.app.swap(
            self, PuzzleAttempt.begin(self.app, arrange(self.setup.game, self.setup.seats, level, {}))
        )

    def _keep_stars(self, events: Sequence[Event]) -> None:
        earned = max((getattr(event, "stars", 0) for event in events), default=0)
        if earned and self._name and self.match.seats[0].player == "human":
            game = self.setup.game_name
            StarsFile(self.app.notify).change(lambda stars: stars.with_attempt(game, self._name, earned))
