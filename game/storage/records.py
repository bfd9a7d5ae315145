"""Match records: a header line, then one line for each event. See docs/files.md."""

import dataclasses
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from game import __version__
from game.engine import events as engine_events
from game.engine.dice import SCATTER
from game.engine.events import Event, MatchEnded, Rewinder, Rolled, SeatChanged, Undone, events_in
from game.match.games import find_game
from game.match.seats import Seat, parse_player
from game.match.setup import Setup
from game.rules.dogs.sense import is_about_dogs
from game.rules.dogs.sense import makes_sense as dogs_make_sense
from game.storage.files import BadFile, decode, printable, read_bytes
from game.storage.shapes import Misshapen, build, plain

FORMAT = 1
LARGEST_RECORD = 20_000_000
LARGEST_NUMBER = 10**9
"""No number in an event comes near this."""
MOST_DICE = 100
YEARS = range(1969, 3000)
"""Near the ends of the calendar, changing a time zone overflows."""


@dataclass(frozen=True)
class Header:
    gobfest: str
    format: int
    release: str
    game: str
    started: datetime
    seats: tuple[Seat, ...]
    seed: int
    terms: dict[str, Any]


@dataclass(frozen=True)
class Record:
    setup: Setup
    started: datetime
    events: tuple[Event, ...]

    @property
    def ending(self) -> MatchEnded | None:
        last = self.events[-1] if self.events else None
        return last if isinstance(last, MatchEnded) else None


def header_line(setup: Setup, started: datetime) -> str:
    header = Header(
        "match", FORMAT, __version__, setup.game_name, started, setup.seats, setup.seed, plain(setup.terms)
    )
    return _line(plain(header) | {"started": started.isoformat(timespec="seconds")})


def event_lines(events: Iterable[Event]) -> str:
    return "".join(_line({"event": event.tag} | plain(event)) for event in events)


def read_record(path: Path) -> Record:
    """The whole record, less a last line that was cut short as it was being written."""
    lines = _read_lines(path)
    setup, started = _parse_header(path, lines[0][1])
    kinds = _event_kinds(setup)
    state = setup.opening_state()
    rewinder = Rewinder(state)
    events: list[Event] = []
    for number, line in lines[1:]:
        try:
            event = _parse_event(kinds, line)
            if (events and isinstance(events[-1], MatchEnded)) or not _makes_sense(setup, state, event):
                raise Misshapen(f"{event.tag} does not fit the match so far")
            state = rewinder.after(state, event)
        except (ValueError, RecursionError) as error:
            raise BadFile(path, f"is damaged at line {number}: {_cause(error)}") from None
        events.append(event)
    return Record(setup, started, tuple(events))


def skim_record(path: Path) -> Record:
    """The header and the last event only, which is enough for a list of matches."""
    lines = _read_lines(path)
    setup, started = _parse_header(path, lines[0][1])
    try:
        last = [_parse_event(_event_kinds(setup), line) for _, line in lines[1:][-1:]]
    except (ValueError, RecursionError):
        return read_record(path)  # which says where the damage starts
    if any(isinstance(event, MatchEnded) and not _fits_seats(setup, event) for event in last):
        return read_record(path)
    return Record(setup, started, tuple(last))


def looks_like_record(path: Path) -> bool:
    """By its name or its first character, with which no TOML file can start."""
    return path.suffix.lower() == ".jsonl" or decode(read_bytes(path, LARGEST_RECORD)).lstrip()[:1] == "{"


