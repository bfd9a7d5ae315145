"""What the player does, in our own terms, so that no scene knows which device did it."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Vector2

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "confirm",
    pygame.K_KP_ENTER: "confirm",
    pygame.K_SPACE: "confirm",
    pygame.K_ESCAPE: "back",
    pygame.K_TAB: "next",
    pygame.K_BACKSPACE: "erase",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_DELETE: "delete",
    pygame.K_F11: "fullscreen",
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_PAGEUP), "more"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_PAGEDOWN), "less"),
}
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_REPEATING = (*DIRECTIONS, "erase", "more", "less", "next", "previous")


@dataclass(frozen=True)
class Press:
    key: str
    """One of the meanings in `_KEYS`, "previous", or a letter or digit."""
    types: bool = False
    """Whether the key also types a character, which a text field wants instead."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Click:
    at: Vector2


@dataclass(frozen=True)
class Hover:
    at: Vector2
    dragging: bool = False


@dataclass(frozen=True)
class Wheel:
    steps: int


@dataclass(frozen=True)
class Dropped:
    """A file or folder, let go of over the window."""

    path: Path


Input = Press | Typed | Click | Hover | Wheel | Dropped


class Devices:
    """Turns pygame's events into inputs, with positions in layout units."""

    def __init__(self) -> None:
        self._held: dict[int, str] = {}

    def steering(self) -> Vector2:
        """The direction that the held keys point in."""
        return sum((Vector2(DIRECTIONS.get(key, (0, 0))) for key in self._held.values()), Vector2())

    def read(self, event: pygame.event.Event, unit: float) -> Input | None:
        match event.type:
            case pygame.KEYDOWN if key := _meaning(event):
                is_repeat = event.key in self._held
                self._held[event.key] = key
                if key in _REPEATING or not is_repeat:
                    return Press(key, types=bool(event.unicode) and event.unicode.isprintable())
            case pygame.KEYUP:
                self._held.pop(event.key, None)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(Vector2(event.pos) / unit)
            case pygame.MOUSEMOTION:
                return Hover(Vector2(event.pos) / unit, dragging=bool(event.buttons[0]))
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(event.y)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
        return None


def _meaning(event: pygame.event.Event) -> str | None:
    if event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT:
        return "fullscreen"
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return "previous"
    if event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT and event.mod & _COMMAND:
        return "y"  # the other usual way to redo
    # Digits go by place, and so do letters that are not Latin, so that shortcuts work in every layout.
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if first <= event.scancode < first + 9:
            return str(event.scancode - first + 1)
    if event.key in _KEYS:
        return _KEYS[event.key]
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return None
