"""The list of games."""

from collections import ChainMap
from collections.abc import Mapping

from game.match.dog_bowl import DOG_BOWL
from game.match.festival import festival_of
from game.match.git_tossing import GIT_TOSSING
from game.match.joustin import JOUSTIN
from game.match.minigame import Minigame
from game.match.snotling_500 import SNOTLING_500
from game.match.squigiators import SQUIGIATORS
from game.match.throw_team_mate import THROW_TEAM_MATE
from game.rules.setup import Unplayable

GAMES: dict[str, Minigame] = {
    game.name: game for game in (GIT_TOSSING, SNOTLING_500, SQUIGIATORS, JOUSTIN, THROW_TEAM_MATE, DOG_BOWL)
}
FESTIVAL = festival_of(GAMES)
PLAYABLE: Mapping[str, Minigame] = ChainMap({FESTIVAL.name: FESTIVAL}, GAMES)
"""All that a match can be of. It is a view, so a game that is added to `GAMES` later is in it too."""


def find_game(name: str) -> Minigame:
    game = GAMES.get(name) or PLAYABLE.get(name)  # the first is the quicker to look in
    if game is None:
        raise Unplayable(f"There is no game called {name!r}. The games are: {', '.join(PLAYABLE)}.")
    return game
