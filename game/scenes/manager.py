"""The stack of scenes, and what they all share."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import Any

import pygame
from pygame import FRect, Vector2

from game.match.seats import Seat
from game.match.thinker import Thinker
from game.scenes.helm import Helm
from game.stage.canvas import BODY, Canvas
from game.stage.comfort import COMFORT
from game.stage.focus import Focus
from game.stage.inputs import Devices, Dropped, Hover, Input, Press, Typed
from game.stage.mashing import MashGuard
from game.stage.speaker import Speaker
from game.stage.theme import BIG_GAP, GAP, INK
from game.stage.widgets import Widgets
from game.storage.settings import Settings, save_settings

NOTICE_SECONDS = 7
CHORE_SECONDS = 0.003


class Scene(ABC):
    is_overlay = False
    """Whether the scene below shows through."""
    pauses = False
    """Whether it is the pause menu, which a pad's pause button also closes."""

    def __init__(self, app: "SceneManager") -> None:
        self.app = app
        self.focus = Focus(app.speaker)

    @abstractmethod
    def draw(self, widgets: Widgets) -> None: ...

    def update(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Called on the top scene only."""

    def update_behind(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Called instead of `update` while an overlay is on top."""

    def resume(self) -> None:  # noqa: B027 (optional)
        """The scene above has gone."""

    def take_dropped(self, paths: Sequence[Path]) -> None:  # noqa: B027 (optional)
        """Called on the bottom scene, whichever is showing, with the files dropped on the window."""

    def close(self) -> None:  # noqa: B027 (optional)
        """It has been dropped from the stack."""

    def seated(self) -> Sequence[Seat]:
        """The players of the match that it shows."""
        return ()

    def asked(self) -> int | None:
        """The seat that has a question to answer."""
        return None

    def lets_window_close(self) -> bool:
        """A scene with unsaved work may ask about it instead."""
        return True

    def handle(self, given: Input) -> None:
        if not self.focus.handle(given) and isinstance(given, Press) and given.key == "back":
            self.go_back()

    def go_back(self) -> None:
        self.app.pop()


class SceneManager:
    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self.speaker = speaker
        self.settings = self._saved_settings = settings
        self.devices = Devices()
        self.helm = Helm(self)
        self.guard = MashGuard()
        self.thinker = Thinker()
        self.may_start_workers = False
        """Whether a scene may start a process of its own, which is worth it only behind a real window."""
        self.scenes: list[Scene] = []
        self.clock = 0.0
        self.tally: Counter[str] = Counter()
        """Matches won since the window opened, by name."""
        self.chores: dict[str, Iterator[None]] = {}
        """Slow work, such as shading figures, done a little each frame. A chore ousts an older namesake."""
        self.notices: dict[str, float] = {}
        """Each with the time when it goes."""
        self._inputs: deque[Input] = deque()

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.leave(self.scenes[-1])

    def leave(self, scene: Scene) -> None:
        """Drop a scene and all that lie on it."""
        for _ in self.scenes[self.scenes.index(scene) :]:
            self.scenes.pop().close()
        self.speaker.hush()
        if self.scenes:
            self.scenes[-1].resume()

    def return_to(self, scene: Scene) -> None:
        """Drop all that lie on a scene."""
        if above := self.scenes[self.scenes.index(scene) + 1 :]:
            self.leave(above[0])

    def may_close(self) -> bool:
        return all(scene.lets_window_close() for scene in self.scenes[::-1])

    def swap(self, old: Scene, new: Scene) -> None:
        self.leave(old)
        self.push(new)

    def notify(self, text: str) -> None:
        self.notices[text] = self.clock + NOTICE_SECONDS

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.speaker.muted = self.settings.muted
        if trouble := save_settings(self.settings, since=self._saved_settings):
            self.notify(trouble)
        else:
            self._saved_settings = self.settings

    def toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def give(self, given: Input) -> None:
        self._inputs.append(given)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self.notices = {text: until for text, until in self.notices.items() if until > self.clock}
        held = self.helm.tick(seconds)
        if not self._inputs:  # or repeats would pile up behind a slow frame
            self._inputs.extend(held)
        self._handle_inputs()
        for scene in self._visible()[:-1]:
            scene.update_behind(seconds)
        if self.scenes and not self.helm.holds_scene():
            self.scenes[-1].update(seconds)

    def draw(self, surface: pygame.Surface) -> Canvas:
        COMFORT.text_scale, COMFORT.is_calm = self.settings.text_size / 100, self.settings.reduced_motion
        self.helm.follow_devices()
        canvas = Canvas(surface)
        for scene in self._visible():
            widgets = Widgets(canvas, scene.focus)
            scene.focus.begin_frame()
            scene.draw(widgets)
            if scene is self.scenes[-1]:
                widgets.tip()
        self.helm.draw(canvas)
        self._draw_notices(canvas)
        return canvas

    def do_chores(self) -> None:
        until = perf_counter() + CHORE_SECONDS
        while self.chores and perf_counter() < until:
            name, chore = next(iter(self.chores.items()))
            if next(chore, "done") == "done":
                del self.chores[name]

    def _handle_inputs(self) -> None:
        while self._inputs and self.scenes:
            first, scene = self._inputs.popleft(), self.scenes[-1]
            given = self.helm.route(first, scene)
            was_typing = scene.focus.is_typing()
            if isinstance(given, Dropped):
                self._take_dropped(given)
            elif isinstance(given, Press) and given.key == "fullscreen":
                self.toggle_fullscreen()
            elif isinstance(given, Press) and given.key == "m" and not scene.focus.is_typing():
                self.toggle_sound()
            elif given and not self.guard.swallows(given, self.clock):
                scene.handle(given)
            if isinstance(given, Press) and given.types and not was_typing:
                self._drop_echo(scene)
            # The controls may have changed, so the next input waits until they have been drawn.
            if not isinstance(first, Hover):
                return

    def _take_dropped(self, first: Dropped) -> None:
        """Files that were dropped together arrive one by one, in the same frame."""
        paths = [each.path for each in (first, *self._inputs) if isinstance(each, Dropped)]
        self._inputs = deque(each for each in self._inputs if not isinstance(each, Dropped))
        self.scenes[0].take_dropped(paths)

    def _drop_echo(self, pressed_in: Scene) -> None:
        """A shortcut that leads to a text field must not also type its letter there."""
        has_moved = self.scenes[-1:] != [pressed_in] or pressed_in.focus.is_typing()
        if has_moved and self._inputs and isinstance(self._inputs[0], Typed):
            self._inputs.popleft()

    def _visible(self) -> list[Scene]:
        floor = max((depth for depth, scene in enumerate(self.scenes) if not scene.is_overlay), default=0)
        return self.scenes[floor:]

    def _draw_notices(self, canvas: Canvas) -> None:
        top: float = GAP
        for text in self.notices:
            size = canvas.text_size(text, BODY, 620) + Vector2(2 * BIG_GAP, 2 * GAP + 4)
            box = FRect((0, 0), size).move_to(midtop=(canvas.rect.centerx, top))
            canvas.panel("hide", box)
            canvas.text(text, box.inflate(-2 * BIG_GAP + 2, -GAP), BODY, INK, "centre")
            top = box.bottom + GAP
