"""Squig-iators' physics: what a hopping squig runs into."""

from typing import Any

from game.engine.questions import Query
from game.physics.sweeps import sweep
from game.rules.contact import Sweep, Swept


def measure(query: Query[Any]) -> Swept:
    assert isinstance(query, Sweep)
    return sweep(query)
