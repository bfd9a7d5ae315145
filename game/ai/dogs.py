"""What every game's AI shares about stray dogs. Its view holds only its own and those that are shown."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from game.ai import Skill
from game.rules.dogs.grounds import Grounds, PlaceDog
from game.rules.dogs.pack import Pack, Temper
from game.rules.geometry import Point, entry

_SHORTLIST: dict[Skill, float] = {"easy": 0.5, "normal": 0.12, "hard": 0.03}
"""The share of the best spots that it picks among, so that nobody can learn where it hides them."""

TROUBLES = {None: 7 / 9, Temper.FIERCE: 1, Temper.FRIENDLY: 1, Temper.COWARDLY: 1 / 3}
"""The chance that a meeting does any harm, by the dog's type."""


def place_dog(question: PlaceDog, harm: Callable[[Point], float], skill: Skill, rng: Random) -> Point:
    """`harm` is how much more a dog there should cost his rivals than himself."""
    ranked = sorted(question.candidates(), key=harm, reverse=True)
    return rng.choice(ranked[: max(1, round(len(ranked) * _SHORTLIST[skill]))])


def first_dog_met(pack: Pack, grounds: Grounds, path: Sequence[Point]) -> tuple[int, int, float] | None:
    """The first known dog whose territory a path enters: its id, the leg, and how far along that leg."""
    dogs = pack.known()
    for leg, (start, end) in enumerate(pairwise(path) if dogs else ()):
        entries = [(entry(start, end, dog.at, grounds.territory), number) for number, dog in dogs.items()]
        if met := [(along, number) for along, number in entries if along is not None]:
            return min(met)[1], leg, min(met)[0]
    return None


def risk(pack: Pack, grounds: Grounds, path: Sequence[Point]) -> float:
    """The chance of trouble from a known dog on a path."""
    met = first_dog_met(pack, grounds, path)
    return 0 if met is None else TROUBLES[pack.known()[met[0]].temper]
