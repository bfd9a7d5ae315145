"""The words on a match's poster, and picking posters by them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from game.commentary.script import commentator_for
from game.storage.catalogue import Bill, Entry
from game.storage.labels import Labels
from game.storage.records import Record


def describe(record: Record) -> Bill:
    setup, ending = record.setup, record.ending
    voice, terms = commentator_for(setup), setup.terms
    result, verdict = "Unfinished", f"{', '.join(setup.names())}: still to be settled."
    if ending:
        result, verdict = voice.headline(ending), voice.verdict(terms, ending)
        if len(ending.scores) == 1:
            result = verdict.removesuffix(".")
        elif len(ending.scores) == 2:
            first = sorted((0, 1), key=lambda seat: seat not in ending.winners)
            scores = [voice.score(terms, ending.scores[seat]) for seat in first]
            # "3 to 2" is a score line. "1st to 2nd" is not.
            if scores[0] != scores[1] and not any(map(str.isalpha, "".join(scores))):
                result += f", {' to '.join(scores)}"
    played = ", ".join([f"{setup.game.title} on {terms.level.name}", *voice.extras(terms)])
    return Bill(
        game=setup.game_name,
        played=record.started.timestamp(),
        date=f"{record.started.day} {record.started:%b %Y, %H:%M}",
        players=setup.names(),
        place=terms.level.name,
        is_finished=ending is not None,
        result=result,
        details=f"{verdict}\n{played}.",
    )


@dataclass(frozen=True)
class Sieve:
    """What the player has asked to see. At its defaults, everything."""

    text: str = ""
    game: str | None = None
    is_finished: bool | None = None
    only_favourites: bool = False

    def sift(self, entries: Iterable[Entry], labels: Labels) -> list[Entry]:
        """The last begun first."""
        kept = list(entries)
        if self.game is not None:
            kept = [each for each in kept if each.bill and each.bill.game == self.game]
        if self.is_finished is not None:
            kept = [each for each in kept if each.bill and each.bill.is_finished == self.is_finished]
        if self.only_favourites:
            favourites = set(labels.favourites)
            kept = [each for each in kept if each.name in favourites]
        for word in _folded(self.text).split():
            kept = [each for each in kept if word in _folded(_words(each, labels))]
        return sorted(kept, key=lambda each: (each.played, each.stamp.changed, each.name), reverse=True)


def _words(entry: Entry, labels: Labels) -> str:
    if entry.bill is None:
        return entry.name
    return " ".join((*entry.bill.players, entry.bill.place, labels.titles.get(entry.name, "")))


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else _unaccented(text)


@lru_cache(maxsize=10_000)
def _unaccented(text: str) -> str:
    """So that "zoe" finds Zoë."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
