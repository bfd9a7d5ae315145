"""A tour of every screen, with the longest names allowed.

    python tests/tour.py OUT_DIR --size 1366x768 [--only WORD] [--text-size 200]

saves a picture of each stop. `--only` keeps the stops with that word in their names, and `--list` names them.
A new screen needs a stop in tour_legs.py: tests/scenes/test_every_screen.py fails until it has one.
"""

import argparse
import importlib
import inspect
import os
import pkgutil
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))

import pygame
from driver import Driver
from tour_legs import BY_GAME, OTHERS, go_home

from game import folders, scenes
from game.match.games import PLAYABLE
from game.storage.settings import Settings


def tour(driver, only=""):
    """Stages each screen in the driver, and yields its name."""
    legs = {
        f"{game.name}-{leg.__name__}": partial(leg, game) for game in PLAYABLE.values() for leg in BY_GAME
    }
    legs |= {leg.__name__: leg for leg in OTHERS}
    # A word that names no leg may still name stops, so then every leg is walked.
    named = {title: leg for title, leg in legs.items() if only in title or only.startswith(f"{title}-")}
    for title, leg in (named or legs).items():
        for stop in leg(driver):
            if only in (name := f"{title}-{stop}".lower().replace(" ", "-")):
                yield name
        go_home(driver)


def stage(driver, name):
    """Leaves the driver at that stop."""
    assert name in tour(driver, name), f"the tour has no stop called {name}"


@cache
def stops():
    return list(tour(tourist()))


def kinds_of(base):
    """Those that the game can show: not the abstract, nor the tests' own."""
    for module in pkgutil.walk_packages(scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    found, unopened = set(), [base]
    while unopened:
        found.update(children := unopened.pop().__subclasses__())
        unopened += children
    return {kind for kind in found if kind.__module__.startswith("game.") and not inspect.isabstract(kind)}


def tourist(text_size=100):
    return Driver(settings=Settings(speed="instant", text_size=text_size))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="OUT_DIR")
    parser.add_argument("--size", default="1280x720", type=lambda size: tuple(map(int, size.split("x"))))
    parser.add_argument("--only", default="", metavar="WORD")
    parser.add_argument("--text-size", default=100, type=int)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    import pytest
    from unpainted import Pane, leave_unpainted

    # The tour plays matches, which must not land among the player's own. His shaded figures save time.
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        shaded = folders.cache_home()
        patch.setattr(folders, "cache_home", lambda: shaded)
        patch.setenv("GOBFEST_HOME", home)
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        driver = tourist(options.text_size)
        driver.surface = (Pane if options.list else pygame.Surface)(options.size)
        if options.list:
            leave_unpainted(patch)
        for name in tour(driver, options.only):
            if not options.list:
                # Twice, since a place fades in, and is framed by what its first frame finds out.
                driver.frame(0 if name.endswith(("threading", "dispute")) else 0.6)
                driver.draw()
                pygame.image.save(driver.surface, options.folder / f"{name}.png")
            print(name, flush=True)


if __name__ == "__main__":
    main()
