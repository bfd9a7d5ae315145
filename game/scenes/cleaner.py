"""Giving back the memory that the window has done with."""

import sys
from functools import lru_cache
from time import perf_counter

from game.scenes.manager import SceneManager
from game.stage import glimpses
from game.stage.atelier import FIGURE_PAINTER, GROUND_PAINTER, Urgency, frame_number
from game.stage.keeping import give_back, leave_place
from game.stage.studio import MENU

_ROUND_SECONDS = 1
_SLOW_FRAME = 0.1
"""It has painted something large, and left the scraps behind."""
_WORKING_PACKAGES = ("game.rules.", "game.ai.", "game.physics.")
_CACHE = type(lru_cache(print))


class Cleaner:
    def __init__(self, app: SceneManager) -> None:
        self._app = app
        self._place = app.ambience().place
        self._last_round = self._last_frame = perf_counter()
        self._glimpses_due = 0

    def tidy(self) -> None:
        """Before each frame, so that the old place's pictures go before the new one's are made."""
        place, now = self._app.ambience().place, perf_counter()
        if place != self._place:
            if self._place != MENU:
                self._app.thinker.let_go()
                _forget_workings()
            self._place = place
            if place == MENU:
                self._app.chores.pop("figures", None)  # which holds on to the show that it works for
                FIGURE_PAINTER.start_afresh()
                GROUND_PAINTER.start_afresh()
            elif FIGURE_PAINTER.is_open:
                FIGURE_PAINTER.order(leave_place, leave_place, lambda _: None, Urgency.AHEAD)
            leave_place()
        elif now > self._last_round + _ROUND_SECONDS or now > self._last_frame + _SLOW_FRAME:
            self._last_round = now
            give_back()
        if frame_number() >= self._glimpses_due:
            self._glimpses_due = frame_number() + glimpses.FRAMES
            glimpses.forget_stale()
        self._last_frame = now


def _forget_workings() -> None:
    """The rules keep routes and odds, which are of no use in the next game."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith(_WORKING_PACKAGES) else ():
            if isinstance(value, _CACHE):
                value.cache_clear()
