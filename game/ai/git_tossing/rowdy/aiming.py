"""Choosing a technique and a spot, allowing for the wind and for whom the skid might bowl."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from game.ai import Skill
from game.ai.git_tossing.aiming import EYE_ERROR
from game.ai.git_tossing.rowdy.outlook import Prospect, chance_to_win
from game.engine.dice import Roll
from game.engine.frozen import frozen
from game.rules.contact import Disc
from game.rules.geometry import INCH, Board, Point, distance, entry, heading, moved, towards
from game.rules.git_tossing.field import Obstacle, Terrain
from game.rules.git_tossing.questions import GUESS_STEP, Aim
from game.rules.git_tossing.rowdy.questions import ChooseTechnique
from game.rules.git_tossing.rowdy.techniques import HANDLING, POWDER_DICE, ROLLS_FURTHER, carried, fuse_roll
from game.rules.git_tossing.state import Technique, Wind
from game.rules.git_tossing.terms import GIT_BASE
from game.rules.git_tossing.toss import HONEST_SLACK

MARGINS = (0.9, 1.5, 2.1)
"""How far inside his range he thinks of aiming, in his own typical misjudgements."""
SHORTFALLS = (1.5 * INCH, 3.5 * INCH, 5.5 * INCH)
"""A D6, in thirds."""
RUN_UP = GIT_BASE + INCH // 5
"""How far in front of a git he lands his own, to bowl him."""
PASSED_ON = 0.85 * ROLLS_FURTHER
"""What a bowled git travels, for each inch of skid that was left."""
LENGTH_WORTH = 2e-7
"""A little for length and for spite, to settle lost causes and foregone conclusions."""
_cdf = NormalDist().cdf


class LyingGit(NamedTuple):
    at: Point
    thrown_from: Point
    score: int
    is_own: bool
    is_alive: bool


@frozen
class WindySighting:
    """The field as it seems from an Ogre's corner. The wind and the scores are told to him truly."""

    board: Board
    corner: Point
    obstacles: tuple[Obstacle, ...]
    territories: tuple[Disc, ...]
    gits: tuple[LyingGit, ...]
    squash_chance: float
    wind: Wind
    technique: Technique | None
    """The one that he has taken up for this toss."""
    after: Prospect
    """What he will have left, unless he takes one up now."""
    rivals: tuple[Prospect, ...]

    def bests(self, without: LyingGit | None = None) -> tuple[int, int]:
        """His own, and his rivals'."""
        gits = [git for git in self.gits if git is not without]
        own = max((git.score for git in gits if git.is_own), default=0)
        return own, max((git.score for git in gits if not git.is_own), default=0)


class Plan(NamedTuple):
    worth: float
    spot: Point


def choose_technique(seen: WindySighting, question: ChooseTechnique, skill: Skill, rng: Random) -> object:
    if skill == "easy":
        return rng.choice(tuple(Technique)) if rng.random() < 1 / (seen.after.tosses + 1) else None

    def worth(technique: Technique | None) -> float:
        planner = _Planner(seen, technique, EYE_ERROR[skill])
        return (planner.shot() if technique is Technique.CANNON else planner.toss(question.max_range)).worth

    return max(question.options, key=worth)


def aim(seen: WindySighting, reach: int, skill: Skill, rng: Random) -> Aim:
    if skill == "easy":  # he has not noticed the wind
        way = heading(seen.corner, seen.board.centre()) + rng.uniform(-20, 20)
        spot = seen.board.nearest(moved(seen.corner, way, reach * rng.uniform(0.7, 0.9)))
    else:
        spot = _Planner(seen, seen.technique, EYE_ERROR[skill]).toss(reach).spot
    return Aim(spot, _guess(distance(seen.corner, spot), reach))


def point_cannon(seen: WindySighting, skill: Skill, rng: Random) -> Point:
    if skill == "easy":
        way = heading(seen.corner, seen.board.centre()) + rng.uniform(-15, 15)
        return seen.board.nearest(moved(seen.corner, way, 8 * INCH))
    return _Planner(seen, Technique.CANNON, EYE_ERROR[skill]).shot().spot


def _guess(length: float, reach: int) -> int:
    return min(max(round((length + HONEST_SLACK / 2) / GUESS_STEP), 1) * GUESS_STEP, reach)


@cache
def _powder(dice: int) -> list[tuple[int, float]]:
    totals = Roll("powder", None, dice + POWDER_DICE).totals()
    return [(pips * INCH, float(chance)) for pips, chance in totals.items() if chance > 0.005]


