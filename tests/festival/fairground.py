"""Setting a Festival up for a test."""

from dataclasses import replace

from game.match.games import FESTIVAL
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.rules.festival.programme import Fixture
from game.storage.levels import find_level


def festival(players="easy,easy", *events, seed=1, **variants):
    """An event is a game's name, with a star after it for double points."""
    programme = find_level(FESTIVAL, FESTIVAL.default_level)
    if events:
        fixtures = tuple(Fixture(event.rstrip("*"), 1 + event.endswith("*")) for event in events)
        programme = replace(programme, fixtures=fixtures)
    return arrange(FESTIVAL, parse_seats(players, FESTIVAL.seat_names), programme, variants, seed)
