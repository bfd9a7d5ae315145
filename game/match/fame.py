"""The hall of fame: who is in it, and how a match's feats get there."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from game.engine.events import Event, Rewinder, SeatChanged, TakenOver, standing
from game.match.feats import Feat, Honour
from game.match.seats import Player, Seat, parse_player
from game.match.setup import Setup
from game.rules.setup import Unplayable, is_printable

PLACES = 12
"""On a ranked board, for humans, and as many again for the AI."""
LATEST = 60
"""Likewise on a board that is not ranked."""
MOST_BOARDS = 30
"""Of one honour. Every track of a player's own brings another."""
LONGEST_TEXT = 120
RULE_SETS = {False: "Classic", True: "Rowdy"}
YEARS = range(1969, 3000)
"""Near the ends of the calendar, changing a time zone overflows."""

Board = tuple[Honour, bool, str]


@dataclass(frozen=True)
class Entry:
    honour: Honour
    name: str
    player: Player
    seat: int
    result: str
    where: str
    when: datetime
    seed: int
    place: int
    """Where the feat begins, among the events of its record that count."""
    record: str = ""
    """A file's name among the matches, or its whole path if it was saved elsewhere."""
    rowdy: bool = False
    division: str = ""
    merit: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        Seat(self.name, self.player)
        for text in (self.result, self.where, self.division, ", ".join(self.notes)):
            if len(text) > LONGEST_TEXT or not all(map(is_printable, text)):
                raise Unplayable(f"An entry's words are plain text, {LONGEST_TEXT} characters at most.")
        if self.when.tzinfo is None or self.when.year not in YEARS:
            raise Unplayable("An entry's time needs an ordinary year, and its offset from UTC.")
        if min(self.seat, self.place) < 0:
            raise Unplayable("An entry's seat and place count from 0.")

    @property
    def board(self) -> Board:
        return self.honour, self.rowdy, self.division

    @property
    def is_human(self) -> bool:
        return self.player == "human"

    def is_same_feat(self, other: "Entry") -> bool:
        """The same moment of the same match, though a take-over may have made it come out otherwise."""
        same = ("board", "seed", "place", "name", "is_human")
        return all(getattr(self, key) == getattr(other, key) for key in same)


@dataclass(frozen=True)
class Hall:
    entries: tuple[Entry, ...] = ()
    """In the order that they came."""

    def ranked(self, board: Board, with_ai: bool = False) -> list[Entry]:
        """Of equals, whoever did it first is ahead."""
        return _in_order(each for each in self.entries if each.board == board and (with_ai or each.is_human))

    def divisions(self, honour: Honour, rowdy: bool, with_ai: bool = False) -> list[str]:
        """Those with somebody in them, the last entered first."""
        shown = (each for each in reversed(self.entries) if with_ai or each.is_human)
        return list(dict.fromkeys(each.division for each in shown if each.board[:2] == (honour, rowdy)))

    def with_entries(self, newcomers: Iterable[Entry]) -> "Hall":
        """Entering a feat again changes nothing, unless it has been bettered."""
        entries = list(self.entries)
        for new in newcomers:
            if not any(old.is_same_feat(new) and old.merit >= new.merit for old in entries):
                entries = [*(old for old in entries if not old.is_same_feat(new)), new]
        return Hall(_trimmed(entries))


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    listed = list(entries)
    if any(each.merit for each in listed):
        return sorted(listed, key=lambda each: each.merit, reverse=True)
    return listed[::-1]


def _trimmed(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """The AI has places of its own, so that it can never push a human out."""
    groups: dict[tuple[Board, bool], list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.board, entry.is_human].append(entry)
    placed = {
        each for group in groups.values() for each in _in_order(group)[: PLACES if group[0].merit else LATEST]
    }
    boards: dict[Honour, list[Board]] = defaultdict(list)
    by_claim = sorted(entries, key=lambda each: each.is_human)
    for board in dict.fromkeys(each.board for each in reversed(by_claim)):
        boards[board[0]].append(board)
    return tuple(
        each for each in entries if each in placed and each.board in boards[each.honour][:MOST_BOARDS]
    )


class Scout:
    """Follows a match from its first event, and writes out an entry for each feat."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._state = setup.opening_state()
        self._rewinder = Rewinder(self._state)
        self._events: list[Event] = []

    def follow(self, events: Iterable[Event], when: datetime, record: str = "") -> list[Entry]:
        entries: list[Entry | None] = []
        for event in events:
            self._events.append(event)
            entries += [
                self._entry(feat, when, record) for feat in self._setup.game.feats(self._state, event)
            ]
            self._state = self._rewinder.after(self._state, event)
        return [entry for entry in entries if entry]

    def catch_up(self, events: Sequence[Event], when: datetime, record: str = "") -> list[Entry]:
        """Follow a match's past, less the feats that were over before it was last taken over."""
        branch = _last(events, lambda event: isinstance(event, TakenOver))
        self.follow(events[:branch], when)
        return self.follow(events[branch:], when, record)

    def _entry(self, feat: Feat, when: datetime, record: str) -> Entry | None:
        events = standing(self._events)
        start, clinch = _last(events, feat.begins), _last(events, feat.clinches)
        branch = _last(events, lambda event: isinstance(event, TakenOver))
        if clinch < branch:
            return None
        is_taken_over = isinstance(events[branch], TakenOver)
        decision = _last(events, feat.decides)
        first, last = (decision, decision) if decision > start else (start, clinch)
        return Entry(
            feat.honour,
            self._setup.seats[feat.seat].name,
            self._main_player(feat.seat, events[: last + 1], first),
            feat.seat,
            feat.result,
            feat.where,
            when,
            self._setup.seed,
            start,
            record,
            feat.is_rowdy,
            feat.division,
            feat.merit,
            (*feat.notes, *["taken over"] * is_taken_over),
        )

    def _main_player(self, seat: int, events: Sequence[Event], start: int) -> Player:
        """Whoever had the seat for most of the feat."""
        player = self._setup.seats[seat].player
        spells: Counter[Player] = Counter()
        for place, event in enumerate(events):
            if isinstance(event, SeatChanged) and event.seat == seat:
                player = parse_player(event.player)
            spells[player] += place >= start
        return spells.most_common(1)[0][0]


def _last(events: Sequence[Event], is_it: Callable[[Event], bool]) -> int:
    """Its place, or 0 if there is none."""
    return next((place for place in reversed(range(len(events))) if is_it(events[place])), 0)
