"""Rows of buttons at the foot of a prompt whose arrows belong to the field, so that each has its own key."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect

B = TypeVar("B")

_ROW, _GAP = 40, 6


def rows_height(rows: int) -> float:
    return rows * _ROW - _GAP


def laid_out(room: FRect, rows: Sequence[Sequence[B]]) -> Iterator[tuple[B, FRect]]:
    """Each with its box. Those in a row share its width.

    >>> [(name, tuple(box)) for name, box in laid_out(FRect(0, 0, 106, 100), ["ab"])]
    [('a', (0.0, 66.0, 50.0, 34.0)), ('b', (56.0, 66.0, 50.0, 34.0))]
    """
    for down, row in enumerate(rows):
        width, top = (room.w + _GAP) / len(row), room.bottom - rows_height(len(rows) - down)
        for across, button in enumerate(row):
            yield button, FRect(room.x + across * width, top, width - _GAP, _ROW - _GAP)
