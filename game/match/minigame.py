"""All that shared code needs to know about a minigame in order to run it."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from game.ai import Skill
from game.engine.events import Event
from game.engine.questions import Physics, Question
from game.engine.table import Rules
from game.match.feats import Feats, no_feats
from game.match.stakes import Stakes
from game.rules.kit import Kit
from game.rules.setup import CLASSIC, Entrants, Level, Unplayable, Variant


class LevelFile(Protocol):
    """A dataclass with the keys of a level file."""

    def level(self) -> Level: ...


class Glance(NamedTuple):
    """What an AI is shown, and how its answer is carried back to the real table."""

    view: Any
    question: Question[Any]
    meaning: Callable[[Any], object] = lambda answer: answer


Habit = Callable[[Any, Question[Any], object], object]
"""An "always this option" policy: from the view, a question and the hard AI's answer, the answer it gives."""


def _clear_eye(view: Any, question: Question[Any], skill: Skill, rng: Random) -> Glance:
    return Glance(view, question)


@dataclass(frozen=True)
class Minigame:
    name: str
    title: str
    rules: Rules[Any]
    players: range
    seat_names: tuple[str, ...]
    variants: tuple[Variant, ...]
    level_file: type[LevelFile]
    default_level: str
    terms_type: type
    agree_terms: Callable[[int, Any, Mapping[str, int], Sequence[str]], Any]
    """From the number of players, the level, the variants, and each seat's entrant if the game has those."""
    makes_sense: Callable[[Any, Event], bool]
    """Whether a stored event refers only to things that exist in the state before it."""
    physics: Physics
    decide: Callable[[Any, Question[Any], Skill, Random], object]
    eye: Callable[[Any, Question[Any], Skill, Random], Glance] = _clear_eye
    entrants: Entrants | None = None
    characters: Callable[[Any], Container[int]] | None = None
    """In a game that takes stray dogs: those whom a dog could meet, in a state."""
    undoable: tuple[str, ...] = ()
    """The tags of questions whose answers may be taken back, if no die was rolled."""
    stakes: Stakes = field(default_factory=dict, compare=False)
    """For the luck report: whose luck each purpose of roll is, and which way he wants it."""
    habits: Mapping[str, Habit] = field(default_factory=dict, compare=False)
    """By the option's name, for `simulate` to show that no option is always right."""
    feats: Feats = no_feats
    """For the hall of fame."""
    usual_rules: str = CLASSIC
    furnish: Callable[[Any, Callable[["Minigame"], Level]], Level] | None = None
    """For a game that hosts others: completes its level, given a way to get each one's usual level."""
    kit: Kit[Any] | None = None
    """For the level editor."""

    def seat_counts(self, level: Level | None = None) -> range:
        """How many may sit down. Only a puzzle is played alone."""
        return range(1, 2) if level and level.is_puzzle else range(max(2, self.players[0]), self.players.stop)

    def entrants_for(self, players: int, given: Sequence[str], level: Level | None = None) -> tuple[str, ...]:
        """One for each seat, which is the usual one on that level unless some are `given`."""
        if self.entrants is None:
            if given:
                raise Unplayable(f"{self.title} takes no entrants.")
            return ()
        if given and len(given) != players:
            raise Unplayable(
                f"Each of the {players} players needs one {self.entrants.label}, and there are {len(given)}."
            )
        entrants = self.entrants.on(level) if level else self.entrants
        return tuple(given) or tuple(map(entrants.usual, range(players)))

    def check_variants(self, variants: Mapping[str, int]) -> None:
        for name, amount in variants.items():
            amounts = self.variant(name).amounts
            if amount not in amounts:
                takes = "no number" if len(amounts) == 1 else f"{min(amounts)} to {max(amounts)}"
                raise Unplayable(f"The {name} variant takes {takes}, not {amount}.")

    def variant(self, name: str) -> Variant:
        for variant in self.variants:
            if variant.name == name:
                return variant
        known = ", ".join(variant.name for variant in self.variants) or "none"
        raise Unplayable(f"{self.title} has no variant called {name!r}. It has: {known}.")
