"""Rowdy Git Tossing's habits: Ogres who always take one option."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.engine.questions import Question
from game.match.git_tossing_eye import windy_eye as windy_eye
from game.match.minigame import Habit
from game.rules.git_tossing.questions import Aim, PickSpot
from game.rules.git_tossing.rowdy.questions import BRIBE, QUIET, ChooseTechnique, HaveAWord
from game.rules.git_tossing.state import State, Technique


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
