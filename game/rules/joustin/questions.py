"""The one choice that a joust puts to its players, and its one query to physics."""

from game.engine.frozen import frozen
from game.engine.questions import Pick, Query
from game.rules.geometry import Point
from game.rules.joustin.events import Cry, Fell


@frozen
class Warcry(Pick[Cry]):
    """No die ever hears it."""

    tag = "warcry"


@frozen
class Fall(Query[Fell]):
    answer_kind = Fell
    seat: int
    start: Point
    end: Point

    def sketch(self) -> Fell:
        return Fell(self.seat, self.start, self.end, 0, ())
