"""The stack of scenes, and what they all share."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any

import pygame
from pygame import Vector2

from game.match.thinker import Thinker
from game.scenes.enlarging import draw_enlarged, draw_scene
from game.scenes.helm import Helm
from game.scenes.loader import Loader
from game.scenes.noticeboard import MOST_NOTICES, NOTICE_SECONDS, Noticeboard
from game.scenes.scene import Scene
from game.stage import atelier
from game.stage.beds import Ambience
from game.stage.canvas import Canvas
from game.stage.comfort import COMFORT, nearest_text_size
from game.stage.inputs import Devices, Dropped, Hover, Input, Press, Typed
from game.stage.large_print import Proof
from game.stage.magnifier import Magnifier
from game.stage.mashing import MashGuard
from game.stage.reading_glass import ReadingGlass
from game.stage.speaker import Speaker, Volumes
from game.stage.stopwatch import Stopwatch
from game.stage.veil import draw_veil
from game.stage.widgets import Widgets
from game.storage.settings import Settings, save_settings

__all__ = ["CHORE_SECONDS", "MOST_NOTICES", "NOTICE_SECONDS", "Scene", "SceneManager"]

CHORE_SECONDS = 0.003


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
        self.loader = Loader()
        self._board = Noticeboard()
        self._stopwatch = Stopwatch()
        self.glass = ReadingGlass()
        self.magnifier = Magnifier()
        self.proof = Proof()
        self._inputs: deque[Input] = deque()
        self._inputs_handled = 0
        self.presses_handled = 0
        """Inputs of any kind but a move of the pointer."""

    @property
    def notices(self) -> dict[str, float]:
        """Each with the time when it goes."""
        return self._board.notices

    @notices.setter
    def notices(self, notices: dict[str, float]) -> None:
        self._board.notices = notices

    @property
    def text_scale(self) -> float:
        return nearest_text_size(self.settings.text_size) / 100

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._board.drop_asides()

    def pop(self) -> None:
        self.leave(self.scenes[-1])

    def leave(self, scene: Scene) -> None:
        """Drop a scene and all that lie on it."""
        for _ in self.scenes[self.scenes.index(scene) :]:
            gone = self.scenes.pop()
            if self.scenes and gone.focus.pointer != Vector2(-1, -1):
                # The pointer has moved meanwhile, so no tip may linger where it used to be.
                self.scenes[-1].focus.pointer = Vector2(-1, -1)
            gone.close()
        self.speaker.hush()
        self._board.drop_asides()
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

    def remark(self, text: str) -> None:
        """A notice that matters too little to follow the player to another screen."""
        self.notify(text)
        self._board.asides.add(text)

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
        pointer = Vector2(self.scenes[-1].focus.pointer if self.scenes else (-1, -1))
        self._board.age(seconds, self.clock, self.magnifier.in_window(pointer), self.settings.timers)
        held = self.helm.tick(seconds)
        if not self._inputs:  # or repeats would pile up behind a slow frame
            self._inputs.extend(held)
        self._handle_inputs()
        for scene in self._visible()[:-1]:
            scene.update_behind(seconds)
        if self.scenes and not self.helm.holds_scene():
            self.scenes[-1].update(seconds)
        self.speaker.update(seconds, self.ambience(), Volumes(*self.settings.volumes()))

    def update_unseen(self, seconds: float) -> None:
        """While the window is minimised the clock stands still, so that nothing is missed."""
        if self.scenes and self.scenes[-1].works_unseen:
            self.scenes[-1].update(seconds)
        self.speaker.update(seconds, Ambience(self.ambience().place, True), Volumes(*self.settings.volumes()))

    def is_busy(self) -> bool:
        """Whether the picture may be changing by itself."""
        is_working = bool(self.chores) or atelier.GROUND_PAINTER.is_busy() or atelier.lacks_pictures()
        return is_working or not all(scene.is_still() for scene in self._visible())

    def outlook(self) -> object:
        """While it is not busy and this stays equal, there is nothing new to draw."""
        overlays = (*self.notices, len(self.speaker.captions.lines), self.helm.shows_legend())
        return (
            [(id(scene), scene.outlook()) for scene in self.scenes],
            overlays,
            self._inputs_handled,
            self.loader.is_pending(),
        )

    def ambience(self) -> Ambience:
        for scene in reversed(self.scenes):
            if found := scene.ambience():
                is_covered = scene is not self.scenes[-1] and self.scenes[-1].ducks_music
                return Ambience(found.place, found.is_paused or is_covered)
        return Ambience()

    def draw(self, surface: pygame.Surface) -> Canvas:
        with self._stopwatch.timing():
            return self._draw(surface)

    def _draw(self, surface: pygame.Surface) -> Canvas:
        COMFORT.text_scale, COMFORT.is_calm = self.text_scale, self.settings.reduced_motion
        self.helm.follow_devices()
        if COMFORT.text_scale == 1 or not self.scenes:
            self.glass.put_away()
            return self._draw_frame(Canvas(surface))
        canvas = draw_enlarged(surface, COMFORT.text_scale, self.proof, self._draw_frame)
        focus = (self.helm.sheet or self.scenes[-1]).focus
        self.glass.draw(Canvas(surface), self.proof.showing, focus, self.scenes[-1].kept_clear(canvas.rect))
        return canvas

    def _draw_frame(self, canvas: Canvas) -> Canvas:
        is_magnified = canvas.proof and self.scenes[-1].is_menu and not self.helm.sheet
        sheet = self.magnifier.sheet(canvas) if is_magnified else canvas
        for scene in self._visible():
            widgets = Widgets(sheet, scene.focus)
            scene.focus.begin_frame()
            draw_scene(scene, widgets)
            if scene.is_veiled():
                draw_veil(sheet)
            elif scene is self.scenes[-1]:
                widgets.tip()
        if is_magnified:
            self.magnifier.show(sheet, canvas, self.scenes[-1].focus, self.scenes[-1].is_narrow())
        else:
            self.magnifier.put_away()
        self.helm.draw(canvas)
        if self.settings.captions and self.scenes:
            top = self.scenes[-1]
            controls = [control.rect for control in top.focus.controls]
            self.speaker.captions.draw(canvas, top.caption_room(canvas.rect), controls)
        self._draw_notices(canvas)
        return canvas

    def _draw_notices(self, canvas: Canvas) -> None:
        if not (self.scenes and self.notices):
            self._board.draw(canvas, self.settings.timers, canvas.rect)
            return
        top, screen = self.scenes[-1], canvas.rect
        if self.magnifier.view:
            screen, controls = self.magnifier.pane(), self.magnifier.followed()
        else:
            controls = top.kept_from_notices()
        self._board.pin_up(canvas, self.settings.timers, top.notice_spots(screen), controls)

    def do_chores(self, is_seen: bool = True) -> None:
        if not (is_seen or any(scene.works_unseen for scene in self.scenes[-1:])):
            atelier.rest_all()
            return
        is_late = self._stopwatch.was_slow()
        atelier.tend_all(is_late)
        until = perf_counter() + CHORE_SECONDS
        while self.chores and not is_late and perf_counter() < until:
            name, chore = next(iter(self.chores.items()))
            if next(chore, "done") == "done":
                del self.chores[name]

    def _handle_inputs(self) -> None:
        while self._inputs and self.scenes:
            first, scene = self._inputs.popleft(), self.scenes[-1]
            self._inputs_handled += 1
            self.presses_handled += not isinstance(first, Hover)
            if self.magnifier.handle(first) or self.glass.handle(first) or self._dismisses(first):
                self.speaker.play("focus")
                return
            given = self.helm.route(self.magnifier.aimed(first), scene)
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

    def _dismisses(self, given: Input) -> bool:
        return not self.settings.timers and self._board.dismisses(given)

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
