"""The state of a bout."""

import math
from enum import StrEnum
from typing import Any, Self

from game.engine.frozen import frozen, replace, replacer, with_one
from game.engine.table import Table
from game.rules.contact import TOUCH, Disc
from game.rules.dogs.pack import NO_DOGS, Pack, opening_pack
from game.rules.geometry import Point, distance
from game.rules.melee import Profile
from game.rules.squigiators.pit import BASE, Pit
from game.rules.squigiators.terms import BAIT, BOSS_SEAT, JABS, Terms


class Body(StrEnum):
    """What can strike a blow or take one."""

    SQUIG = "squig"
    RIDER = "rider"
    BOSS = "boss"


class Kit(StrEnum):
    BLADES = "blades"
    SPEAR = "spear"


@frozen
class Fighter:
    """All that stands on one base."""

    body: Body
    wounds: int
    rider_wounds: int = 0
    at: Point | None = None
    """None until it is dropped in, and again once it is out."""
    bait: int = 0
    jabs: int = 0
    """What his handler has left, under Rowdy rules."""
    is_chewing: bool = False

    def wounds_of(self, body: Body) -> int:
        return self.rider_wounds if body is Body.RIDER else self.wounds

    def bodies(self) -> tuple[Body, ...]:
        """Those still on the base, in the order they strike."""
        return (Body.RIDER, self.body) if self.rider_wounds else (self.body,)


@frozen
class State:
    terms: Terms
    fighters: tuple[Fighter, ...]
    kit: Kit | None = None
    order: tuple[int, ...] = ()
    """The seats, clockwise from the high roller. Empty until they are dropped in."""
    up: int | None = None
    """Whose turn it is, or was last."""
    fallen: tuple[int, ...] = ()
    """First to fall first."""
    dawdled: int = 0
    """The Big Boss's turns since there was a fight."""
    pack: Pack = NO_DOGS
    """A fighter's id in it is his seat."""
    baits: tuple[Point, ...] = ()
    """Lying on the floor."""

    @property
    def pit(self) -> Pit:
        return self.terms.level

    @property
    def seats(self) -> range:
        return range(len(self.fighters))

    def standing(self) -> tuple[int, ...]:
        return tuple([seat for seat, fighter in enumerate(self.fighters) if fighter.at is not None])

    def enemies(self, seat: int) -> tuple[int, ...]:
        return tuple([other for other, each in enumerate(self.fighters) if each.at and other != seat])

    def next_up(self) -> int:
        """Under Rowdy rules the fallen keep their turns, to throw things."""
        last = -1 if self.up is None else self.order.index(self.up)
        clockwise = self.order[last + 1 :] + self.order[: last + 1]
        if self.terms.rowdy or not self.fallen:
            return clockwise[0]
        return next(seat for seat in clockwise if seat not in self.fallen)

    def position(self, seat: int) -> Point:
        at = self.fighters[seat].at
        assert at is not None
        return at

    def base(self, seat: int) -> Disc:
        return Disc(self.position(seat), BASE)

    def nearest(self, seat: int) -> tuple[int, ...]:
        """More than one, if they tie to a hundredth of an inch."""
        if len(enemies := self.enemies(seat)) < 2:
            return enemies
        away = {enemy: distance(self.position(seat), self.position(enemy)) for enemy in enemies}
        return tuple(enemy for enemy in away if away[enemy] - min(away.values()) <= TOUCH)

    def touching(self, seat: int) -> tuple[int, ...]:
        at, touched = self.fighters[seat].at, []
        for other, each in enumerate(self.fighters):
            if at and each.at and other != seat and math.dist(at, each.at) <= 2 * BASE + TOUCH:
                touched.append(other)
        return tuple(touched)

    def is_helpless(self, seat: int) -> bool:
        """Whether every attack hits him."""
        return self.fighters[seat].is_chewing or self.pack.plight(seat).is_helpless

    def profile(self, body: Body) -> Profile:
        return self.terms.squig if body is Body.SQUIG else self.terms.boss

    def carries(self, seat: int, kit: Kit) -> bool:
        return self.fighters[seat].body is Body.BOSS and self.kit is kit

    def with_fighter(self, seat: int, **changes: Any) -> Self:
        return self.with_fighter_as(seat, replace(self.fighters[seat], **changes))

    def with_fighter_as(self, seat: int, fighter: Fighter) -> Self:
        return _with_fighters(self, with_one(self.fighters, seat, fighter))


PitTable = Table[State]
_with_fighters = replacer(State, "fighters")


def opening_state(terms: Terms) -> State:
    squig = Fighter(Body.SQUIG, terms.squig.wounds, terms.boss.wounds if terms.contest == "hoppers" else 0)
    if terms.rowdy:
        squig = replace(squig, bait=BAIT, jabs=JABS)
    state = State(terms, (squig,) * terms.players, pack=opening_pack(terms.players, terms.dogs))
    if terms.contest == "duel":
        return state.with_fighter(BOSS_SEAT, body=Body.BOSS, wounds=terms.boss.wounds)
    return state
