"""A match against the AI that starts with no set-up."""

from collections.abc import Mapping
from itertools import cycle, islice

from game.match.minigame import Minigame
from game.match.seats import Seat, spare_name
from game.match.setup import Setup, arrange
from game.rules.setup import Level, Unplayable
from game.scenes.attractions import ATTRACTIONS
from game.scenes.lineup import usual_human
from game.scenes.live_scene import LiveScene
from game.scenes.manager import SceneManager
from game.scenes.puzzles.attempt import scene_for


def practice(app: SceneManager, game: Minigame, level: Level, variants: Mapping[str, int]) -> LiveScene:
    """Against the usual rivals, or as near that many as the level has room for. Or raise `Unplayable`."""
    usual = 1 + len(ATTRACTIONS[game.name].rivals)
    reasons = []
    for players in sorted(game.seat_counts(level), key=lambda players: abs(players - usual)):
        try:
            setup = _arranged(app, game, level, variants, players)
        except Unplayable as reason:
            reasons.append(reason)
        else:
            scene = scene_for(setup).begin(app, setup)
            scene.formalities = ATTRACTIONS[game.name].formalities
            return scene
    raise reasons[0]


def _arranged(
    app: SceneManager, game: Minigame, level: Level, variants: Mapping[str, int], players: int
) -> Setup:
    seats = [usual_human(app.settings, game)]
    for player in islice(cycle(ATTRACTIONS[game.name].rivals), players - 1):
        seats.append(Seat(spare_name(game.seat_names, len(seats), [seat.name for seat in seats]), player))
    return arrange(game, seats, level, variants)
