"""The page for seeing and learning."""

from pygame import FRect

from game.scenes.manager import SceneManager
from game.scenes.options.rows import HEIGHT, draw_row, draw_switch
from game.stage.widgets import Widgets, column


def draw_access(widgets: Widgets, room: FRect, app: SceneManager) -> None:
    rows, size = column(FRect(room.topleft, (room.w, HEIGHT))), app.settings.text_size

    def resize(step: int) -> None:
        app.change_settings(text_size=min(max(size + 25 * step, 100), 200))

    draw_row(widgets, rows(), "Text size", "Up to twice the usual.", f"{size}%", resize)
    draw_switch(widgets, rows(), app, "reduced_motion", "Reduced motion", "No shaking and no flashes.")
    draw_switch(
        widgets, rows(), app, "coaching", "Coaching", "A line on each decision, the first time you meet it."
    )
    draw_switch(widgets, rows(), app, "timers", "Timers", "Off: the sauce and the lucky die wait for you.")
    draw_switch(widgets, rows(), app, "fullscreen", "Full screen", "Or in a window.")
