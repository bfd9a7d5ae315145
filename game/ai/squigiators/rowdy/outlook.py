"""What a trick is worth, in wounds: the squig's own turn, its enemies' replies, and its next bite."""

import cmath
import math
from typing import NamedTuple

from game.ai.squigiators.rowdy.reckoning import (
    RADIUS,
    WILD,
    Ground,
    Slams,
    Stop,
    bite_chance,
    bites,
    hops,
    hurt_chance,
    mean_harm,
    place,
    unit,
)
from game.rules.geometry import INCH
from game.rules.squigiators.rowdy import knocks, lobs
from game.rules.squigiators.rowdy.questions import Lob, Prod, Trick
from game.rules.squigiators.rowdy.turn import JAB
from game.rules.squigiators.state import State

KNOCK, SCENT, STRAY = knocks.KNOCK / INCH, lobs.SCENT / INCH, lobs.STRAY / INCH
JAB_WORTH, BAIT_WORTH = 0.7, 0.8
"""What each is likely to gain if it is kept for later."""
LATER = 0.7
"""The weight of the squig's next bite, which may never come."""
USUAL_BITE = 0.4
"""What that bite comes to, when nobody can say where the two will be."""


class Squig(NamedTuple):
    at: complex
    wounds: int
    jabs: int
    is_chewing: bool = False


