"""Memory at 1920×1080 in one window: three rounds of the games and the Festival, and then three long matches.

It is sampled ten times a second: the window's resident size, and the proportional size (PSS, or USS where
the system has none) of the window and all its workers together. The first start's sound worker has ended.
Each match has a full table, and is Rowdy if it can be. It is shown at the fast speed for ten seconds, and
then played out at once to its results, which are shown for three. Only the long ones fill the shelves.
Spooled pictures count while they are mapped in; their files' sizes are given too.
"""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import psutil
from figure import Figure
from windows import running, screen

from game.match.games import PLAYABLE

MOST, ROUNDS, FRAMES = 300, 3, 600
LONG_MATCHES = {"squigiators": 5, "joustin": 5, "festival": 15}
"""The hungriest, and how many times as long each is shown."""
LEVEL = 1.05
"""The mean of the last round's peaks may be this much above that of the round before. One peak is luck."""


def spooled_bytes(process):
    """Only Linux lists a process's nameless files."""
    total = 0
    with suppress(OSError):
        for line in Path(f"/proc/{process.pid}/maps").read_text().splitlines():
            if "/cache/" in line and line.endswith("(deleted)"):
                start, end = (int(address, 16) for address in line.split()[0].split("-"))
                total += end - start
    return total


def megabytes(game):
    """The window's, the total, and what is spooled to disk."""
    sizes = []
    for process in game.family():
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_full_info())
    total = sum(getattr(size, "pss", size.uss) for size in sizes)
    return sizes[0].rss / 1e6, total / 1e6, spooled_bytes(game.process) / 1e6


def peaks(game, name, seed, frames):
    game.order(f"play {name} {seed} {frames}")
    playing = threading.Thread(target=game.wait_for, args=["left"])
    playing.start()
    samples = []
    while playing.is_alive():
        samples.append(megabytes(game))
        playing.join(0.1)
    return tuple(map(max, zip(*samples, strict=True)))


def measure(frames=FRAMES):
    with screen() as environment, tempfile.TemporaryDirectory() as home, running(environment, home) as game:
        game.wait_for("picture")
        game.order("enlarge")
        game.wait_for_sounds()
        game.wait_for_rest()
        at_title = megabytes(game)
        matches = [peaks(game, name, seed, frames) for seed, name in enumerate([*PLAYABLE] * ROUNDS)]
        long_ones = [peaks(game, name, 0, times * frames) for name, times in LONG_MATCHES.items()]
    spooled = max(match[2] for match in matches + long_ones)
    for place, what in enumerate(("the window's process", "with its workers")):
        sizes, lap = [match[place] for match in matches], len(PLAYABLE)
        longer = max(match[place] for match in long_ones)
        before, last = fmean(sizes[-2 * lap : -lap]), fmean(sizes[-lap:])
        yield Figure(
            f"Memory, {what}",
            f"peak {max(sizes):.0f} MB, and {longer:.0f} in the long matches;"
            f" mean peaks of the last two rounds {before:.0f} and {last:.0f} MB"
            + (f"; at most {spooled:.0f} MB spooled to disk" if place and spooled else ""),
            f"Title screen, {at_title[place]:.0f} MB",
            f"≤ {MOST} MB, and level",
            max(*sizes, longer) <= MOST and last <= LEVEL * before,
        )
