"""The screens that a game has besides its matches, by the label of their button on the title screen.

They start matches, which look up `ATTRACTIONS`, so they cannot be listed there.
"""

from game.scenes.ladder.scene import LadderScene
from game.scenes.manager import Scene

SIDESHOWS: dict[str, dict[str, type[Scene]]] = {"joustin": {"Tribe ladder": LadderScene}}
