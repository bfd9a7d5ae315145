"""Where the title screen's buttons lead. To import this is to load the whole game: see `loader.py`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import FRect

from game.match.games import GAMES
from game.scenes.attractions import ATTRACTIONS
from game.scenes.editor.workshop import WorkshopScene
from game.scenes.fame.scene import HallOfFameScene
from game.scenes.festival.setup import FestivalSetupScene
from game.scenes.how_to_play import HowToPlayScene
from game.scenes.library.drops import play_dropped
from game.scenes.manager import Scene, SceneManager
from game.scenes.options.scene import OptionsScene
from game.scenes.past_matches import PastMatchesScene, open_past_match
from game.scenes.practice import practice
from game.scenes.setup_scene import SetupScene
from game.scenes.sideshows import SIDESHOWS
from game.stage import atelier
from game.stage.canvas import Canvas
from game.storage.levels import find_level


class Doors:
    def __init__(self, app: SceneManager, picked: str) -> None:
        self._app, self.game = app, GAMES[picked]

    def open(self, label: str) -> None:
        """The screen behind the button with that label."""
        app, game = self._app, self.game
        screens: dict[str, Callable[[], Scene]] = {
            "The Festival": lambda: FestivalSetupScene(app),
            "Practice": lambda: practice(app, game, find_level(game, game.default_level), {}),
            "New match": lambda: SetupScene(app, game),
            "How to play": lambda: HowToPlayScene(app, game),
            "Editor": lambda: WorkshopScene(app, game),
            "Past matches": lambda: PastMatchesScene(app),
            "Hall of fame": lambda: HallOfFameScene(app),
            "Settings": lambda: OptionsScene(app),
        }
        app.push(screens[label]() if label in screens else SIDESHOWS[game.name][label](app, game))

    def carry_on(self, path: Path) -> None:
        open_past_match(self._app, path)

    def play_dropped(self, paths: Sequence[Path]) -> None:
        play_dropped(self._app, paths)

    def draw_tableau(self, name: str, canvas: Canvas, stage: FRect) -> None:
        with atelier.patient():
            ATTRACTIONS[name].draw_tableau(canvas, stage, self._app.clock)