class Outlook:
    """From one seat's point of view, as its turn begins."""

    def __init__(self, state: State, seat: int, looks_ahead: bool = True) -> None:
        self.ground, self._looks_ahead = Ground(state.pit), looks_ahead
        self.enemies = {
            each: Squig(
                place(state.position(each)),
                state.fighters[each].wounds,
                state.fighters[each].jabs,
                state.is_helpless(each),
            )
            for each in state.standing()
        }
        self.own = self.enemies.pop(seat)
        self._baits = tuple(map(place, state.baits))
        self._wounding = bite_chance(state.terms.squig)
        self._attacks, self._full = state.terms.squig.attacks, state.terms.squig.wounds
        # A wound on one of several enemies helps the others as much.
        self._spite = 1 / len(self.enemies) ** 0.7
        # There is no point in dying with a full bucket.
        self._thrift = min(1, (min(self.own.wounds, sum(e.wounds for e in self.enemies.values())) + 1) / 4)

    def nearest(self) -> int:
        return min(self.enemies, key=lambda each: abs(self.enemies[each].at - self.own.at))

    def is_in_reach(self, prey: int) -> bool:
        """Of the longest hop that is no double, with the prod."""
        return abs(self.enemies[prey].at - self.own.at) - 2 * RADIUS <= 11 + JAB.amount

    def prodded_harm(self, prey: int, stop: Stop) -> float:
        return mean_harm(self._attacks + 1, *_target(self.enemies[prey], stop), self._wounding)

    def worth(self, trick: Trick) -> float:
        if isinstance(trick, Prod):
            own = self.own._replace(jabs=self.own.jabs - 1)
            return self._attack(own, trick.prey, self._baits, trick) - JAB_WORTH * self._thrift
        if isinstance(trick, Lob):
            return self._hop((*self._baits, place(trick.at))) - BAIT_WORTH * self._thrift
        return self._hop(self._baits)

    def _hop(self, baits: tuple[complex, ...]) -> float:
        own, bait = self.own, _scented(self.own.at, baits)
        if bait is None:
            return self._attack(own, self.nearest(), baits)
        way, far = unit(bait - own.at), abs(bait - own.at)
        arrives, short = self._run(own.at, way, far - 2 * RADIUS)
        fed = Squig(bait, min(own.wounds + 1, self._full), own.jabs, is_chewing=True)
        rest = tuple(each for each in baits if each != bait)
        worth = arrives * (fed.wounds - own.wounds + self._replies(fed, self.enemies, rest))
        return worth + (1 - arrives) * self._replies(
            own._replace(at=own.at + way * short), self.enemies, baits
        )

    def _attack(self, own: Squig, prey: int, baits: tuple[complex, ...], prod: Prod | None = None) -> float:
        enemies, foe = self.enemies, self.enemies[prey]
        way, gap = unit(foe.at - own.at), abs(foe.at - own.at) - 2 * RADIUS
        arrives, short = self._run(own.at, way, gap, JAB.amount if prod else 0)
        worth = WILD * self._replies(own, enemies, baits)
        if (falls_short := 1 - WILD - arrives) > 0.001:
            worth += falls_short * self._replies(own._replace(at=own.at + way * short), enemies, baits)
        if not arrives:
            return worth
        there, others = own._replace(at=own.at + way * gap), {e: enemies[e] for e in enemies if e != prey}
        fling = way * cmath.rect(1, math.radians(prod.swerve)) if prod else way
        stop = self.ground.stop(foe.at, fling, tuple(each.at for each in others.values()))
        for hits, chance, harm, kills in bites(
            self._attacks + bool(prod), *_target(foe, stop), self._wounding
        ):
            flung = foe._replace(at=foe.at + fling * _slide(knocks.knock_back(hits) / INCH, stop))
            after = (1 - kills) * self._replies(there, {**others, prey: flung}, baits)
            if not hits:
                after -= self._bite(foe, there)
            worth += arrives * chance * (self._spite * harm + after)
        return worth

    def _replies(self, own: Squig, enemies: dict[int, Squig], baits: tuple[complex, ...]) -> float:
        if not self._looks_ahead:
            return 0
        worth, next_bite = 0.0, 0.0
        for foe in enemies.values():
            way, far = unit(own.at - foe.at), abs(own.at - foe.at)
            if (bait := _scented(foe.at, baits)) is not None:
                reply, bite = self._lured(own, foe, bait)
            elif any(0 < abs(other.at - foe.at) < far for other in enemies.values()):
                reply, bite = 0, 0
            else:
                arrives, short = self._run(foe.at, way, far - 2 * RADIUS)
                reply = -arrives * self._bite(foe, own) if arrives else 0
                bite = (arrives + WILD) * USUAL_BITE
                if (falls_short := 1 - WILD - arrives) > 0.001:
                    bite += falls_short * self._threat(own, Squig(foe.at + way * short, foe.wounds, 0))
            if foe.jabs:
                prodded = self._threat(foe, own, is_prodded=True) - JAB_WORTH
                if -prodded < reply + LATER * (bite - USUAL_BITE):
                    reply, bite = -prodded, USUAL_BITE
            worth, next_bite = worth + reply, max(next_bite, bite)
        return float(worth + LATER * self._spite * next_bite)

    def _lured(self, own: Squig, foe: Squig, bait: complex) -> tuple[float, float]:
        """What he gains by the meal, and the bite that he lays himself open to."""
        arrives, _ = self._run(foe.at, unit(bait - foe.at), abs(bait - foe.at) - 2 * RADIUS)
        fed = Squig(bait, min(foe.wounds + 1, self._full), 0, is_chewing=True)
        bite = self._threat(own, fed)
        if own.jabs:
            bite = max(bite, self._threat(own, fed, is_prodded=True) - JAB_WORTH)
        return -arrives * self._spite * (fed.wounds - foe.wounds), arrives * bite + (1 - arrives) * USUAL_BITE

    def _threat(self, biter: Squig, foe: Squig, is_prodded: bool = False) -> float:
        way, gap = unit(foe.at - biter.at), abs(foe.at - biter.at) - 2 * RADIUS
        arrives, _ = self._run(biter.at, way, gap, JAB.amount * is_prodded)
        return arrives and arrives * self._bite(biter, foe, is_prodded)

    def _bite(self, biter: Squig, foe: Squig, is_prodded: bool = False) -> float:
        stop = self.ground.stop(foe.at, unit(foe.at - biter.at))
        return mean_harm(self._attacks + is_prodded, *_target(foe, stop), self._wounding)

    def _run(self, start: complex, way: complex, gap: float, bonus: int = 0) -> tuple[float, float]:
        """The chance of getting there, and how far a hop goes that does not."""
        if self.ground.is_blocked(start, way, min(gap, 12)):
            return 0, 0
        arrives, short = hops(math.ceil(gap - 0.01) - bonus)
        return arrives, short and short + bonus


def _scented(at: complex, baits: tuple[complex, ...]) -> complex | None:
    if not baits:
        return None
    nearest = min(baits, key=lambda bait: abs(bait - at))
    return nearest if abs(nearest - at) <= SCENT else None


def _target(foe: Squig, stop: Stop) -> tuple[bool, int, Slams]:
    # Any number of hits past the most that count is as good as another, and keeps the tables small.
    least, crunching = (
        min(4, math.ceil(stop.slams_from / KNOCK)),
        min(4, math.ceil(stop.crunches_from / KNOCK)),
    )
    return foe.is_chewing, foe.wounds, Slams(least, crunching, hurt_chance(stop.cause))


def _slide(knock: float, stop: Stop) -> float:
    """A squig comes back off a wall with about a quarter of what it had left."""
    return knock if knock <= stop.room else max(0, stop.room - (knock - stop.room) / 4)
