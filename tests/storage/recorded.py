"""Matches and their records, for the tests of storage."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from game.commentary.script import Script
from game.match.games import find_game
from game.match.match import Match
from game.match.seats import parse_seats
from game.match.setup import arrange
from game.storage.levels import find_level
from game.storage.recorder import Recorder
from game.storage.records import event_lines, header_line, read_record

KEPT = Path(__file__).parents[1] / "records"
STARTED = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)
GAME = find_game("git-tossing")


def setup_for(seed, players="normal:Zoë,random", level="quarry", variants=()):
    seats = parse_seats(players, GAME.seat_names)
    amounts = {name: GAME.variant(name).amounts[0] for name in variants}
    return arrange(GAME, seats, find_level(GAME, level), amounts, seed)


@cache
def played(seed, **options):
    match = Match(setup_for(seed, **options))
    match.play_ai()
    return match


def record_text(match):
    return header_line(match.setup, STARTED) + event_lines(match.events)


def commentary(record):
    script = Script(record.setup)
    return [script.heading(), *script.lines(record.events)]


def carried_on(path):
    record = read_record(path)
    match = Match(record.setup, record.events)
    return match, Recorder(match, path, record.started)


def holds(path, match):
    return read_record(path).events == tuple(match.events)
