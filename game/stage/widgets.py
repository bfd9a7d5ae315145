"""Buttons, steppers, sliders and text fields. Each draws itself and declares its control."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.stage.bindings import KEYBOARD
from game.stage.canvas import LABEL, SMALL, Canvas, Style
from game.stage.focus import Control, Focus
from game.stage.hints import HINTS
from game.stage.hints import key_name as key_name
from game.stage.icons import mix
from game.stage.pad_marks import SHAPES, draw_shape
from game.stage.theme import CREAM, FADED_CREAM, GAP, GOLD, INK, SMALL_GAP, Colour

PLANK: Colour = (132, 88, 50)
GO: Colour = (186, 52, 38)
KEY_NAMES = {key: KEYBOARD.usual[key] for key in ("confirm", "back", "delete", "fullscreen", "left", "right")}
"""As they come. `key_name` follows the device and the bindings."""


@dataclass(frozen=True)
class Widgets:
    canvas: Canvas
    focus: Focus

    def button(
        self,
        label: str,
        rect: FRect,
        press: Callable[[], object],
        *,
        note: str = "",
        icon: str = "",
        tint: Colour = PLANK,
        shortcut: str = "",
        focusable: bool = True,
        name: str = "",
        listed: str = "",
    ) -> None:
        """`listed` is for a label that would make no sense in a pad's list of actions."""
        listed = listed or label or (f"Choice {shortcut}" if shortcut.isdigit() else name.capitalize())
        lit = self.focus.add(
            Control(name or label, rect, press, shortcut=shortcut, focusable=focusable, label=listed)
        )
        self.plank(rect, tint, lit)
        room = rect.inflate(-2 * GAP, -SMALL_GAP)
        if icon:
            size = min(rect.h * 0.62, rect.w / 7)
            self.canvas.icon(icon, (room.x + 2 + size / 2, room.centery - 1), size)
            room = FRect(room.x + size * 1.25, room.y, room.w - size * 1.25, room.h)
        if shortcut:
            room.w -= self.key_cap(shortcut, Vector2(room.right, room.centery), right=True).w + 4
        if note:
            is_one_line = "\n" not in note and self.canvas.text_size(note, SMALL, 2000).x < room.w
            style, split = (Style("heading", 20), 0.56) if is_one_line and rect.h > 52 else (LABEL, 0.42)
            if rect.h > 64:
                style, split = Style("heading", 27), 0.58
            drop = 2 if is_one_line or rect.h > 64 else 0  # a note of two lines comes right up to it
            self.canvas.text(label, FRect(room.x, room.y + drop, room.w, room.h * split), style, outline=1)
            self.canvas.text(
                note, FRect(room.x, room.y + room.h * (split - 0.04), room.w, room.h * (1 - split)), SMALL
            )
        else:
            style = Style("heading", min(26, rect.h * 0.48))
            self.canvas.text(label, room.move(0, -1), style, align="centre", outline=1)

    def icon_button(
        self,
        icon: str,
        rect: FRect,
        press: Callable[[], object],
        tip: str,
        shortcut: str = "",
        *,
        name: str = "",
        tint: Colour = PLANK,
    ) -> None:
        """For the mouse. The keyboard has its shortcut, which the tip names."""
        keyed = f"{tip} ({key_name(shortcut)})" if shortcut else tip
        self.tile(name or icon, rect, press, tint, keyed, shortcut, tip)
        self.canvas.icon(icon, rect.center, rect.h * 0.6)

    def sound_button(self, rect: FRect, press: Callable[[], object], is_muted: bool) -> None:
        """Its words say how things stand, since a pad's list of actions shows no icon."""
        icon, words = ("mute", "Sound: off") if is_muted else ("sound", "Sound: on")
        self.icon_button(icon, rect, press, words, "m")

    def tile(
        self,
        name: str,
        rect: FRect,
        press: Callable[[], object],
        tint: Colour,
        tip: str,
        shortcut: str = "",
        label: str = "",
    ) -> None:
        """A bare button for the mouse, to put a picture on."""
        lit = self.focus.add(
            Control(name, rect, press, shortcut=shortcut, focusable=False, tip=tip, label=label)
        )
        self.canvas.panel("button", rect, mix(tint, CREAM, 0.15) if lit else tint)

    def stepper(
        self,
        name: str,
        value: str,
        rect: FRect,
        adjust: Callable[[int], object],
        icon: str = "",
        focusable: bool = True,
    ) -> None:
        lit = self.focus.add(Control(name, rect, adjust=adjust, focusable=focusable, label=value))
        self.plank(rect, PLANK, lit)
        self.canvas.icon("left", (rect.x + 18, rect.centery), 18)
        self.canvas.icon("right", (rect.right - 18, rect.centery), 18)
        room = rect.inflate(-62, -SMALL_GAP)
        if icon:
            self.canvas.icon(icon, (room.x + 12, room.centery), 24)
            room = FRect(room.x + 26, room.y, room.w - 26, room.h)
        self.canvas.text(value, room.move(0, -1), LABEL, align="centre", outline=1)

    def slider(self, name: str, share: float, rect: FRect, slide: Callable[[float], object]) -> None:
        track = rect.inflate(-2 * GAP, 12 - rect.h)

        def drag(at: Vector2) -> None:
            slide(pygame.math.clamp((at.x - track.x) / track.w, 0, 1))

        lit = self.focus.add(Control(name, rect, drag=drag, focusable=False))
        self.canvas.frame(track.inflate(4, 0), INK, 0, 6)
        self.canvas.frame(FRect(track.x, track.y + 3, max(track.w * share, 1), 6), GOLD, 0, 3)
        knob = (track.x + track.w * share, track.centery)
        self.canvas.disc(knob, 11, INK)
        self.canvas.disc(knob, 9, CREAM if lit else GOLD)

    def text_field(self, name: str, value: str, rect: FRect, change: Callable[[str], object]) -> None:
        """Like a selected cell: the first key typed replaces what was there."""

        def edit(text: str | None) -> None:
            change(value[:-1] if text is None else text if self.focus.is_fresh else value + text)

        lit = self.focus.add(Control(name, rect, edit=edit, value=value))
        self.written(value, rect, self.focus.is_fresh, lit, spare=30 * lit)
        if lit:
            box = FRect(0, 0, 32, 32).move_to(midright=(rect.right - SMALL_GAP, rect.centery))
            ask = partial(setattr, self.focus, "wants_keyboard", True)
            self.tile("on-screen keyboard", box, ask, PLANK, "Type with the on-screen keyboard")
            self.canvas.icon("keyboard", box.center, 26)

    def written(self, value: str, rect: FRect, is_selected: bool, lit: bool = True, spare: float = 0) -> None:
        """The look of a text field, with `spare` units clear on its right."""
        self.canvas.panel("slot", rect)
        room, style = rect.inflate(-2 * GAP, -SMALL_GAP), Style("bold", 20)
        room.w -= spare
        if lit and is_selected and value:
            size = Vector2(self.canvas.text(value, room, style).size) + (2, 1)
            tall = min(room.h, max(26, size.y)) if self.canvas.proof else 26
            self.canvas.frame(
                FRect(room.x - 3, room.centery - tall / 2, size.x + 5, tall), (70, 96, 150), 0, 3
            )
        taken = self.canvas.text(value, room, style)
        if lit:
            self.canvas.frame(rect.inflate(4, 4), GOLD)
            self.canvas.frame(FRect(taken.right + 2, rect.centery - 11, 2, 22), CREAM, 0, 1)

    def fuse(self, under: FRect, share: float) -> None:
        """How long is left before a button presses itself."""
        self.canvas.frame(FRect(under.x + 4, under.bottom + 2, max(1, (under.w - 8) * share), 4), INK, 0, 2)

    def key_cap(self, key: str, at: Point, right: bool = False) -> FRect:
        """A picture of a key, or of the pad's button, centred on `at` or ending there."""
        return self.cap(key_name(key), at, right, is_round=HINTS.pad is not None)

    def cap(self, label: str, at: Point, right: bool = False, is_round: bool = False) -> FRect:
        shape = next((each for each in SHAPES if label.startswith(each)), "")
        label = label.removeprefix(shape)
        is_word = len(label) > 1 and "+" not in label
        letters = 6.5 * len(label) + 4 * label.count("m")
        cap = FRect(0, 0, max(20, (8 if "+" in label else 12) + letters + 11 * bool(shape)), 20)
        cap = cap.move_to(midright=at) if right else cap.move_to(center=at)
        self.canvas.keep_clear(cap)
        self.canvas.frame(cap.inflate(2, 3).move(0, 1), INK, 0, 11 if is_round else 5)
        self.canvas.frame(cap, FADED_CREAM, 0, 10 if is_round else 4)
        if shape:
            draw_shape(self.canvas, shape, Vector2(cap.x + 10, cap.centery), FADED_CREAM)
        if label:
            indent = 13 * bool(shape)
            face = FRect(cap.x + indent, cap.y, cap.w - indent, cap.h)
            # Larger text would otherwise grow right up to the cap's dark edge.
            self.canvas.text(label, face.inflate(-4 * is_word, 0), Style("bold", 12), INK, "centre")
        return cap

    def tip(self) -> None:
        """Explain whatever the pointer is on. Call it last."""
        control = self.focus.explained()
        if control and control.tip:
            box = FRect(
                (0, 0), self.canvas.text_size(control.tip, SMALL, 230 * self.canvas.flow) + (2 * GAP, 2 * GAP)
            )
            box = box.move_to(midtop=(control.rect.centerx, control.rect.bottom + SMALL_GAP))
            if box.bottom > self.canvas.rect.bottom - 4 * GAP:
                box.bottom = control.rect.top - SMALL_GAP
            box.clamp_ip(self.canvas.rect.inflate(-GAP, -GAP))
            self.canvas.panel("hide", box)
            self.canvas.text(control.tip, box.inflate(-2 * GAP + 2, -GAP), SMALL, INK, "centre")

    def plank(self, rect: FRect, tint: Colour, lit: bool) -> None:
        if lit:
            self.canvas.frame(rect.inflate(9, 9), INK, 0, 12)
            self.canvas.frame(rect.inflate(6, 6), GOLD, 0, 11)
        self.canvas.panel("button", rect, mix(tint, GOLD, 0.12) if lit else tint)


def column(top: FRect, gap: float = GAP) -> Callable[[], FRect]:
    """Deals out boxes like `top`, each below the last."""
    box = top.move(0, -top.h - gap)

    def deal() -> FRect:
        box.move_ip(0, top.h + gap)
        return box.copy()

    return deal
