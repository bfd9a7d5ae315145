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
_SAMPLE = "Some words of an average width. " * 3 + "And a few more."
"""As long as a line may be. The strip is one height for them all, so that the field keeps still."""
LONGEST_LINE = len(_SAMPLE)


def strip_height(canvas: Canvas, width: float) -> float:
    words = canvas.text_size(_SAMPLE, _WORDS, width - _FACE - _BUTTON - 3 * GAP).y
    return min(max(words + 2 * GAP - 4, 56), canvas.rect.h / 4)


def draw_strip(widgets: Widgets, box: FRect, advice: Advice, stop: Callable[[], object]) -> None:
    canvas = widgets.canvas
    canvas.panel("hide", box)
    canvas.badge(LIVERIES[advice.seat], (box.x + 27, box.centery), 26)
    canvas.text("Tip", FRect(box.x + 44, box.centery - 15, _FACE - 42, 30), HEADING, BLOOD)
    button = FRect(0, 0, _BUTTON, 34).move_to(midright=(box.right - GAP, box.centery))
    left = box.x + _FACE + GAP
    edge = SMALL_GAP * canvas.text_scale
    canvas.text(advice.line, FRect(left, box.y + edge, button.x - GAP - left, box.h - 2 * edge), _WORDS, INK)
    widgets.button(
        "Off", button, stop, shortcut=STOP_KEY, focusable=False, name="stop coaching", listed="No more tips"
    )