class _Planner:
    def __init__(self, seen: WindySighting, technique: Technique | None, error: float) -> None:
        self._seen, self._technique, self._error = seen, technique, error
        self._skid = HANDLING[technique].skid
        self._after = seen.after._replace(has_technique=False) if technique else seen.after
        self._own, self._rival = seen.bests()
        self._ahead = heading(seen.corner, seen.board.centre())
        self._wasted = self._worth(0, self._rival)

    def toss(self, reach: int) -> Plan:
        return max((*self._long_tosses(reach), *self._bowls(reach)))

    def shot(self) -> Plan:
        seen, fires = self._seen, float(fuse_roll(0).chance())
        pits = [each for each in seen.obstacles if each.kind is Terrain.PIT]

        def plan(way: float) -> Plan:
            gain = 0.0
            for length, chance in _powder(seen.after.dice):
                at = moved(seen.corner, way, length)
                if seen.board.holds(at) and not any(pit.covers(at) for pit in pits):
                    gain += chance * (self._worth(length, self._rival) - self._wasted)
            return Plan(self._wasted + fires * gain, moved(seen.corner, way, 8 * INCH))

        return max(plan(self._ahead + swerve) for swerve in ((0, -4, 4) if pits else (0,)))

    def _worth(self, length: float, rival: float, own: float | None = None) -> float:
        best = max(self._own if own is None else own, length)
        spite = LENGTH_WORTH * (best + length / 4 - rival)
        return chance_to_win(best, rival, self._after, self._seen.rivals) + spite

    def _long_tosses(self, reach: int) -> Iterator[Plan]:
        corner, board = self._seen.corner, self._seen.board
        longest = min(reach, 2 * distance(corner, board.centre()))
        usual = longest * math.exp(-MARGINS[1] * self._error)
        swerves = (
            (0, -12, 12, -24, 24, -38, 38) if self._technique is Technique.WINGS else (0, -7, 7, -18, 18)
        )
        # Where even the best line ends in the crowd, he eases off.
        for share in (1, 0.85, 0.7, 0.5, 0.3):
            spots = (board.nearest(moved(corner, self._ahead + each, usual * share)) for each in swerves)
            length, spot = max(((self._length(spot), spot) for spot in spots), key=lambda pair: pair[0])
            if length:
                break
        for margin in MARGINS:
            far = longest * share * math.exp(-margin * self._error)
            tried = board.nearest(towards(corner, spot, far))
            length = self._length(tried)
            yield self._plan(tried, reach, length, self._worth(length, self._rival))

    def _length(self, spot: Point) -> float:
        """What a true toss there would score, less a little for a dog or the edge being near."""
        seen = self._seen
        down = carried(seen.corner, spot, seen.wind, self._technique)
        length = distance(seen.corner, down) + self._skid
        rest = towards(seen.corner, down, length) if self._skid else down
        if not seen.board.holds(rest, INCH // 2):
            return 0
        for each in seen.obstacles:
            along = 0 if each.covers(down) else entry(down, rest, each.centre, each.radius + INCH // 4)
            if along is not None:
                if each.kind is Terrain.PIT:
                    return 0
                length = min(length, distance(seen.corner, down) + along)
        for git in seen.gits if self._skid else ():
            if (along := entry(down, rest, git.at, GIT_BASE)) is not None:
                length = min(length, distance(seen.corner, down) + along)
        has_dog = any(distance(rest, centre) < radius for centre, radius in seen.territories)
        return max(1, length - INCH / 3 * (has_dog + (not seen.board.holds(rest, 3 * INCH))))

    def _bowls(self, reach: int) -> Iterator[Plan]:
        """The leading rival back, or his own best git on."""
        seen, sail = self._seen, HANDLING[self._technique].sail
        for git in seen.gits if self._skid else ():
            if git.score != (self._own if git.is_own else self._rival):
                continue
            length = distance(seen.corner, git.at) - GIT_BASE
            # A git beyond his range may still be reached by the end of the skid.
            for run_up in (RUN_UP, GIT_BASE + self._skid // 3, GIT_BASE + self._skid * 2 // 3):
                down = towards(git.at, seen.corner, run_up)
                spot = moved(down, seen.wind.heading, -seen.wind.strength * sail)
                if run_up < length and seen.board.holds(spot) and distance(seen.corner, spot) < reach:
                    worth = self._bowled(git, length, (self._skid + GIT_BASE - run_up) * PASSED_ON)
                    yield self._plan(spot, reach, length, worth)
            spot = moved(git.at, seen.wind.heading, -seen.wind.strength * sail)
            if git.is_alive and not git.is_own and seen.board.holds(spot):
                squashed = self._worth(length + self._skid, seen.bests(without=git)[1])
                worth = seen.squash_chance * squashed + (1 - seen.squash_chance) * self._worth(
                    length, self._rival
                )
                yield self._plan(spot, reach, length, worth)

    def _bowled(self, git: LyingGit, length: float, push: float) -> float:
        seen = self._seen
        end = moved(git.at, heading(seen.corner, git.at), push)
        pits = (each for each in seen.obstacles if each.kind is Terrain.PIT)
        is_lost = not seen.board.holds(end) or any(entry(git.at, end, at, size) for _, at, size in pits)
        gain = distance(git.thrown_from, end) - distance(git.thrown_from, git.at)
        score, (own, rival) = 0 if is_lost else git.score + gain, seen.bests(without=git)
        if git.is_own:
            return self._worth(length, rival, max(own, score))
        return self._worth(length, max(rival, score))

    def _plan(self, spot: Point, reach: int, length: float, if_true: float) -> Plan:
        """Allow for a strain and for a bad guess."""
        far = max(distance(self._seen.corner, spot), 1)
        guess = _guess(far, reach)

        def within(limit: float) -> float:
            return _cdf(math.log(max(limit, 1) / far) / self._error)

        in_range, is_true = within(reach), within(guess) - within(guess - HONEST_SLACK)
        short = sum(self._worth(max(0, length - by), self._rival) for by in SHORTFALLS) / len(SHORTFALLS)
        return Plan(is_true * if_true + (in_range - is_true) * short + (1 - in_range) * self._wasted, spot)
