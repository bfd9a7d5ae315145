"""SDL's virtual joystick, reached through the SDL that pygame has loaded."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
import pytest

from game.stage.bindings import NAMED_BUTTONS
from game.stage.canvas import unit_for
from game.stage.inputs import DIRECTIONS

BUTTONS = {name: number for number, name in NAMED_BUTTONS.items()}
AXES = {"LX": 0, "LY": 1, "RX": 2, "RY": 3, "LT": 4, "RT": 5}
GAMEPAD, WHEEL = 1, 2


@cache
def sdl():
    home = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    found = [path for pattern in patterns for path in home.glob(pattern)]
    if not found:
        pytest.skip("this pygame does not bring its own SDL")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """`pump` is called after each change, to run a frame."""

    def __init__(self, pump, kind=GAMEPAD, stuck=()):
        self._pump = pump
        index = sdl().SDL_JoystickAttachVirtual(kind, len(AXES), 15, 0)
        assert index >= 0
        self._joystick = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.id = sdl().SDL_JoystickInstanceID(self._joystick)
        self.is_plugged = True
        for axis, tilt in {"LT": 0, "RT": 0, **dict(stuck)}.items():
            self._set(axis, tilt)
        pump(0.01)
        pump(0.4)

    def _set(self, axis, tilt):
        # As a joystick's axis, a trigger rests at the far end.
        value = round(65535 * tilt - 32768 if axis in ("LT", "RT") else 32767 * tilt)
        sdl().SDL_JoystickSetVirtualAxis(self._joystick, AXES[axis], ctypes.c_int16(value))

    def tilt(self, **tilts):
        for axis, tilt in tilts.items():
            self._set(axis, tilt)
        self._pump(0.01)

    def hold(self, button, is_down=True):
        if button in AXES:
            self._set(button, is_down)
        else:
            sdl().SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[button], int(is_down))
        self._pump(0.01)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def chord(self, button):
        self.hold("Y")
        self.tap(button)
        self.hold("Y", False)

    def unplug(self):
        places = range(sdl().SDL_NumJoysticks())
        index = next(each for each in places if sdl().SDL_JoystickGetDeviceInstanceID(each) == self.id)
        sdl().SDL_JoystickClose(self._joystick)
        sdl().SDL_JoystickDetachVirtual(index)
        self.is_plugged = False
        self._pump(0.01)


class Rig:
    """Feeds SDL's events to a driver's scenes, as the window's loop does."""

    def __init__(self, driver):
        self.driver, self.app, self.pads = driver, driver.app, []
        self._drawn = None
        pygame.display.init()
        self.app.devices.pads.start()
        pygame.event.clear()

    def pump(self, seconds=0.01, *own):
        inputs = [
            self.app.devices.read(event, unit_for(self.driver.surface.size))
            for event in (*pygame.event.get(), *own)
        ]
        for given in filter(None, inputs):
            # Drawing is most of the cost, and moving the focus needs only one picture of a screen.
            screen = [self.driver.scene, self.driver.prompt, self.app.helm.sheet]
            if screen != self._drawn or getattr(given, "key", "") not in (*DIRECTIONS, "next", "previous"):
                self.driver.draw()
                self._drawn = screen
            self.app.give(given)
            self.app.update(0.001)
        self.app.update(seconds)

    def plug(self, **how):
        self.pads.append(VirtualPad(self.pump, **how))
        return self.pads[-1]

    def key(self, key, letter="", mod=0):
        down = pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=mod, unicode=letter)
        typed = [pygame.Event(pygame.TEXTINPUT, text=letter)] * bool(letter)
        self.pump(0.01, down, *typed, pygame.Event(pygame.KEYUP, key=key))

    def close(self):
        for pad in self.pads:
            if pad.is_plugged:
                pad.unplug()
