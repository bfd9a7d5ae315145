"""Picking a spot and a guess, on a field whose true size the AI never learns."""

import math
from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from game.ai import Skill
from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.geometry import INCH, Point, distance, heading, moved
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.questions import GUESS_STEP, Aim, PickSpot
from game.rules.git_tossing.terms import GIT_BASE

EYE_ERROR: dict[Skill, float] = {"easy": 0.2, "normal": 0.11, "hard": 0.04}
"""The standard deviation of the logarithm of (seeming distance / true distance)."""
DOG_ROOM = 2 * INCH
"""The room from pits and edges that he will give up to land clear of a dog, which costs a walk at worst."""


class SeenGit(NamedTuple):
    at: Point
    is_own: bool
    rival_best_without: int
    """The rivals' best toss once this git is squashed."""


@frozen
class Sighting:
    """The field as it seems from an Ogre's corner, and the figures on the scoreboard."""

    corner: Point
    obstacles: tuple[Obstacle, ...]
    squashable: tuple[SeenGit, ...]
    squash_chance: float
    range_dice: int
    honest_guess: bool
    own_best: int
    rival_best: int
    own_tosses_after: int
    rival_tosses: int
    territories: tuple[Disc, ...] = ()
    """Of the dogs that he knows of, and that might stop a git."""

    def has_dog(self, spot: Point) -> bool:
        return any(distance(spot, centre) < radius for centre, radius in self.territories)


def aim(seen: Sighting, question: PickSpot, skill: Skill, rng: Random) -> Aim:
    reach = question.max_range
    targets = [git for git in seen.squashable if git.rival_best_without < seen.rival_best]
    if skill == "hard":
        spots = [_clear_spot(seen, question, reach * share / 100, rng) for share in range(80, 102, 2)]
        plans = [(spot, seen.rival_best) for spot in spots] + [
            (git.at, git.rival_best_without) for git in targets
        ]
        spot, _ = max(plans, key=lambda plan: _worth(seen, reach, *plan))
    elif skill == "normal":
        in_reach = [git.at for git in targets if distance(seen.corner, git.at) < reach * 0.9]
        hopeless = reach < seen.rival_best > seen.own_best
        spot = in_reach[0] if in_reach and hopeless else _clear_spot(seen, question, reach * 0.88, rng)
    else:
        spot = _rough_spot(seen, question, rng)

    # An easy Ogre has not noticed that, in the classic game, guessing long costs nothing.
    if seen.honest_guess or skill == "easy":
        steps = round((distance(seen.corner, spot) + INCH / 2) / GUESS_STEP)
        return Aim(spot, min(max(steps, 1) * GUESS_STEP, reach))
    return Aim(spot, reach)


def _rough_spot(seen: Sighting, question: PickSpot, rng: Random) -> Point:
    """Somewhere over there. He thinks again, a few times, if it has a dog."""
    for _ in range(4):
        way = heading(seen.corner, question.board.centre()) + rng.uniform(-25, 25)
        spot = question.board.nearest(moved(seen.corner, way, question.max_range * rng.uniform(0.7, 0.95)))
        if not seen.has_dog(spot):
            break
    return spot


def _clear_spot(seen: Sighting, question: PickSpot, length: float, rng: Random) -> Point:
    """A spot about `length` away, as far as may be from pits, the crowd, dogs and his own gits."""
    board = question.board
    dangers = [obstacle.centre for obstacle in seen.obstacles if obstacle.kind is Terrain.PIT]
    own = [git.at for git in seen.squashable if git.is_own]

    def safety(spot: Point) -> float:
        to_edge = min(spot.x, spot.y, board.width - spot.x, board.depth - spot.y)
        room = min([to_edge, 5 * INCH, *(2 * distance(spot, pit) for pit in dangers)])
        room -= DOG_ROOM * seen.has_dog(spot)
        return -INCH if any(distance(spot, at) < 2 * GIT_BASE for at in own) else room

    way = heading(seen.corner, board.centre()) + rng.uniform(-12, 12)
    swerves = sorted(range(-30, 31, 6), key=abs)
    return board.nearest(max((moved(seen.corner, way + swerve, length) for swerve in swerves), key=safety))


def _worth(seen: Sighting, reach: int, spot: Point, rival_best_if_squashed: int) -> float:
    """The chance of winning after throwing there, with a little for length to settle lost causes."""
    length = max(distance(seen.corner, spot), 1)
    in_range = NormalDist(0, EYE_ERROR["hard"]).cdf(math.log(reach / length))
    best = max(seen.own_best, round(length))

    def winning(own: int, rival: int) -> float:
        return _chance_to_win(
            own // 250, rival // 250, seen.own_tosses_after, seen.rival_tosses, seen.range_dice
        )

    landed = seen.squash_chance * winning(best, rival_best_if_squashed)
    landed += (1 - seen.squash_chance) * winning(best, seen.rival_best)
    return in_range * (landed + length * 1e-7) + (1 - in_range) * winning(seen.own_best, seen.rival_best)


@cache
def _chance_to_win(own: int, rival: int, own_tosses: int, rival_tosses: int, dice: int) -> float:
    """Best tosses are in quarter inches. Tosses to come are taken to be a little under the range roll."""
    tosses = NormalDist(dice * 3.5 * 0.92 * 4, math.sqrt(dice * 35 / 12) * 4)

    def at_most(quarters: int) -> float:
        return 0.15 + 0.85 * tosses.cdf(quarters)  # some tosses score nothing

    chance, below = 0.0, 0.0
    for final in range(own, max(own, max(36, 6 * dice) * 4) + 1):
        up_to = at_most(final) ** own_tosses
        if final > rival:
            chance += (up_to - below) * at_most(final) ** rival_tosses
        below = up_to
    return chance
