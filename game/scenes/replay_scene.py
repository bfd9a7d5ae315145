"""The theatre, where a recorded match is watched. No rules and no physics run here."""

import gc
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter

import pygame
from pygame import FRect

from game.engine.events import Event, MatchEnded
from game.match.match import seats_after
from game.match.seats import Player
from game.match.setup import Setup
from game.match.take_over import steps_before, take_over
from game.scenes.dogs.unfound import unfound_dogs
from game.scenes.logbook.entries import entries
from game.scenes.logbook.scene import LOG_KEY, LogScene
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MARGIN, MatchScene
from game.scenes.menu_parts import draw_ground, draw_progress
from game.scenes.pause import PauseScene
from game.scenes.results import ResultsScene
from game.scenes.theatre import deck
from game.scenes.theatre.copies import copy_of
from game.scenes.theatre.projector import RATES, Projector
from game.scenes.theatre.reel import Reel
from game.scenes.theatre.take_over import TakeOverScene
from game.scenes.theatre.transcript import Transcript
from game.stage import atelier
from game.stage.beds import Ambience
from game.stage.canvas import Canvas
from game.stage.inputs import Click, Input, Press, Wheel
from game.stage.theme import SMALL_GAP
from game.stage.widgets import GO, Widgets
from game.storage.recorder import Recorder

THREADING_SECONDS = 0.05
"""Of each frame, while the reel is being made ready."""
REHEARSALS = 12
"""Stills drawn unseen beforehand, besides the first on each ground, so that no seek has to paint one."""
_TRAY = 200
_OPENING_RATES = {"slow": 0.5, "normal": 1, "fast": 2, "instant": 2}


