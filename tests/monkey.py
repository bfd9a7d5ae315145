"""A seeded monkey at the keys, the mouse and the pads, let loose at any stop of the tour."""

from collections import Counter
from random import Random

import pygame
from pygame.event import Event
from tour import stage, tourist
from tour_legs import RECORDS

from game.scenes.live_scene import LiveScene
from game.scenes.title import TitleScene
from game.stage.bindings import NAMED_BUTTONS, NAMED_KEYS
from game.stage.canvas import unit_for
from game.stage.inputs import Hover
from game.storage.library import past_matches
from game.storage.records import read_record

SIZES = [
    (640, 360),
    (960, 540),
    (1366, 768),
    (1920, 1080),
    (2560, 1080),
    (3840, 2160),
    (641, 1400),
    (3000, 361),
]
TEXTS = [
    "é",
    "e\u0301",
    "🐸",
    "👨‍👩‍👧",
    "\u200d",
    "{0}",
    "%s",
    "../",
    "\\",
    "\x1b",
    "中",
    "علي",
    " ",
    "7",
    "W" * 300,
]
ARROWS = [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT]
KEYS = [
    *NAMED_KEYS,
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    pygame.K_LSHIFT,
    0x436,
]
MODIFIERS = [*[0] * 12, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
DROPS = [RECORDS / "joustin.jsonl", RECORDS / "unfinished-joustin.jsonl", RECORDS, RECORDS / "none", __file__]
WAYS_OUT = ("Leave the match", "Stop watching", "Back to the editor", "Throw it away")
"""Buttons on the screens where Esc only leads back to the one before."""
PATIENCE = 3000
"""Events in which a match must move."""


def keep_indoors(monkeypatch):
    """No file manager opens, no process starts, and no dice are thrown that a seed does not settle."""

    def refuse(*_, **__):
        raise OSError("not for monkeys")

    monkeypatch.setattr("game.scenes.file_manager.subprocess.Popen", refuse)
    monkeypatch.setattr("game.scenes.sharing.studio.start_worker", refuse)
    monkeypatch.setattr("game.match.setup.secrets.randbelow", Random(0).randrange)
    monkeypatch.setattr("game.storage.files.os.fsync", lambda _: None)


class Monkey:
    def __init__(self, seed, make_surface, sizes=SIZES):
        self.rng, self.events, self.reached = Random(seed), 0, Counter()
        self._make_surface, self._sizes = make_surface, sizes
        self.driver = tourist(self.rng.choice([100, 100, 100, 200]))
        self.driver.surface = make_surface(self.rng.choice(sizes))
        self.app = self.driver.app
        self._releases = []

    def visit(self, stop, events):
        """Sends at least that many events, and then makes sure that it is in no dead end."""
        stage(self.driver, stop)
        self.app.change_settings(speed=self.rng.choice(["instant", "instant", "fast", "normal"]))
        self._frame()
        while self.events < events and self.app.scenes:
            self._send(self._whim())
        self._let_go()
        if self.app.scenes:
            self._see_that_the_match_goes_on()
            self._go_home()
        assert all(read_record(path).setup for path in past_matches())

    def _whim(self):
        rng = self.rng
        weights = {
            **{self._any_key: 16, self._usual_key: 18, self._type: 4},
            **{
                self._click_a_control: 12,
                self._click_anywhere: 8,
                self._drag: 3,
                self._move: 6,
                self._wheel: 3,
            },
            **{self._button: 16, self._tilt: 8, self._plug: 1},
            **{self._resize: 2, self._look_away: 0.5, self._drop: 0.2},
        }
        for event in rng.choices(list(weights), list(weights.values()))[0]():
            # Most things are let go of at once, and some are held through what follows.
            if event.type in (pygame.KEYUP, pygame.CONTROLLERBUTTONUP) and rng.random() < 0.1:
                self._releases.append(event)
            else:
                yield event
        if self._releases and rng.random() < 0.3:
            yield self._releases.pop(0)

    def _any_key(self):
        return key(self.rng.choice(KEYS), self.rng.choice(MODIFIERS))

    def _usual_key(self):
        return key(self.rng.choice([*ARROWS, pygame.K_RETURN, pygame.K_RETURN, pygame.K_TAB]))

    def _type(self):
        return [Event(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))]

    def _click_a_control(self):
        controls = (self.app.helm.sheet or self.driver.scene).focus.controls
        if not (boxes := [control.rect for control in controls if control.name != "Quit"]):
            return []
        box = self.rng.choice(boxes)
        return self._click((box.x + box.w * self.rng.random(), box.y + box.h * self.rng.random()))

    def _click_anywhere(self):
        return click(self._anywhere(), self.rng.choice([1, 1, 1, 1, 2, 3]))

    def _drag(self):
        hover, down, up = click(self._anywhere())
        return [hover, down, *(motion(self._anywhere(beyond=0.2), True) for _ in range(3)), up]

    def _move(self):
        return [motion(self._anywhere())]

    def _wheel(self):
        return [Event(pygame.MOUSEWHEEL, x=0, y=self.rng.choice([-1, 1, -9, 9, 0]))]

    def _button(self):
        pad, button = self._pad(), self.rng.choice([*NAMED_BUTTONS, *[pygame.CONTROLLER_BUTTON_A] * 3, 20])
        kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        return [Event(kind, instance_id=pad, button=button) for kind in kinds]

    def _tilt(self):
        pad, axis = self._pad(), self.rng.randrange(6)
        values = [self.rng.choice([-32768, 32767, self.rng.randint(-32768, 32767)]), 0]
        kept = values[: self.rng.choice([1, 2, 2])]
        return [Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value) for value in kept]

    def _plug(self):
        """An unplugged pad comes back when it is next pressed. The one added has already gone again."""
        gone = Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=self._pad())
        return [self.rng.choice([gone, gone, Event(pygame.CONTROLLERDEVICEADDED, device_index=99)])]

    def _resize(self):
        odd = tuple(self.rng.randint(*sides) for sides in zip(self._sizes[0], max(self._sizes), strict=True))
        width, height = self.rng.choice([*self._sizes, odd])
        return [Event(pygame.WINDOWRESIZED, x=width, y=height)]

    def _look_away(self):
        return [Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWFOCUSGAINED)]

    def _drop(self):
        return [Event(pygame.DROPFILE, file=str(self.rng.choice(DROPS)))]

    def _pad(self):
        return self.rng.choice([0, 0, 0, 1, 2])

    def _anywhere(self, beyond=0):
        return tuple(int(side * self.rng.uniform(-beyond, 1 + beyond)) for side in self.driver.surface.size)

    def _click(self, at):
        return click(tuple(round(side * unit_for(self.driver.surface.size)) for side in at))

    def _send(self, events, seconds=None):
        """As the real loop does, with frames between the events."""
        for event in events:
            if not self.app.scenes:
                return
            self.events += 1
            self.reached[type(self.driver.scene)] += 1
            if is_resized := event.type == pygame.WINDOWRESIZED:
                self.driver.surface = self._make_surface((event.x, event.y))
            if given := self.app.devices.read(event, unit_for(self.driver.surface.size)):
                self.app.give(given)
            # A pointer moves many times in a frame.
            if is_resized or (given and (not isinstance(given, Hover) or self.rng.random() < 0.3)):
                self._frame(seconds)

    def _frame(self, seconds=None):
        self.app.update(seconds or self.rng.choice([0.016, 0.1, 0.1, 0.8]))
        if self.app.scenes:
            self.driver.draw()

    def _let_go(self):
        self._send([Event(pygame.WINDOWFOCUSLOST)])
        for _ in range(10):
            if self.app.scenes and self.app._inputs:
                self._frame()

    def _see_that_the_match_goes_on(self):
        """By the keys and the mouse, whatever the pads have left half done."""
        scene = self.driver.scene
        if not (isinstance(scene, LiveScene) and scene.prompt):
            return
        asked, before, until = scene.prompt, len(scene.match.events), self.events + PATIENCE
        draft = getattr(asked, "orders", None)  # a puzzle's answer is a whole plan, made an order at a time
        while scene.prompt is asked and (len(scene.match.events), getattr(asked, "orders", None)) == (
            before,
            draft,
        ):
            assert self.events < until, f"nothing answers {asked.title!r}"
            if self.driver.scene is not scene or self.app.helm.sheet:
                self._send(key(pygame.K_ESCAPE))
            else:
                whims = [self._usual_key, self._click_anywhere, self._click_a_control]
                self._send(self.rng.choice(whims)(), 0.8)

    def _go_home(self):
        for _ in range(60):
            if isinstance(self.driver.scene, TitleScene):
                return
            controls = {control.name: control for control in self.driver.scene.focus.controls}
            way_out = next((controls[name] for name in WAYS_OUT if name in controls), None)
            is_free = way_out and not self.app.helm.sheet
            self._send(self._click(way_out.rect.center) if is_free else key(pygame.K_ESCAPE), 0.8)
        raise AssertionError(f"there is no way back from {self.app.scenes}")


def key(code, modifiers=0):
    letter = chr(code) if 32 <= code < 0x500 and chr(code).isprintable() else ""
    place = pygame.KSCAN_1 + (code - pygame.K_1) % 10 if letter.isdigit() else 0
    down = Event(pygame.KEYDOWN, key=code, mod=modifiers, unicode=letter, scancode=place)
    typed = [Event(pygame.TEXTINPUT, text=letter)] if letter else []
    return [down, *typed, Event(pygame.KEYUP, down.dict)]


def motion(at, is_dragging=False):
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(int(is_dragging), 0, 0))


def click(at, button=pygame.BUTTON_LEFT):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [motion(at), *(Event(kind, pos=at, button=button) for kind in kinds)]
