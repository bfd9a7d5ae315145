"""The panels that every game's match screen has: the log, and who is being asked what."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.show import Prompt
from game.stage.canvas import BODY, HEADING, SMALL, Canvas, Style
from game.stage.hints import worded
from game.stage.theme import CREAM, FADED_CREAM, GAP, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets

PADDING = 16
_LOG = Style("plain", 13)
_LOG_HEIGHT = 116


def draw_log(canvas: Canvas, room: FRect, log: Sequence[str]) -> list[FRect]:
    """The latest facts that fit, at the foot of the room. Returns where each is."""
    width, budget = room.w - 2 * PADDING, min(room.h, _LOG_HEIGHT) - 2 * GAP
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
    box = FRect(0, 0, room.w, min(room.h, _LOG_HEIGHT) - budget).move_to(bottomleft=room.bottomleft)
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
    panel, inside = draw_asking_panel(
        widgets.canvas, room, prompt.seat, prompt.title, prompt.text, prompt.height()
    )
    prompt.draw(widgets, inside)
    return panel


def draw_asking_panel(
    canvas: Canvas, room: FRect, seat: int | None, title: str, text: str, controls: float
) -> tuple[FRect, FRect]:
    """At the foot of the room. Returns the panel, and the space in it for controls of that height."""
    text = worded(text)
    width, indent = room.w - 2 * PADDING, 0 if seat is None else 40
    style = BODY if len(text) < 70 else SMALL
    words = canvas.text_size(text, style, width).y + SMALL_GAP if text else 0
    # A title a little too long shrinks to one line; a much longer one takes two.
    heading = 36 if canvas.text_size(title, HEADING, room.w * 2).x * 0.78 < width - indent else 54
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
