"""Throw Team-Mate's physics: the flight of a bullet. A square is taken to be an inch."""

import math
from typing import Any

from game.engine.questions import Query
from game.physics.flight import fly
from game.rules.throw_team_mate.events import BulletFlew, Moment
from game.rules.throw_team_mate.players import Kind
from game.rules.throw_team_mate.questions import Flight

RELEASE_HEIGHT = 2.0
_BUILDS = {Kind.SNOTLING: (0.5, 1.4), Kind.HALFLING: (2.0, 0.7)}
"""Mass, and how readily he tumbles, where they are not a Goblin's."""


def measure(query: Query[Any]) -> BulletFlew:
    assert isinstance(query, Flight)
    mass, spin = _BUILDS.get(query.kind, (1.0, 1.0))
    # Each bullet leaves the hand a little differently, but the same query always flies the same way.
    flick = spin * (0.3 + 0.05 * (sum(query.end) % 5))
    seconds, samples = fly(math.dist(query.start, query.end), RELEASE_HEIGHT, mass, flick)
    path = tuple(Moment(*each.recorded()) for each in samples)
    return BulletFlew(query.bullet, query.start, query.end, round(seconds * 1000), path)
