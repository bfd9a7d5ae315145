"""What anybody at the pit's edge can work out before a move. Players are shown the same."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.ai.dogs import risk
from game.engine.frozen import replace
from game.engine.odds import odds
from game.engine.table import Table
from game.physics.sweeps import sweep
from game.rules.contact import TOUCH
from game.rules.geometry import INCH, Point, distance, heading
from game.rules.squigiators.chances import to_the_death
from game.rules.squigiators.dogs import grounds_of
from game.rules.squigiators.moves import heading_to, hop_roll, sweep_of
from game.rules.squigiators.plights import next_modifiers
from game.rules.squigiators.state import Kit, State
from game.rules.squigiators.terms import BOSS_SEAT, SQUIG_SEAT


class Run(NamedTuple):
    """The straight way at an enemy."""

    end: Point
    gap: float
    """Between their bases."""
    is_clear: bool
    needs: float
    """What the dice of a hop must come to, as a length. A dog can make it differ from the gap."""

    def chance(self) -> Fraction:
        """That a squig gets there with no double and no bounce, if it meets no dog."""
        hops = straight_hops().items() if self.is_clear else ()
        return sum((chance for length, chance in hops if length >= self.needs), Fraction())


class Prospects(NamedTuple):
    """The Big Boss's chance of winning a fight to the death, by who starts it."""

    charging: float
    charged: float


@cache
def straight_hops() -> dict[int, Fraction]:
    """The chance of each length that a squig can roll without a double."""

    def length(table: Table[None]) -> int:
        rolled = table.roll(hop_roll(0))
        return 0 if rolled.is_double() else rolled.total * INCH

    return {far: chance for far, chance in odds(None, length).items() if far}


def run_at(state: State, seat: int, enemy: int) -> Run:
    gap = state.base(seat).gap(state.base(enemy))
    swept = sweep(sweep_of(state, seat, heading_to(state, seat, enemy), gap + INCH))
    is_clear = swept.hit == "body" and state.enemies(seat)[swept.which or 0] == enemy
    bonus = sum(each.amount for each in next_modifiers(state, seat)) * INCH
    return Run(swept.to, gap, is_clear, (gap - TOUCH) * (2 if state.pack.plight(seat).is_down else 1) - bonus)


def dog_risk(state: State, seat: int, end: Point) -> float:
    """The chance of trouble from a known dog on the straight way there."""
    pack = state.pack
    if not pack.each:
        return 0
    for _, plight in pack.plights:
        if plight.underfoot is not None:  # it has left its territory
            pack = pack.with_dog(plight.underfoot, None)
    return risk(pack, grounds_of(state), (state.position(seat), end))


def after_walking(state: State, seat: int, to: Point) -> State:
    """With the fighter moved towards a point, as far as the first thing in his way."""
    start = state.position(seat)
    if to == start:
        return state
    return state.with_fighter(
        seat, at=sweep(sweep_of(state, seat, heading(start, to), distance(start, to))).to
    )


def after_hopping(state: State, seat: int, prey: int, length: int) -> State:
    """With the squig moved straight at its prey, as far as the first thing in its way."""
    return state.with_fighter(seat, at=sweep(sweep_of(state, seat, heading_to(state, seat, prey), length)).to)


def prospects(state: State, kit: Kit | None = None) -> Prospects:
    """As they stand in his own turn, which is over by the time that he is charged."""
    armed, plight = replace(state, kit=kit or state.kit), state.pack.plight(BOSS_SEAT)
    calmer = state.pack.with_plight(BOSS_SEAT, plight._replace(startled=max(0, plight.startled - 1)))
    charging, charged = (
        to_the_death(armed, BOSS_SEAT, SQUIG_SEAT),
        1 - to_the_death(replace(armed, pack=calmer), SQUIG_SEAT, BOSS_SEAT),
    )
    return Prospects(float(charging), float(charged))
