"""Prompts that any game may use."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.show import Give, Prompt
from game.stage.widgets import GO, Widgets, column


class Choice(NamedTuple):
    answer: object
    label: str
    note: str
    icon: str = ""


class ListPrompt(Prompt):
    ROW = 60

    def __init__(self, seat: int, title: str, text: str, choices: Sequence[Choice], give: Give) -> None:
        super().__init__(seat, title, text)
        self._choices, self._give = choices, give

    def height(self) -> float:
        return len(self._choices) * (self.ROW + 6) - 4

    def draw(self, widgets: Widgets, room: FRect) -> None:
        rows = column(FRect(room.topleft, (room.w, self.ROW)), gap=6)
        for answer, label, note, icon in self._choices:
            widgets.button(label, rows(), partial(self._give, answer), note=note, icon=icon)


class GoPrompt(Prompt):
    """One big button, for a cue."""

    def __init__(self, seat: int, title: str, text: str, label: str, go: Callable[[], None]) -> None:
        super().__init__(seat, title, text)
        self._label, self._go = label, go

    def height(self) -> float:
        return 50

    def draw(self, widgets: Widgets, room: FRect) -> None:
        widgets.button(self._label, room, self._go, tint=GO, shortcut="confirm")
