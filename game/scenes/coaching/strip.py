"""The coach's line, on a strip of its own under the field."""

from collections.abc import Callable

from pygame import FRect

from game.scenes.coaching.coach import Advice
from game.stage.canvas import HEADING, Canvas, Style
from game.stage.theme import BLOOD, GAP, INK, LIVERIES, SMALL_GAP
from game.stage.widgets import Widgets

STOP_KEY = "x"
_WORDS = Style("plain", 15)
_FACE, _BUTTON = 82, 74
_LOWEST, _TALLEST = 56, 164
"""Larger text may take no more of the field. The reading glass makes up the rest."""
_STACKED = 84
"""From this height the badge goes over the button, which leaves the words more width."""
_SAMPLE = "Some words of an average width. " * 3 + "And a few more."
"""As long as a line may be. The strip is one height for them all, so that the field keeps still."""
LONGEST_LINE = len(_SAMPLE)


def strip_height(canvas: Canvas, width: float) -> float:
    words = canvas.text_size(_SAMPLE, _WORDS, width - _FACE - _BUTTON - 3 * GAP).y
    return min(max(words + 2 * GAP - 4, _LOWEST), _TALLEST)


def draw_strip(widgets: Widgets, box: FRect, advice: Advice, stop: Callable[[], object]) -> None:
    canvas = widgets.canvas
    canvas.panel("hide", box)
    button = FRect(0, 0, _BUTTON, 34).move_to(midright=(box.right - GAP, box.centery))
    face, left = FRect(box.x + 14, box.centery - 15, _FACE - 12, 30), box.x + _FACE + GAP
    if box.h >= _STACKED:
        button.top = box.centery + 1
        face.midbottom, left = (button.centerx, box.centery - 3), box.x + 1.5 * GAP
    if advice.is_waiting:  # how to win is for everybody
        canvas.icon("crown", (face.x + 13, face.centery), 26)
    else:
        canvas.badge(LIVERIES[advice.seat], (face.x + 13, face.centery), 26)
    canvas.text("Tip", FRect(face.x + 30, face.y, face.w - 30, face.h), HEADING, BLOOD)
    edge = SMALL_GAP * min(canvas.text_scale, 1.5)
    words = FRect(left, box.y + edge, button.x - SMALL_GAP - left, box.h - 2 * edge)
    canvas.text(advice.line, words, _WORDS, INK)
    widgets.button(
        "Off", button, stop, shortcut=STOP_KEY, focusable=False, name="stop coaching", listed="No more tips"
    )
