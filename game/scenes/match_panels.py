"""The panels that every game's match screen has: the booth, the log, and who is being asked what."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.scenes.show import Prompt, Show
from game.stage import figures
from game.stage.canvas import BODY, HEADING, SMALL, Canvas, Style
from game.stage.theme import CREAM, FADED_CREAM, GAP, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets

PADDING = 16
_QUIP = Style("bold", 15)
_LOG = Style("plain", 13)
_TALK_SECONDS = 1.8


def draw_booth(canvas: Canvas, room: FRect, show: Show[Any]) -> FRect:
    """The commentator and his latest line, at the foot of the room. Returns the most space he takes."""
    booth = FRect(room.x, room.bottom - 186, room.w, 186)
    pose = "talk" if show.quip and show.quip_age < _TALK_SECONDS else "idle"
    phase = show.app.clock / (0.6 if pose == "talk" else 2.6)
    window = FRect(booth.x, booth.bottom - 80, 88, 80)
    canvas.panel("wood", window)
    face = figures.portrait("commentator", canvas.pixels(74), None, pose, phase)
    canvas.stamp(face, (window.centerx, window.centery - 3))
    if show.quip:
        height = min(canvas.text_size(show.quip, _QUIP, room.w - 2 * GAP).y + 2 * GAP - 4, 94)
        bubble = FRect(booth.x, window.top - GAP - height, room.w, height)
        for colour, grow in ((INK, 2), (CREAM, 0)):
            canvas.frame(bubble.inflate(2 * grow, 2 * grow), colour, 0, 12 + grow)
            x, y = bubble.x + 70, bubble.bottom - 2
            canvas.polygon(
                [(x - grow, y), (x - 6 - grow, y + 20 + 2 * grow), (x + 22 + 1.5 * grow, y)], colour
            )
        canvas.text(show.quip, bubble.inflate(-2 * GAP, -GAP), _QUIP, INK)
    return booth


def draw_log(canvas: Canvas, room: FRect, log: Sequence[str]) -> None:
    """The latest facts that fit, at the foot of the room."""
    width, budget = room.w - 2 * PADDING, min(room.h, 170) - 2 * GAP
    lines: list[tuple[str, float]] = []
    for line in reversed(log):
        height = canvas.text_size(line, _LOG, width).y + 2
        if height > budget:
            break
        lines.insert(0, (line, height))
        budget -= height
    if not lines:
        return
    box = FRect(0, 0, room.w, min(room.h, 170) - budget).move_to(bottomleft=room.bottomleft)
    canvas.panel("slot", box)
    top = box.y + GAP
    for number, (line, height) in enumerate(lines, start=1):
        canvas.text(
            line,
            FRect(box.x + PADDING, top, width, height),
            _LOG,
            CREAM if number == len(lines) else FADED_CREAM,
        )
        top += height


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
    width, indent = room.w - 2 * PADDING, 0 if seat is None else 40
    style = BODY if len(text) < 70 else SMALL
    words = canvas.text_size(text, style, width).y + SMALL_GAP if text else 0
    heading = max(36, min(canvas.text_size(title, HEADING, width - indent).y, 50))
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
