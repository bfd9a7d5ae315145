"""The physics of a joust: an Orc's fall from his boar."""

from typing import Any

from game.engine.questions import Query
from game.physics.flight import fly
from game.physics.joustin_rowdy import SADDLE_HEIGHT as SADDLE_HEIGHT
from game.physics.joustin_rowdy import fling
from game.rules.geometry import INCH, distance
from game.rules.joustin.events import Fell, Tumble
from game.rules.joustin.questions import Fall
from game.rules.joustin.rowdy.events import Flung
from game.rules.joustin.rowdy.questions import Fling

ORC_MASS = 4
SPEAR_ABOVE_BELT = 0.55
"""How far off centre he is struck, which is what sends him heels over head."""


def measure(query: Query[Any]) -> Fell | Flung:
    if isinstance(query, Fling):
        return fling(query)
    assert isinstance(query, Fall)
    seconds, samples = fly(distance(query.start, query.end) / INCH, SADDLE_HEIGHT, ORC_MASS, SPEAR_ABOVE_BELT)
    path = tuple(Tumble(*each.recorded()) for each in samples)
    return Fell(query.seat, query.start, query.end, round(seconds * 1000), path)
