"""What a model can be told to do, and what it then has to roll."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.dice import Modifier
from game.rules.geometry import Point

D20 = 20

Path = tuple[Point, ...]
"""Where a model's centre goes, starting where it stands. One point is a move on the spot."""


class Act(StrEnum):
    MOVE = "move"
    SHOOT = "shoot"
    THROW = "throw"
    LOB = "lob"
    """A speculative throw, which is a whole order."""
    SHOO = "shoo"
    """Getting rid of a stray dog underfoot, which is a whole order too."""
    FIGHT = "fight"
    DODGE = "dodge"
    WAIT = "wait"
    """No second half, or no reaction."""


class Action(NamedTuple):
    """Half an order, or a reaction. What an act has no use for is left empty.

    - move, dodge: a `path`; or a destination as `aim`, which the rules turn into the shortest path.
      With neither, the model stays where it is.
    - shoot, fight: a `target`, which a reaction may leave out.
    - throw, lob: a `target` (a model of either side) or a point to `aim` at.
    """

    model: int
    act: Act
    target: int | None = None
    aim: Point | None = None
    path: Path = ()
    spot: Point | None = None
    """The point of the active model's move that a shot or throw is measured to or from. None is the best."""


class Purpose(StrEnum):
    """What a roll is for. A `Roll`'s figure is the model that makes it."""

    INITIATIVE = "initiative"
    SHOT = "shot"
    THROW = "throw"
    FIGHT = "fight"
    DODGE = "dodge"
    ARMOUR = "armour"
    """Passing it saves the wound."""
    GUTS = "guts"
    SCATTER = "ball-scatter"
    """The direction of a failed throw."""
    DROP = "ball-drop"
    """The direction and length of a dropped ball's scatter."""


_ATTACKS = (Purpose.SHOT, Purpose.FIGHT)


class Attempt(NamedTuple):
    """Dice to be rolled against a modified value."""

    model: int
    purpose: Purpose
    base: int
    """The stat, before the modifiers."""
    modifiers: tuple[Modifier, ...] = ()
    dice: int = 1
    target: int | None = None
    start: Point | None = None
    """Where a shot or throw is made from."""
    end: Point | None = None
    """Where it is aimed."""
    damage: int = 0
    is_covered: bool = False
    """Whether the target has cover from it."""

    @property
    def value(self) -> int:
        """The highest die that succeeds, and the one that is a critical."""
        value = self.base
        for modifier in self.modifiers:
            value += modifier.amount
        return value if value < D20 else D20

    @property
    def is_attack(self) -> bool:
        return self.purpose in _ATTACKS
