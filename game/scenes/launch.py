"""Opening the window and running scenes in it until it is closed."""

import sys
from collections.abc import Callable
from pathlib import Path

import pygame

from game.match.setup import Setup
from game.rules.setup import Unplayable
from game.scenes.crash import SafetyNet
from game.scenes.manager import Scene, SceneManager
from game.scenes.puzzles.attempt import scene_for
from game.scenes.replay_scene import ReplayScene
from game.scenes.title import TitleScene
from game.stage import figures
from game.stage.canvas import unit_for
from game.stage.speaker import Speaker
from game.stage.window import Window
from game.storage.crashes import report_faults, watching_for_faults
from game.storage.files import BadFile
from game.storage.recorder import bring_spares_home, catch_up_all
from game.storage.records import Record
from game.storage.settings import load_settings

FRAMES_A_SECOND = 60
NEW_PICTURE_SECONDS = 0.005
LONGEST_FRAME = 0.1
"""After a stall, animations carry on from where they were."""


def open_title() -> None:
    _run(None)


def open_match(setup: Setup, save: Path | None) -> None:
    _run(lambda app: scene_for(setup).begin(app, setup, save))


def open_replay(record: Record, path: Path | None = None) -> None:
    _run(lambda app: ReplayScene(app, record.setup, record.events, path=path))


def _run(opening: Callable[[SceneManager], Scene] | None) -> None:
    settings, trouble = load_settings()
    window = Window(settings.fullscreen)
    app = SceneManager(Speaker(settings.muted), settings)
    try:
        app.thinker.start()
        app.devices.pads.start()
        app.may_start_workers = True
        if not app.speaker.open_studio():
            app.chores["sounds"] = app.speaker.prepare()
        for news in filter(None, [trouble, bring_spares_home(), report_faults()]):
            app.notify(news)
        with watching_for_faults():
            _play_safely(window, app, opening)
    finally:
        for outcome in catch_up_all():
            print(outcome, file=sys.stderr)
        app.thinker.close()
        app.speaker.close()
        window.close()


def _play_safely(window: Window, app: SceneManager, opening: Callable[[SceneManager], Scene] | None) -> None:
    net, is_open = SafetyNet(app), False
    while True:
        try:
            if not app.scenes:
                app.push(TitleScene(app))
                if opening:
                    app.push(opening(app))
            is_open = True
            _loop(window, app)
            return
        except Exception as error:
            if isinstance(error, Unplayable | BadFile) and not is_open:
                raise  # the command that asked for it says why not
            if last_word := net.catch(error):
                window.apologise(f"Gobfest has crashed, and must close.\n{last_word}")
                sys.exit(1)


def _loop(window: Window, app: SceneManager) -> None:
    clock = pygame.time.Clock()
    while app.scenes:
        figures.ration(NEW_PICTURE_SECONDS)
        app.draw(window.surface)
        figures.ration()
        window.show()
        app.do_chores()
        seconds = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_FRAME)
        events = pygame.event.get()
        # One click on the close button sends both.
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events) and app.may_close():
            return
        for event in events:
            if given := app.devices.read(event, unit_for(window.surface.size)):
                app.give(given)
        app.update(seconds)
        window.set_fullscreen(app.settings.fullscreen)
