"""How hard the crew pump: what each effort rolls, how far it steers, and what it does to the pump."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.dice import Roll, at_least
from game.rules.geometry import INCH
from game.rules.snotling_500.course import Purpose, modifiers
from game.rules.snotling_500.state import State


class Effort(StrEnum):
    COAST = "coast"
    PUMP = "pump"
    MAD = "mad"


DICE = {Effort.COAST: 0, Effort.PUMP: 2, Effort.MAD: 3}
BLOWN_DICE = 1
LOCKS = {Effort.COAST: 60, Effort.PUMP: 30, Effort.MAD: 20}
SWERVE = 20
"""The degrees by which a double throws a wagon off its heading."""
STRAIN = "strain"
"""The purpose of the roll to see whether the pump stands being pumped like mad."""
HOLDS_ON = (2, 4, 6)
"""By the pump's heat."""
HOTTEST = len(HOLDS_ON) - 1
SHORTEST_COAST, LONGEST_COAST = 3, 7


class Throw(NamedTuple):
    """What an effort can come to."""

    speed: int
    swerve: int = 0
    is_blown: bool = False


def swerve(faces: Sequence[int]) -> int:
    """An odd double pulls to the left, and an even one to the right.

    >>> swerve((3, 3)), swerve((4, 1, 4)), swerve((1, 2, 3))
    (-20, 20, 0)
    """
    doubled = next((face for face in faces if faces.count(face) > 1), None)
    return 0 if doubled is None else -SWERVE if doubled % 2 else SWERVE


def run_on(gone: float) -> int:
    """The inches that a wagon can coast after a move of this length.

    >>> run_on(2000), run_on(8900), run_on(9000), run_on(20_000)
    (3, 4, 5, 7)
    """
    return min(LONGEST_COAST, max(SHORTEST_COAST, int(gone / INCH / 2 + 0.5)))


def coasting_speed(state: State, wagon: int) -> int:
    return max(SHORTEST_COAST, state.wagons[wagon].run_on)


def strain_roll(state: State, wagon: int) -> Roll:
    driver = state.wagons[wagon]
    return Roll(STRAIN, driver.owner, figure=wagon, target=at_least(HOLDS_ON[driver.heat]))


def speed_roll(state: State, wagon: int, dice: int) -> Roll:
    seat = state.wagons[wagon].owner
    return Roll(Purpose.SPEED, seat, dice=dice, figure=wagon, modifiers=modifiers(state, wagon))


def blow_chance(heat: int) -> Fraction:
    return Fraction(HOLDS_ON[heat] - 1, 6)


@cache
def throws(effort: Effort, heat: int, coasting: int) -> Mapping[Throw, Fraction]:
    """The exact chance of each."""
    if effort is Effort.COAST:
        return {Throw(coasting): Fraction(1)}
    blows = blow_chance(heat) if effort is Effort.MAD else Fraction()
    chances = {throw: chance * (1 - blows) for throw, chance in _rolled(DICE[effort]).items()}
    if blows:
        chances |= {Throw(each.speed, 0, True): odds * blows for each, odds in _rolled(BLOWN_DICE).items()}
    return chances


@cache
def _rolled(dice: int) -> Mapping[Throw, Fraction]:
    ways = Counter(Throw(sum(faces), swerve(faces)) for faces in product(range(1, 7), repeat=dice))
    return {throw: Fraction(count, 6**dice) for throw, count in sorted(ways.items())}
