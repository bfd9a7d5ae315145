"""The screens that a game has besides its matches, by the label of their button on the title screen.

They start matches, which look up `ATTRACTIONS`, so they cannot be listed there.
"""

from collections.abc import Callable

from game.match.minigame import Minigame
from game.scenes.ladder.scene import LadderScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.puzzles.book import PuzzleBookScene

Sideshow = Callable[[SceneManager, Minigame], Scene]

SIDESHOWS: dict[str, dict[str, Sideshow]] = {
    "joustin": {"Tribe ladder": lambda app, game: LadderScene(app)},
    "throw-team-mate": {"Puzzles": PuzzleBookScene},
}
