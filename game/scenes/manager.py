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
from game.stage import atelier
from game.stage.beds import Ambience
from game.stage.canvas import BODY, Canvas
from game.stage.comfort import COMFORT, nearest_text_size
from game.stage.focus import Focus
from game.stage.inputs import Click, Devices, Dropped, Hover, Input, Press, Typed
from game.stage.large_print import Proof
from game.stage.magnifier import Magnifier
from game.stage.mashing import MashGuard
from game.stage.reading_glass import ReadingGlass
from game.stage.speaker import Speaker, Volumes
from game.stage.theme import BIG_GAP, GAP, INK
from game.stage.widgets import Widgets
from game.stage.zooming import zoomed
from game.storage.settings import Settings, save_settings

NOTICE_SECONDS = 7
"""At the usual text size. Larger text is read more slowly, and stays longer in proportion."""
MOST_NOTICES = 4
"""With the timers off, a new one then pushes out the oldest."""
_MOST_TRIES = 4
"""At a frame with larger text: to measure a zoom, to settle it, to find what clashes, and to get it right."""
CHORE_SECONDS = 0.003


class Scene(ABC):
    is_overlay = False
    """Whether the scene below shows through."""
    is_menu = False
    """Whether larger text enlarges it whole, so that it scrolls."""
    ducks_music = True
    """Whether the tune and the crowd of a place below it are turned down."""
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

    def ambience(self) -> Ambience | None:
        """The place whose tune and crowd are heard, if not that of the scene below."""
        return None

    def caption_room(self, screen: FRect) -> FRect:
        return screen.inflate(-2 * GAP, -2 * GAP)

    def lets_window_close(self) -> bool:
        """A scene with unsaved work may ask about it instead."""
        return True

    def handle(self, given: Input) -> None:
        if not self.focus.handle(given) and isinstance(given, Press) and given.key == "back":
            self.go_back()
            self.app.speaker.answer("back")

    def acknowledge(self, given: Input) -> None:
        """Sound an input that was acted on outside the controls, unless it has made a sound already."""
        if isinstance(given, Click) or (isinstance(given, Press) and given.key == "confirm"):
            self.app.speaker.answer("click")
        elif not isinstance(given, Hover) or given.dragging:
            self.app.speaker.answer()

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
        self.glass = ReadingGlass()
        self.magnifier = Magnifier()
        self._notice_boxes: dict[str, FRect] = {}
        self.proof = Proof()
        self._inputs: deque[Input] = deque()

    @property
    def text_scale(self) -> float:
        return nearest_text_size(self.settings.text_size) / 100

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
        if text not in self.notices:
            self.speaker.play("notice")
        self.notices[text] = self.clock + NOTICE_SECONDS * self.text_scale

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.speaker.muted = self.settings.muted
        if trouble := save_settings(self.settings, since=self._saved_settings):
            self.notify(trouble)
        else:
            self._saved_settings = self.settings

    def toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.speaker.play("click")

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def give(self, given: Input) -> None:
        self._inputs.append(given)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self._age_notices(seconds)
        held = self.helm.tick(seconds)
        if not self._inputs:  # or repeats would pile up behind a slow frame
            self._inputs.extend(held)
        self._handle_inputs()
        for scene in self._visible()[:-1]:
            scene.update_behind(seconds)
        if self.scenes and not self.helm.holds_scene():
            self.scenes[-1].update(seconds)
        self.speaker.update(seconds, self.ambience(), Volumes(*self.settings.volumes()))

    def ambience(self) -> Ambience:
        for scene in reversed(self.scenes):
            if found := scene.ambience():
                is_covered = scene is not self.scenes[-1] and self.scenes[-1].ducks_music
                return Ambience(found.place, found.is_paused or is_covered)
        return Ambience()

    def draw(self, surface: pygame.Surface) -> Canvas:
        COMFORT.text_scale, COMFORT.is_calm = self.text_scale, self.settings.reduced_motion
        self.helm.follow_devices()
        if COMFORT.text_scale == 1 or not self.scenes:
            self.glass.put_away()
            return self._draw_frame(Canvas(surface))
        for _ in range(_MOST_TRIES):
            canvas = Canvas(surface)
            canvas.enlarge(COMFORT.text_scale, self.proof)
            self.proof.begin()
            self._draw_frame(canvas)
            if self.proof.is_sound():
                break
        focus = (self.helm.sheet or self.scenes[-1]).focus
        self.glass.draw(Canvas(surface), self.proof.showing, focus)
        return canvas

    def _draw_frame(self, canvas: Canvas) -> Canvas:
        is_magnified = canvas.proof and self.scenes[-1].is_menu and not self.helm.sheet
        sheet = self.magnifier.sheet(canvas) if is_magnified else canvas
        for scene in self._visible():
            widgets = Widgets(sheet, scene.focus)
            scene.focus.begin_frame()
            _draw_scene(scene, widgets)
            if scene is self.scenes[-1]:
                widgets.tip()
        if is_magnified:
            self.magnifier.show(sheet, canvas, self.scenes[-1].focus)
        else:
            self.magnifier.put_away()
        self.helm.draw(canvas)
        if self.settings.captions and self.scenes:
            top = self.scenes[-1]
            controls = [control.rect for control in top.focus.controls]
            self.speaker.captions.draw(canvas, top.caption_room(canvas.rect), controls)
        self._draw_notices(canvas)
        return canvas

    def do_chores(self) -> None:
        atelier.tend_all()
        until = perf_counter() + CHORE_SECONDS
        while self.chores and perf_counter() < until:
            name, chore = next(iter(self.chores.items()))
            if next(chore, "done") == "done":
                del self.chores[name]

    def _handle_inputs(self) -> None:
        while self._inputs and self.scenes:
            first, scene = self._inputs.popleft(), self.scenes[-1]
            if self.magnifier.handle(first) or self.glass.handle(first) or self._dismisses_notice(first):
                self.speaker.play("focus")
                return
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

    def _age_notices(self, seconds: float) -> None:
        """The time stands still for one that is being pointed at, or is waiting for room."""
        pointer = self.scenes[-1].focus.pointer if self.scenes else (-1, -1)
        for text in self.notices:
            box = self._notice_boxes.get(text)
            if not self.settings.timers or (box is not None and (not box or box.collidepoint(pointer))):
                self.notices[text] += seconds
        kept = [(text, until) for text, until in self.notices.items() if until > self.clock]
        self.notices = dict(kept if self.settings.timers else kept[-MOST_NOTICES:])

    def _dismisses_notice(self, given: Input) -> bool:
        """With the timers off, that is how they go."""
        if self.settings.timers or not self.notices:
            return False
        for text in self.notices:
            box = self._notice_boxes.get(text, FRect()).inflate(GAP, GAP)
            is_clicked = isinstance(given, Click) and box.collidepoint(given.at)
            if is_clicked or (isinstance(given, Press) and given.key == "back"):
                del self.notices[text]
                return True
        return False

    def _draw_notices(self, canvas: Canvas) -> None:
        top: float = GAP
        self._notice_boxes = {}
        for text in self.notices:
            width = min(620 * canvas.flow, 1100)
            size = canvas.text_size(text, BODY, width) + Vector2(2 * BIG_GAP, 2 * GAP + 4)
            box = FRect((0, 0), size).move_to(midtop=(canvas.rect.centerx, top))
            if top > GAP and box.bottom > canvas.rect.bottom:
                self._notice_boxes[text] = FRect()
                continue
            self._notice_boxes[text] = box
            canvas.panel("hide", box)
            canvas.text(text, box.inflate(-2 * BIG_GAP + 2, -GAP), BODY, INK, "centre")
            if not self.settings.timers:
                canvas.icon("cross", (box.right - 6, box.y + 6), 24)
            top = box.bottom + GAP


def _draw_scene(scene: Scene, widgets: Widgets) -> None:
    """With larger text, a dialog is enlarged whole, as far as the screen allows."""
    canvas = widgets.canvas
    if canvas.proof is None:
        scene.draw(widgets)
        return
    proof, screen = canvas.proof, canvas.rect
    proof.layer, canvas.dialog = (scene, screen.size, canvas.text_scale), None
    with zoomed(widgets, proof.zoom("dialog"), screen):
        scene.draw(widgets)
    if scene.is_overlay and canvas.dialog:
        width, height = canvas.dialog
        proof.limit_zoom(
            "dialog", min(canvas.text_scale, (screen.w - GAP) / width, (screen.h - GAP) / height)
        )
