"""A scroll bar, with a button at each end."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.stage.focus import Control
from game.stage.icons import mix
from game.stage.theme import CREAM, GOLD, INK
from game.stage.widgets import PLANK, Widgets

WIDTH = 28


def draw_scrollbar(
    widgets: Widgets,
    name: str,
    bar: FRect,
    place: float,
    seen: float,
    go_to: Callable[[float], object],
    turn: Callable[[int], object],
) -> None:
    """`place` is from 0 to 1, and `seen` is the share that is in view. `turn` goes a page either way."""
    canvas, track = widgets.canvas, bar.inflate(-8, -2 * bar.w - 12)
    thumb = FRect(track.topleft, (track.w, clamp(track.h * seen, 30, track.h)))
    travel = track.h - thumb.h

    def drag(at: Vector2) -> None:
        go_to(clamp((at.y - track.y - thumb.h / 2) / max(travel, 1), 0, 1))

    lit = widgets.focus.add(Control(f"{name} bar", track.inflate(8, 0), drag=drag, focusable=False))
    canvas.frame(track, mix(INK, PLANK, 0.15), 0, 9)
    canvas.frame(thumb.move(0, travel * place).inflate(-6, -6), CREAM if lit else GOLD, 0, 7)
    for way, label, top in ((-1, "up", bar.y), (1, "down", bar.bottom - bar.w)):
        square = FRect(bar.x, top, bar.w, bar.w)
        widgets.tile(f"{name} {label}", square, partial(turn, way), PLANK, "")
        middle = Vector2(square.center)
        canvas.polygon([middle + (-7, -4 * way), middle + (7, -4 * way), middle + (0, 5 * way)], CREAM)
