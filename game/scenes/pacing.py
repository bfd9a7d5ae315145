"""Which frames are worth drawing: none while the window is minimised, nor once a menu has come to rest."""

from collections.abc import Iterable

import pygame

from game.scenes.manager import SceneManager

REST_SECONDS = 8
"""How long a menu's figures go on moving after the last thing that happened."""
_LOADING_SECONDS = 0.1
"""Likewise while the games are being loaded, which each frame puts off."""
_GONE = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BACK = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)
_TREMBLING = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
"""A stick at rest may send these all day. One that is pushed wakes the menu by the input that it gives."""


class Pacer:
    def __init__(self, app: SceneManager) -> None:
        self.is_minimised = False
        self._app = app
        self._outlook: object = None
        self._stirred = app.clock

    def notice(self, events: Iterable[pygame.event.Event]) -> None:
        for event in events:
            if event.type in _GONE + _BACK:
                self.is_minimised = event.type in _GONE
            if event.type not in _TREMBLING:
                self._stirred = self._app.clock

    def should_draw(self) -> bool:
        """Ask once a frame."""
        app = self._app
        if self.is_minimised:
            return False
        outlook = app.outlook()
        if outlook != self._outlook or app.is_busy():
            self._outlook, self._stirred = outlook, app.clock
        return app.clock - self._stirred < (_LOADING_SECONDS if app.loader.is_pending() else REST_SECONDS)
