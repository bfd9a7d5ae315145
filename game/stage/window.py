"""The one window."""

import os
import sys
from contextlib import suppress

import pygame

from game.stage.chatter import stderr_discarded
from game.stage.icons import icon

SMALLEST = (640, 360)
USUAL = (1280, 720)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = (min(USUAL[0], desktop[0]), min(USUAL[1], desktop[1]))
        try:
            self._window = pygame.Window("Gobfest", size, resizable=True)
            self._window.minimum_size = SMALLEST
            self._window.set_icon(icon("gobfest", 64))
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"The window could not be opened ({error}).") from None
        pygame.key.set_repeat(350, 60)
        self._fullscreen = False
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        """Resizing replaces it, so fetch it each frame."""
        return self._window.get_surface()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def show(self) -> None:
        self._window.flip()

    def apologise(self, words: str) -> None:
        """In the system's own box, for when we can draw nothing. It waits to be closed."""
        with suppress(pygame.error):
            pygame.display.message_box("Gobfest", words, "error")

    def close(self) -> None:
        self._window.destroy()
        pygame.display.quit()


def _start_video() -> None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # We draw in software, and on X11 without a graphics card the detour through OpenGL is slow.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        with stderr_discarded():
            pygame.display.init()
    except pygame.error as error:
        cause = f"SDL_VIDEODRIVER is {chosen!r}, which did not start" if chosen else "There is no display"
        raise NoDisplay(f"{cause} ({error}).") from None
    # With no display SDL settles silently for a driver that shows nothing.
    if not chosen and pygame.display.get_driver() in _UNSEEN_DRIVERS:
        pygame.display.quit()
        raise NoDisplay("There is no display to open a window on.")
