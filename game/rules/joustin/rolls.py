"""The rolls of a joust. They hang on the two stat lines alone."""

from enum import StrEnum
from typing import Any

from game.engine.dice import Modifier, Roll, at_least
from game.engine.table import Table
from game.rules.common_rolls import NEVER, roll_off, to_wound
from game.rules.melee import Profile, armour_save, roll_to_hit, roll_to_save, roll_to_wound

SEATS = (0, 1)
SPEAR_BONUS, CHARGE_BONUS = 1, 2
"""To Strength."""
MOUNTED_SAVE, LIGHT_ARMOUR = 4, 6


class Purpose(StrEnum):
    """Those of the pass. On foot, the rolls are those of any melee."""

    TILT = "tilt"
    SPEAR = "spear"
    MOUNTED_SAVE = "mounted-save"


def rival(seat: int) -> int:
    return 1 - seat


def tilt_roll(seat: int, orc: Profile) -> Roll:
    return Roll(Purpose.TILT, seat, modifiers=(Modifier("S", orc.strength), Modifier("WS", orc.weapon_skill)))


def spear_roll(seat: int, hitter: Profile, victim: Profile) -> Roll | None:
    """None if the spear cannot wound."""
    needs = to_wound(hitter.strength + SPEAR_BONUS, victim.toughness)
    return None if needs == NEVER else Roll(Purpose.SPEAR, seat, target=at_least(needs))


def mounted_save(seat: int) -> Roll:
    return Roll(Purpose.MOUNTED_SAVE, seat, target=at_least(MOUNTED_SAVE))


def roll_tilt(table: Table[Any], first: Profile, second: Profile) -> int | None:
    """The seat that hits, or None for a tie."""
    lead = table.total(tilt_roll(0, first)) - table.total(tilt_roll(1, second))
    return None if lead == 0 else 0 if lead > 0 else 1


def roll_for_order(table: Table[Any]) -> tuple[int, ...]:
    return tuple(roll_off(table, SEATS))


def roll_blows(table: Table[Any], seat: int, striker: Profile, victim: Profile, bonus: int) -> int:
    """The wounds that all of one Orc's attacks cause, after saves."""
    strength = striker.strength + bonus
    hits = roll_to_hit(table, seat, None, striker.attacks, striker.weapon_skill, victim.weapon_skill)
    wounds = roll_to_wound(table, seat, None, hits, strength, victim.toughness)
    return wounds - roll_to_save(table, rival(seat), None, wounds, armour_save(LIGHT_ARMOUR, strength))
