"""A human hides his dogs, between two closings of the curtain."""

import math
from dataclasses import replace
from typing import Literal

from pygame import FRect, Vector2

from game.rules.dogs.grounds import PlaceDog
from game.rules.dogs.pack import Build
from game.rules.geometry import Point, distance
from game.scenes.dogs.strays import Strays
from game.scenes.show import Give, Prompt
from game.stage.canvas import BODY, SMALL, TITLE, Canvas
from game.stage.cursor import Cursor
from game.stage.hints import worded
from game.stage.icons import mix
from game.stage.inputs import Click, Hover, Input, Press
from game.stage.theme import BAD, BLOOD, CREAM, FADED_INK, GOLD, INK, IRON, LIVERIES
from game.stage.widgets import GO, Widgets

Stage = Literal["before", "placing", "after"]
_FOLD = 64


class PlaceDogPrompt(Prompt):
    """His dogs are drawn from the question, and only here: the show never learns where they are."""

    def __init__(self, strays: Strays, question: PlaceDog, give: Give) -> None:
        super().__init__(question.seat, "", "")
        self._strays, self._question, self._give = strays, question, give
        self._name = strays.show.seats[question.seat].name
        middle = strays.point(Vector2(strays.place.camera.wide_shot.center))
        start = min(question.candidates(), key=lambda spot: distance(spot, middle))
        self.cursor = Cursor(strays.place.camera, strays.show.app.devices, strays.plane(start), lambda at: at)
        self._pointer: Vector2 | None = None
        """While the mouse is in charge. The cursor stays under it if the view moves."""
        self._enter("placing" if question.own and strays.at_screen == question.seat else "before")

    def height(self) -> float:
        return 96 if self.stage == "placing" else 50

    def spot(self) -> Point:
        return self._question.grounds.nearest(self._strays.point(self.cursor.at))

    def handle(self, given: Input) -> bool:
        if self.stage != "placing":
            return False
        match given:
            case Hover():
                self._pointer = given.at if self.cursor.point_at(given.at) else None
                return False
            case Click() if self.cursor.point_at(given.at):
                self._place()
            case Press("confirm"):
                self._place()
            case _:
                self._pointer = None
                return self.cursor.handle(given)
        return True

    def update(self, seconds: float) -> None:
        if self.stage == "placing":
            if self._pointer is not None:
                self.cursor.point_at(self._pointer)
            self.cursor.update(seconds)
            if self.cursor.at.distance_to(within := self._strays.plane(self.spot())) > 1:
                self.cursor.at = within
            self._strays.frame_for_placing(self.cursor.at)

    def draw_on_field(self, widgets: Widgets) -> None:
        canvas, strays = widgets.canvas, self._strays
        if self.stage != "placing":
            self._draw_curtain(canvas)
            return
        is_refused = self._question.refusal(self.spot()) is not None
        for at in (*self._question.own, self.spot()):
            strays.draw_territory(canvas, at, CREAM if at != self.spot() else BAD if is_refused else GOLD)
            dog = strays.new_dog(Build.MODERATE, at, self.seat)
            dog.pose, dog.phase = "idle" if at == self.spot() else "hide", strays.show.app.clock / 2
            dog.draw(canvas, strays.place.camera)

    def draw(self, widgets: Widgets, room: FRect) -> None:
        button = FRect(room.x, room.bottom - 50, room.w, 50)
        if self.stage == "placing":
            refusal = self._question.refusal(self.spot())
            advice = refusal or "Whoever walks into the ring meets it: you too."
            widgets.canvas.text(
                advice, FRect(room.topleft, (room.w, 40)), SMALL, BLOOD if refusal else FADED_INK
            )
            widgets.button("Stay!", button, self._place, tint=IRON if refusal else GO, shortcut="confirm")
        elif self.stage == "before":
            widgets.button("I am alone", button, lambda: self._enter("placing"), tint=GO, shortcut="confirm")
        else:
            widgets.button("Hand over", button, lambda: self._give(self._chosen), tint=GO, shortcut="confirm")

    def _enter(self, stage: Stage) -> None:
        self.stage, question, app = stage, self._question, self._strays.show.app
        self._strays.at_screen = self.seat if stage == "placing" else None
        self.title, self.text = {
            "before": (f"{self._name} only", "Everybody else: look away."),
            "placing": (f"Hide dog {len(question.own) + 1} of {question.each}", self._strays.placing_hint),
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
        else:
            self._enter("after")

    def _draw_curtain(self, canvas: Canvas) -> None:
        livery, clock = LIVERIES[self.seat], self._strays.show.app.clock
        cloth = mix(livery.colour, INK, 0.45)
        for x in range(0, math.ceil(canvas.rect.w), 4):
            fold = math.sin((x + 5 * math.sin(clock + x / 90)) / _FOLD * math.tau)
            shade = mix(cloth, CREAM, 0.08 * fold) if fold > 0 else mix(cloth, INK, -0.5 * fold)
            canvas.frame(FRect(x, 0, 6, canvas.rect.h + 2), shade, 0, 0)
        canvas.panel("wood", FRect(-30, canvas.rect.centery + 205, canvas.rect.w + 60, canvas.rect.h / 2))
        sign = canvas.centred(560, 190).move(0, -130)
        canvas.panel("wood", sign)
        canvas.badge(livery, (sign.centerx, sign.y + 4), 60)
        is_before = self.stage == "before"
        heading = f"{self._name} hides the dogs" if is_before else "What dogs?"
        canvas.text(
            heading, FRect(sign.x + 24, sign.y + 44, sign.w - 48, 60), TITLE, GOLD, "centre", outline=2
        )
        words = (
            worded("Everybody else: eyes shut, and no counting clicks.")
            if is_before
            else "Move the pointer off your spot, then let the others look."
        )
        canvas.text(words, FRect(sign.x + 24, sign.y + 112, sign.w - 48, 44), BODY, CREAM, "centre")
        for place, (build, pose) in enumerate(zip(Build, ("beg", "idle", "snarl"), strict=True)):
            at = (canvas.rect.centerx + (-250, -65, 175)[place], canvas.rect.centery + 275)
            canvas.figure(
                f"dog-{build}",
                pose if is_before else "hide",
                clock / 1.4,
                at,
                110 + 30 * place,
                livery.colour,
            )
