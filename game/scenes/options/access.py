"""The page for seeing and learning."""

from pygame import FRect

from game.scenes.coaching.setting import draw_coaching_row
from game.scenes.cycling import cycled
from game.scenes.manager import SceneManager
from game.scenes.options.rows import HEIGHT, draw_row, draw_switch
from game.stage.comfort import TEXT_SIZES, nearest_text_size
from game.stage.hints import HINTS
from game.stage.widgets import Widgets, column

_GLASS = "Menus scroll. {} looks round them, and reads small text elsewhere."


def draw_access(widgets: Widgets, room: FRect, app: SceneManager) -> None:
    rows, size = column(FRect(room.topleft, (room.w, HEIGHT))), nearest_text_size(app.settings.text_size)

    def resize(step: int) -> None:
        app.change_settings(text_size=cycled(TEXT_SIZES, size, step))

    draw_row(
        widgets,
        rows(),
        "Text size",
        _GLASS.format("L3" if HINTS.pad else "F2") if size > 100 else "Up to twice the usual.",
        f"{size}%",
        resize,
    )
    draw_switch(widgets, rows(), app, "reduced_motion", "Reduced motion", "No shaking, flashes or flicker.")
    draw_coaching_row(widgets, rows(), app)
    draw_switch(
        widgets, rows(), app, "timers", "Timers", "Off: choices, notices and the commentator wait for you."
    )
    draw_switch(widgets, rows(), app, "fullscreen", "Full screen", "Or in a window.")
