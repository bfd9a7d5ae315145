"""Coaching's row in Settings."""

from functools import partial

from pygame import FRect

from game.scenes.coaching.coach import start_afresh
from game.scenes.manager import SceneManager
from game.scenes.options.rows import draw_switch
from game.stage.theme import GAP
from game.stage.widgets import Widgets


def draw_coaching_row(widgets: Widgets, row: FRect, app: SceneManager) -> None:
    blurb = "Tips while a player is new to a game. Start afresh repeats them."
    switch = draw_switch(widgets, row, app, "coaching", "Coaching", blurb)
    box = FRect(0, 0, 190, switch.h).move_to(midright=(switch.x - GAP, switch.centery))
    widgets.button("Start afresh", box, partial(start_afresh, app))
