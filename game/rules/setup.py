"""What a game tells the set-up screen, the command line and the level reader about itself."""

import unicodedata
from dataclasses import dataclass

LONGEST_LEVEL_NAME, LONGEST_BLURB = 30, 100


def is_printable(character: str) -> bool:
    """False for what could move a terminal's cursor, break a line or turn the text round."""
    category = unicodedata.category(character)
    return category not in ("Cc", "Cs", "Zl", "Zp") and (category != "Cf" or character in "\u200c\u200d")


class Unplayable(ValueError):
    """A level or set-up that cannot work. The message is the reason, fit to show a player."""


@dataclass(frozen=True)
class Variant:
    """An optional rule. One that takes a number, such as the length of a series, lists the `amounts`."""

    name: str
    label: str
    blurb: str
    amounts: tuple[int, ...] = (1,)
    """The first is the default."""
    amount_label: str = "On"
    """How to show an amount, with {} for the number."""


@dataclass(frozen=True)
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
