"""The dice tray: each roll tumbles in, lands on its logged faces, and says what it was for."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.stage import dice_faces
from game.stage.canvas import SMALL, Canvas, Style, scaled
from game.stage.comfort import COMFORT
from game.stage.focus import Control
from game.stage.large_print import steps
from game.stage.theme import BAD, CREAM, FADED_CREAM, GAP, GOLD, GOOD, Livery
from game.stage.widgets import Widgets
from game.stage.zooming import zoomed

WIDTH = 252
"""In a wider room, it is enlarged whole."""
ROW = 58
TITLE = 18
MARK = 18
DIE = 32
KEYS = 24
"""The room under dice that may be clicked, for their keys."""
LONGEST_LINE = 7
TUMBLE_SECONDS = 0.45
_SMALLEST_PAIR = 1.25


@dataclass
class Row:
    title: str
    livery: Livery | None
    faces: tuple[int, ...]
    result: str
    is_good: bool | None = None
    heading: float | None = None
    """For a scatter die, where it points on the screen."""
    tumbling: tuple[int, ...] = ()
    """The places of the dice that were just thrown."""
    failed: tuple[int, ...] = ()
    """The places of the dice that do not count."""
    sides: int = 6
    age: float = 0


class Offer(NamedTuple):
    """A die that may be clicked."""

    key: str
    tip: str
    press: Callable[[], object]
    is_marked: bool = True
    """Whether its key is drawn under it. Where the key is the die's face, it need not be."""


Offers = Mapping[tuple[object, int], Offer]
"""By the row's name and the die's place."""


class Tray:
    def __init__(self) -> None:
        self.rows: dict[object, Row] = {}

    def put(self, name: object, row: Row) -> None:
        """A row takes the place of an earlier one with its name."""
        self.rows[name] = row

    def clear(self) -> None:
        self.rows = {}

    def update(self, seconds: float) -> None:
        for row in self.rows.values():
            row.age += seconds

    def draw(self, widgets: Widgets, room: FRect, offers: Offers) -> FRect:
        """Show the latest rows that fit, and any with an offer. Returns the space taken."""
        offered = {name for name, _ in offers}
        by_need = sorted(self.rows, key=lambda name: name in offered)
        if not by_need:
            return FRect(room.topleft, (room.w, 0))
        canvas, keys = widgets.canvas, KEYS * len(offered)
        # Rolls are mostly read against each other, so two are shown if they can be large enough.
        two, one = ([self.rows[name] for name in by_need[-max(count, len(offered)) :]] for count in (2, 1))
        growths = steps(canvas.flow)
        tries = [(growth, two) for growth in growths if growth >= min(canvas.flow, _SMALLEST_PAIR)]
        for growth, needed in tries + [(growth, two if offered else one) for growth in growths]:
            zoom = max(1, min(growth, room.w / WIDTH))
            with zoomed(widgets, zoom, room) as inside, canvas.flowing(growth / zoom):
                heights = sum(_height(canvas, row, inside.w) for row in needed)
                if growth == 1 or heights + keys + 2 * GAP <= inside.h:
                    box = self._draw_rows(widgets, inside, by_need, offers)
                    break
        return scaled(box, zoom)

    def _draw_rows(self, widgets: Widgets, room: FRect, by_need: list[object], offers: Offers) -> FRect:
        offered = {name for name, _ in offers}
        keys = KEYS * len(offered)
        shown: dict[object, float] = {}
        for name in reversed(by_need):
            height = _height(widgets.canvas, self.rows[name], room.w)
            if shown and sum(shown.values()) + height > room.h - 2 * GAP - keys:
                break
            shown[name] = height
        rows = {name: row for name, row in self.rows.items() if name in shown}
        box = FRect(room.x, room.y, room.w, sum(shown.values()) + keys + 2 * GAP - 2)
        widgets.canvas.panel("iron", box)
        top = box.y + GAP
        for name, row in rows.items():
            strip = FRect(box.x + GAP + 4, top, box.w - 2 * GAP - 8, shown[name])
            top += strip.h + KEYS * (name in offered)
            _draw_row(
                widgets, row, strip, {place: offer for (of, place), offer in offers.items() if of == name}
            )
        return box


