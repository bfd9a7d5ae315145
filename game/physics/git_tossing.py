"""Git Tossing's physics: the flight of a git, and under Rowdy rules his skid."""

from typing import Any

from game.engine.questions import Query
from game.physics.flight import fly
from game.physics.skid import skid
from game.rules.geometry import INCH, distance
from game.rules.git_tossing.events import GitFlew, Moment
from game.rules.git_tossing.questions import Flight
from game.rules.git_tossing.rowdy.events import GitSkidded
from game.rules.git_tossing.rowdy.questions import Skid

RELEASE_HEIGHT = 2.5


def measure(query: Query[Any]) -> GitFlew | GitSkidded:
    if isinstance(query, Skid):
        return skid(query)
    assert isinstance(query, Flight)
    # Each git leaves the hand a little differently, but the same query always flies the same way.
    flick = (0.16 + 0.03 * ((query.end.x + query.end.y) % 5)) * (0.6 if query.heavy else 1)
    mass = 3 if query.heavy else 1
    seconds, samples = fly(distance(query.start, query.end) / INCH, RELEASE_HEIGHT, mass, flick)
    path = tuple(Moment(*each.recorded()) for each in samples)
    return GitFlew(query.git, query.start, query.end, round(seconds * 1000), path)
