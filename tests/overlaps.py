"""Whole matches at normal speed, watched for text that lies under other text or half under a panel.

    python tests/overlaps.py [GAME...] [--seeds 1 2 3] [--size 1280x720] [--pictures OUT_DIR]

Every seat is human, and answers as an easy AI would once he has moved the pointer about the field.
Text that only passes behind something is let off: it must stay there for `LINGER` seconds.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))

import pygame
import pytest
from driver import Driver
from pygame import FRect, Vector2
from rough import paint_roughly
from tour_legs import full_table
from unpainted import Pane, leave_unpainted

from game import folders
from game.match.decisions import decision
from game.match.games import GAMES, PLAYABLE
from game.stage.canvas import Canvas, scaled
from game.stage.inputs import Hover

STEP, LINGER, PONDER = 0.2, 0.8, 1.6
SLIVER = 2
"""Layout units of a line's edge that may be hidden."""
SHIRT, TIP = "cast.draw_shirt_number", "manager._draw_frame"
"""A number is part of its figure, and a tip is meant to lie on what is pointed at."""


class Mark(NamedTuple):
    box: FRect
    words: str
    """None for a panel."""
    source: str


def watch(monkeypatch):
    """Returns a list, to which all text and all that hides text is added, in the order drawn."""
    marks = []
    draw_text, draw_panel, draw_frame = Canvas.text, Canvas.panel, Canvas.frame

    def note(canvas, box, words=None):
        frame = sys._getframe(2)
        while frame.f_code.co_filename.endswith(("widgets.py", "canvas.py")):
            frame = frame.f_back
        source = f"{Path(frame.f_code.co_filename).stem}.{frame.f_code.co_name}"
        if source not in (SHIRT, TIP):
            marks.append(Mark(scaled(box, canvas.unit).clip(canvas.surface.get_clip()), words, source))

    def text(canvas, words, *arguments, **options):
        taken = draw_text(canvas, words, *arguments, **options)
        if words.strip() and options.get("alpha", 1) > 0.5:
            note(canvas, taken.inflate(0, -min(taken.h / 4, 8)), words)  # less the space between lines
        return taken

    def panel(canvas, material, rect, tint=None):
        draw_panel(canvas, material, rect, tint)
        note(canvas, rect)

    def frame(canvas, rect, colour, width=3, radius=8):
        draw_frame(canvas, rect, colour, width, radius)
        if not width:
            note(canvas, rect)

    for name, watcher in (("text", text), ("panel", panel), ("frame", frame)):
        monkeypatch.setattr(Canvas, name, watcher)
    return marks


def clashes(marks, unit):
    """Each text that shows in part, with a mark that lies on it. One wholly hidden or redrawn is let off."""
    boxes = [mark.box for mark in marks]
    for depth, mark in enumerate(marks):
        core = mark.box.inflate(-2 * SLIVER * unit, -2 * SLIVER * unit)
        if mark.words is None or core.w <= 0 or core.h <= 0:
            continue
        over = [marks[each] for each in core.collidelistall(boxes) if each > depth]
        if over and not any(
            each == mark or (each.words is None and each.box.contains(core)) for each in over
        ):
            yield mark, over[0]


def lingering(driver, setup, marks, most_answers=400):
    """Plays the match, and yields each clash as it comes to have lasted too long."""
    scene, chance, since = driver.begin(setup), Random(setup.seed), {}
    match, pondered, answers = scene.match, 0.0, 0
    while driver.scene is scene and answers < most_answers:
        marks.clear()
        canvas, now = driver.app.draw(driver.surface), driver.app.clock
        found = {(under.words, over.source): (under, over) for under, over in clashes(marks, canvas.unit)}
        since = {key: since.get(key, now) for key in found}
        yield from (found[key] for key in found if 0 <= now - since[key] - LINGER + 0.01 < STEP)
        if scene.prompt and not pondered:
            field = scene.field_room(canvas.rect)
            driver.app.give(Hover(Vector2(field.x + chance.random() * field.w, chance.random() * field.h)))
        pondered = pondered + STEP if scene.prompt else 0
        if pondered > PONDER:
            pondered, answers = 0, answers + 1
            if match.question is None:
                scene._go()
            else:
                scene._give(decision(setup, match.state, match.question, "easy", answers).make())
        driver.app.update(STEP)
    driver.app.return_to(driver.app.scenes[0])


def table(name, seed):
    """The seed picks the variants: odd ones are Rowdy, and every third has dogs."""
    variants = ["short", *["rowdy"] * (seed % 2), *["dogs", "obstacles", "hoppers"] * (seed % 3 == 0)]
    return full_table(PLAYABLE[name], variants, seed=seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--seeds", default=[1, 2, 3], type=int, nargs="+")
    parser.add_argument("--answers", default=60, type=int, help="at most, in each match")
    parser.add_argument("--size", default="1280x720", type=lambda size: tuple(map(int, size.split("x"))))
    parser.add_argument("--pictures", type=Path, metavar="OUT_DIR", help="one of each kind; much slower")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        shaded = folders.cache_home()
        patch.setattr(folders, "cache_home", lambda: shaded)
        patch.setenv("GOBFEST_HOME", home)
        driver = Driver(speed="normal")
        if options.pictures:
            options.pictures.mkdir(parents=True, exist_ok=True)
            paint_roughly(patch)
        else:
            leave_unpainted(patch, is_noting=False)
        driver.surface, marks = (pygame.Surface if options.pictures else Pane)(options.size), watch(patch)
        for name in options.games:
            counts = Counter()
            for seed in options.seeds:
                for under, over in lingering(driver, table(name, seed), marks, options.answers):
                    counts[kind := f"{under.source}-under-{over.source}"] += 1
                    if counts[kind] == 1:
                        print(f"{name}, seed {seed}: {kind}: {under.words!r}, {over.words!r}", flush=True)
                    if counts[kind] == 1 and options.pictures:
                        picture = driver.surface.copy()
                        pygame.draw.rect(picture, "magenta", under.box.inflate(30, 30), 2)
                        pygame.image.save(picture, options.pictures / f"{name}-{kind}.png")
            print(
                f"{name}: {counts.total()} in all", *(f"\n  {n} {kind}" for kind, n in counts.most_common())
            )


if __name__ == "__main__":
    main()
