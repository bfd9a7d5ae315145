"""A screen with text fields."""

from abc import abstractmethod

from game.scenes.scene import Scene
from game.stage.inputs import Input, Press


class Form(Scene):
    @abstractmethod
    def submit(self) -> None:
        """Enter has been pressed in a field."""

    def handle(self, given: Input) -> None:
        if given == Press("confirm") and self.focus.is_typing():
            self.submit()
            self.acknowledge(given)
        else:
            super().handle(given)
