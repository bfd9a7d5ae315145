"""The screens that a game has besides its matches, by the label of their button on the title screen.

They start matches, which look up `ATTRACTIONS`, so they cannot be listed there.
"""

from collections.abc import Callable
from pathlib import Path

from game.match.minigame import Minigame
from game.scenes.ladder.joust import LadderJoust
from game.scenes.ladder.scene import LadderScene
from game.scenes.manager import Scene, SceneManager
from game.scenes.puzzles.attempt import scene_for
from game.scenes.puzzles.book import PuzzleBookScene
from game.scenes.range.scene import RangeScene
from game.storage.ladder import LadderFile
from game.storage.records import Record

Sideshow = Callable[[SceneManager, Minigame], Scene]

SIDESHOWS: dict[str, dict[str, Sideshow]] = {
    "git-tossing": {"The range": RangeScene},
    "joustin": {"Tribe ladder": lambda app, game: LadderScene(app)},
    "throw-team-mate": {"Puzzles": PuzzleBookScene},
}


def carry_on(app: SceneManager, path: Path, record: Record) -> None:
    """Continue a match, as part of the sideshow that it belongs to if there is one."""
    file = LadderFile(app.notify)
    file.refresh()
    if (found := file.challenge_record()) and found[0] == path:
        ladder = LadderScene(app)
        app.push(ladder)
        app.push(LadderJoust.for_challenge(app, ladder.file))
    else:
        app.push(scene_for(record.setup).carry_on(app, path, record))
