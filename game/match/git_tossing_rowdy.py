"""Rowdy Git Tossing's side of the list of games: the AI's noisy eye, and the fixed policies."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from game.ai import Skill
from game.ai.git_tossing.aiming import EYE_ERROR
from game.ai.git_tossing.rowdy.aiming import LyingGit, WindySighting
from game.ai.git_tossing.rowdy.outlook import Prospect
from game.engine.questions import Question
from game.match.minigame import Glance, Habit
from game.rules.contact import Disc
from game.rules.dogs.grounds import TERRITORY
from game.rules.geometry import Board, Point
from game.rules.git_tossing.dogs import stopping_chance
from game.rules.git_tossing.field import Obstacle
from game.rules.git_tossing.questions import Aim, PickSpot
from game.rules.git_tossing.rolls import range_roll, squash_roll
from game.rules.git_tossing.rowdy.questions import BRIBE, QUIET, ChooseTechnique, HaveAWord, PointCannon
from game.rules.git_tossing.rowdy.techniques import has_technique
from game.rules.git_tossing.state import State, Technique


def windy_eye(state: State, question: Question[Any], skill: Skill, rng: Random) -> Glance:
    """As in Classic, he sees the whole field a little too large or too small."""
    if not isinstance(question, PickSpot | ChooseTechnique | PointCannon):
        return Glance(state, question)
    seat, scale = question.seat, rng.lognormvariate(0, EYE_ERROR[skill])

    def seeming(point: Point) -> Point:
        return Point(round(point.x * scale), round(point.y * scale))

    def true(point: Point) -> Point:
        return state.board.nearest(Point(round(point.x / scale), round(point.y / scale)))

    def prospect(whose: int) -> Prospect:
        tosses = state.tosses_left(whose) - (whose == seat)
        return Prospect(tosses, range_roll(state, whose).dice, tosses > 0 and has_technique(state, whose))

    seen = WindySighting(
        board=Board(*seeming(Point(*state.board))),
        corner=seeming(state.corner(seat)),
        obstacles=tuple(
            Obstacle(kind, seeming(at), round(size * scale)) for kind, at, size in state.obstacles
        ),
        territories=tuple(
            Disc(seeming(dog.at), round(TERRITORY * scale))
            for dog in state.pack.at_home().values()
            if stopping_chance(dog.temper)
        ),
        gits=tuple(
            LyingGit(
                seeming(git.at),
                seeming(state.corner(git.owner)),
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
            return Glance(seen, asked, lambda aim: Aim(true(aim.spot), aim.guess))
        case PointCannon():
            return Glance(seen, PointCannon(seat, seen.board, seen.corner), true)
    return Glance(seen, question)


def _always(kind: type, option: object, state: State, question: Question[Any], answer: object) -> object:
    return option if isinstance(question, kind) else answer


def _call_out(state: State, question: Question[Any], answer: object) -> object:
    if not isinstance(question, HaveAWord):
        return answer
    return max((option for option in question.options if isinstance(option, int)), key=state.best)


def _full_guess(state: State, question: Question[Any], answer: object) -> object:
    if isinstance(question, PickSpot) and isinstance(answer, Aim):
        return Aim(answer.spot, question.max_range)
    return answer


HABITS: Mapping[str, Habit] = {
    "by-hand": partial(_always, ChooseTechnique, None),
    **{technique.value: partial(_always, ChooseTechnique, technique) for technique in Technique},
    "quiet": partial(_always, HaveAWord, QUIET),
    "bribe": partial(_always, HaveAWord, BRIBE),
    "call-out": _call_out,
    "full-guess": _full_guess,
}
