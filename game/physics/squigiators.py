"""Squig-iators' physics: what a hopping squig runs into, and where a bitten one ends up."""

from typing import Any

from game.engine.questions import Query
from game.physics.sweeps import sweep
from game.physics.tumbles import tumble
from game.rules.contact import Sweep, Swept
from game.rules.squigiators.rowdy.events import Tumbled
from game.rules.squigiators.rowdy.knocks import Tumble


def measure(query: Query[Any]) -> Swept | Tumbled:
    if isinstance(query, Tumble):
        return tumble(query)
    assert isinstance(query, Sweep)
    return sweep(query)
