"""All that the menus need to know about a minigame in order to show it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pygame import FRect

from game.match.seats import Player
from game.scenes.coaching.syllabus import Syllabus
from game.scenes.easel import Easel
from game.scenes.logbook.clerk import Clerk
from game.scenes.show import Show
from game.stage.canvas import Canvas


@dataclass(frozen=True)
class Attraction:
    show: Callable[..., Show[Any]]
    """A class of `Show`, or a function that takes the same arguments and picks one."""
    blurb: str
    """One line, for the title screen."""
    figure: Callable[[Any, int], str]
    """From the terms (None while set-up has none) and a seat. It has the poses idle, cheer and sulk."""
    draw_tableau: Callable[[Canvas, FRect, float], None]
    """The title screen's picture, given the stage and the clock. The menu covers the stage's left 500."""
    draw_level: Callable[[Canvas, FRect, Any], None]
    draw_how_to_play: Callable[[Canvas, FRect, float], None]
    """Given the room and the clock."""
    rivals: tuple[Player, ...]
    """Whom one-click practice is against."""
    formalities: tuple[str, ...] = ()
    """The tags of questions that practice does not stop for."""
    draw_rowdy_how_to_play: Callable[[Canvas, FRect, float], None] | None = None
    easel: Easel | None = None
    """For the level editor, in a game that has a kit."""
    syllabus: Syllabus = field(default_factory=Syllabus)
    """The coach's line for each decision."""
    clerk: Clerk = field(default_factory=Clerk)
    """Says which dice lie behind which line of the log."""
