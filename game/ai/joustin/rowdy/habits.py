"""Orcs who always take one option, and otherwise play as the hard AI does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.questions import Question
from game.rules.joustin.rolls import rival
from game.rules.joustin.rowdy.questions import Brawl, Plan
from game.rules.joustin.rowdy.state import Breath, Move, Zone

_AIM, _GUARD, _MOVE, _BREATH = 0, 1, 0, -1


def _always(
    kinds: tuple[type, ...], part: int, option: str, view: Any, question: Question[Any], answer: Any
) -> object:
    """The allowed answer with that option that is most like the hard AI's, if there is one."""
    if not isinstance(question, kinds):
        return answer
    allowed = [each for each in question.candidates() if each[part] == option]
    return max(
        allowed, key=lambda each: sum(a == b for a, b in zip(each, answer, strict=True)), default=answer
    )


def _by_the_boars(part: int, view: Any, question: Question[Any], answer: Any) -> object:
    """Aim where his own boar helps, or guard where his rival's does."""
    if not isinstance(question, Plan):
        return answer
    whose = question.seat if part == _AIM else rival(question.seat)
    return _always((Plan,), part, view.favoured[whose], view, question, answer)


HABITS: dict[str, Callable[[Any, Question[Any], object], object]] = {
    **{f"aim-{zone}": partial(_always, (Plan,), _AIM, zone) for zone in Zone},
    **{f"guard-{zone}": partial(_always, (Plan,), _GUARD, zone) for zone in Zone},
    "aim-boar": partial(_by_the_boars, _AIM),
    "guard-boar": partial(_by_the_boars, _GUARD),
    **{f"{breath}": partial(_always, (Plan, Brawl), _BREATH, breath) for breath in Breath},
    **{f"{move}": partial(_always, (Brawl,), _MOVE, move) for move in Move},
}
