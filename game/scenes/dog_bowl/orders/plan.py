"""An action that a player is pointing at, with all that the screen says about it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.dog_bowl.actions import Action, Attempt, Path
from game.rules.geometry import Point
from game.scenes.dog_bowl.orders.panel import Gauge
from game.stage.theme import Colour


class Tag(NamedTuple):
    on: int | Point
    """A model, or a point."""
    text: str
    colour: Colour
    icon: str = ""


class Sighting(NamedTuple):
    enemy: int
    stretches: tuple[tuple[Point, Point], ...]


@dataclass(frozen=True)
class Plan:
    headline: str
    note: str
    action: Action | None = None
    """None if it is not allowed, and then the note is the reason."""
    label: str = ""
    """For the button that does it."""
    gauges: tuple[Gauge, ...] = ()
    path: Path = ()
    onward: Path = ()
    """The rest of the way to a point that is out of reach."""
    sightings: tuple[Sighting, ...] = ()
    attempt: Attempt | None = None
    tags: tuple[Tag, ...] = ()
