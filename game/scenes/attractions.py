"""How everything that can be played appears on the screen, by name."""

from game.scenes.attraction import Attraction
from game.scenes.festival.attraction import FESTIVAL
from game.scenes.minigames import MINIGAMES

ATTRACTIONS: dict[str, Attraction] = {**MINIGAMES, "festival": FESTIVAL}
