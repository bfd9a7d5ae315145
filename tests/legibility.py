"""How large the text comes out on the tour of every screen: `python tests/legibility.py`."""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))

import pytest
from tour import tour, tourist
from unpainted import Pane, leave_unpainted

from game.scenes.match_scene import MatchScene
from game.stage.canvas import Canvas, scaled


def clashes(texts):
    """The pairs whose ink overlaps, though it would not at the usual size."""
    return [
        (one.text, other.text)
        for one, other in combinations([text for text in texts if text.growth], 2)
        if one.ink().inflate(-2, -2).colliderect(other.ink()) and not one.ink(1).colliderect(other.ink(1))
    ]


def reached(text, text_scale):
    """How many times its usual size it is in place. Any zoom is what `wanted` falls short of the scale by."""
    return text.growth * text_scale / text.wanted


def part_of(driver, text):
    """Of the match's screen."""
    screen = Canvas(driver.surface)
    field, (x, y) = driver.scene.field_room(screen.rect), scaled(text.box, 1 / screen.unit).center
    if field.left < x < field.right:
        return "under the field" if y > field.bottom else "on the field"
    return "left" if x < field.centerx else "right"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1280x720", type=lambda size: tuple(map(int, size.split("x"))))
    parser.add_argument("--text-size", default=200, type=int, choices=(125, 150, 175, 200))
    parser.add_argument("--only", default="", metavar="WORD")
    options = parser.parse_args()
    letters, stops = defaultdict(list), 0
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOBFEST_HOME", home)
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        drawn, driver = leave_unpainted(patch), tourist(options.text_size)
        app, driver.surface = driver.app, Pane(options.size)
        for stop in tour(driver, options.only):
            app.notices.clear()  # they lie over the screen at any size
            driver.draw()
            drawn.clear()
            driver.draw()
            stops += 1
            for fault in [*clashes(app.proof.showing), *(t.words for t in drawn if t.fit.is_cut)]:
                print(stop, fault)
            is_match = isinstance(driver.scene, MatchScene)
            kind = "match" if is_match else "overlay" if driver.scene.is_overlay else "menu"
            for text in app.proof.showing:
                sizes = [reached(text, app.text_scale)] * len(text.text)
                letters[kind] += sizes
                if is_match and text.growth:
                    letters[f"match, {part_of(driver, text)}"] += sizes
    print(f"{stops} screens. Share of letters at full size, at 150% or more, and at 125% or more:")
    for kind, sizes in sorted(letters.items()):
        floors = (app.text_scale, 1.5, 1.25)
        print(kind, *(f"{sum(size > floor - 0.01 for size in sizes) / len(sizes):.0%}" for floor in floors))


if __name__ == "__main__":
    main()
