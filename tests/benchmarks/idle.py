"""The share of a core that the window and all its workers take at 1920×1080, with the music playing.

The menu is the title screen once it has come to rest. Beside it is the same screen while it still moves.
"""

import tempfile
from time import perf_counter, sleep

from figure import Figure
from windows import running, screen

MOST, SECONDS = 0.05, 5


def share(game):
    def used():
        return sum(sum(process.cpu_times()[:2]) for process in family)

    family = game.family()
    before, began = used(), perf_counter()
    sleep(SECONDS)
    return (used() - before) / (perf_counter() - began)


def measure():
    with screen() as environment, tempfile.TemporaryDirectory() as home, running(environment, home) as game:
        game.wait_for("picture")
        game.order("enlarge")
        game.wait_for_sounds()
        game.wait_for_rest()
        shares = {"A still menu": share(game)}
        game.order("stir")
        moving = share(game)
        game.order("begin joustin 1 200")
        game.wait_for("shown")
        game.order("minimise")
        game.wait_for_rest()
        shares["A minimised match"] = share(game)
    for what, still in shares.items():
        yield Figure(
            what, f"{still:.1%} of a core", f"A moving menu, {moving:.0%}", f"≤ {MOST:.0%}", still <= MOST
        )
