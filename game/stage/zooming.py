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
    canvas, focus = widgets.canvas, widgets.focus
    before, first = (
        (canvas.unit, canvas.rect, canvas.text_scale, canvas.flow, focus.pointer),
        len(focus.controls),
    )
    canvas.unit, canvas.rect = canvas.unit * zoom, scaled(canvas.rect, 1 / zoom)
    canvas.text_scale, canvas.flow = max(1, canvas.text_scale / zoom), max(1, canvas.flow / zoom)
    focus.pointer = focus.pointer / zoom
    try:
        yield scaled(room, 1 / zoom)
    finally:
        canvas.unit, canvas.rect, canvas.text_scale, canvas.flow, focus.pointer = before
        focus.controls[first:] = [
            replace(each, rect=scaled(each.rect, zoom), drag=each.drag and partial(_drag, each.drag, zoom))
            for each in focus.controls[first:]
        ]


def _drag(drag: Callable[[Vector2], object], zoom: float, at: Vector2) -> object:
    return drag(at / zoom)
