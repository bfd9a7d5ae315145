"""Opening the window and running scenes in it until it is closed.

The title screen comes first and the games are loaded behind it, so all that needs one is imported late.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.rules.setup import Unplayable
from game.scenes.cleaner import Cleaner
from game.scenes.manager import Scene, SceneManager
from game.scenes.pacing import Pacer
from game.scenes.title import TitleScene
from game.stage import atelier, figures
from game.stage.canvas import unit_for
from game.stage.keeping import keep_large_pictures_apart
from game.stage.shelf import make_room_for
from game.stage.speaker import Speaker
from game.stage.window import Window
from game.storage.crashes import report_faults, watching_for_faults
from game.storage.files import BadFile
from game.storage.settings import load_settings

if TYPE_CHECKING:
    from game.match.setup import Setup
    from game.storage.records import Record

FRAMES_A_SECOND = 60
NEW_PICTURE_SECONDS = 0.005
LONGEST_FRAME = 0.1
"""After a stall, animations carry on from where they were."""


def open_title() -> None:
    _run(None)


def open_match(setup: Setup, save: Path | None) -> None:
    from game.scenes.puzzles.attempt import scene_for

    _run(lambda app: scene_for(setup).begin(app, setup, save))


def open_replay(record: Record, path: Path | None = None) -> None:
    from game.scenes.replay_scene import ReplayScene

    _run(lambda app: ReplayScene(app, record.setup, record.events, path=path))


def _run(opening: Callable[[SceneManager], Scene] | None) -> None:
    keep_large_pictures_apart()
    settings, trouble = load_settings()
    window = Window(settings.fullscreen)
    app = SceneManager(Speaker(settings.muted), settings)
    app.loader.put_off()
    try:
        app.devices.pads.start()
        app.may_start_workers = True
        for news in filter(None, [trouble, report_faults()]):
            app.notify(news)
        with watching_for_faults():
            _play_safely(window, app, opening)
    finally:
        app.loader.finish()
        from game.storage.recorder import catch_up_all

        for outcome in catch_up_all():
            print(outcome, file=sys.stderr)
        atelier.close_all()
        app.thinker.close()
        app.speaker.close()
        window.close()


def _settle_in(app: SceneManager) -> Iterator[None]:
    """What can wait until the first frame is on show, a step for each frame after it."""
    app.loader.begin()
    if not app.speaker.open_studio():
        app.chores["sounds"] = app.speaker.prepare()
    while app.loader.is_pending():
        yield
    from game.storage.recorder import bring_spares_home

    app.thinker.stand_by()
    atelier.open_all()
    if news := bring_spares_home():
        app.notify(news)
    if isinstance(title := app.scenes[0], TitleScene):
        title.check_unfinished()


def _play_safely(window: Window, app: SceneManager, opening: Callable[[SceneManager], Scene] | None) -> None:
    net, is_open, settling = None, False, _settle_in(app)
    while True:
        try:
            if not app.scenes:
                app.push(TitleScene(app))
                if opening:
                    atelier.open_all()
                    app.loader.finish()
                    app.push(opening(app))
            is_open = True
            _loop(window, app, settling)
            return
        except Exception as error:
            if isinstance(error, Unplayable | BadFile) and not is_open:
                raise  # the command that asked for it says why not
            app.loader.finish()
            from game.scenes.crash import SafetyNet

            net = net or SafetyNet(app)
            if last_word := net.catch(error):
                window.apologise(f"Gobfest has crashed, and must close.\n{last_word}")
                sys.exit(1)


def _loop(window: Window, app: SceneManager, settling: Iterator[None]) -> None:
    clock, pacer = pygame.time.Clock(), Pacer(app)
    cleaner = Cleaner(app)
    while app.scenes:
        cleaner.tidy()
        if pacer.should_draw():
            make_room_for(window.surface.size)
            figures.ration(NEW_PICTURE_SECONDS)
            app.draw(window.surface)
            figures.ration()
            window.show()
        next(settling, None)
        app.do_chores(is_seen=not pacer.is_minimised)
        # At rest it sleeps here too. pygame's own wait for an event looks a thousand times a second.
        seconds = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_FRAME)
        events = pygame.event.get()
        # One click on the close button sends both.
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events) and app.may_close():
            return
        pacer.notice(events)
        for event in events:
            if (given := app.devices.read(event, unit_for(window.surface.size))) and not pacer.is_minimised:
                app.give(given)
        if pacer.is_minimised:
            app.update_unseen(seconds)
        else:
            app.update(seconds)
        window.set_fullscreen(app.settings.fullscreen)