class ReplayScene(MatchScene):
    banner = "You are watching a replay."

    def __init__(
        self,
        app: SceneManager,
        setup: Setup,
        events: Sequence[Event],
        has_results: bool = True,
        path: Path | None = None,
        opens_at: int = 0,
    ) -> None:
        """Without `has_results`, it leaves once it has been watched straight through.

        It starts from the step that has the place `opens_at` among the events that count.
        """
        super().__init__(app, setup)
        self.show.unfound_dogs = unfound_dogs(events)
        self.reel = Reel(setup, events)
        self.projector: Projector | None = None
        """There is none until the reel has been threaded."""
        self._events, self._path, self._has_results = tuple(events), path, has_results
        self._transcript: Transcript | None = None
        self._return_to: int | None = None
        self._opens_at = opens_at
        self._threaded = 0.0
        self._unseen: Canvas | None = None
        self._threading = self._thread()

    def recording(self) -> tuple[Sequence[Event], Path | None]:
        return self._events, self._path

    def open_log(self, line: int = -1) -> None:
        """All of it, as the transcript is, open at the line that has been reached."""
        reached = self.projector.told_position if self.projector else 0
        told = sum(each.position <= reached for each in self.reel.lines)
        lines = entries(self.setup, self.reel.events, self.show.field_turns())
        self.app.push(LogScene(self.app, lines, max(0, told + line)))

    def ambience(self) -> Ambience:
        return super().ambience()._replace(is_paused=bool(self.projector and self.projector.is_paused))

    def speed_label(self) -> str:
        return RATES[self.projector.rate if self.projector else 1]

    def change_speed(self, step: int = 1) -> None:
        if self.projector:
            self.projector.change_rate(step)

    def update(self, seconds: float) -> None:
        if self.projector is None:
            until = perf_counter() + THREADING_SECONDS
            while next(self._threading, "done") != "done" and perf_counter() < until:
                pass
            return
        if atelier.is_stage_bare():
            return
        was_running = self.projector.playback.is_busy() and not self.projector.is_paused
        self.projector.update(seconds)
        self.playback, self.show = self.projector.playback, self.projector.playback.show
        if was_running and self.projector.is_over:
            self.when_idle()

    def when_idle(self) -> None:
        """It has just been played to its end."""
        ending = self._events[-1] if self._events else None
        if not self._has_results:
            if self.projector and not self.projector.is_handled:
                self.app.pop()
        elif isinstance(ending, MatchEnded):
            actions = {"Watch it again": self._again, "Back to the replay": self.app.pop}
            self.app.push(ResultsScene(self, ending, actions, escape=self.app.pop))

    def resume(self) -> None:
        self.make_way(0)
        if self.projector:
            self.projector.seek(self._return_to)
        self._return_to = None

    def close(self) -> None:
        gc.unfreeze()

    def handle(self, given: Input) -> None:
        projector, transcript = self.projector, self._transcript
        if projector is None or transcript is None:
            if isinstance(given, Press) and given.key == "back":
                self.app.pop()
            return
        if isinstance(given, Press):
            transcript.follow()
        if self.focus.handle(given):
            return
        match given:
            case Click(at=at) if self._viewport.collidepoint(at):
                projector.toggle()
                self.acknowledge(given)
            case Wheel(steps=steps):
                transcript.scroll(-2 * steps)
                self.acknowledge(given)
            case Press("up" | "down" as key):
                projector.step_line(1 if key == "down" else -1)
            case Press("more" | "less" | "f" as key):
                projector.change_rate(-1 if key == "less" else 1)
            case Press("home" | "end" as key):
                projector.seek(0 if key == "home" else self.reel.end)
            case Press(key) if key.isdigit():
                projector.seek(round(self.reel.end * (int(key) - 1) / 8))

    def go_back(self) -> None:
        if self.playback.is_busy():
            self.app.push(PauseScene(self))
        else:
            self.app.pop()

    def field_room(self, screen: FRect) -> FRect:
        room = super().field_room(screen)
        return FRect(room.topleft, (room.w, room.h - deck.height(self.app.text_scale) - MARGIN))

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        if self.projector:
            super().draw(widgets)
            return
        self._unseen = self._unseen or Canvas(pygame.Surface(canvas.surface.size))
        draw_ground(canvas)
        draw_progress(canvas, "Rounding up the witnesses…", self._threaded)

    def _draw_right(self, widgets: Widgets, room: FRect) -> None:
        assert self.projector and self._transcript
        field = self._viewport
        board = FRect(0, 0, min(field.w, 1100), deck.height(self.app.text_scale)).move_to(
            midbottom=(field.centerx, room.bottom)
        )
        seat, doing = self.show.status()
        if self.projector.is_over and not any(isinstance(last, MatchEnded) for last in self._events[-1:]):
            seat, doing = None, "The record stops here, unfinished"
        deck.draw_deck(widgets, board, self.projector, seat, doing)
        bar = self._draw_bar(widgets, room)
        tallest = _TRAY * min(self.app.text_scale, 1.5)
        tray = self.show.tray.draw(widgets, FRect(room.x, bar.bottom + SMALL_GAP, room.w, tallest), {})
        half = FRect(room.x, room.bottom - 38, (room.w - SMALL_GAP) / 2, 38)
        over = FRect(room.x, half.y - SMALL_GAP - 44, room.w, 44)
        top = tray.bottom + SMALL_GAP * bool(tray.h)
        self._transcript.draw(widgets, FRect(room.x, top, room.w, over.y - SMALL_GAP - top))
        widgets.button("Take over", over, self._offer_seats, tint=GO, shortcut="t", focusable=False)
        widgets.button("Luck", half, self.report_luck, shortcut="l", focusable=False)
        widgets.button("Share", half.move_to(right=room.right), self.share, shortcut="s", focusable=False)

    def _draw_buttons(self, widgets: Widgets, bar: FRect) -> None:
        app, sound = self.app, FRect(bar.right - bar.h, bar.y, bar.h, bar.h)
        widgets.sound_button(sound, app.toggle_sound, app.settings.muted)
        log = sound.move(-bar.h - SMALL_GAP, 0)
        widgets.icon_button("quill", log, self.open_log, "The dice behind this line", LOG_KEY, name="log")
        label, box = "Menu" if self.playback.is_busy() else "Leave", FRect(bar.topleft, (bar.w - 88, bar.h))
        widgets.button(label, box, self.go_back, shortcut="back", focusable=False)

    def _draw_onlookers_buttons(self, widgets: Widgets, room: FRect) -> None:
        if self.projector and not self.projector.is_paused:
            heckle = FRect(room.x, room.bottom - 36, room.w, 36)
            widgets.button("Heckle", heckle, self.show.heckle, shortcut="h", focusable=False)

    def stretch(self) -> range | None:
        stretch = self.projector.stretch() if self.projector else None
        return range(self.reel.place(stretch.start), self.reel.place(stretch.stop)) if stretch else None

    def _thread(self) -> Iterator[None]:
        rehearsed: object = None
        for self._threaded, scout in self.reel.thread(self.show):  # noqa: B020 (it is the progress shown)
            stage = int(self._threaded * REHEARSALS), scout.current_place().backdrop
            if self._unseen and stage != rehearsed:
                rehearsed = stage
                with atelier.patient():
                    copy_of(scout).draw_field(self._unseen, self.field_room(self._unseen.rect))
            yield
        self.projector = Projector(self.reel, _OPENING_RATES[self.app.settings.speed])
        if start := self.reel.step_start(self.reel.position(self._opens_at)):
            self.projector.seek(start)
            self.projector.update(0)
        self.playback, self.show = self.projector.playback, self.projector.playback.show
        self._transcript, self._unseen = Transcript(self.projector, self.open_log), None
        gc.freeze()  # looking through the stills for garbage would take longer than any seek

    def _again(self) -> None:
        assert self.projector
        self.app.pop()
        self.projector.toggle()

    def _offer_seats(self) -> None:
        """The step in question is shown behind the offer, and the viewer's place is kept for his return."""
        assert self.projector
        self._return_to, self.projector.is_paused = self.projector.position, True
        start = self.reel.take_over_point(self._return_to)
        self.projector.seek(start)
        self.update(0)
        place, step = self.reel.place(start), self.reel.stops.index(start)
        players = [seat.player for seat in seats_after(self.setup, steps_before(self._events, place))]
        if "human" not in players:
            players[self.reel.next_to_act(start)] = "human"
        self.app.push(TakeOverScene(self.app, self.setup, step, players, partial(self._take_over, place)))

    def _take_over(self, place: int, players: Sequence[Player]) -> None:
        from game.scenes.live_scene import LiveScene  # which imports this module, to watch a match again

        match = take_over(self.setup, self._events, place, players)
        self.app.push(LiveScene(self.app, match, Recorder(match)))
