"""Values that remember where in the file they were typed, and slips that say so."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.spelling import folded

_LONGEST_QUOTE = 40
_MENTION = re.compile(r"`([\w.-]+)`|([A-Za-z]+)(?: #?(\d{1,6})\b)?")
_REFUSED = re.compile(r", not (-?\d+(?:\.\d+)?)")


class Place(NamedTuple):
    line: int = 0
    """0 for the file as a whole."""
    path: str = ""
    """As in "drives #2, ball"."""

    def key(self, key: str, line: int) -> "Place":
        return Place(line, f"{self.path}, {shortened(key)}" if self.path else shortened(key))

    def item(self, number: int, line: int) -> "Place":
        return Place(line, f"{self.path} #{number}")


class Slip(ValueError):
    """A mistake in a level file. The message says where, and what was expected."""

    def __init__(self, place: Place, problem: str) -> None:
        parts = (f"line {place.line}" if place.line else "", place.path, problem)
        super().__init__(": ".join(filter(None, parts)))


@dataclass(slots=True)
class Typed:
    value: "str | bool | int | float | list[Typed] | dict[str, Typed]"
    """A table's keys are folded."""
    place: Place
    spelling: str = ""
    """Of a number, or of true or false."""
    key: str = ""
    """As it was typed, for a value in a table."""

    def shown(self) -> str:
        if isinstance(self.value, (list, dict)):
            return "a list" if isinstance(self.value, list) else "a table"
        return repr(shortened(self.value)) if isinstance(self.value, str) else shortened(self.spelling)


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def line_blamed(file: Typed, reason: str, comes_to: Callable[[Typed, float], bool] | None = None) -> int:
    """The line of what a game's complaint names, as "Drive 2: attacker 3" or "`width`" do. Otherwise 0.

    `comes_to` says whether a value in quotes is the figure that the complaint refuses.
    """
    found = file
    reason = re.sub(r"Number (\d+) of `(\w+)`", r"\2 \1", reason)
    for quoted, word, number in _MENTION.findall(reason):
        keys = found.value if isinstance(found.value, dict) else {}
        if quoted:
            for key in quoted.split("."):
                found = found.value.get(folded(key), found) if isinstance(found.value, dict) else found
        elif listed := keys.get(folded(word) + "s") or keys.get(folded(word)):
            if isinstance(listed.value, list) and 1 <= int(number or 0) <= len(listed.value):
                found = listed.value[int(number) - 1]
            elif isinstance(listed.value, dict):
                found = listed
    if isinstance(found.value, dict) and (refused := _REFUSED.search(reason)):
        suspects = [each for each in found.value.values() if each.spelling == refused[1]]
        if comes_to and not suspects:
            suspects = [each for each in found.value.values() if comes_to(each, float(refused[1]))]
        found = suspects[0] if len(suspects) == 1 else found
    return found.place.line
