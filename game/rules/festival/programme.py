"""The Festival's level: which games are played, in what order, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.festival.disciplines import DISCIPLINES
from game.rules.setup import Level, Unplayable
from game.rules.spelling import folded, suggestion

MOST_EVENTS = 12


class Fixture(NamedTuple):
    game: str
    worth: int = 1
    """2 for double points."""

    @property
    def title(self) -> str:
        return DISCIPLINES[self.game].title


def _check_count(events: int) -> None:
    if not 1 <= events <= MOST_EVENTS:
        raise Unplayable(f"A programme has 1 to {MOST_EVENTS} events, not {events}.")


def check_fixtures(fixtures: tuple[Fixture, ...]) -> None:
    _check_count(len(fixtures))
    for game, worth in fixtures:
        if game not in DISCIPLINES:
            raise Unplayable(f"There is no event called {game!r}. The events are: {', '.join(DISCIPLINES)}.")
        if worth not in (1, 2):
            raise Unplayable(f"An event is for single or double points, not {worth} times.")


@dataclass(frozen=True)
class Programme(Level):
    fixtures: tuple[Fixture, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        check_fixtures(self.fixtures)


@dataclass(frozen=True)
class FurnishedProgramme(Programme):
    """With the level that each game is played on."""

    places: Mapping[str, Level] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class ProgrammeFile:
    name: str
    events: tuple[str, ...]
    blurb: str = ""
    double: tuple[str, ...] = ()
    """The events that are for double points."""

    def level(self) -> Programme:
        _check_count(len(self.events))
        events, double = _games("events", self.events), _games("double", self.double)
        for game in double:
            if game not in events:
                raise Unplayable(f"`double` names {game!r}, which is not among the `events`.")
        return Programme(self.name, self.blurb, tuple(Fixture(game, 1 + (game in double)) for game in events))


def _games(key: str, words: tuple[str, ...]) -> list[str]:
    """A game's title folds to the same as its name, so either will do."""
    games = {folded(game): game for game in DISCIPLINES}
    for number, word in enumerate(words, 1):
        if folded(word) not in games:
            hint = suggestion(word, DISCIPLINES)
            raise Unplayable(f"{key} #{number}: There is no event called {word[:40]!r}; {hint}")
    return [games[folded(word)] for word in words]
