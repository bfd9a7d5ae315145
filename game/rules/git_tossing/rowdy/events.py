"""What else can happen under Rowdy rules."""

from typing import Literal, NamedTuple

from game.engine.events import Event
from game.engine.frozen import replace
from game.rules.geometry import Point
from game.rules.git_tossing.state import Loss, State, Technique, Wind

Verdict = Literal["bribed", "caught", "fined"]


class WindChanged(Event, tag="wind_changed"):
    wind: Wind

    def apply(self, state: State) -> State:
        return replace(state, wind=self.wind)


class TechniqueUsed(Event, tag="technique_used"):
    git: int
    technique: Technique

    def apply(self, state: State) -> State:
        return state.with_git(self.git, technique=self.technique)


class GitDrifted(Event, tag="git_drifted"):
    """Thrown to come down at `aimed`, he is about to be carried somewhere else."""

    git: int
    aimed: Point
    to: Point


class Slide(NamedTuple):
    git: int
    path: tuple[Point, ...]
    """Evenly spaced over the whole time of the skid."""


class GitSkidded(Event, tag="git_skidded"):
    git: int
    milliseconds: int
    slides: tuple[Slide, ...]
    """His own, then that of each git who was set moving."""

    def apply(self, state: State) -> State:
        for git, path in self.slides:
            state = state.with_git(git, at=path[-1])
        return state


class GitBowled(Event, tag="git_bowled"):
    """An earlier toss is measured again, where the git lies now."""

    git: int
    score: int

    def apply(self, state: State) -> State:
        return state.with_git(self.git, score=self.score)


class TentOpened(Event, tag="tent_opened"):
    bribe: int
    fine: int


class SackHanded(Event, tag="sack_handed"):
    """All that the others see of a secret choice."""

    seat: int


class CalledOut(Event, tag="called_out"):
    seat: int
    accused: int


class SackOpened(Event, tag="sack_opened"):
    seat: int
    has_meat: bool


class Judged(Event, tag="judged"):
    seat: int
    verdict: Verdict
    marks: tuple[tuple[int, int], ...]
    """Each git whose toss it changes, and the new score."""

    def apply(self, state: State) -> State:
        for git, score in self.marks:
            state = state.with_git(git, score=score)
            if self.verdict == "caught":
                state = state.with_git(git, at=None, alive=False, loss=Loss.CHEATED)
        return state
