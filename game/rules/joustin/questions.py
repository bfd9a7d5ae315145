"""The one choice that a joust puts to its players, and its one query to physics."""

from dataclasses import dataclass

from game.engine.questions import Pick, Query
from game.rules.geometry import Point
from game.rules.joustin.events import Cry, Fell


@dataclass(frozen=True)
class Warcry(Pick[Cry]):
    """No die ever hears it."""

    tag = "warcry"


@dataclass(frozen=True)
class Fall(Query[Fell]):
    answer_kind = Fell
    seat: int
    start: Point
    end: Point

    def sketch(self) -> Fell:
        return Fell(self.seat, self.start, self.end, 0, ())
