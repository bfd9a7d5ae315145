"""The pads that are plugged in: what each holds down, and whose it is."""

from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.stage.chatter import stderr_discarded

LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
FULL_TILT = 32767
PUSHED, AT_REST = 0.5, 0.25
"""A stick wakes past the first and sleeps inside the second, so drift and trembling do nothing."""
SETTLING = 0.3
"""Seconds after plugging in during which an axis is only saying where it lies."""
FREED = 0.3
"""How far a stuck axis must move to be believed again."""


@dataclass
class Pad:
    id: int
    number: int
    """As the player is told it, from 1."""
    name: str = "Pad"
    model: str = ""
    handle: controller.Controller | None = None
    seat: int | None = None
    age: float = SETTLING
    held: dict[str, str] = field(default_factory=dict)
    """The action of each button that is down. The left stick is one more, called "stick"."""
    repeat: tuple[str, float] | None = None
    """The button that repeats, and the seconds until it does."""
    is_pointing: bool = False
    has_chorded: bool = False
    _axes: dict[int, float] = field(default_factory=dict)
    _stuck: dict[int, float] = field(default_factory=dict)

    def move(self, axis: int, tilt: float) -> None:
        if self.age < SETTLING and abs(tilt) > AT_REST:
            self._stuck[axis] = tilt
        elif abs(tilt) <= AT_REST or abs(tilt - self._stuck.get(axis, tilt)) > FREED:
            self._stuck.pop(axis, None)
        self._axes[axis] = tilt

    def tilt(self, axis: int) -> float:
        return 0 if axis in self._stuck else self._axes.get(axis, 0)

    def stick(self, axes: tuple[int, int]) -> Vector2:
        return Vector2(self.tilt(axes[0]), self.tilt(axes[1]))

    def push(self, axes: tuple[int, int]) -> Vector2:
        """From nothing at the edge of the dead zone to a length of 1, and gentle near the middle."""
        stick = self.stick(axes)
        share = min(1, (stick.length() - AT_REST) / (0.95 - AT_REST))
        return stick.normalize() * share**2 if share > 0 else Vector2()

    def let_go(self) -> None:
        """Whatever is down or tilted now counts for nothing until it moves."""
        self._stuck = {axis: tilt for axis, tilt in self._axes.items() if abs(tilt) > AT_REST}
        self.held.clear()
        self.repeat, self.is_pointing = None, False


class Pads:
    def __init__(self) -> None:
        self.plugged: dict[int, Pad] = {}
        self.news: list[str] = []
        """For the player. Whoever tells him empties it."""
        self.latest: dict[int, str] = {}
        """The last piece of news about each pad, by its number."""
        self._bereft: dict[int, str] = {}
        """The seats whose pads have gone, with the model of each."""

    def start(self) -> None:
        """SDL then announces each pad. Wheels, pedals and other joysticks are never opened."""
        with suppress(pygame.error), stderr_discarded():
            controller.init()

    def plug(self, device_index: int) -> None:
        try:
            handle = controller.Controller(device_index)
            joystick = handle.as_joystick()
            instance, name, model = joystick.get_instance_id(), joystick.get_name(), joystick.get_guid()
            tilts = [handle.get_axis(axis) / FULL_TILT for axis in range(pygame.CONTROLLER_AXIS_MAX)]
        except pygame.error:
            return  # it has gone again, or is no pad
        if instance in self.plugged:
            return
        pad = self.known(instance)
        pad.name, pad.model, pad.handle, pad.age = name or "Pad", model, handle, 0
        for axis, tilt in enumerate(tilts):
            pad.move(axis, tilt)
        seat = next((seat for seat, lost in self._bereft.items() if lost == model), None)
        self.give(pad, seat)
        self._report(
            pad,
            f"Pad {pad.number} is ready."
            if seat is None
            else f"Pad {pad.number} is back with seat {seat + 1}.",
        )

    def known(self, instance: int) -> Pad:
        if instance not in self.plugged:
            taken = {pad.number for pad in self.plugged.values()}
            self.plugged[instance] = Pad(instance, min(set(range(1, len(taken) + 2)) - taken))
        return self.plugged[instance]

    def unplug(self, instance: int) -> None:
        if (pad := self.plugged.pop(instance, None)) is None:
            return
        if pad.handle:
            with suppress(pygame.error):
                pad.handle.quit()
        news = f"Pad {pad.number} is unplugged."
        if pad.seat is not None and not self._has_pad(pad.seat):
            self._bereft[pad.seat] = pad.model
            news += f" Until it is back, any pad, the keys or the mouse can play seat {pad.seat + 1}."
        self._report(pad, news)

    def _report(self, pad: Pad, news: str) -> None:
        self.news.append(news)
        self.latest[pad.number] = news

    def give(self, pad: Pad, seat: int | None) -> None:
        """To a seat, or to be passed round."""
        pad.seat = seat
        if seat is not None:
            self._bereft.pop(seat, None)

    def may_answer(self, pad: Pad, seat: int, humans: frozenset[int]) -> bool:
        """A pad whose seat no human has in this match is passed round like any other."""
        if seat not in humans or seat in self._bereft:
            return True
        return pad.seat == seat if pad.seat in humans else not self._has_pad(seat)

    def _has_pad(self, seat: int) -> bool:
        return any(pad.seat == seat for pad in self.plugged.values())
