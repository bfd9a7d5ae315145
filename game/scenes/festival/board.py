"""The great board over the stage, on which the fair's news is posted."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.stage.canvas import Canvas, Style
from game.stage.lettering import Align
from game.stage.theme import BLOOD, CREAM, FADED_CREAM, GOLD, INK, LIVERIES, Colour

WIDTH, HEIGHT, LOW = 690, 206, 104
"""In the board's own units, which are the layout's when the fair has its usual room."""
_ROW = 35
_WIDE_BILLING = 300
"""On a short programme, an event has room for its name beside its figure."""


class Turn(NamedTuple):
    """A figure that stands for an event."""

    figure: str
    pose: str
    height: float
    """As a share of the room for it."""


class Billing(NamedTuple):
    """An event on the programme."""

    title: str
    note: str
    turn: Turn | None
    """None while it has yet to be drawn."""


class Line(NamedTuple):
    seat: int
    name: str
    words: str
    figure: str = ""
    icon: str = ""
    colour: Colour = CREAM
    """Of the figure."""
    lead: str = ""
    """A place, before the name."""
    about: int | None = None
    """A seat whose badge goes after the words."""
    is_lit: bool = False
    is_hidden: bool = False


@dataclass(frozen=True)
class Notice:
    """A title over one of: lines for the tribes, the programme, or a few words between two figures."""

    title: str
    kicker: str = ""
    words: str = ""
    lines: tuple[Line, ...] = ()
    programme: tuple[Billing, ...] = ()
    turns: tuple[Turn, ...] = ()
    flash: str = ""
    """Stamped on the corner in red."""

    def height(self) -> float:
        return HEIGHT if self.lines or self.programme or self.turns else LOW


class Board:
    """Draws a notice for one frame, at any scale."""

    def __init__(self, canvas: Canvas, midtop: Vector2, scale: float, clock: float) -> None:
        self._canvas, self._scale, self._clock = canvas, scale, clock
        self._corner = midtop - (WIDTH / 2 * scale, 0)

    def draw(self, notice: Notice) -> None:
        canvas, height = self._canvas, notice.height()
        for x, way in ((8, -1), (WIDTH - 8, 1)):
            for y in (24, height - 24):
                canvas.line(self._at(x, y), self._at(x + 12 * way, y - 4), FADED_CREAM, 5 * self._scale)
        canvas.panel("wood", self._box(0, 0, WIDTH, height))
        if notice.lines or notice.programme:
            width: float = 400 if notice.kicker else WIDTH - 48
            align: Align = "left" if notice.kicker else "centre"
            self._text(notice.title, (24, 12, width, 36), Style("heading", 28), GOLD, align, 1.5)
            self._text(notice.kicker, (430, 14, 236, 34), Style("plain", 15), FADED_CREAM, "right")
            for number, line in enumerate(notice.lines):
                self._draw_line(line, 51 + (number + (4 - len(notice.lines)) / 2) * _ROW)
            for number, billing in enumerate(notice.programme):
                width = (WIDTH - 36) / max(2, len(notice.programme))
                self._draw_billing(billing, WIDTH / 2 + (number - len(notice.programme) / 2) * width, width)
        elif notice.turns:
            self._draw_poster(notice)
        else:
            self._text(notice.title, (24, 12, WIDTH - 48, 52), Style("heading", 42), GOLD, "centre", 2)
            self._text(notice.words, (24, 64, WIDTH - 48, 24), Style("plain", 18), CREAM, "centre")

    def _draw_poster(self, notice: Notice) -> None:
        self._canvas.panel("hide", self._box(14, 14, WIDTH - 28, HEIGHT - 28))
        for turn, x in zip(notice.turns, (100, WIDTH - 100), strict=False):
            self._figure(turn, x, HEIGHT - 32, 120, x > WIDTH / 2)
        self._text(notice.kicker, (180, 26, 330, 22), Style("bold", 17), INK, "centre")
        self._text(notice.title, (184, 46, 322, 56), Style("heading", 46), BLOOD, "centre")
        self._text(
            notice.words, (184, 102, 322, 48 if notice.flash else 74), Style("plain", 17), INK, "centre"
        )
        if notice.flash:
            self._canvas.panel("button", self._box(225, 154, 240, 40), BLOOD)
            self._text(notice.flash, (235, 156, 220, 34), Style("heading", 25), GOLD, "centre", 1.5)

    def _draw_line(self, line: Line, y: float) -> None:
        canvas, row = self._canvas, self._box(20, y, WIDTH - 40, _ROW - 2)
        canvas.panel("slot", row)
        if line.is_hidden:
            return
        if line.is_lit:
            canvas.frame(row.inflate(2, 2), GOLD, 2, 6)
        x, middle = 30 + 44 * bool(line.lead), y + _ROW / 2 - 1
        self._text(line.lead, (28, y + 2, 42, 28), Style("bold", 19), GOLD if line.is_lit else CREAM)
        canvas.badge(LIVERIES[line.seat], self._at(x + 13, middle), 27 * self._scale)
        self._text(line.name, (x + 33, y + 2, 166, 28), Style("heading", 20))
        x += 208
        room = self._box(x, y + 2, 540 - x - 28 * (line.about is not None), 28)
        if line.words:
            taken = canvas.text(line.words, room, Style("plain", 17 * self._scale))
            if line.about is not None:
                canvas.badge(
                    LIVERIES[line.about], (taken.right + 17 * self._scale, room.centery), 23 * self._scale
                )
        right = WIDTH - 30 - 26 * bool(line.icon)
        self._text(line.figure, (544, y + 2, right - 544, 28), Style("bold", 20), line.colour, "right")
        if line.icon:
            tint = GOLD if line.icon == "star" else None
            canvas.icon(line.icon, self._at(WIDTH - 41, middle), 23 * self._scale, tint)

    def _draw_billing(self, billing: Billing, x: float, width: float) -> None:
        self._canvas.panel("hide", self._box(x + 2, 50, width - 4, HEIGHT - 64))
        if billing.turn and width > _WIDE_BILLING:
            self._figure(billing.turn, x + 76, HEIGHT - 32, 96, False)
            room = (x + 142, 84 if billing.note else 92, width - 160, 56)
            self._text(billing.title, room, Style("heading", 28), INK, "centre")
            self._text(billing.note, (x + 142, 136, width - 160, 22), Style("bold", 18), BLOOD, "centre")
            return
        if billing.turn:
            self._figure(billing.turn, x + width / 2, 140, min(70, width * 0.62), False)
        else:
            self._text("?", (x, 62, width, 80), Style("heading", 64), BLOOD, "centre")
        room = (x + 9, 144, width - 18, 22 if billing.note else 38)
        self._text(billing.title, room, Style("heading", 18), INK, "centre")
        self._text(billing.note, (x + 9, 164, width - 18, 18), Style("bold", 14), BLOOD, "centre")

    def _figure(self, turn: Turn, x: float, y: float, room: float, flip: bool) -> None:
        phase = self._clock / (2.6 if turn.pose == "idle" else 0.8)
        height = room * turn.height * self._scale
        self._canvas.figure(turn.figure, turn.pose, phase, self._at(x, y), height, None, flip)

    def _text(
        self,
        text: str,
        box: tuple[float, float, float, float],
        style: Style,
        colour: Colour = CREAM,
        align: Align = "left",
        outline: float = 0,
    ) -> None:
        if text:
            scaled = style._replace(size=style.size * self._scale)
            self._canvas.text(text, self._box(*box), scaled, colour, align, outline=outline)

    def _at(self, x: float, y: float) -> Vector2:
        return self._corner + Vector2(x, y) * self._scale

    def _box(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self._at(x, y), Vector2(width, height) * self._scale)
