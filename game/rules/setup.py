"""What a game tells the set-up screen, the command line and the level reader about itself."""

from dataclasses import dataclass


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
