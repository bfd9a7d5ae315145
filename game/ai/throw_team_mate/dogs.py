"""Hiding stray dogs, and keeping clear of them."""

from functools import lru_cache, partial
from random import Random

from game.ai import Skill
from game.ai.dogs import place_dog
from game.rules.dogs.grounds import PlaceDog
from game.rules.geometry import Point
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.outlines import ranked_outlines, targets
from game.rules.throw_team_mate.pitch import Square, gap, scatter_map
from game.rules.throw_team_mate.state import State
from game.rules.throw_team_mate.territories import REACH, square_of

LIKELY_AIMS, FAIR_AIMS = 3, 12
"""A rival is expected to take one of the best few targets. Its owner will look further to miss the dog."""
IN_HIS_WAY = 0.5
"""A dog ahead of the bullet may be seen in time to run round it."""


def wary_drive(state: State) -> Drive:
    """With every dog that this seat knows of counted against a plan."""
    if not state.pack.each:
        return state.drive
    return state.dogged_drive()._replace(dogs=state.squares_of(state.pack.known()), is_wary=True)


def hide_dog(state: State, question: PlaceDog, skill: Skill, rng: Random) -> Point:
    return place_dog(question, partial(_harm, _aims(state.lineup)), skill, rng)


@lru_cache(maxsize=20)
def _aims(lineup: Lineup) -> tuple[Square, ...]:
    return tuple(targets(ranked_outlines(lineup.drive())[0])[:FAIR_AIMS])


def _harm(aims: tuple[Square, ...], spot: Point) -> float:
    meetings = [_meeting(aim, square_of(spot)) for aim in aims]
    return sum(meetings[:LIKELY_AIMS]) / LIKELY_AIMS - min(meetings)


@lru_cache(maxsize=10_000)
def _meeting(aim: Square, dog: Square) -> float:
    """How likely a bullet aimed there is to meet the dog, on landing or on his run."""
    return sum(
        share * (1 if gap(at, dog) <= REACH else IN_HIS_WAY * (at.x < dog.x and abs(at.y - dog.y) <= REACH))
        for at, share in scatter_map(aim).items()
        if at.is_on_pitch
    )
