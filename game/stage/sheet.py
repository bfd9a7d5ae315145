"""Something that lies over any scene for a moment, and presses or types on the player's behalf."""

from abc import ABC, abstractmethod

from game.stage.focus import Focus
from game.stage.inputs import Input
from game.stage.speaker import Speaker
from game.stage.widgets import Widgets


class Sheet(ABC):
    def __init__(self, speaker: Speaker, under: Focus, pad: int | None) -> None:
        self.focus = Focus(speaker)
        self.under = under
        self.pad = pad
        """The one that opened it."""
        self.is_open = True
        self.sent: Input | None = None
        """For the scene under it."""

    @abstractmethod
    def draw(self, widgets: Widgets) -> None: ...

    @abstractmethod
    def handle(self, given: Input) -> None: ...

    def close(self) -> None:
        self.is_open = False
