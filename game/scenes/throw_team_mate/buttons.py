"""The buttons at the foot of a prompt. The arrows and Tab belong to the pitch, so each has its own key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.stage.button_rows import laid_out
from game.stage.button_rows import rows_height as rows_height
from game.stage.widgets import GO, PLANK, Widgets


class Button(NamedTuple):
    label: str
    key: str
    press: Callable[[], object]
    icon: str = ""
    is_advised: bool = False


def draw_buttons(widgets: Widgets, room: FRect, rows: Sequence[Sequence[Button]]) -> None:
    for (label, key, press, icon, is_advised), box in laid_out(room, rows):
        tint = GO if is_advised else PLANK
        widgets.button(label, box, press, icon=icon, tint=tint, shortcut=key, focusable=False)
