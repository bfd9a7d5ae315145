"""Plays a record fast at full volume into a file, and measures the output and what sound costs a frame.

python tests/benchmarks/sound.py RECORD [SECONDS [OUTPUT]]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.stage.speaker import Speaker
from game.stage.synth import RATE
from game.storage.records import read_record
from game.storage.settings import Settings


def timed(work, spent):
    def call(*given):
        start = time.thread_time()
        work(*given)
        spent[-1] += time.thread_time() - start

    return call


def measure(path, seconds, output):
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output))
    start = time.thread_time()
    speaker = Speaker()
    speaker.open_studio()
    print(f"opening: {1000 * (time.thread_time() - start):.1f} ms of CPU")
    spent, record = [], read_record(path)
    speaker.play, speaker.update = timed(speaker.play, spent), timed(speaker.update, spent)
    app = SceneManager(speaker, Settings(speed="fast", crowd_volume=100, music_volume=100))
    app.push(MatchScene(app, record.setup, coming=record.events))
    before = time.monotonic()
    until, moods = before + seconds, []
    while (now := time.monotonic()) < until:
        spent.append(0)
        app.update(min(now - before, 0.1))
        moods.append(speaker.mood.level)
        before = now
        time.sleep(1 / 60)
    speaker.close()
    heard = np.fromfile(output, "int16") / 32768
    print(f"{len(heard) / 2 / RATE:.0f} s of output: peak {np.abs(heard).max():.2f}, RMS {heard.std():.3f}")
    print(f"CPU a frame: median {1000 * np.median(spent):.2f} ms, most {1000 * max(spent):.1f} ms")
    print("mood:", *(f"{part.max():.1f}" for part in np.array_split(np.array(moods), 20)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        given = sys.argv[1:]
        measure(Path(given[0]), float(given[1]) if given[1:] else 40, (*given[2:], f"{folder}/out.raw")[0])
