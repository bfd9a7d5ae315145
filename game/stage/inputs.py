"""What the player does, in our own terms, so that no scene knows which device did it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from pygame import FRect, Vector2

from game.stage.bindings import CHORDS, KEYBOARD, NAMED_BUTTONS, NAMED_KEYS, PAD
from game.stage.pads import AT_REST, FULL_TILT, LEFT_STICK, PUSHED, RIGHT_STICK, TRIGGERS, Pad, Pads

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_REPEATING = (*DIRECTIONS, "erase", "more", "less", "next", "previous")
FIRST_REPEAT, NEXT_REPEAT = 0.35, 0.09
POINTER_SPEED = 900
"""Units a second, at full tilt."""


@dataclass(frozen=True)
class Press:
    key: str
    """One of the actions in `bindings`, which include each letter and digit."""
    types: bool = False
    """Whether the key also types a character, which a text field wants instead."""
    pad: int | None = field(default=None, compare=False)
    """The id of the pad that did it, if one did."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Click:
    at: Vector2
    pad: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Hover:
    at: Vector2
    dragging: bool = False
    pad: int | None = field(default=None, compare=False)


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
        self.keys, self.buttons = KEYBOARD, PAD
        self.pads = Pads()
        self.in_use: Pad | None = None
        """The pad that was used last, unless the keys or the mouse have been since."""
        self.waiting: set[int] = set()
        """The pads that may not steer, as the question is another seat's."""
        self.is_typing = False
        """In a text field each key does what is printed on it, however it is bound."""
        self.listener: Callable[[str, bool], object] | None = None
        """Takes the name of the next key or button, and whether it is a pad's, instead of its action."""
        self.screen = FRect(0, 0, 1280, 720)
        self.pointer = Vector2(self.screen.center)
        self.shows_pointer = False
        """Whether a pad has it. The mouse brings its own."""
        self._held: dict[int, str] = {}

    def steering(self) -> Vector2:
        """The direction that the held keys point in. A stick that is half pushed gives a shorter one."""
        way = sum((Vector2(DIRECTIONS.get(key, (0, 0))) for key in self._held.values()), Vector2())
        for pad in self.pads.plugged.values():
            if not way and pad.id not in self.waiting and not {"actions", "click"} & {*pad.held.values()}:
                for button, action in pad.held.items():
                    way += (
                        pad.push(LEFT_STICK) if button == "stick" else Vector2(DIRECTIONS.get(action, (0, 0)))
                    )
        return way

    def read(self, event: pygame.event.Event, unit: float) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._held.pop(event.key, None)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._put_pads_down()
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._put_pads_down()
                return Click(Vector2(event.pos) / unit)
            case pygame.MOUSEMOTION:
                self.pointer, self.shows_pointer = Vector2(event.pos) / unit, False
                return Hover(Vector2(event.pos) / unit, dragging=bool(event.buttons[0]))
            case pygame.MOUSEWHEEL if event.y:
                self._put_pads_down()
                return Wheel(event.y)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case _:
                return self._read_pad(event)
        return None

    def tick(self, seconds: float) -> list[Input]:
        """What the pads do by being held: a button repeats, and the pointer moves."""
        inputs: list[Input] = []
        for pad in self.pads.plugged.values():
            pad.age += seconds
            is_dragging = "click" in pad.held.values()
            if pad.repeat and not is_dragging and "actions" not in pad.held.values():
                button, left = pad.repeat
                pad.repeat = (button, left - seconds if left > seconds else NEXT_REPEAT)
                if left <= seconds:
                    inputs.append(Press(pad.held[button], pad=pad.id))
            push = pad.push(RIGHT_STICK) * pad.is_pointing
            if is_dragging and "stick" in pad.held:
                push += pad.push(LEFT_STICK)  # the right thumb is on the button
            if push and pad.id not in self.waiting:
                self._point(self.pointer + push * POINTER_SPEED * seconds)
                inputs.append(Hover(self.pointer.copy(), is_dragging, pad.id))
        return inputs

    def _key_down(self, event: pygame.event.Event) -> Input | None:
        if (name := _key_name(event)) is None:
            return None
        is_repeat = event.key in self._held
        if not is_repeat:
            self._put_pads_down()
        if self.listener:
            self._held[event.key] = ""
            if not is_repeat:
                self.listener(name, False)
            return None
        if self._held.get(event.key) == "":
            return None  # still down from being bound
        layout = KEYBOARD if self.is_typing or event.mod & _COMMAND else self.keys
        if (key := _combination(event, layout.action(name))) is None:
            return None
        self._held[event.key] = key
        if key in _REPEATING or not is_repeat:
            return Press(key, types=bool(event.unicode) and event.unicode.isprintable())
        return None

    def _put_pads_down(self) -> None:
        """The keys and the mouse always win, so a pad with something jammed cannot fight them."""
        self.in_use, self.shows_pointer = None, False
        for pad in self.pads.plugged.values():
            pad.let_go()

    def _read_pad(self, event: pygame.event.Event) -> Input | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.unplug(event.instance_id)
                if self.in_use and self.in_use.id == event.instance_id:
                    self.in_use, self.shows_pointer = None, False
            case pygame.CONTROLLERBUTTONDOWN if event.button in NAMED_BUTTONS:
                self.in_use = self.pads.known(event.instance_id)
                return self._button_down(self.in_use, NAMED_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if pad := self.pads.plugged.get(event.instance_id):
                return self._button_up(pad, NAMED_BUTTONS.get(event.button, ""))
            # SDL centres the sticks of a pad as it goes, which must not bring the pad back.
            case pygame.CONTROLLERAXISMOTION if event.value or event.instance_id in self.pads.plugged:
                pad = self.pads.known(event.instance_id)
                pad.move(event.axis, event.value / FULL_TILT)
                return self._axis_moved(pad, event.axis)
        return None

    def _axis_moved(self, pad: Pad, axis: int) -> Input | None:
        """An axis takes the prompts only by coming back to rest, which a stuck one never does."""
        if axis in RIGHT_STICK:
            was_pointing = pad.is_pointing
            pad.is_pointing = pad.stick(RIGHT_STICK).length() > (AT_REST if was_pointing else PUSHED)
            if was_pointing and not pad.is_pointing:
                self.in_use = pad
            return None
        button, stick = TRIGGERS.get(axis, "stick"), pad.stick(LEFT_STICK)
        tilt = pad.tilt(axis) if axis in TRIGGERS else stick.length()
        if button in pad.held and tilt <= AT_REST:
            self.in_use = pad
            return self._button_up(pad, button)
        if tilt <= PUSHED:
            return None
        if axis in TRIGGERS:
            return None if button in pad.held else self._button_down(pad, button)
        ahead = {way: stick.dot(towards) for way, towards in DIRECTIONS.items()}
        way, before = max(ahead, key=ahead.__getitem__), pad.held.get(button)
        # Near a diagonal it keeps the way that it had, and while it is choosing in secret it has only one.
        if self.listener or (before and (ahead[before] > 0.7 * ahead[way] or "actions" in pad.held.values())):
            return None
        return self._begin(pad, button, way)

    def _button_down(self, pad: Pad, button: str) -> Input | None:
        if self.listener:
            pad.held[button] = ""  # so that a trigger going on down does not also act
            self.listener(button, True)
            return None
        action = self.buttons.action(button)
        return self._begin(pad, button, action) if action else None

    def _begin(self, pad: Pad, button: str, action: str) -> Input | None:
        others = set(pad.held.values())
        pad.held[button], pad.repeat = action, None
        if action == "actions":
            pad.has_chorded = False
            return None
        if "actions" in others and action in CHORDS:
            pad.has_chorded = True
            return Press(CHORDS[action], pad=pad.id)
        if action == "click":
            return self._click(pad)
        if "click" in others and button == "stick":
            return None
        if pad.id not in self.waiting and action in DIRECTIONS:
            self.shows_pointer = False
        if action in _REPEATING:
            pad.repeat = (button, FIRST_REPEAT)
        return Press("h" if action == "heckle" else action, pad=pad.id)

    def _click(self, pad: Pad) -> Input:
        """The first press only shows where the pointer is."""
        was_shown = self.shows_pointer
        if pad.id not in self.waiting:
            self._point(self.pointer)
        return Click(self.pointer.copy(), pad.id) if was_shown else Hover(self.pointer.copy(), pad=pad.id)

    def _button_up(self, pad: Pad, button: str) -> Input | None:
        action = pad.held.pop(button, None)
        if pad.repeat and pad.repeat[0] == button:
            pad.repeat = None
        if action == "click" and self.shows_pointer:
            return Hover(self.pointer.copy(), pad=pad.id)  # which ends a drag
        return Press(action, pad=pad.id) if action == "actions" and not pad.has_chorded else None

    def _point(self, at: Vector2) -> None:
        self.pointer = Vector2(FRect(at, (1, 1)).clamp(self.screen).topleft)
        self.shows_pointer = True


def _key_name(event: pygame.event.Event) -> str | None:
    # Digits go by place, and so do letters that are not Latin, so that shortcuts work in every layout.
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if first <= event.scancode < first + 10:
            return str((event.scancode - first + 1) % 10)
    is_letter_place = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    name = NAMED_KEYS.get(event.key)
    if is_letter_place and not (name and KEYBOARD.action(name)):
        return chr(ord("A") + event.scancode - pygame.KSCAN_A)
    return name


def _combination(event: pygame.event.Event, action: str | None) -> str | None:
    if event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT:
        return "fullscreen"
    if action == "next" and event.mod & pygame.KMOD_SHIFT:
        return "previous"
    if action == "z" and event.mod & pygame.KMOD_SHIFT and event.mod & _COMMAND:
        return "y"  # the other usual way to redo
    return action
