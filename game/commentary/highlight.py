"""What a commentator says of an event that is worth seeing again."""

from typing import NamedTuple


class Highlight(NamedTuple):
    seat: int | None
    """Whom it happened to, or who did it."""
    label: str
    """A few words, with no player's name in them."""
    icon: str
    weight: int
    """From 1, worth a look, to 3, not to be missed."""
