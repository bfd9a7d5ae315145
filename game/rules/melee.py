"""Close combat, as the greenskin games borrow it from their parent wargame."""

from enum import StrEnum
from functools import lru_cache
from typing import Any

from game.engine.dice import Modifier, Roll, at_least
from game.engine.frozen import frozen
from game.engine.table import Table
from game.rules.common_rolls import NEVER, to_wound

Modifiers = tuple[Modifier, ...]


@frozen
class Profile:
    weapon_skill: int
    strength: int
    toughness: int
    wounds: int
    initiative: int
    attacks: int


class Blow(StrEnum):
    """The purposes of the rolls."""

    HIT = "to-hit"
    WOUND = "to-wound"
    SAVE = "save"


def to_hit(weapon_skill: int, enemy_weapon_skill: int) -> int:
    """The lowest D6 that hits.

    >>> [to_hit(3, enemy) for enemy in (2, 3, 6, 7)]
    [3, 4, 4, 5]
    """
    if weapon_skill > enemy_weapon_skill:
        return 3
    return 5 if enemy_weapon_skill > 2 * weapon_skill else 4


@lru_cache
def armour_save(armour: int, strength: int) -> int:
    """The lowest D6 that saves, for armour that would save on `armour` against a weak blow.

    >>> [armour_save(5, strength) for strength in (2, 3, 4, 5, 6)]
    [5, 5, 6, 7, 7]
    """
    return min(armour + max(0, strength - 3), NEVER)


def roll_to_hit(
    table: Table[Any],
    seat: int,
    figure: int | None,
    attacks: int,
    weapon_skill: int,
    enemy_weapon_skill: int,
    modifiers: Modifiers = (),
) -> int:
    """The number of hits."""
    return _roll_pool(
        table, Blow.HIT, seat, figure, attacks, to_hit(weapon_skill, enemy_weapon_skill), modifiers
    )


def roll_to_wound(
    table: Table[Any],
    seat: int,
    figure: int | None,
    hits: int,
    strength: int,
    toughness: int,
    modifiers: Modifiers = (),
) -> int:
    """The number of wounds."""
    return _roll_pool(table, Blow.WOUND, seat, figure, hits, to_wound(strength, toughness), modifiers)


def roll_to_save(
    table: Table[Any], seat: int, figure: int | None, wounds: int, needs: int, modifiers: Modifiers = ()
) -> int:
    """The number of wounds saved. The seat and figure are the wounded one's."""
    return _roll_pool(table, Blow.SAVE, seat, figure, wounds, needs, modifiers)


def _roll_pool(
    table: Table[Any], blow: Blow, seat: int, figure: int | None, dice: int, needs: int, modifiers: Modifiers
) -> int:
    if dice == 0 or needs >= NEVER:
        return 0
    return table.total(_pool(blow, seat, figure, dice, needs, modifiers))


@lru_cache(maxsize=1000)
def _pool(blow: Blow, seat: int, figure: int | None, dice: int, needs: int, modifiers: Modifiers) -> Roll:
    return Roll(blow.value, seat, dice, figure=figure, each=at_least(needs), modifiers=modifiers)
