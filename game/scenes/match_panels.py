"""The panels that every game's match screen has: the log, and who is being asked what."""

from collections.abc import Iterator, Sequence
from itertools import product

from pygame import FRect

from game.scenes.show import Prompt
from game.scenes.sides import SIDE
from game.stage import lettering
from game.stage.canvas import BODY, HEADING, LABEL, SMALL, Canvas, Style
from game.stage.hints import worded
from game.stage.large_print import STEP, steps
from game.stage.theme import CREAM, FADED_CREAM, GAP, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets
from game.stage.zooming import zoomed

PADDING = 16
_LOG = Style("plain", 13)
_ALSO_USUAL = (Style("bold", 15), Style("bold", 16), Style("bold", 14))
"""Speech, and the signs on the field."""
_LOG_HEIGHT = 116
_ABOVE_ASKING = 170
"""What larger text leaves above the asking panel, for the buttons and a roll."""
_SECOND_ROLL = 110
"""A title takes its full size only where it leaves this much more."""
_FOR_OFFERS = 150
"""And what more at 200%, while the question is about dice in the tray."""
_CONTROLS_SHARE = 0.7
_KEPT_IN_REACH = 4
"""Lines of the log that the reading glass has, though larger text has crowded them out."""


def tray_room(canvas: Canvas, room: FRect) -> FRect:
    """Of the room that it shares with the log. Larger dice leave it a line only once they have plenty."""
    return FRect(room.topleft, (room.w, max(room.h - 100, min(room.h, 290)))) if canvas.proof else room


def cut_letters(unit: float) -> Iterator[None]:
    """A chore, so that the first question and the first roll do not hold up a frame."""
    for face, size in (HEADING, BODY, SMALL, LABEL, _LOG, *_ALSO_USUAL):
        yield from lettering.cut_letters(face, round(size * unit))


def draw_log(canvas: Canvas, room: FRect, log: Sequence[str]) -> list[FRect]:
    """The latest facts that fit, at the foot of the room. Returns where each is."""
    with canvas.flowing(_log_growth(canvas, room, log)):
        rows = _draw_log(canvas, room, log)
    if canvas.proof:
        for line in list(log)[-_KEPT_IN_REACH : len(log) - len(rows)]:
            canvas.leave_out(line, room, _LOG)
    return rows


def _log_growth(canvas: Canvas, room: FRect, log: Sequence[str]) -> float:
    """The most at which the latest line fits."""
    for growth in steps(canvas.flow)[:-1] if log else ():
        with canvas.flowing(growth):
            height = canvas.text_size(log[-1], _LOG, room.w - 2 * PADDING).y + 2
        if height <= min(room.h, _LOG_HEIGHT * growth) - 2 * GAP:
            return growth
    return 1


def _draw_log(canvas: Canvas, room: FRect, log: Sequence[str]) -> list[FRect]:
    tallest = min(room.h, _LOG_HEIGHT * canvas.flow)
    width, budget = room.w - 2 * PADDING, tallest - 2 * GAP
    lines: list[tuple[str, float]] = []
    for line in reversed(log):
        height = canvas.text_size(line, _LOG, width).y + 2
        if height > budget:
            break
        lines.insert(0, (line, height))
        budget -= height
    rows: list[FRect] = []
    if not lines:
        return rows
    box = FRect(0, 0, room.w, tallest - budget).move_to(bottomleft=room.bottomleft)
    canvas.panel("slot", box)
    top = box.y + GAP
    for number, (line, height) in enumerate(lines, start=1):
        canvas.text(
            line,
            FRect(box.x + PADDING, top, width, height),
            _LOG,
            CREAM if number == len(lines) else FADED_CREAM,
        )
        rows.append(FRect(box.x + PADDING, top, width, height))
        top += height
    return rows


def draw_prompt(widgets: Widgets, room: FRect, prompt: Prompt) -> FRect:
    canvas, height = widgets.canvas, prompt.height()
    if canvas.proof and prompt.offers():
        kept = _FOR_OFFERS * (canvas.text_scale - 1)
        room = FRect(room.x, room.y + kept, room.w, room.h - kept)
    # By the controls alone, so that they hold still while the words above them change.
    zoom = min(room.w / SIDE, _CONTROLS_SHARE * (room.h - _ABOVE_ASKING) / max(1, height))
    zoom = max(1, zoom // STEP * STEP)
    panel, inside = draw_asking_panel(canvas, room, prompt.seat, prompt.title, prompt.text, height * zoom)
    with zoomed(widgets, zoom, inside) as inside, canvas.flowing(1):
        prompt.draw(widgets, inside)
    return panel


def draw_asking_panel(
    canvas: Canvas, room: FRect, seat: int | None, title: str, text: str, controls: float
) -> tuple[FRect, FRect]:
    """At the foot of the room. Returns the panel, and the space in it for controls of that height."""
    text = worded(text)
    width, indent = room.w - 2 * PADDING, 0 if seat is None else 40
    style = BODY if len(text) < 70 else SMALL
    spare = room.h - _ABOVE_ASKING - 2 * PADDING - controls - SMALL_GAP
    # The title is the larger to begin with, so it gives way first.
    for growth, share in product(steps(canvas.flow), (1, 0.75) if canvas.proof else (1,)):
        with canvas.flowing(growth):
            words = canvas.text_size(text, style, width).y + SMALL_GAP if text else 0
        with canvas.flowing(growth * share):
            heading = _heading_height(canvas, title, width - indent, room.w)
        if words + heading <= spare - _SECOND_ROLL * (share == 1):
            break
    panel = FRect(0, 0, room.w, 2 * PADDING + heading + words + controls + SMALL_GAP).move_to(
        bottomleft=room.bottomleft
    )
    canvas.panel("hide", panel)
    x, y = panel.x + PADDING, panel.y + PADDING - 3
    if seat is not None:
        canvas.badge(LIVERIES[seat], (x + 16, y + heading / 2), 34)
    canvas.text(title, FRect(x + indent, y, width - indent, heading), HEADING, INK)
    if text:
        canvas.text(text, FRect(x, y + heading + 2, width, words), style, INK, top=True)
    return panel, FRect(x, panel.bottom - PADDING - controls, width, controls)


def _heading_height(canvas: Canvas, title: str, width: float, panel_width: float) -> float:
    if canvas.flow > 1:
        return max(36, canvas.text_size(title, HEADING, width).y)
    # A title a little too long shrinks to one line; a much longer one takes two.
    return 36 if canvas.text_size(title, HEADING, panel_width * 2).x * 0.78 < width else 54
