"""Which key and which button does what.

Each action always has exactly one, because taking another action's gives it yours in exchange.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from string import ascii_lowercase, digits

import pygame

NAMED_KEYS = {
    pygame.K_LEFT: "Left arrow",
    pygame.K_RIGHT: "Right arrow",
    pygame.K_UP: "Up arrow",
    pygame.K_DOWN: "Down arrow",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Num Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_INSERT: "Ins",
    pygame.K_DELETE: "Del",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "-"),
    **{ord(mark): mark for mark in ",./;'[]\\`"},
    **{pygame.K_F1 + number: f"F{number + 1}" for number in range(12)},
}
NAMED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}


@dataclass(frozen=True)
class Layout:
    """Of the keyboard, or of every pad."""

    usual: Mapping[str, str]
    """The name of each action's key."""
    spares: Mapping[str, str]
    """The action of a key that has not been given one."""
    fixed: str
    """The action that cannot move, so that there is always a way out."""
    known: Collection[str]
    bound: Mapping[str, str]

    def action(self, key: str) -> str | None:
        return next((action for action, each in self.bound.items() if each == key), self.spares.get(key))

    def allows(self, action: str, key: str) -> bool:
        return action in self.usual and key in self.known and action != self.fixed and key != self.way_out

    @property
    def way_out(self) -> str:
        return self.usual[self.fixed]

    def holder(self, key: str) -> str | None:
        return next((action for action, each in self.bound.items() if each == key), None)

    def rebound(self, action: str, key: str) -> "Layout":
        swapped = {rival: self.bound[action]} if (rival := self.holder(key)) else {}
        return replace(self, bound={**self.bound, **swapped, action: key})

    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self.bound.items() if key != self.usual[action]}

    def loaded(self, stored: Mapping[str, str]) -> tuple["Layout", list[str]]:
        """The usual layout with these changes, and the actions whose change could not be made."""
        layout, spellings = replace(self, bound=self.usual), {key.casefold(): key for key in self.known}
        wanted = {action: spellings.get(key.casefold(), "") for action, key in stored.items()}
        for action, key in wanted.items():
            if self.allows(action, key):
                layout = layout.rebound(action, key)
        return layout, [action for action, key in wanted.items() if layout.bound.get(action) != key]


_KEYS = {
    **{way: f"{way.title()} arrow" for way in ("up", "down", "left", "right")},
    "confirm": "Enter",
    "back": "Esc",
    "next": "Tab",
    "more": "+",
    "less": "-",
    "erase": "Backspace",
    "delete": "Del",
    "home": "Home",
    "end": "End",
    "fullscreen": "F11",
    **{mark: mark.upper() for mark in ascii_lowercase + digits},
}
_BUTTONS = {
    **{way: way.title() for way in ("up", "down", "left", "right")},
    "confirm": "A",
    "back": "B",
    "click": "X",
    "actions": "Y",
    "previous": "LB",
    "next": "RB",
    "less": "LT",
    "more": "RT",
    "heckle": "View",
    "pause": "Start",
}
KEYBOARD = Layout(
    _KEYS,
    {"Space": "confirm", "Num Enter": "confirm", "PgUp": "more", "PgDn": "less", "F2": "read"},
    "back",
    frozenset((*NAMED_KEYS.values(), *_KEYS.values())),
    _KEYS,
)
PAD = Layout(
    _BUTTONS,
    {"R3": "click", "L3": "read"},
    "pause",
    frozenset((*NAMED_BUTTONS.values(), "LT", "RT")),
    _BUTTONS,
)

CHORDS = {"up": "1", "right": "2", "down": "3", "left": "4", "next": "5", "previous": "w"}
"""The keys that a pad presses while its actions button is held. They show nothing, so they keep a secret."""
