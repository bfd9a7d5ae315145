"""Entering a live match's feats in the hall of fame."""

from collections.abc import Callable, Sequence
from datetime import datetime

from game.engine.events import Event
from game.match.fame import RULE_SETS, Entry, Scout
from game.match.feats import Honour
from game.match.match import Match
from game.storage.fame import HallFile, link_to
from game.storage.recorder import Recorder

_BOASTS = {Honour.TOSS: "longest toss", Honour.RACE: "fastest race"}
_PODIUM = ("the", "the second", "the third")


class Herald:
    """A feat is kept as soon as the rules give it, and announced once the screen has caught up."""

    def __init__(
        self,
        match: Match,
        recorder: Recorder | None,
        notify: Callable[[str], None],
        boast: Callable[[str], None] | None = None,
    ) -> None:
        """Trouble goes to `notify`, and so do feats unless there is a `boast` for them."""
        self._recorder, self._boast = recorder, boast or notify
        self._scout = Scout(match.setup)
        self._file = HallFile(notify)
        self._fresh: list[Entry] = []
        # Resuming a match may finish a contest before anybody is listening.
        self._enter(self._scout.catch_up(match.events, _now(), self._link()))
        match.listeners.append(self._listen)

    def announce(self) -> None:
        """Only the best of the humans who have reached a podium, so as not to bury the screen."""
        fresh, self._fresh = self._fresh, []
        places = [
            (ranked.index(entry), entry)
            for entry in fresh
            if entry.honour in _BOASTS and entry in (ranked := self._file.kept.ranked(entry.board))
        ]
        if places:
            place, entry = min(places, key=lambda each: each[0])
            if place < len(_PODIUM):
                boast = f"{_PODIUM[place]} {_BOASTS[entry.honour]} by a human"
                among = f"{RULE_SETS[entry.rowdy]}, {entry.division}"
                self._boast(f"Hall of fame: {entry.name} has {boast}, {entry.result} ({among})")

    def _listen(self, events: Sequence[Event]) -> None:
        self._enter(self._scout.follow(events, _now(), self._link()))

    def _link(self) -> str:
        return link_to(self._recorder.path if self._recorder else None)

    def _enter(self, entries: Sequence[Entry]) -> None:
        if entries:
            self._file.refresh()
            before = self._file.kept
            if before.with_entries(entries) != before:
                self._file.change(lambda hall: hall.with_entries(entries))
                self._fresh += [entry for entry in entries if entry not in before.entries]


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
