"""How long each of the Festival's games takes to watch, for the table in game/match/running_time.py.

python tests/benchmarks/running_time.py [MATCHES [GAME...]]
"""

import os
import sys
from statistics import mean

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.engine.events import Chose, StepEnded
from game.match.games import FESTIVAL, GAMES
from game.match.match import Match
from game.match.seats import Seat
from game.match.setup import Setup, arrange
from game.rules.festival.disciplines import DISCIPLINES
from game.scenes.manager import SceneManager
from game.scenes.match_scene import MatchScene
from game.stage.speaker import Speaker
from game.stage.timeline import Timeline
from game.storage.levels import find_level
from game.storage.settings import Settings


class Stopwatch(Timeline):
    """Adds up the waits that a skip passes over."""

    total = 0.0

    def over(self, seconds):
        self.total += max(seconds, 0)
        return super().over(seconds)


def watch(setup):
    """Seconds of animation, and choices."""
    match = Match(setup)
    match.play_ai()
    scene = MatchScene(SceneManager(Speaker.silent(), Settings()), setup, coming=match.events)
    scene.show.timeline.__class__ = Stopwatch
    scene.playback.catch_up()
    choices = sum(isinstance(event, Chose) and not event.automatic for event in match.events)
    # Where the rules ask nothing, a human still sets each of his turns going.
    return scene.show.timeline.total, max(choices, match.events.count(StepEnded()))


def bout(game, tribes, is_rowdy, matches):
    seats = tuple(Seat(f"Tribe {seat}", "normal") for seat in range(tribes))
    variants = {"drawn": 6} | ({"rowdy": 1} if is_rowdy else {})
    terms = arrange(FESTIVAL, seats, find_level(FESTIVAL, FESTIVAL.default_level), variants).terms
    watched = [watch(Setup(game, seats, seed, terms.games.of(game))) for seed in range(matches)]
    return "Bout({:.0f}, {:.0f})".format(*map(mean, zip(*watched, strict=True)))


if __name__ == "__main__":
    matches = int(sys.argv[1]) if sys.argv[1:] else 12
    for game in sys.argv[2:] or DISCIPLINES:
        sizes = (2,) if DISCIPLINES[game].is_knock_out else FESTIVAL.players
        for is_rowdy in (False, *[True for each in GAMES[game].variants if each.name == "rowdy"]):
            row = ", ".join(bout(game, tribes, is_rowdy, matches) for tribes in sizes)
            print(f'    ("{game}", {is_rowdy}): ({row},),', flush=True)
