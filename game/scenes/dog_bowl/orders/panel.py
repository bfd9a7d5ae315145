"""The inside of a prompt's panel. The arrows and Tab belong to the table, so each button has its own key."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.rules.numerals import whole_percent
from game.stage import button_rows
from game.stage.canvas import Canvas, Style
from game.stage.icons import mix
from game.stage.theme import BLOOD, FADED_INK, HIDE, INK, SMALL_GAP, Colour
from game.stage.widgets import PLANK, Widgets

PRESSED: Colour = (62, 122, 52)
READOUT = 132
_WELCOME: Colour = (44, 104, 36)
_NOTE = Style("plain", 14)


class Button(NamedTuple):
    label: str
    key: str
    press: Callable[[], object]
    tint: Colour = PLANK
    name: str = ""
    """For one whose label changes."""


Rows = Sequence[Sequence[Button]]


class Gauge(NamedTuple):
    label: str
    chance: Fraction
    is_welcome: bool = True


percent = whole_percent


def rows_height(rows: Rows) -> float:
    return button_rows.rows_height(len(rows))


def draw_rows(widgets: Widgets, room: FRect, rows: Rows) -> None:
    """At the foot of the room."""
    for (label, key, press, tint, name), box in button_rows.laid_out(room, rows):
        widgets.button(label, box, press, tint=tint, shortcut=key, focusable=False, name=name)


def draw_readout(
    canvas: Canvas, box: FRect, headline: str, gauges: Sequence[Gauge], note: str, is_refusal: bool = False
) -> None:
    """What is being pointed at: in a line, as chances, and then the reasons."""
    canvas.frame(box.inflate(8, 0), mix(HIDE, FADED_INK, 0.2), 0, 6)
    inside = box.inflate(-4, -SMALL_GAP)
    ink = BLOOD if is_refusal else INK
    canvas.text(headline, FRect(inside.topleft, (inside.w, 22)), Style("bold", 17), ink)
    top = inside.y + 23
    for place, (label, chance, is_welcome) in enumerate(gauges):
        cell = FRect(inside.x + place * inside.w / len(gauges), top, inside.w / len(gauges), 28)
        colour = FADED_INK if not chance else _WELCOME if is_welcome else BLOOD
        # The label comes first, or a lone risk is read as the headline's chance.
        name, size = FRect(cell.x + 1, cell.y, cell.w - 2, 19), 16 if len(gauges) == 1 else 13
        canvas.text(label, name, Style("bold", size), INK if is_welcome else colour, "centre")
        canvas.text(percent(chance), cell.move(0, 18), Style("bold", 24), colour, "centre")
    top += 47 * bool(gauges)
    if note:
        canvas.text(note, FRect(inside.x, top, inside.w, inside.bottom - top), _NOTE, ink, top=True)
