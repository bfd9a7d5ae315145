"""The page for keys and pads."""

from pygame import FRect

from game.scenes.manager import SceneManager
from game.stage.widgets import Widgets


def draw_controls(widgets: Widgets, room: FRect, app: SceneManager) -> None:
    widgets.canvas.text("The mouse alone or the keyboard alone can do everything.", room, align="centre")
