"""The noisy eye that Git Tossing's AI looks through, under either rules."""

from random import Random
from typing import Any

from game.ai import Skill
from game.ai.git_tossing.aiming import EYE_ERROR, SeenGit, Sighting
from game.ai.git_tossing.rowdy.aiming import LyingGit, WindySighting
from game.ai.git_tossing.rowdy.outlook import Prospect
from game.engine.questions import Question
from game.match.minigame import Glance
from game.rules.contact import Disc
from game.rules.dogs.grounds import TERRITORY
from game.rules.geometry import Board, Point
from game.rules.git_tossing.dogs import stopping_chance
from game.rules.git_tossing.field import Obstacle
from game.rules.git_tossing.questions import Aim, PickSpot
from game.rules.git_tossing.rolls import range_roll, squash_roll
from game.rules.git_tossing.rowdy.questions import ChooseTechnique, PointCannon
from game.rules.git_tossing.rowdy.techniques import has_technique
from game.rules.git_tossing.state import State


class _Misjudged:
    """The field at the size that one Ogre takes it to be."""

    def __init__(self, state: State, skill: Skill, rng: Random) -> None:
        self._state, self._scale = state, rng.lognormvariate(0, EYE_ERROR[skill])

    def seeming(self, point: Point) -> Point:
        return Point(round(point.x * self._scale), round(point.y * self._scale))

    def true(self, point: Point) -> Point:
        return self._state.board.nearest(Point(round(point.x / self._scale), round(point.y / self._scale)))

    def true_aim(self, aim: Aim) -> Aim:
        return Aim(self.true(aim.spot), aim.guess)

    def board(self) -> Board:
        return Board(*self.seeming(Point(*self._state.board)))

    def obstacles(self) -> tuple[Obstacle, ...]:
        real = self._state.obstacles
        return tuple(Obstacle(kind, self.seeming(at), round(size * self._scale)) for kind, at, size in real)

    def territories(self) -> tuple[Disc, ...]:
        """Of the dogs that might stop a git."""
        dogs = [dog for dog in self._state.pack.at_home().values() if stopping_chance(dog.temper)]
        return tuple(Disc(self.seeming(dog.at), round(TERRITORY * self._scale)) for dog in dogs)


def eye(state: State, question: Question[Any], skill: Skill, rng: Random) -> Glance:
    """Show an aiming Ogre the whole field a little too large or too small.

    Like a person, he can then point exactly at a git, yet be wrong about how far away it is.
    """
    if state.terms.rowdy:
        return windy_eye(state, question, skill, rng)
    if not isinstance(question, PickSpot):
        return Glance(state, question)
    seat, field = question.seat, _Misjudged(state, skill, rng)
    rivals = [rival for rival in state.seats if rival != seat]

    def rival_best(without: int | None = None) -> int:
        gits = [git for number, git in enumerate(state.gits) if git.owner != seat and number != without]
        return max((git.score or 0 for git in gits), default=0)

    sighting = Sighting(
        corner=field.seeming(state.corner(seat)),
        obstacles=field.obstacles(),
        squashable=tuple(
            SeenGit(field.seeming(at), state.gits[git].owner == seat, rival_best(without=git))
            for git, at in state.squashable().items()
        ),
        squash_chance=float(squash_roll(state, seat, under=0).chance()),
        range_dice=range_roll(state, seat).dice,
        honest_guess=state.terms.honest_guess,
        own_best=state.best(seat),
        rival_best=rival_best(),
        own_tosses_after=state.tosses_left(seat) - 1,
        rival_tosses=sum(map(state.tosses_left, rivals)),
        territories=field.territories(),
    )
    return Glance(sighting, PickSpot(seat, field.board(), question.max_range), field.true_aim)


def windy_eye(state: State, question: Question[Any], skill: Skill, rng: Random) -> Glance:
    """As in Classic, he sees the whole field a little too large or too small."""
    if not isinstance(question, PickSpot | ChooseTechnique | PointCannon):
        return Glance(state, question)
    seat, field = question.seat, _Misjudged(state, skill, rng)

    def prospect(whose: int) -> Prospect:
        tosses = state.tosses_left(whose) - (whose == seat)
        return Prospect(tosses, range_roll(state, whose).dice, tosses > 0 and has_technique(state, whose))

    seen = WindySighting(
        board=field.board(),
        corner=field.seeming(state.corner(seat)),
        obstacles=field.obstacles(),
        territories=field.territories(),
        gits=tuple(
            LyingGit(
                field.seeming(git.at),
                field.seeming(state.corner(git.owner)),
                git.score or 0,
                git.owner == seat,
                git.alive,
            )
            for git in state.gits
            if git.at
        ),
        squash_chance=float(squash_roll(state, seat, under=0).chance()),
        wind=state.wind,
        technique=state.gits[-1].technique,
        after=prospect(seat),
        rivals=tuple(sorted(prospect(rival) for rival in state.seats if rival != seat)),
    )
    match question:
        case PickSpot():
            asked = PickSpot(seat, seen.board, question.max_range)
            return Glance(seen, asked, field.true_aim)
        case PointCannon():
            return Glance(seen, PointCannon(seat, seen.board, seen.corner), field.true)
    return Glance(seen, question)
