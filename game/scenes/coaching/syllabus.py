"""What a game has to teach."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.questions import Question
from game.scenes.show import Prompt

CUE = "cue"


class Decision(NamedTuple):
    """As its own game knows it, even in a Festival."""

    question: Question[Any] | None
    """None for a cue."""
    prompt: Prompt
    state: Any
    """The show's, which holds no secret."""

    @property
    def tag(self) -> str:
        return self.question.tag if self.question else CUE


def _by_tag(decision: Decision) -> str:
    return decision.tag


@dataclass(frozen=True)
class Syllabus:
    lines: Mapping[str, str] = field(default_factory=dict)
    """By topic: a question's tag, `CUE`, or a name for a stage or a special case of one.

    They are fixed words, so that none can give away a secret. They name no key, since those can be rebound.
    """
    topic: Callable[[Decision], str] = _by_tag
    """Empty while the player has nothing to decide."""
    aim: str = ""
    """How the game is won, which the strip says while it has no tip to give."""
