"""How each minigame appears on the screen, by its name in the list of games."""

from game.scenes.attraction import Attraction
from game.scenes.dog_bowl.attraction import DOG_BOWL
from game.scenes.git_tossing.attraction import GIT_TOSSING
from game.scenes.joustin.attraction import JOUSTIN
from game.scenes.snotling_500.attraction import SNOTLING_500
from game.scenes.squigiators.attraction import SQUIGIATORS
from game.scenes.throw_team_mate.attraction import THROW_TEAM_MATE

MINIGAMES: dict[str, Attraction] = {
    "git-tossing": GIT_TOSSING,
    "snotling-500": SNOTLING_500,
    "squigiators": SQUIGIATORS,
    "joustin": JOUSTIN,
    "throw-team-mate": THROW_TEAM_MATE,
    "dog-bowl": DOG_BOWL,
}
