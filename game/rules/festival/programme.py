"""The Festival's level: which games are played, in what order, and for how much."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.festival.disciplines import DISCIPLINES
from game.rules.setup import Level, Unplayable

MOST_EVENTS = 12


class Fixture(NamedTuple):
    game: str
    worth: int = 1
    """2 for double points."""

    @property
    def title(self) -> str:
        return DISCIPLINES[self.game].title


def check_fixtures(fixtures: tuple[Fixture, ...]) -> None:
    if not 1 <= len(fixtures) <= MOST_EVENTS:
        raise Unplayable(f"A programme has 1 to {MOST_EVENTS} events, not {len(fixtures)}.")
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
        fixtures = tuple(Fixture(game, 1 + (game in self.double)) for game in self.events)
        programme = Programme(self.name, self.blurb, fixtures)
        for game in self.double:
            if game not in self.events:
                raise Unplayable(f"`double` names {game!r}, which is not among the `events`.")
        return programme
