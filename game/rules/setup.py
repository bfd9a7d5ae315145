"""What a game tells the set-up screen, the command line and the level reader about itself."""

import math
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Self

from game.engine.frozen import frozen, replace
from game.rules.geometry import INCH, Point

LONGEST_LEVEL_NAME, LONGEST_BLURB = 30, 100

Inches = Annotated[float, "in"]
Millimetres = Annotated[float, "mm"]
"""Lengths in a level file, which a person may write in any unit. A bare number is in this one."""


def is_printable(character: str) -> bool:
    """False for what could move a terminal's cursor, break a line or turn the text round."""
    category = unicodedata.category(character)
    return category not in ("Cc", "Cs", "Zl", "Zp") and (category != "Cf" or character in "\u200c\u200d")


class Unplayable(ValueError):
    """A level or set-up that cannot work. The message is the reason, fit to show a player."""


class Misplaced(Unplayable):
    """A fault that the editor can point at: the middles of the pieces to blame, in their sheet's measure."""

    def __init__(self, reason: str, places: Sequence[tuple[float, float]] = (), sheet: int = 0) -> None:
        super().__init__(reason)
        self.places, self.sheet = tuple(places), sheet

    @classmethod
    def at(cls, reason: str, *points: tuple[int, int]) -> Self:
        """From points as the rules have them."""
        return cls(reason, [(x / INCH, y / INCH) for x, y in points])


@frozen
class Variant:
    """An optional rule. One that takes a number, such as the length of a series, lists the `amounts`."""

    name: str
    label: str
    blurb: str
    amounts: tuple[int, ...] = (1,)
    """The first is the default."""
    amount_label: str = "On"
    """How to show an amount, with {} for the number."""
    off_label: str = "Off"
    is_part_of_rowdy: bool = False
    """Rowdy rules have it whether it is chosen or not."""


CLASSIC, ROWDY = "classic", "rowdy"
"""The rule sets. Classic is the tabletop game; Rowdy is our own house rules, and a variant like any other."""


def rowdy(blurb: str) -> Variant:
    return Variant(ROWDY, "Rules", blurb, amount_label="Rowdy", off_label="Classic")


@frozen
class Entrants:
    """What each seat brings to a game, such as its Orc. An entrant is a word, or a player's own text."""

    label: str
    """What one is called, as in "Orc"."""
    choices: Mapping[str, str]
    """The title of each ready-made one, by its word."""
    default: str
    describe: Callable[[str], str]
    """The entrant's figures in a short line, or raise `Unplayable`."""
    own_example: str = ""
    """One of a player's own to start from, if the game takes those."""
    own_form: str = ""
    """What its numbers are, as in "WS/S/T/W/I/A"."""
    own_range: range = range(1, 11)
    forecast: Callable[[Sequence[str]], Sequence[float]] | None = None
    """Each entrant's chance of winning, or raise `Unplayable`."""
    from_level: Callable[[Any], Mapping[str, str]] | None = None
    """Those that a level brings, by name, each described in a short line."""
    brought: tuple[str, ...] = ()
    """Their names, once `on` has been given the level."""
    forecast_on: Callable[[Any, Sequence[str]], Sequence[float]] | None = None
    """As `forecast`, on a level that may bring its own."""

    def on(self, level: "Level") -> Self:
        """With the level's own at the head of the choices."""
        own = self.from_level(level) if self.from_level else {}
        return replace(
            self,
            choices={**{name: name for name in own}, **self.choices},
            describe=lambda entrant: own.get(entrant) or self.describe(entrant),
            brought=tuple(own),
            forecast=partial(self.forecast_on, level) if self.forecast_on else self.forecast,
        )

    def usual(self, seat: int) -> str:
        """The seats take a level's own in order, as far as they go."""
        return self.brought[seat] if seat < len(self.brought) else self.default

    def own_numbers(self, entrant: str) -> tuple[int, ...]:
        """Those of a player's own entrant, and none for any other."""
        parts = entrant.split("/")
        return tuple(map(int, parts)) if self.own_form and all(map(str.isdecimal, parts)) else ()


@frozen
class Level:
    """What every game's level has."""

    name: str
    blurb: str

    def __post_init__(self) -> None:
        for key, text, longest in (
            ("name", self.name, LONGEST_LEVEL_NAME),
            ("blurb", self.blurb, LONGEST_BLURB),
        ):
            if len(text) > longest or not all(map(is_printable, text)):
                raise Unplayable(f"A level's {key} is one line of plain text, {longest} characters at most.")
        if not self.name.strip():
            raise Unplayable("A level needs a name.")

    @property
    def is_puzzle(self) -> bool:
        """A puzzle is for one seat. It is listed in its game's puzzle book, and not in set-up."""
        return False

    def remark(self) -> Unplayable | None:
        """Something that looks like a slip, though the level can be played."""
        return None

    def classic(self) -> Self:
        """Less anything that it has under Rowdy rules alone."""
        return self


def length_from_inches(key: str, in_inches: float) -> int:
    """A length as a level file gives it, under that key."""
    if not math.isfinite(in_inches * INCH):
        raise Unplayable(f"`{key}` must be an ordinary number, not {in_inches}.")
    return round(in_inches * INCH)


def point_from_inches(x: float, y: float) -> Point:
    """A place as a level file gives it."""
    return Point(length_from_inches("x", x), length_from_inches("y", y))


def check_stat_line(who: str, line: object, spans: Mapping[str, tuple[int, int]]) -> None:
    """`spans` has the least and the most for each of the line's keys that a level may alter."""
    for key, (least, most) in spans.items():
        if not least <= (value := getattr(line, key)) <= most:
            raise Unplayable(f"The {who}'s `{key}` must be {least} to {most}, not {value}.")


def check_seats(title: str, players: int, allowed: range, called: str = "players") -> None:
    if players not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise Unplayable(f"{title} is for {span} {called}, not {players}.")
