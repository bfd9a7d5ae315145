"""Coaching's row in Settings."""

from functools import partial

from pygame import FRect

from game.scenes.coaching.coach import start_afresh
from game.scenes.manager import SceneManager
from game.scenes.options.rows import CONTROL, draw_switch
from game.stage.theme import BIG_GAP
from game.stage.widgets import Widgets


def draw_coaching_row(widgets: Widgets, row: FRect, app: SceneManager) -> None:
    draw_switch(widgets, row, app, "coaching", "Coaching", "A line of advice in each name's first play.")
    box = FRect(0, 0, 190, 46).move_to(midright=(row.right - CONTROL - BIG_GAP, row.centery))
    widgets.button("Start afresh", box, partial(start_afresh, app))
