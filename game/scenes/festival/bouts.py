"""A game's show and prompts, working in the game's own seat numbers and wearing the tribes' colours."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.scenes.show import Prompt
from game.stage.inputs import Input
from game.stage.theme import LIVERIES
from game.stage.tray import Offers
from game.stage.widgets import Widgets


def in_colours(tribes: Sequence[int], work: Iterator[None]) -> Iterator[None]:
    """The colours are given back at each pause, since the panels are drawn in between."""
    while True:
        with LIVERIES.worn_by(tribes):
            if next(work, "over") == "over":
                return
        yield


class BoutPrompt(Prompt):
    def __init__(self, tribes: Sequence[int], prompt: Prompt) -> None:
        self._tribes, self.prompt = tribes, prompt
        self._follow()

    def height(self) -> float:
        return self.prompt.height()

    def draw(self, widgets: Widgets, room: FRect) -> None:
        with LIVERIES.worn_by(self._tribes):
            self.prompt.draw(widgets, room)

    def draw_on_field(self, widgets: Widgets) -> None:
        with LIVERIES.worn_by(self._tribes):
            self.prompt.draw_on_field(widgets)
        self._follow()

    def offers(self) -> Offers:
        return self.prompt.offers()

    def handle(self, given: Input) -> bool:
        with LIVERIES.worn_by(self._tribes):
            return self.prompt.handle(given)

    def update(self, seconds: float) -> None:
        with LIVERIES.worn_by(self._tribes):
            self.prompt.update(seconds)
        self._follow()

    def as_put(self) -> Prompt:
        return self.prompt

    def _follow(self) -> None:
        """A prompt may change its words as it goes."""
        self.seat, self.title, self.text = self._tribes[self.prompt.seat], self.prompt.title, self.prompt.text
