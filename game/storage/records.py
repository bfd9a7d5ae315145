"""Match records: a header line, then one line for each event. See docs/files.md."""

import codecs
import dataclasses
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game import __version__
from game.engine import events as engine_events
from game.engine.events import Event, MatchEnded, Rolled, events_in
from game.engine.nesting import Within
from game.match.fame import YEARS as YEARS
from game.match.games import GAMES, find_game
from game.match.seats import Seat
from game.match.setup import Setup
from game.storage import limits
from game.storage.files import BadFile, decode, read_bytes, read_ends
from game.storage.limits import LARGEST_NUMBER as LARGEST_NUMBER
from game.storage.limits import LARGEST_RECORD as LARGEST_RECORD
from game.storage.limits import MOST_DICE as MOST_DICE
from game.storage.sense import Follower, fits_seats
from game.storage.shapes import Misshapen, build, plain

FORMAT = 3
"""Each format only adds to the one before, so one reader serves them all."""
SKIMMED_BYTES = 16_000
"""At each end of a file. A header with the largest level fits."""
_OPENING = '{"gobfest"'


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
    is_torn: bool = dataclasses.field(default=False, compare=False)
    """Whether a last line was left out because it had been cut short."""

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
    return "".join(_line(_keys_of(event)) for event in events)


def read_record(path: Path) -> Record:
    """The whole record, less a last line that was cut short as it was being written."""
    text = decode(read_bytes(path, LARGEST_RECORD))
    reader = _Reader(path, text)
    if excess := limits.excess_in(text):
        raise BadFile(path, excess)
    # The quickest checks go first, over the whole file, so that an absurd last line is soon found.
    lines = [(number, reader.data(number, line)) for number, line in _event_lines(text)]
    events = [(number, reader.event(number, data)) for number, data in lines]
    follower = Follower(reader.setup)
    for number, event in events:
        try:
            follower.follow(event)
        except ValueError as error:
            raise reader.refusal(number, error) from None
    last_line = text.rpartition("\n")[2]
    is_torn = bool(last_line.strip()) and _is_torn(last_line)
    return Record(reader.setup, reader.started, tuple(event for _, event in events), is_torn)


def skim_record(path: Path) -> Record:
    """The header and the last event only, which is enough for a list of matches."""
    head, tail = read_ends(path, LARGEST_RECORD, SKIMMED_BYTES)
    if tail:
        head, tail = head[: head.rfind(b"\n") + 1], tail.partition(b"\n")[2]
        is_utf16 = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if is_utf16 or not head.strip(codecs.BOM_UTF8 + b" \t\r\n") or b"\n" not in tail.strip():
            whole = read_record(path)
            return dataclasses.replace(whole, events=whole.events[-1:])
    text = decode(head + tail)
    reader = _Reader(path, text)
    with suppress(BadFile):
        last = tuple(reader.event(at, reader.data(at, line)) for at, line in _event_lines(text)[-1:])
        if all(fits_seats(reader.setup, event) for event in last):
            return Record(reader.setup, reader.started, last)
    return read_record(path)  # which says where the damage starts


def looks_like_record(path: Path) -> bool:
    """By its name or its first character, with which no TOML file can start."""
    if path.suffix.lower() == ".jsonl" or path.is_fifo():  # a pipe can be read only once
        return True
    text = decode(read_bytes(path, LARGEST_RECORD)).lstrip()
    return text.startswith("{") and not text.startswith("{\\rtf")