def _line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def _read_lines(path: Path) -> list[tuple[int, str]]:
    lines = list(enumerate(decode(read_bytes(path, LARGEST_RECORD)).split("\n"), start=1))
    if len(lines) > 1 and not _is_json(lines[-1][1]):
        lines.pop()
    lines = [(number, line) for number, line in lines if line.strip()]
    if not lines:
        raise BadFile(path, "is empty")
    return lines


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _parse_header(path: Path, line: str) -> tuple[Setup, datetime]:
    data = json.loads(line) if _is_json(line) else None
    if data is None and line.startswith('{"gobfest"'):
        raise BadFile(path, "is damaged at line 1: it is not valid JSON")
    if not isinstance(data, dict) or data.get("gobfest") != "match":
        raise BadFile(path, "is not a Gobfest match record")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadFile(
            path,
            f"was made by Gobfest {data.get('release')} in format {data['format']}; "
            f"this is Gobfest {__version__}, which reads up to format {FORMAT}",
        )
    try:
        header = build(Header, data)
        _check_values(header.terms)
        if header.format < 1:
            raise Misshapen(f"there is no format {header.format}")
        if header.started.tzinfo is None or header.started.year not in YEARS:
            raise Misshapen("started: expected a likely date and time, with its offset from UTC")
        terms: object = build(find_game(header.game).terms_type, header.terms)
        return Setup(header.game, header.seats, header.seed, terms), header.started
    except (ValueError, RecursionError) as error:
        raise BadFile(path, f"is damaged at line 1: {_cause(error)}") from None


def _event_kinds(setup: Setup) -> dict[str, type[Event]]:
    return {kind.tag: kind for kind in (*events_in(engine_events), *setup.game.rules.events)}


def _parse_event(kinds: dict[str, type[Event]], line: str) -> Event:
    data = json.loads(line)
    _check_values(data)
    tag = data.pop("event", None) if isinstance(data, dict) else None
    if not isinstance(tag, str) or tag not in kinds:
        raise Misshapen(f"unknown event {tag!r}")
    event: Any = build(kinds[tag], data)
    # msgspec leaves a field of any type (a choice's answer) as JSON's lists.
    loose = {name: _frozen(value) for name, value in vars(event).items() if isinstance(value, list | dict)}
    frozen: Event = dataclasses.replace(event, **loose)
    return frozen


def _check_values(data: object) -> None:
    """Refuse what JSON allows but no match holds, and which could not be drawn or written again."""
    match data:
        case int() | float() if not abs(data) <= LARGEST_NUMBER:
            raise Misshapen("a number is out of all range")
        case str() if printable(data) != data:
            raise Misshapen("some text has a character that cannot be shown")
        case list() | dict():
            for each in data.values() if isinstance(data, dict) else data:
                _check_values(each)


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        raise Misshapen("a table is out of place")
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _makes_sense(setup: Setup, state: Any, event: Event) -> bool:
    if isinstance(event, Undone):
        return bool(setup.game.undoable)
    if isinstance(event, SeatChanged):
        parse_player(event.player)
    if isinstance(event, Rolled) and not _could_be_rolled(event):
        return False
    if not _fits_seats(setup, event):
        return False
    if is_about_dogs(event):
        characters = setup.game.characters
        return characters is not None and dogs_make_sense(state.pack, characters(state), event)
    return setup.game.makes_sense(state, event)


def _fits_seats(setup: Setup, event: Event) -> bool:
    seats = range(len(setup.seats))
    seat = event.roll.seat if isinstance(event, Rolled) else getattr(event, "seat", None)
    winners = getattr(event, "winners", ())
    return (
        seat in (None, *seats)
        and len(set(winners) & set(seats)) == len(winners)
        and len(getattr(event, "scores", seats)) == len(seats)
    )


def _could_be_rolled(rolled: Rolled) -> bool:
    roll = rolled.roll
    return (
        0 < len(rolled.faces) == roll.dice <= MOST_DICE
        and all(1 <= face <= roll.sides <= SCATTER for face in rolled.faces)
        and all(place in range(roll.dice) for place in (*rolled.replaces, *rolled.spent))
        and (roll.best is None or roll.best > 0)
        and (None, None) not in (roll.target, roll.each)
        and (roll.target is None) == (rolled.passed is None)
        and 0 <= (rolled.chance or 0) <= 1
    )


def _cause(error: Exception) -> str:
    return "it is not valid JSON" if isinstance(error, json.JSONDecodeError | RecursionError) else str(error)
