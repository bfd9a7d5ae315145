"""The choices that Squig-iators puts to its players."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from game.engine.questions import Pick, Question, Refused
from game.rules.geometry import Point, distance, inches, moved, parse_point
from game.rules.squigiators.state import Kit
from game.rules.squigiators.terms import CHARGE, WALK

CHARGE_IN: Literal["charge"] = "charge"
BossMove = Point | Literal["charge"]

FULL_WALK = WALK - 1
"""As far as can be asked for on any heading, once the point is rounded."""


@dataclass(frozen=True)
class PickKit(Pick[Kit]):
    tag = "pick_kit"


@dataclass(frozen=True)
class PickPrey(Pick[int]):
    """Which of the equally near to go for."""

    tag = "pick_prey"
    length: int


@dataclass(frozen=True)
class PickFoe(Pick[int]):
    """Which of those touched to fight."""

    tag = "pick_foe"


@dataclass(frozen=True)
class WalkOrCharge(Question[BossMove]):
    """A point to walk towards, where he stands to stay put, or "charge"."""

    tag = "walk_or_charge"
    start: Point
    can_charge: bool

    def accept(self, answer: object) -> BossMove:
        if answer == CHARGE_IN:
            if not self.can_charge:
                raise Refused(f"A charge needs a clear run of {inches(CHARGE)} or less.")
            return CHARGE_IN
        point = parse_point(answer)
        if distance(self.start, point) > WALK:
            raise Refused(f"He walks {inches(WALK)} at most.")
        return point

    def candidates(self) -> Sequence[BossMove]:
        walks = [moved(self.start, way, far) for far in (WALK // 2, FULL_WALK) for way in range(0, 360, 30)]
        return [*([CHARGE_IN] if self.can_charge else []), self.start, *walks]

    def sample(self, rng: Random) -> BossMove:
        if self.can_charge and rng.random() < 0.5:
            return CHARGE_IN
        return moved(self.start, rng.uniform(0, 360), rng.uniform(0, FULL_WALK))
