"""What a game tells the hall of fame."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.events import Event


class Honour(StrEnum):
    TOSS = "toss"
    RACE = "race"
    FESTIVAL = "festival"


class Feat(NamedTuple):
    """Something done well. It is ranked among those of the same honour, rules and division."""

    honour: Honour
    seat: int
    is_rowdy: bool
    division: str
    """Whatever else must be the same for a fair comparison, such as the track."""
    merit: tuple[int, ...]
    """More is better. With none, the latest comes first."""
    result: str
    where: str
    notes: tuple[str, ...]
    begins: Callable[[Event], bool]
    """The last event so far that this is true of is where the feat's replay opens."""
    clinches: Callable[[Event], bool]
    """Likewise, where it was done. A take-over from later than that has only copied it."""
    decides: Callable[[Event], bool] = lambda event: False
    """Likewise, the one moment at which it was in its player's hands, if it has one."""


Feats = Callable[[Any, Event], Iterable[Feat]]
"""From an event and the state before it: the feats that it makes final."""


def no_feats(state: Any, event: Event) -> Iterable[Feat]:
    return ()
