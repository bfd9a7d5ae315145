"""How the library and the title screen fare with 5,000 matches, beside the same screens with 5.

    python tests/benchmarks/library.py [--matches 5000] [--keep FOLDER]

Everything is drawn off-screen at 1280x720. Times are the processor time of the window's own process, so that
other work on the machine counts for little. The records are newly written, so the system has them cached.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pygame

from game import folders
from game.scenes.manager import SceneManager
from game.scenes.past_matches import PastMatchesScene
from game.scenes.title import TitleScene
from game.stage.inputs import Press, Typed
from game.stage.speaker import Speaker
from game.storage.labels import Labels, LabelsFile
from game.storage.recorder import matches_folder
from game.storage.settings import Settings

KEPT = Path(__file__).parents[1] / "records"
NAMES = ("Zoë", "Grubnash", "Morag", "Li Wei", "Uncle Gristle", "Pip", "Ægir")
RUNS = 5


def fill(count):
    """The kept records over and over, with new dates and names. One in ten has a title and a star."""
    kept = [path.read_text(encoding="utf-8").split("\n", 1) for path in sorted(KEPT.glob("*.jsonl"))]
    matches_folder().mkdir(parents=True)
    names = []
    for number in range(count):
        header, events = kept[number % len(kept)]
        started = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(hours=3 * number)
        keys = json.loads(header) | {"started": started.isoformat()}
        keys["seats"][0]["name"] = f"{NAMES[number % len(NAMES)][:9]} {number % 100}"
        names.append(f"{started:%Y-%m-%d-%H%M%S}-{keys['game']}.jsonl")
        (matches_folder() / names[-1]).write_text(f"{json.dumps(keys)}\n{events}", encoding="utf-8")
    labels = Labels(tuple(names[::10]), {name: f"Grudge match {name[:10]}" for name in names[::10]})
    LabelsFile(print).change(lambda _: labels)


class Bench:
    def __init__(self):
        self.app = SceneManager(Speaker.silent(), Settings())
        self.surface = pygame.Surface((1280, 720))

    def frame(self, given=None, opening=None):
        """Milliseconds for an input, or for opening a scene, and the frame that shows it."""
        began = time.process_time()
        if opening:
            self.app.scenes[:] = [opening(self.app)]
        if given:
            self.app.give(given)
        self.app.update(1 / 60)
        self.app.draw(self.surface)
        return 1000 * (time.process_time() - began)

    def open_cold(self):
        (folders.cache_home() / "matches.index").unlink(missing_ok=True)
        return self.frame(opening=PastMatchesScene)

    def frames_while(self, is_so, pause=0.0):
        frames = [self.frame()]
        while is_so(self.app.scenes[-1]):
            frames.append(self.frame())
            time.sleep(pause)
        return frames


def median(measure):
    return f"{statistics.median(measure() for _ in range(RUNS)):.0f} ms"


def spread(frames):
    return f"{statistics.median(frames):.0f} ms, worst {max(frames):.0f}"


def measure():
    bench = Bench()
    bench.frame(opening=TitleScene)
    bench.frame()
    bench.open_cold()  # fonts and panels are made once in a run of the game, however many matches there are
    rows = {"Title screen opens": median(lambda: bench.frame(opening=TitleScene))}
    rows["Library opens, no index"] = median(bench.open_cold)
    filling = bench.frames_while(lambda scene: scene.catalogue.is_busy())
    rows["A frame while the index fills"] = spread(filling)
    rows["Index full after"] = f"{sum(filling) / 1000:.1f} s"
    rows["Library opens, with its index"] = median(lambda: bench.frame(opening=PastMatchesScene))
    rows["A frame at rest"] = spread([bench.frame() for _ in range(240)])
    rows["Turning a page"] = median(lambda: bench.frame(Press("less")))
    rows["Starring a match"] = median(lambda: bench.frame(Press("f")))
    bench.frame(Press("s"))
    rows["A letter typed in the search"] = spread([bench.frame(Typed(letter)) for letter in "grudge zoe"])

    bench.app.may_start_workers = True
    bench.frame(opening=PastMatchesScene)
    began = time.perf_counter()
    painting = bench.frames_while(
        lambda scene: not all(scene.thumbnails.get(entry.stamp) for entry in scene.shown[:5]), pause=0.01
    )
    rows["A frame while pictures are painted"] = spread(painting)
    rows["Five pictures, by the clock"] = f"{time.perf_counter() - began:.0f} s"
    bench.app.scenes[-1].thumbnails.close()
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=5000)
    parser.add_argument("--keep", type=Path, help="A new folder to leave the data folders in.")
    options = parser.parse_args()
    columns = {}
    with tempfile.TemporaryDirectory() as scratch:
        for count in (5, options.matches):
            os.environ["GOBFEST_HOME"] = str((options.keep or Path(scratch)) / str(count))
            fill(count)
            columns[f"{count:,} matches"] = measure()
    print("| |", " | ".join(columns), "|\n|---|" + "---|" * len(columns))
    for row in next(iter(columns.values())):
        print("|", row, "|", " | ".join(column[row] for column in columns.values()), "|")


if __name__ == "__main__":
    main()
