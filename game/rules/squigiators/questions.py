"""The choices that Squig-iators puts to its players."""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal

from game.engine.frozen import frozen
from game.engine.questions import Pick, Question, Refused
from game.rules.geometry import Point, distance, heading, inches, moved, parse_point
from game.rules.squigiators.state import Kit
from game.rules.squigiators.terms import CHARGE, WALK

CHARGE_IN: Literal["charge"] = "charge"
BossMove = Point | Literal["charge"]


@frozen
class PickKit(Pick[Kit]):
    tag = "pick_kit"


@frozen
class PickPrey(Pick[int]):
    """Which of the equally near to go for."""

    tag = "pick_prey"
    length: int


@frozen
class PickFoe(Pick[int]):
    """Which of those touched to fight."""

    tag = "pick_foe"


@frozen
class WalkOrCharge(Question[BossMove]):
    """A point to walk towards, where he stands to stay put, or "charge"."""

    tag = "walk_or_charge"
    start: Point
    can_charge: bool
    reach: int = WALK
    """Of a walk. It is halved if he must first get up, or is backing away."""
    blocker: Point | None = None
    """Where the dog is that bars his way. He then hits it if he stays put."""

    @property
    def full_walk(self) -> int:
        """As far as can be asked for on any heading, once the point is rounded."""
        return self.reach - 1

    def accept(self, answer: object) -> BossMove:
        if answer == CHARGE_IN:
            if self.blocker:
                raise Refused("He cannot charge with a dog in his way.")
            if not self.can_charge:
                raise Refused(f"A charge needs a clear run of {inches(charge_range(self.reach))} or less.")
            return CHARGE_IN
        point = parse_point(answer)
        if distance(self.start, point) > self.reach:
            raise Refused(f"He walks {inches(self.reach)} at most.")
        if self._is_barred(point):
            raise Refused("He can only back away from the dog.")
        return point

    def candidates(self) -> Sequence[BossMove]:
        lengths = (self.reach // 2, self.full_walk)
        walks = [moved(self.start, way, far) for far in lengths for way in range(0, 360, 30)]
        open_walks = [walk for walk in walks if not self._is_barred(walk)]
        return [*([CHARGE_IN] if self.can_charge else []), self.start, *open_walks]

    def sample(self, rng: Random) -> BossMove:
        if self.can_charge and rng.random() < 0.5:
            return CHARGE_IN
        walk = moved(self.start, rng.uniform(0, 360), rng.uniform(0, self.full_walk))
        return self.start if self._is_barred(walk) else walk

    def _is_barred(self, point: Point) -> bool:
        if self.blocker is None or point == self.start:
            return False
        return abs(math.remainder(heading(self.start, point) - heading(self.start, self.blocker), 360)) <= 90


def charge_range(reach: int) -> int:
    """For a Big Boss who can walk that far."""
    return CHARGE * reach // WALK
