"""Prompts that any game may use, and parts for a game's own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.manager import SceneManager
from game.scenes.show import Give, Prompt
from game.stage.hints import worded
from game.stage.inputs import Input, Press, Wheel
from game.stage.widgets import GO, Widgets, column

REFUSAL_SECONDS = 3.5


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


class Refusal:
    """The notice that says why a prompt would not take a click. Each takes the place of the last."""

    def __init__(self, app: SceneManager) -> None:
        self._app, self._reason = app, ""

    def post(self, reason: str) -> None:
        self.withdraw()
        self._reason = worded(reason)
        self._app.notices[self._reason] = self._app.clock + REFUSAL_SECONDS
        self._app.speaker.play("refuse")

    def withdraw(self) -> None:
        self._app.notices.pop(self._reason, None)


def notch(given: Input) -> int:
    """1 for more and -1 for less, by the wheel or by keys. Any other input is 0.

    >>> notch(Wheel(3)), notch(Press("less")), notch(Press("confirm"))
    (1, -1, 0)
    """
    match given:
        case Wheel(steps):
            return 1 if steps > 0 else -1
        case Press("more" | "less" as key):
            return 1 if key == "more" else -1
    return 0
