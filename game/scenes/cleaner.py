"""Giving back the memory that the window has done with."""

from game.scenes.manager import SceneManager
from game.stage.atelier import FIGURE_PAINTER, Urgency
from game.stage.keeping import give_back, leave_place
from game.stage.studio import MENU

_ROUND_SECONDS = 2


class Cleaner:
    def __init__(self, app: SceneManager) -> None:
        self._app = app
        self._place = app.ambience().place
        self._last_round = app.clock

    def tidy(self) -> None:
        """Before each frame, so that the old place's pictures go before the new one's are made."""
        place, now = self._app.ambience().place, self._app.clock
        if place != self._place:
            self._place = place
            if place == MENU:
                self._app.chores.pop("figures", None)  # which holds on to the show that it works for
            leave_place()
            if FIGURE_PAINTER.is_open:
                FIGURE_PAINTER.order(leave_place, leave_place, lambda _: None, Urgency.AHEAD)
        elif now > self._last_round + _ROUND_SECONDS:
            self._last_round = now
            give_back()
