"""The one focus model, for mouse, keyboard and pad alike.

A scene declares its controls as it draws them, so layout and behaviour cannot drift apart. Inputs go to
the controls of the last frame drawn.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.stage.inputs import DIRECTIONS, Click, Hover, Input, Press, Typed, Wheel
from game.stage.speaker import Speaker
from game.stage.theme import Livery


@dataclass(frozen=True)
class Control:
    name: str
    """The same from frame to frame."""
    rect: FRect
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Left and right, or the wheel."""
    edit: Callable[[str | None], object] | None = None
    """Takes typed text, or None to rub out."""
    drag: Callable[[Vector2], object] | None = None
    shortcut: str = ""
    focusable: bool = True
    tip: str = ""
    label: str = ""
    """What a pad's list of actions calls it."""
    value: str = ""
    """What a text field holds."""
    owner: Livery | None = None
    """Of the seat that may use it out of turn. A livery, as a guest game renumbers the seats."""


class Focus:
    def __init__(self, speaker: Speaker) -> None:
        self.controls: list[Control] = []
        self.name: str | None = None
        """Of the focused control. The first one drawn gets it, unless another is named."""
        self.pointer = Vector2(-1, -1)
        self.is_fresh = True
        """Whether nothing has been typed since the focus last moved."""
        self.offers: list[Control] = []
        """Keys that the scene answers to although no control has them."""
        self.wants_keyboard = False
        """Whether the on-screen one has been asked for."""
        self._speaker = speaker
        self._dragged: str | None = None
        self._name_drawn: str | None = None

    def begin_frame(self) -> None:
        if self.name == self._name_drawn and self._named(self.name) is None:
            self.name = None  # its control has gone
        self.controls, self.offers, self._name_drawn = [], [], self.name

    def add(self, control: Control) -> bool:
        """Returns whether to draw it lit."""
        self.controls.append(control)
        if not control.focusable:
            return control.rect.collidepoint(self.pointer)
        self.name = self.name or control.name
        return self.name == control.name

    def offer(self, key: str, label: str) -> None:
        """Put a key that is handled by hand into a pad's list of actions."""
        self.offers.append(Control(f"offer {key}", FRect(), shortcut=key, label=label))

    def focused(self) -> Control | None:
        return self._named(self.name)

    def hovered(self) -> Control | None:
        return next((each for each in reversed(self.controls) if each.rect.collidepoint(self.pointer)), None)

    def explained(self) -> Control | None:
        """Whose tip to show. The pointer rests on a slider after use, and its tip would hide the result."""
        control = self.hovered()
        return None if control and control.drag and control.name == self._dragged else control

    def is_typing(self) -> bool:
        focused = self._named(self.name)
        return bool(focused and focused.edit)

    def handle(self, given: Input) -> bool:
        """Returns whether a control took the input."""
        focused = self._named(self.name)
        match given:
            case Hover():
                return self._hover(given)
            case Click():
                return self._click(given.at)
            case Wheel() if (control := self.hovered()) and control.adjust:
                return self._act(control.adjust, 1 if given.steps > 0 else -1)
            case Typed() if focused and focused.edit:
                return self._edit(focused.edit, given.text)
            case Press("erase") if focused and focused.edit:
                return self._edit(focused.edit, None)
            case Press(types=True) if focused and focused.edit:
                return True
            case Press():
                return self._press(given.key, focused)
        return False

    def _hover(self, given: Hover) -> bool:
        self.pointer = given.at
        dragged = self._named(self._dragged) if given.dragging else None
        if dragged and dragged.drag:
            dragged.drag(given.at)
            self._speaker.answer()
            return True
        # A nudge of the mouse must not take the keys away from somebody who is typing.
        if (control := self.hovered()) and not control.edit and not self.is_typing():
            self._move_to(control)
        return False

    def _click(self, at: Vector2) -> bool:
        self.pointer = at
        control = self.hovered()
        self._dragged = control.name if control else None
        if control is None:
            return False
        self._move_to(control)
        if control.drag:
            control.drag(at)
            self._speaker.answer()
        elif control.adjust:
            self._act(control.adjust, -1 if at.x < control.rect.x + control.rect.w / 3 else 1)
        elif control.press:
            self._act(control.press)
        return bool(control.drag or control.adjust or control.press or control.edit)

    def _press(self, key: str, focused: Control | None) -> bool:
        for control in self.controls:
            if control.shortcut == key and control.press:
                return self._act(control.press)
        if focused is None:
            return False
        ring = [control for control in self.controls if control.focusable]
        if key == "confirm" and focused.press:
            return self._act(focused.press)
        if key in ("confirm", "left", "right") and focused.adjust:
            return self._act(focused.adjust, -1 if key == "left" else 1)
        if key in ("next", "previous", "confirm"):
            self._move_to(ring[(ring.index(focused) + (-1 if key == "previous" else 1)) % len(ring)])
        elif key in DIRECTIONS:
            self._move_to(_neighbour(focused, ring, Vector2(DIRECTIONS[key])))
        else:
            return False
        return True

    def _act(self, action: Callable[..., object], *arguments: int) -> bool:
        self._speaker.play("click")
        action(*arguments)
        return True

    def _edit(self, edit: Callable[[str | None], object], text: str | None) -> bool:
        edit(text)
        self._speaker.answer("type")
        self.is_fresh = False
        return True

    def _move_to(self, control: Control) -> None:
        if control.focusable and control.name != self.name:
            self.name, self.is_fresh = control.name, True
            self._speaker.play("focus")

    def _named(self, name: str | None) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)


def _neighbour(start: Control, ring: list[Control], way: Vector2) -> Control:
    """The nearest control that way, or past the end of the screen, the furthest the other way."""

    def cost(control: Control) -> tuple[bool, float]:
        offset = Vector2(control.rect.center) - start.rect.center
        ahead = offset.dot(way)
        half_sizes = (Vector2(control.rect.size) + start.rect.size) / 2
        aside = max(0, abs(offset.cross(way)) - abs(half_sizes.cross(way)))
        return ahead < abs(half_sizes.dot(way)) * 0.9, ahead + 4 * aside + abs(offset.cross(way)) / 100

    others = [control for control in ring if control is not start and (way.y or not cost(control)[0])]
    return min(others, key=cost, default=start)
