"""How each minigame appears on the screen, by its name in the list of games."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.rules.git_tossing.questions import PickCorner
from game.scenes.git_tossing import posters
from game.scenes.git_tossing.cast import ogre_figure
from game.scenes.git_tossing.show import TossShow
from game.scenes.show import Show
from game.stage.canvas import Canvas


@dataclass(frozen=True)
class Attraction:
    show: type[Show[Any]]
    figure: Callable[[int], str]
    """The figure that stands for a seat. It has the poses idle, cheer and sulk."""
    draw_level: Callable[[Canvas, FRect, Any], None]
    draw_how_to_play: Callable[[Canvas, FRect, float], None]
    """Given the room and the clock."""
    formalities: tuple[str, ...] = ()
    """The tags of questions that one-click practice does not stop for."""


ATTRACTIONS = {
    "git-tossing": Attraction(
        TossShow, ogre_figure, posters.draw_level, posters.draw_how_to_play, (PickCorner.tag,)
    ),
}
