"""The part of a frame that only drawing less can save: pygame putting pictures on the screen.

    python tests/benchmarks/pixels.py [GAME...]

It plays the stretches of `frames.py` with a warm cache, and counts only the CPU time inside the blits onto
the screen and the stretching of the ground. Lines, circles and the making of pictures are left out.
"""

import multiprocessing
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from time import thread_time

import frames
from figure import Figure
from pygame import Surface

from game.match.games import PLAYABLE
from game.scenes.snotling_500 import projector
from game.stage import atelier, canvas, projection

spent = Counter()
"""Seconds, by the frame's number."""


def timed(draw):
    def drawn(*arguments, **named):
        began = thread_time()
        result = draw(*arguments, **named)
        spent[atelier.frame_number()] += thread_time() - began
        return result

    return drawn


class Screen(Surface):
    blit, blits, fblits = timed(Surface.blit), timed(Surface.blits), timed(Surface.fblits)


def pixel_times(name, home):
    canvas._BLIT = Screen.blit
    projection.stretch = projector.stretch = timed(projection.stretch)
    projector._copy = timed(projector._copy)
    _, _, usual, _ = frames.frame_times(name, home, screen=Screen)
    return list(spent.values())[-frames.FRAMES :], usual


def measure(names=PLAYABLE):
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            for _ in ("empty", "warm"):
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                    times, usual = process.submit(pixel_times, name, home).result()
        slow = frames.percentile_99(times)
        yield Figure(
            f"Pixels alone: {PLAYABLE[name].title}",
            f"median {median(times) * 1000:.1f} ms,"
            f" 99th percentile {slow * 1000:.1f} ms ({slow / usual:.1f}×)",
            f"Reference frame, {usual * 1000:.1f} ms",
            f"Within the whole frame's {frames.MOST_TIMES}×",
            slow <= frames.MOST_TIMES * usual,
        )


if __name__ == "__main__":
    for figure in measure(sys.argv[1:] or PLAYABLE):
        print(figure.row(), flush=True)
