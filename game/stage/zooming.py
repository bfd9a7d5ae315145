"""Enlarging a part of the screen whole: its panels, pictures, text and controls."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.stage.canvas import scaled
from game.stage.widgets import Widgets


@contextmanager
def zoomed(widgets: Widgets, zoom: float, room: FRect) -> Iterator[FRect]:
    """Yields the room in the larger units that hold for now. Controls are put back in the screen's own."""
    if zoom == 1:
        yield room
        return
    focus = widgets.focus
    pointer, first = focus.pointer, len(focus.controls)
    focus.pointer = pointer / zoom
    try:
        with widgets.canvas.zoomed(zoom, room) as inside:
            yield inside
    finally:
        focus.pointer = pointer
        focus.controls[first:] = [
            replace(each, rect=scaled(each.rect, zoom), drag=each.drag and partial(_drag, each.drag, zoom))
            for each in focus.controls[first:]
        ]


def _drag(drag: Callable[[Vector2], object], zoom: float, at: Vector2) -> object:
    return drag(at / zoom)