class _Reader:
    """Reads a record's header, and then its lines in the light of it."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._newer_release: str | None = None
        start = len(text) - len(text.lstrip())
        number = text.count("\n", 0, start) + 1
        keys = self._header_keys(number, text[start : start + limits.LONGEST_LINE + 1].partition("\n")[0])
        try:
            self.setup, self.started = _parse_header(keys)
        except ValueError as error:
            raise self.refusal(number, error) from None
        self._kinds = _event_kinds(self.setup.game_name)

    def data(self, number: int, line: str) -> object:
        try:
            data = _parse_json(line)
            limits.check_values(data)
        except ValueError as error:
            raise self.refusal(number, error) from None
        return data

    def event(self, number: int, data: object) -> Event:
        try:
            return _parse_event(self._kinds, data)
        except ValueError as error:
            raise self.refusal(number, error) from None

    def refusal(self, number: int, error: ValueError) -> BadFile:
        if isinstance(error, json.JSONDecodeError):
            return BadFile(self._path, f"is damaged at line {number}: it is not valid JSON")
        if self._newer_release:
            return BadFile(
                self._path,
                f"was made by a newer release, Gobfest {self._newer_release}; "
                f"this is Gobfest {__version__}, which cannot follow line {number}: {error}",
            )
        return BadFile(self._path, f"is damaged at line {number}: {error}")

    def _header_keys(self, number: int, line: str) -> dict[str, object]:
        if not line:
            raise BadFile(self._path, "is empty")
        try:
            keys = _parse_json(line)
        except ValueError as error:
            if _OPENING.startswith("".join(line[:100].split())[: len(_OPENING)]):
                raise self.refusal(number, error) from None
            keys = None
        if not isinstance(keys, dict) or keys.get("gobfest") != "match":
            raise BadFile(self._path, "is not a Gobfest match record")
        release, written = str(keys.get("release", "(unknown)"))[:30], keys.get("format")
        if isinstance(written, int) and FORMAT < written <= LARGEST_NUMBER:
            raise BadFile(
                self._path,
                f"needs a newer release: it was made by Gobfest {release} in format {written}, "
                f"and this is Gobfest {__version__}, which reads up to format {FORMAT}",
            )
        if _release_numbers(release) > _release_numbers(__version__):
            self._newer_release = release
        return keys


def _keys_of(event: Event) -> dict[str, object]:
    """A guest game's event is written as that game writes it, with the game's name under `in`."""
    if isinstance(event, Within):
        return {"in": event.game} | _keys_of(event.event)
    keys: dict[str, object] = {"event": event.tag} | plain(event)
    return keys


def _line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def _release_numbers(release: str) -> tuple[int, ...]:
    found = re.match(r"[0-9]+(\.[0-9]+)*", release)
    return tuple(map(int, found[0].split("."))) if found else ()


def _event_lines(text: str) -> list[tuple[int, str]]:
    """Those after the header, with their numbers in the file."""
    lines = text.split("\n")
    if _is_torn(lines[-1]):
        lines.pop()
    return [(number, line) for number, line in enumerate(lines, start=1) if line.strip()][1:]


def _is_torn(unended_line: str) -> bool:
    try:
        _parse_json(unended_line)
    except ValueError as error:
        return isinstance(error, json.JSONDecodeError)
    return False


def _parse_json(line: str) -> object:
    if len(line) > limits.LONGEST_LINE:
        raise Misshapen(f"it is longer than the limit of {limits.LONGEST_LINE:,} characters")
    try:
        return json.loads(line)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError:  # more digits than Python will convert
        raise limits.out_of_range() from None


def _parse_header(keys: dict[str, object]) -> tuple[Setup, datetime]:
    # A seed may be larger than any other number, and `Setup` checks it.
    limits.check_values(keys | {"seed": 0} if isinstance(keys.get("seed"), int) else keys)
    header = build(Header, keys)
    if header.format < 1:
        raise Misshapen(f"there is no format {header.format}")
    if header.started.tzinfo is None or header.started.year not in YEARS:
        raise Misshapen("started: expected a likely date and time, with its offset from UTC")
    terms = _terms(header.game, json.dumps(header.terms))
    return Setup(header.game, header.seats, header.seed, terms), header.started


@lru_cache(maxsize=128)
def _terms(game: str, written: str) -> object:
    """Checking a level is most of the work of a skim, and most matches share their terms with others."""
    return build(find_game(game).terms_type, json.loads(written))


@cache
def _event_kinds(game: str) -> dict[str, type[Event]]:
    return {kind.tag: kind for kind in (*events_in(engine_events), *find_game(game).rules.events)}


def _parse_event(kinds: dict[str, type[Event]], data: object) -> Event:
    if isinstance(data, dict) and "in" in data:
        game = data.pop("in")
        if not isinstance(game, str) or game not in GAMES:
            raise Misshapen("it is in no game that there is")
        return Within(game, _parse_event(_event_kinds(game), data))
    tag = data.pop("event", None) if isinstance(data, dict) else None
    if not isinstance(tag, str) or tag not in kinds:
        raise Misshapen(f"unknown event {tag!r}" if isinstance(tag, str) else "it is not an event")
    event: Any = build(kinds[tag], data)
    if isinstance(event, Rolled):
        limits.check_roll(event)
    # msgspec leaves a field of any type (a choice's answer) as JSON's lists.
    loose = {name: _frozen(value) for name, value in vars(event).items() if isinstance(value, (list, dict))}
    frozen: Event = dataclasses.replace(event, **loose) if loose else event
    return frozen


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        raise Misshapen("a table is out of place")
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
