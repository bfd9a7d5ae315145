"""From starting Python to the title screen's menu, drawn and taking input, beside a bare pygame window.

Times are by the wall clock, the median of runs that take turns, with Python's bytecode already compiled.
The bare window skips OpenGL wherever the game's does, which makes it quicker and the target harder.
"""

import sys
import tempfile
from statistics import median
from time import perf_counter

from figure import Figure
from windows import running, screen

MOST_TIMES, RUNS = 6, 5
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface()
window.flip()
print("menu", flush=True)
"""


def bare(environment, home):
    if sys.platform == "linux" and not environment.get("WAYLAND_DISPLAY"):
        environment = {"SDL_FRAMEBUFFER_ACCELERATION": "0", **environment}
    began = perf_counter()
    with running(environment, home, "-c", BARE) as window:
        window.wait_for("menu")
        return perf_counter() - began


def start(environment, home, makes_sounds=False):
    """The seconds until the menu, and until the games are loaded and the picture beside it is drawn."""
    began, times = perf_counter(), []
    with running(environment, home) as game:
        for word in ("menu", "picture"):
            game.wait_for(word)
            times.append(perf_counter() - began)
        if makes_sounds:
            game.wait_for_sounds()
    return times


def measure():
    with screen() as environment, tempfile.TemporaryDirectory() as home:
        with tempfile.TemporaryDirectory() as elsewhere:
            start(environment, elsewhere)  # which compiles the bytecode
        first = start(environment, home, makes_sounds=True)
        runs = [(bare(environment, home), *start(environment, home)) for _ in range(RUNS)]
    baseline, *usual = map(median, zip(*runs, strict=True))
    for what, (menu, picture) in (("Start to title screen", usual), ("The first start, empty cache", first)):
        yield Figure(
            what,
            f"{menu:.2f} s ({menu / baseline:.1f}×); its picture at {picture:.2f} s",
            f"Bare window, {baseline:.2f} s",
            f"≤ {MOST_TIMES}×",
            menu <= MOST_TIMES * baseline,
        )
