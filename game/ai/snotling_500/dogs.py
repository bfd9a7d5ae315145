"""The AI driver and stray dogs: where to hide them, what they cost, and when to shoo one."""

import math
from random import Random

from game.ai import Skill
from game.ai.dogs import TROUBLES, place_dog
from game.ai.snotling_500.going import AVERAGE_MOVE
from game.rules.dogs.grounds import TERRITORY, PlaceDog
from game.rules.dogs.outing import Shoo
from game.rules.dogs.pack import Dog
from game.rules.geometry import INCH, Point, distance, heading
from game.rules.snotling_500.dogs import first_met, is_inside
from game.rules.snotling_500.questions import LOCK, Steer
from game.rules.snotling_500.state import State

TROUBLE = 4.0
"""What a meeting that goes badly costs, in inches."""
WANDER = 0.15
"""How far a wagon strays from its lane, for each inch down the track."""
OWN_GOAL = 1.5
"""How much more he minds a dog in his own lane than he likes one in a rival's."""


def hide_dog(state: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    """In his rivals' lanes and out of his own, and early, before anyone has wandered."""

    def harm(spot: Point) -> float:
        total = 0.0
        for wagon in state.on_track():
            start = state.position(wagon)
            spread = TERRITORY + WANDER * (spot.x - start.x)
            chance = TERRITORY / spread * math.exp(-(((spot.y - start.y) / spread) ** 2))
            total += chance * (-OWN_GOAL if state.wagons[wagon].owner == question.seat else 1)
        return total

    return place_dog(question, harm, skill, rng)


def shoos(state: State, question: Shoo) -> bool:
    """The dog costs an inch a move and shooing it a whole move, so that pays only with far to go."""
    to_go = (state.track.course - state.progress(question.character)) / INCH
    return to_go / (AVERAGE_MOVE - 1) > 1 + to_go / AVERAGE_MOVE


class Wariness:
    """What the dogs that a driver knows of should cost him, in inches, by where his move ends."""

    def __init__(self, state: State, question: Steer) -> None:
        self._start, self._dogs = state.position(question.wagon), list(state.pack.at_home().values())
        self._has_met_dog = question.has_met_dog

    def cost(self, end: Point) -> float:
        if not self._dogs:
            return 0
        met = None if self._has_met_dog else first_met(self._dogs, self._start, end)
        ahead = sum(_in_the_way(dog, end) * TROUBLES[dog.temper] for dog in self._dogs)
        return TROUBLE * (ahead + (TROUBLES[met[1].temper] if met else 0))


def _in_the_way(dog: Dog, at: Point) -> float:
    """From 0 where a wagon can go straight past, to 1 where even full lock will not clear the territory."""
    if is_inside(dog, at):
        return 0
    swerve = math.degrees(math.asin(TERRITORY / distance(at, dog.at))) - abs(heading(at, dog.at))
    return min(1, max(0, swerve / LOCK))
