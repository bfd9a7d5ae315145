"""How everything that can be played appears on the screen, by name."""

from game.match.setup import Setup
from game.scenes.attraction import Attraction
from game.scenes.festival.attraction import FESTIVAL
from game.scenes.minigames import MINIGAMES

ATTRACTIONS: dict[str, Attraction] = {**MINIGAMES, "festival": FESTIVAL}


def seat_figures(setup: Setup) -> list[str]:
    """The figure that stands for each seat in a menu."""
    figure = ATTRACTIONS[setup.game_name].figure
    return [figure(setup.terms, seat) for seat in range(len(setup.seats))]
