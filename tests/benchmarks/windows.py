"""What the benchmarks of the real window share: a screen, and the `gobfest` command watched from within.

Run as a script, it is `gobfest` with no arguments. It says on its standard output when it has shown a frame,
and takes orders on its standard input.
"""

import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

FULL_HD = (1920, 1080)
RESULTS_FRAMES = 180
"""Long enough for all that the results order to be painted."""


@contextmanager
def screen():
    """The environment for a process that opens a window, with an Xvfb if there is no display."""
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(environment):
        yield environment
        return
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            # A machine with no screen has no speakers either, and sound must be counted.
            yield {"SDL_AUDIODRIVER": "dummy", **environment, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        finally:
            xvfb.terminate()


class Running:
    def __init__(self, process):
        self.process = process

    def wait_for(self, word):
        """The rest of the next line that starts with it."""
        for line in self.process.stdout:
            if line.startswith(word):
                return line.split()[1:]
        raise RuntimeError(f"The process ended before it said {word!r}.")

    def order(self, words):
        print(words, file=self.process.stdin, flush=True)

    def family(self):
        """The window's process, and then all its workers."""
        import psutil

        window = psutil.Process(self.process.pid)
        return [window, *window.children(recursive=True)]

    def wait_for_sounds(self):
        """The first start makes them all, in a worker that then ends."""
        self.order("sounds")
        self.wait_for("made")

    def wait_for_rest(self):
        self.order("rest")
        self.wait_for("resting")


@contextmanager
def running(environment, home, *arguments):
    command = [sys.executable, *(arguments or [__file__])]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment | {"GOBFEST_HOME": str(home)}, **pipes) as process:
        try:
            yield Running(process)
        finally:
            process.terminate()


def _watched_gobfest():
    from pygame import Vector2

    from game.cli import main
    from game.scenes.manager import SceneManager
    from game.stage.inputs import Hover
    from game.stage.window import Window

    show, do_chores, orders, windows, said = Window.show, SceneManager.do_chores, [], [], set()

    def say_once(word):
        if word not in said:
            said.add(word)
            print(word, time.process_time(), flush=True)

    def showing(window):
        show(window)
        windows[:] = [window._window, time.monotonic()]

    def between_frames(app, **how):
        do_chores(app, **how)
        say_once("menu")
        if "loaded" in said:
            say_once("picture")
        if not app.loader.is_pending():
            say_once("loaded")
        if orders and next(orders[0], "done") == "done":
            orders.pop(0)
        apps[:] = [app]

    def obey(order, *details):
        app = apps[0]
        if order == "enlarge":
            windows[0].size, windows[0].position = FULL_HD, (0, 0)
        elif order == "minimise":
            _minimise(windows[0])
        elif order == "sounds":
            while app.speaker.available and app.speaker._rig.studio.is_working():
                yield
            print("made", flush=True)
        elif order == "rest":
            while time.monotonic() < windows[1] + 3:
                yield
            print("resting", flush=True)
        elif order == "stir":
            app.give(Hover(Vector2()))
        elif order == "begin":
            yield from _begin(app, *details)
        elif order == "play":
            yield from _begin(app, *details)
            yield from _finish(app)

    def listen():
        for line in sys.stdin:
            orders.append(obey(*line.split()))

    apps = []
    Window.show, SceneManager.do_chores = showing, between_frames
    threading.Thread(target=listen, daemon=True).start()
    main([])


def _minimise(window):
    import pygame

    window.minimize()
    # Xvfb has no window manager to do it, so the news that one would send is posted too.
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))


def _begin(app, name, seed, frames):
    """So many frames of a full table's match are shown at the fast speed."""
    from tables import full_table

    from game.scenes.live_scene import LiveScene

    scene = LiveScene.begin(app, full_table(name, int(seed)))
    app.change_settings(speed="fast")
    app.push(scene)
    for _ in range(int(frames)):
        yield
    print("shown", flush=True)


def _finish(app):
    """At once, and back to the title screen by way of the results."""
    scene = app.scenes[1]
    while app.scenes[-1] is scene:
        for _ in range(20):
            if app.scenes[-1] is scene:
                scene.playback.catch_up()
                scene.when_idle()
        yield
    for _ in range(RESULTS_FRAMES):
        yield
    app.leave(scene)
    del scene
    for _ in range(10):
        yield
    print("left", flush=True)


if __name__ == "__main__":
    # As the command itself does, before this script's own imports bring numpy in.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _watched_gobfest()