def _height(canvas: Canvas, row: Row, width: float) -> float:
    """Larger text wraps the title instead of shrinking it."""
    if canvas.flow == 1:
        return ROW
    title = canvas.text_size(row.title, SMALL, width - 2 * GAP - 8 - 21 * bool(row.livery))
    return ROW + max(0, title.y - TITLE)


def _draw_row(widgets: Widgets, row: Row, strip: FRect, offers: Mapping[int, Offer]) -> None:
    canvas, indent = widgets.canvas, 21 if row.livery else 0
    if row.livery:
        canvas.badge(row.livery, (strip.x + 8, strip.y + 9), 18)
    title = FRect(strip.x + indent, strip.y, strip.w - indent, TITLE + strip.h - ROW)
    canvas.text(row.title, title, SMALL, FADED_CREAM)
    strip = FRect(strip.x, strip.bottom - ROW, strip.w, ROW)
    lines = 1 if len(row.faces) <= LONGEST_LINE else 2
    across = -(-len(row.faces) // lines)
    pitch = min(
        (DIE + 4) / lines + 1.5 * (lines - 1), (strip.w - (56 if len(row.result) < 6 else 100)) / across
    )
    for place in range(len(row.faces)):
        centre = Vector2(
            strip.x + (pitch - 4) / 2 + place % across * pitch,
            strip.y + 21 + DIE / 2 + (place // across - (lines - 1) / 2) * pitch,
        )
        square = FRect(0, 0, pitch, DIE + 4 if lines == 1 else pitch).move_to(center=centre)
        if offer := offers.get(place):
            name = f"die {offer.key if offer.is_marked else place + 1}"
            lit = widgets.focus.add(
                Control(name, square, offer.press, shortcut=offer.key, focusable=False, tip=offer.tip)
            )
            canvas.frame(square.inflate(1 + 2 * lit, 4 + 2 * lit), CREAM if lit else GOOD, 0)
        _draw_die(canvas, row, place, centre, pitch - 4 / lines)
        if offer and offer.is_marked:
            widgets.key_cap(offer.key, centre + (0, 31))
    if not all(offer.is_marked for offer in offers.values()):
        under = FRect(strip.x, strip.bottom + 2, strip.w, KEYS - 4)
        canvas.text("Each goes by the number it shows", under, SMALL, FADED_CREAM)
    if row.age >= TUMBLE_SECONDS:
        left = strip.x + across * pitch + 4
        colour = GOLD if row.is_good is None else GOOD if row.is_good else BAD
        box = FRect(left, strip.y + 21, strip.right - left, DIE)
        if row.is_good is not None:  # the colour alone would not say so to everybody
            mark = "tick" if row.is_good else "cross"
            canvas.icon(mark, (box.right - MARK / 2 + 4, box.centery), MARK, colour)
            box.w -= MARK - 2
        canvas.text(row.result, box, Style("bold", 22), colour, "right")


def _draw_die(canvas: Canvas, row: Row, place: int, centre: Vector2, size: float) -> None:
    left = max(0, 1 - row.age / TUMBLE_SECONDS) if place in row.tumbling and not COMFORT.is_calm else 0
    at = centre + (70 * left**2, -abs(math.sin(left * 8 + place)) * 5 * left)
    if row.heading is not None:
        canvas.stamp(dice_faces.scatter_die(canvas.pixels(size), row.heading + 700 * left**2), at)
    else:
        face = (row.faces[place] - 1 + int(left * 7) * 5) % row.sides + 1
        alpha = 0.35 if place in row.failed and not left else 1
        pixels, turn = canvas.pixels(size), (400 + 90 * place) * left**2
        is_cube = row.sides == 6
        image = (
            dice_faces.die(face, pixels, turn)
            if is_cube
            else dice_faces.numbered_die(face, row.sides, pixels, turn)
        )
        canvas.stamp(image, at, alpha)
