"""The buttons at the foot of a prompt. The arrows and Tab belong to the pitch, so each has its own key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.stage.widgets import GO, PLANK, Widgets

_ROW, _GAP = 43, 6


class Button(NamedTuple):
    label: str
    key: str
    press: Callable[[], object]
    icon: str = ""
    is_advised: bool = False


def rows_height(rows: int) -> float:
    return rows * _ROW - _GAP


def draw_buttons(widgets: Widgets, room: FRect, rows: Sequence[Sequence[Button]]) -> None:
    for down, row in enumerate(rows):
        width, top = (room.w + _GAP) / len(row), room.bottom - rows_height(len(rows) - down)
        for across, (label, key, press, icon, is_advised) in enumerate(row):
            box = FRect(room.x + across * width, top, width - _GAP, _ROW - _GAP)
            tint = GO if is_advised else PLANK
            widgets.button(label, box, press, icon=icon, tint=tint, shortcut=key, focusable=False)
