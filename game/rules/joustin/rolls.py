"""The rolls of a joust. They hang on the two stat lines alone, unless a dog has a say."""

from enum import StrEnum
from functools import lru_cache
from typing import Any

from game.engine.dice import Modifier, Roll, at_least
from game.engine.frozen import replace
from game.engine.table import Table
from game.rules.common_rolls import NEVER, roll_off_die, to_wound
from game.rules.melee import Modifiers, Profile, armour_save, roll_to_hit, roll_to_save, roll_to_wound

SEATS = (0, 1)
SPEAR_BONUS, CHARGE_BONUS = 1, 2
"""To Strength."""
MOUNTED_SAVE, LIGHT_ARMOUR = 4, 6

Luck = tuple[Modifiers, ...]
"""What dogs add to the rolls of each seat."""
NO_LUCK: Luck = ((), ())


class Purpose(StrEnum):
    """Those of the pass. On foot, the rolls are those of any melee."""

    TILT = "tilt"
    SPEAR = "spear"
    MOUNTED_SAVE = "mounted-save"


def rival(seat: int) -> int:
    return 1 - seat


@lru_cache
def tilt_roll(seat: int, orc: Profile, luck: Modifiers = ()) -> Roll:
    stats = Modifier("S", orc.strength), Modifier("WS", orc.weapon_skill)
    return Roll(Purpose.TILT, seat, modifiers=stats + luck)


@lru_cache
def spear_roll(seat: int, hitter: Profile, victim: Profile) -> Roll | None:
    """None if the spear cannot wound."""
    needs = to_wound(hitter.strength + SPEAR_BONUS, victim.toughness)
    return None if needs == NEVER else Roll(Purpose.SPEAR, seat, target=at_least(needs))


@lru_cache
def mounted_save(seat: int, luck: Modifiers = ()) -> Roll:
    return Roll(Purpose.MOUNTED_SAVE, seat, target=at_least(MOUNTED_SAVE), modifiers=luck)


def can_unseat(hitter: Profile, victim: Profile, luck: Modifiers = ()) -> bool:
    spear = spear_roll(0, hitter, victim)
    can_hit = max(tilt_roll(0, hitter, luck).totals()) > min(tilt_roll(1, victim).totals())
    return can_hit and spear is not None and replace(spear, modifiers=luck).chance() > 0


def can_wound_on_foot(striker: Profile, victim: Profile, luck: Modifiers = ()) -> bool:
    return to_wound(striker.strength, victim.toughness) - sum(each.amount for each in luck) < NEVER


def roll_tilt(table: Table[Any], first: Profile, second: Profile, luck: Luck) -> int | None:
    """The seat that hits, or None for a tie."""
    lead = table.total(tilt_roll(0, first, luck[0])) - table.total(tilt_roll(1, second, luck[1]))
    return None if lead == 0 else 0 if lead > 0 else 1


def roll_for_order(table: Table[Any], luck: Luck) -> tuple[int, ...]:
    def unless_tied(table: Table[Any]) -> tuple[int, ...] | None:
        first, second = table.total(roll_off_die(0, luck[0])), table.total(roll_off_die(1, luck[1]))
        return None if first == second else SEATS if first > second else SEATS[::-1]

    return table.until(unless_tied)


def roll_blows(
    table: Table[Any], seat: int, striker: Profile, victim: Profile, bonus: int, luck: Luck, all_hit: bool
) -> int:
    """The wounds that all of one Orc's attacks cause, after saves."""
    strength, hits = striker.strength + bonus, striker.attacks
    if not all_hit:
        hits = roll_to_hit(table, seat, None, hits, striker.weapon_skill, victim.weapon_skill, luck[seat])
    wounds = roll_to_wound(table, seat, None, hits, strength, victim.toughness, luck[seat])
    if not wounds:
        return 0
    save = armour_save(LIGHT_ARMOUR, strength)
    if save - sum(each.amount for each in luck[rival(seat)]) >= NEVER:
        return wounds
    return wounds - roll_to_save(table, rival(seat), None, wounds, save, luck[rival(seat)])
