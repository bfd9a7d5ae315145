"""The rows that the pages are made of: a label and a line about it on the left, a control on the right."""

from collections.abc import Callable

from pygame import FRect

from game.scenes.manager import SceneManager
from game.stage.canvas import BODY, Style
from game.stage.comfort import COMFORT
from game.stage.theme import BIG_GAP, FADED_CREAM, GAP
from game.stage.widgets import Widgets

CONTROL = 260
HEIGHT = 74
_ICONS = {
    **{"Mute": "mute", "Effects": "crash", "Crowd": "bellower", "Music": "sound", "Captions": "warcry"},
    **{"Text size": "eye", "Reduced motion": "wind", "Coaching": "quill", "Timers": "pause"},
    "Full screen": "fullscreen",
}


def draw_row(
    widgets: Widgets, row: FRect, label: str, blurb: str, value: str, adjust: Callable[[int], object]
) -> FRect:
    """Returns the box of its control."""
    # An enlarged menu shows only so much at once, and a control means little without its label.
    in_view = widgets.canvas.rect.w / COMFORT.text_scale - 2 * BIG_GAP
    is_narrow = in_view < row.w
    row = row.inflate(min(0, in_view - row.w), 0)
    widgets.canvas.panel("slot", row.inflate(0, 4))
    row = row.inflate(-2 * GAP, 0)
    if label in _ICONS and not is_narrow:
        widgets.canvas.icon(_ICONS[label], (row.x + 30, row.centery), 46)
        row = FRect(row.x + 72, row.y, row.w - 72, row.h)
    words = FRect(row.x, row.y + 7, row.w - CONTROL - GAP, row.h / 2 - 4)
    widgets.canvas.text(label, words, Style("bold", 21))
    below = words.move(0, words.h)
    box = FRect(0, 0, CONTROL, 46).move_to(midright=row.midright)
    if is_narrow:
        box = FRect(box.x, row.y + 5, CONTROL, 40)
        below = FRect(row.x, box.bottom + 2, row.w, row.bottom - box.bottom - 2)
    widgets.canvas.text(blurb, below, BODY, FADED_CREAM, top=True)
    widgets.stepper(label, value, box, adjust, icon="tick" if value == "On" else "")
    return box


def draw_switch(widgets: Widgets, row: FRect, app: SceneManager, key: str, label: str, blurb: str) -> FRect:
    """For the setting of that name."""
    is_on = getattr(app.settings, key)
    return draw_row(
        widgets,
        row,
        label,
        blurb,
        "On" if is_on else "Off",
        lambda _: app.change_settings(**{key: not is_on}),
    )
