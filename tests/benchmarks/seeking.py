"""How long a seek in the theatre takes, beside running the match again from its start.

python tests/benchmarks/seeking.py [RECORD...]
"""

import os
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame

from game.scenes.launch import NEW_PICTURE_SECONDS
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.scenes.replay_scene import ReplayScene
from game.stage import figures
from game.stage.speaker import Speaker
from game.storage.records import read_record
from game.storage.settings import Settings

RECORDS = Path(__file__).parents[1] / "records"
GAMES = ("finished", "snotling-500", "squigiators", "joustin", "throw-team-mate", "dog-bowl")
SEEKS = 100


def milliseconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - began)


def measure(path):
    record, surface = read_record(path), pygame.Surface((1280, 720))
    app = SceneManager(Speaker.silent(), Settings())
    scene = ReplayScene(app, record.setup, record.events)
    app.push(scene)
    while not scene.projector:
        app.draw(surface)
        app.update(0)
    app.draw(surface)
    while app.chores:
        app.do_chores()
    scene.projector.is_paused, rng, seeks, frames = True, Random(1), [], []
    for _ in range(SEEKS):
        scene.projector.seek(rng.randrange(scene.reel.end))
        seeks.append(milliseconds(app.update, 0))
        figures.ration(NEW_PICTURE_SECONDS)
        frames.append(seeks[-1] + milliseconds(app.draw, surface))
    figures.ration()
    rerun = milliseconds(MatchScene, app, record.setup, record.events)
    app.pop()
    spread = [
        figure
        for times in (seeks, frames)
        for figure in (median(times), sorted(times)[-SEEKS // 20], max(times))
    ]
    return record.setup.game.title, scene.reel.end, *(f"{figure:.0f}" for figure in (*spread, rerun))


if __name__ == "__main__":
    print(
        "Game | Events | Seek, median ms | 95% | worst | With its first frame | 95% | worst | Running it all"
    )
    for path in map(Path, sys.argv[1:] or [RECORDS / f"{name}.jsonl" for name in GAMES]):
        print(*measure(path), sep=" | ")
