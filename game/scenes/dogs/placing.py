"""A human hides his dogs, between two closings of the curtain."""

from dataclasses import replace
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.pack import Build
from game.rules.geometry import Point
from game.scenes.dogs.curtain import draw_curtain
from game.scenes.dogs.strays import Strays
from game.scenes.show import Give, Prompt
from game.scenes.still_mouse import StillMouse
from game.stage.canvas import SMALL, Canvas
from game.stage.cursor import Cursor
from game.stage.inputs import Click, Hover, Input, Press
from game.stage.theme import BAD, BLOOD, CREAM, FADED_INK, GOLD, IRON, LIVERIES
from game.stage.widgets import GO, Widgets

Stage = Literal["before", "placing", "after"]
_CLEAR_OF_SPOT = 30
_IN_HAND = 1.5
"""The dog being hidden is drawn this much larger, since the camera is as far off as it goes."""


class PlaceDogPrompt(Prompt):
    """His dogs are drawn from the question, and only here: the show never learns where they are."""

    def __init__(self, strays: Strays, question: PlaceDog, give: Give) -> None:
        super().__init__(question.seat, "", "")
        self._strays, self._question, self._give = strays, question, give
        self._name = strays.show.seats[question.seat].name
        self._is_alone = sum(seat.player == "human" for seat in strays.show.seats) == 1
        start = strays.first_spot(question)
        self.cursor = Cursor(strays.place.camera, strays.show.app.devices, strays.plane(start), lambda at: at)
        self._mouse = StillMouse()
        self._unit = 1.0
        strays.show.tray.clear()  # the dice of the roll-off would hide a corner of the ground
        is_unwatched = self._is_alone or (question.own and strays.at_screen == question.seat)
        self._enter("placing" if is_unwatched else "before")

    def height(self) -> float:
        return 96 if self.stage == "placing" else 50

    def spot(self) -> Point:
        return self._question.grounds.nearest(self._strays.point(self.cursor.at))

    def handle(self, given: Input) -> bool:
        if self.stage != "placing":
            if (
                isinstance(given, Hover)
                and self._mouse.at
                and given.at.distance_to(self._mouse.at) > _CLEAR_OF_SPOT
            ):
                self._mouse.at = None
            return False
        match given:
            case Hover():
                self._mouse.at = given.at if self.cursor.point_at(given.at) else None
                return False
            case Click() if self.cursor.point_at(given.at):
                self._mouse.at = given.at
                self._place()
            case Press("confirm"):
                self._place()
            case _:
                self._mouse.at = None
                return self.cursor.handle(given)
        return True

    def update(self, seconds: float) -> None:
        if self.stage == "placing":
            if self._mouse.at is not None:
                self.cursor.point_at(self._mouse.at)
            self.cursor.update(seconds)
            if self.cursor.at.distance_to(within := self._strays.plane(self.spot())) > 1:
                self.cursor.at = within
            self._strays.frame_for_placing(self.cursor.at)

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, strays = widgets.canvas, self._strays
        self._unit = canvas.unit
        self._mouse.measure(canvas)
        if self.stage != "placing":
            self._draw_curtain(canvas)
            return
        is_refused = self._question.refusal(self.spot()) is not None
        for at in (*self._question.own, self.spot()):
            strays.draw_territory(canvas, at, CREAM if at != self.spot() else BAD if is_refused else GOLD)
            dog = strays.new_dog(Build.MODERATE, at, self.seat)
            dog.pose, dog.phase = "idle" if at == self.spot() else "hide", strays.show.app.clock / 2
            dog.scale = _IN_HAND if at == self.spot() else 1
            dog.draw(canvas, strays.place.camera)
        if is_refused:
            canvas.icon("cross", strays.place.camera.to_screen(strays.plane(self.spot())), 30, BAD)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        button = FRect(room.x, room.bottom - 50, room.w, 50)
        if self.stage == "placing":
            refusal = self._question.refusal(self.spot())
            advice = refusal or "Whoever crosses the paw prints meets it: you too."
            widgets.canvas.text(
                advice, FRect(room.topleft, (room.w, 40)), SMALL, BLOOD if refusal else FADED_INK
            )
            widgets.button(
                "Hide it here", button, self._place, tint=IRON if refusal else GO, shortcut="confirm"
            )
        elif self.stage == "before":
            widgets.button("I am alone", button, lambda: self._enter("placing"), tint=GO, shortcut="confirm")
        else:
            widgets.button("Hand over", button, lambda: self._give(self._chosen), tint=GO, shortcut="confirm")

    def _enter(self, stage: Stage) -> None:
        self.stage, question, app = stage, self._question, self._strays.show.app
        self._strays.at_screen = self.seat if stage == "placing" else None
        which = f"dog {len(question.own) + 1} of {question.each}"
        self.title, self.text = {
            "before": (f"{self._name} only", "Everybody else: look away."),
            "placing": (
                "Hide your dog" if question.each == 1 else f"Hide {which}",
                self._strays.placing_hint,
            ),
            "after": ("All hidden", "Remember where. They show only when found."),
        }[stage]
        app.guard.raise_at(app.clock)

    def _place(self) -> None:
        question, self._chosen = self._question, self.spot()
        if question.refusal(self._chosen):
            self._strays.show.sound("refuse")
            return
        self._strays.show.sound("rustle")
        own = (*question.own, self._chosen)
        if len(own) < question.each and replace(question, own=own).candidates():
            self._give(self._chosen)
        elif self._is_alone:
            self._strays.at_screen = None
            self._give(self._chosen)
        else:
            self._take_pointer_away()
            self._enter("after")

    def _take_pointer_away(self) -> None:
        """Left where it was, it would show the next player the spot."""
        if self._mouse.at is not None and pygame.display.get_init() and pygame.mouse.get_focused():
            middle = Vector2(self._strays.place.camera.viewport.center) * self._unit
            pygame.mouse.set_pos(round(middle.x), round(middle.y))

    def _draw_curtain(self, canvas: Canvas) -> None:
        if self.stage == "before":
            words = f"{self._name} hides the dogs", "Everybody else: eyes shut, and no peeping."
        elif self._mouse.at is not None:  # not every desktop lets a game move it
            words = "What dogs?", "Move the pointer off your spot, then let the others look."
        else:
            words = "What dogs?", "Look innocent, and let the others open their eyes."
        room, clock = self._strays.place.camera.viewport, self._strays.show.app.clock
        draw_curtain(canvas, room, LIVERIES[self.seat], words, self.stage == "after", clock)
