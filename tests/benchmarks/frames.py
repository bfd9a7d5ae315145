"""Frames at 1920×1080 in each game's busiest stretch, beside a reference frame drawn with plain pygame.

    python tests/benchmarks/frames.py [GAME...]

A frame is the window's update, draw, chores and tidying, in its own process's CPU time. Each game is opened
at the stretch twice, in a new process: with nothing cached on disk, and with what that run left there.
The painters' processes are not counted. On a busy machine they fall behind, and stand-ins are drawn.
"""

import gc
import math
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median
from time import perf_counter, process_time, sleep

import pygame
from figure import Figure
from pygame import Vector2
from tables import full_table

from game.match.games import PLAYABLE
from game.match.match import Match
from game.match.thinker import Thought
from game.scenes.cleaner import Cleaner
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.stage import atelier, figures
from game.stage.canvas import LAYOUT
from game.stage.inputs import Hover
from game.stage.keeping import keep_large_pictures_apart
from game.stage.speaker import Speaker
from game.storage.recorder import Recorder
from game.storage.settings import Settings

SIZE = (1920, 1080)
FRAMES, STEP = 360, 1 / 60
AIMING_FRAMES = 40
SCOUTED, STRETCH = 80, 4
"""Of a match's first answers, the run of this many that sets off the most events is the busiest."""
MOST_TIMES, LONGEST = 3, 0.033


def reference():
    """The median time of a background, 50 cached sprites, 500 particles and 10 lines of text."""
    pygame.font.init()
    screen, background, font = pygame.Surface(SIZE), pygame.Surface(SIZE), pygame.Font(None, 32)
    background.fill("darkgreen")
    sprite, rng, times = pygame.Surface((128, 128), pygame.SRCALPHA), Random(1), []
    pygame.draw.aacircle(sprite, "red", (64, 64), 60)
    for frame in range(100):
        spots = [(rng.randrange(SIZE[0]), rng.randrange(SIZE[1])) for _ in range(550)]
        began = process_time()
        screen.blit(background)
        for spot in spots[:50]:
            screen.blit(sprite, spot)
        for spot in spots[50:]:
            pygame.draw.circle(screen, "gold", spot, 4)
        for line in range(10):
            screen.blit(font.render(f"Line {line} of frame {frame}, in full", True, "white"), (20, 40 * line))
        times.append(process_time() - began)
    return median(times)


def busiest(name):
    """A full table's match as the stretch begins, with a human to answer, and the answers from there on."""
    setup = full_table(name, 1)
    scout, answers, places = Match(setup), [], []
    while not scout.ending and len(answers) < SCOUTED:
        if scout.question is None:
            scout.advance()
        else:
            places.append(len(scout.events))
            answers.append(scout.ai_decision().make())
            scout.answer(answers[-1])
    first = max(range(len(places) - STRETCH), key=lambda at: places[at + STRETCH] - places[at], default=0)
    match = Match(setup, scout.events[: places[first]])
    match.advance()
    match.change_seat(match.question.seat, "human")
    return match, answers[first:]


class Script:
    """Stands in for the AI's process, and for the human's hand."""

    def __init__(self, answers):
        self._answers, self._aimed = iter(answers), 0

    def get_ready(self, _):
        """It always is."""

    def let_go(self):
        """It has no worker."""

    def think(self, _):
        return next(map(Thought, self._answers), None)

    def play_human(self, scene):
        """He sweeps the pointer round the field, and then answers."""
        self._aimed += 1
        if self._aimed % AIMING_FRAMES:
            scene.app.give(Hover(Vector2(LAYOUT) / 2 + Vector2(150, 0).rotate(self._aimed * 7)))
        elif scene.match.question is None:
            scene._go()
        elif thought := self.think(None):
            scene._give(thought.answer)


def frame_times(name, home, frames=FRAMES, screen=pygame.Surface):
    os.environ["GOBFEST_HOME"] = home
    match, answers = busiest(name)
    app, surface, times = SceneManager(Speaker.silent(), Settings()), screen(SIZE), []
    app.thinker = script = Script(answers)
    # As the window does.
    gc.freeze()
    keep_large_pictures_apart()
    atelier.open_all()
    before = reference()
    scene = LiveScene(app, match, Recorder(match))
    app.push(scene)
    behind, waiting, cleaner = 0, [], Cleaner(app)
    while len(times) < frames:
        due, began = perf_counter() + STEP, process_time()
        cleaner.tidy()
        figures.ration(0.005)
        app.draw(surface)
        figures.ration()
        app.do_chores()
        if scene.prompt:
            script.play_human(scene)
        app.update(STEP)
        if atelier.is_stage_bare():  # play has not begun, so these count only towards the worst
            waiting.append(process_time() - began)
        else:
            times.append(process_time() - began)
            behind += atelier.is_busy()
        sleep(max(0, due - perf_counter()))
    atelier.close_all()
    return times, max(times + waiting), (before + reference()) / 2, behind / frames


def percentile_99(times):
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def measure(names=PLAYABLE):
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            for cache in ("empty", "warm"):
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                    times, worst, usual, behind = process.submit(frame_times, name, home).result()
                slow = percentile_99(times)
                yield Figure(
                    f"Frames, {cache} cache: {PLAYABLE[name].title}",
                    f"median {median(times) * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms"
                    f" ({slow / usual:.1f}×), worst {worst * 1000:.0f} ms;"
                    f" painters at work in {behind:.0%} of frames",
                    f"Reference frame, {usual * 1000:.1f} ms",
                    f"≤ {MOST_TIMES}×, worst ≤ {LONGEST * 1000:.0f} ms",
                    slow <= MOST_TIMES * usual and worst <= LONGEST,
                )


if __name__ == "__main__":
    for figure in measure(sys.argv[1:] or PLAYABLE):
        print(figure.row(), flush=True)
