"""Between the devices and the scenes: whose pad may answer, and the sheets that give a pad every key."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.match.seats import Seat
from game.scenes.cycling import cycled
from game.stage.action_list import ActionList
from game.stage.bindings import KEYBOARD, PAD
from game.stage.canvas import Canvas
from game.stage.focus import Control
from game.stage.hints import HINTS
from game.stage.inputs import Click, Hover, Input, Press
from game.stage.pad_marks import draw_legend, draw_pointer
from game.stage.pads import Pad
from game.stage.screen_keyboard import ScreenKeyboard
from game.stage.sheet import Sheet
from game.stage.theme import LIVERIES
from game.stage.widgets import Widgets

if TYPE_CHECKING:
    from game.scenes.manager import Scene, SceneManager

LEGEND_SECONDS = 12


class Helm:
    def __init__(self, app: "SceneManager") -> None:
        self.sheet: Sheet | None = None
        self._app, self._devices = app, app.devices
        self._stored: tuple[Mapping[str, str], Mapping[str, str]] = ({}, {})
        self._alphabet = "Latin"
        self._announced: dict[int, str] = {}
        self._told_to_wait: dict[int, str] = {}
        self._taken_up = 0.0
        """When a pad was last not in use."""

    def holds_scene(self) -> bool:
        """The game waits for a player who is reading his list, but not for an onlooker."""
        return isinstance(self.sheet, ActionList) and self.sheet.pad not in self._devices.waiting

    def tick(self, seconds: float) -> list[Input]:
        self._tidy()
        self._follow()
        if not self._devices.in_use:
            self._taken_up = self._app.clock
        self._announce()
        return self._devices.tick(seconds)

    def _announce(self) -> None:
        """What was said of a pad is taken down once it is no longer so."""
        for pad in self._told_to_wait.keys() - self._devices.waiting:
            self._app.notices.pop(self._told_to_wait.pop(pad), None)
        pads = self._devices.pads
        for number, text in pads.latest.items():
            if text in pads.news:
                self._app.notices.pop(self._announced.get(number, ""), None)
                self._app.notify(text)
                self._announced[number] = text
        pads.news.clear()

    def route(self, given: Input, scene: "Scene") -> Input | None:
        """What the scene should get instead, if anything."""
        self._tidy()
        source = given.pad if isinstance(given, Press | Click | Hover) else None
        pad = self._devices.pads.plugged.get(source) if source is not None else None
        if source is not None and pad is None:
            return None  # it has been unplugged since
        if self.sheet and given != Press("fullscreen") and self._is_for(self.sheet, pad, given, scene):
            self.sheet.handle(given)
            sent, self.sheet.sent = self.sheet.sent, None
            self._tidy()
            return sent
        return self._from_pad(given, pad, scene) if pad else given

    def draw(self, canvas: Canvas) -> None:
        self._devices.screen = canvas.rect
        self._tidy()
        if self.sheet:
            self.sheet.focus.begin_frame()
            self.sheet.draw(Widgets(canvas, self.sheet.focus))
        if self.shows_legend():
            draw_legend(canvas)
        if self._devices.shows_pointer:
            draw_pointer(canvas, self._devices.pointer)

    def shows_legend(self) -> bool:
        is_new = self._app.clock - self._taken_up < LEGEND_SECONDS and self.sheet is None
        return bool(self._devices.in_use) and (is_new or isinstance(self.sheet, ActionList))

    def follow_devices(self) -> None:
        """So that what is drawn next names the right keys."""
        devices, settings = self._devices, self._app.settings
        if (stored := (settings.keys, settings.buttons)) != self._stored:
            self._stored = stored
            devices.keys, bad_keys = KEYBOARD.loaded(settings.keys)
            devices.buttons, bad_buttons = PAD.loaded(settings.buttons)
            for table, bad in (("keys", bad_keys), ("buttons", bad_buttons)):
                if bad:
                    which = ", ".join(repr(action[:20]) for action in bad[:5]) + "…" * (len(bad) > 5)
                    self._app.notify(
                        f"Some [{table}] in settings.toml cannot be used and are ignored: {which}."
                    )
        names = (seat.name for scene in self._app.scenes for seat in scene.seated())
        HINTS.follow(devices.keys, devices.buttons, devices.in_use.name if devices.in_use else None, names)

    def _follow(self) -> None:
        self.follow_devices()
        if self._app.scenes:
            scene, devices = self._app.scenes[-1], self._devices
            devices.is_typing = scene.focus.is_typing()
            devices.waiting = {pad.id for pad in devices.pads.plugged.values() if self._must_wait(pad, scene)}

    def _tidy(self) -> None:
        """Open the keyboard if a field has asked for it, and close a sheet that has lost its use."""
        focus = self._app.scenes[-1].focus if self._app.scenes else None
        if focus and focus.wants_keyboard:
            focus.wants_keyboard = False
            self.sheet = ScreenKeyboard(self._app.speaker, focus, None, self._alphabet)
        if (sheet := self.sheet) is None:
            return
        is_stale = sheet.under is not focus or (
            sheet.pad is not None and sheet.pad not in self._devices.pads.plugged
        )
        if isinstance(sheet, ScreenKeyboard):
            self._alphabet, is_stale = sheet.alphabet, is_stale or not sheet.under.is_typing()
        if is_stale or not sheet.is_open:
            self.sheet = None

    def _is_for(self, sheet: Sheet, pad: Pad | None, given: Input, scene: "Scene") -> bool:
        """An onlooker's list and the player who is being asked keep out of each other's way."""
        if pad is None:
            return sheet.pad not in self._devices.waiting or given == Press("back")
        return pad.id == sheet.pad or not (sheet.pad in self._devices.waiting or self._must_wait(pad, scene))

    def _from_pad(self, given: Input, pad: Pad, scene: "Scene") -> Input | None:
        focus, must_wait = scene.focus, self._must_wait(pad, scene)
        match given:
            case Press("actions"):
                if self.sheet is None or not must_wait:
                    allows, extras = partial(self._allows, pad, scene), partial(self._seat_choice, pad, scene)
                    self.sheet = ActionList(self._app.speaker, focus, pad.id, allows, extras)
            case Press("pause" | "back" as key) if key == "pause" or must_wait:
                pause = next((each.press for each in focus.controls if each.shortcut == "back"), None)
                if pause and scene.seated():
                    pause()
                elif scene.is_overlay and scene.pauses:
                    scene.go_back()
            case Press("h"):
                return given if any(each.shortcut == "h" for each in focus.controls) else None
            case Press() | Click() if must_wait:
                self._tell_to_wait(pad, scene.seated()[scene.asked() or 0])
            case Hover() if must_wait:
                pass
            case Press("confirm") if focus.is_typing():
                focus.wants_keyboard = True
                self._tidy()
            case Click(at) if not all(
                self._allows(pad, scene, each) for each in focus.controls if each.rect.collidepoint(at)
            ):
                self._app.speaker.play("refuse")
            case _:
                return given
        return None

    def _tell_to_wait(self, pad: Pad, asked: Seat) -> None:
        text = f"{asked.name} is being asked, so pad {pad.number} waits."
        if (before := self._told_to_wait.get(pad.id, text)) != text:
            self._app.notices.pop(before, None)
        self._told_to_wait[pad.id] = text
        self._app.notify(text)

    def _must_wait(self, pad: Pad, scene: "Scene") -> bool:
        seat = scene.asked()
        return seat is not None and not self._devices.pads.may_answer(pad, seat, _humans(scene.seated()))

    def _allows(self, pad: Pad, scene: "Scene", control: Control) -> bool:
        if control.owner:
            return self._devices.pads.may_answer(pad, LIVERIES.index(control.owner), _humans(scene.seated()))
        return control.shortcut == "h" or not self._must_wait(pad, scene)

    def _seat_choice(self, pad: Pad, scene: "Scene") -> list[Control]:
        seats = scene.seated()
        choices = [None, *sorted(_humans(seats))]
        if len(choices) < 3 or scene.asked() is None:
            return []
        now = pad.seat if pad.seat in choices else None

        def step(way: int) -> None:
            self._devices.pads.give(pad, cycled(choices, now, way))

        label = f"Pad {pad.number}: {'passed round' if now is None else seats[now].name}"
        return [Control("whose pad", FRect(), adjust=step, label=label)]


def _humans(seats: Sequence[Seat]) -> frozenset[int]:
    return frozenset(number for number, seat in enumerate(seats) if seat.player == "human")
