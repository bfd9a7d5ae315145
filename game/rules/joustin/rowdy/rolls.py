"""The rolls of a Rowdy joust, and their chances, which the AI and the prompts share."""

from enum import StrEnum
from functools import cache

from game.engine.dice import Modifier, Roll, binomial
from game.engine.frozen import replace
from game.rules.common_rolls import NEVER, to_wound
from game.rules.dogs.rolls import boldness, hindrance
from game.rules.joustin.rolls import LIGHT_ARMOUR, rival, tilt_roll
from game.rules.joustin.rowdy.state import Move, RowdyState, Zone
from game.rules.melee import Modifiers, Profile, armour_save, to_hit

BOAR_BONUS = 2
SITTING_DUCK = 3
"""The margin by which an Orc whom a dog has stopped loses the tilt."""
WALLOP_BONUS = 2
"""To Strength."""
SHOUTED_ATTACKS = 2
BOAR, SHIELD, WARCRY, GRUDGE = "Boar", "Shield", "Cry", "Grudge"
"""The labels of the modifiers."""

LEADS = tuple((lead, (6 - abs(lead)) / 36) for lead in range(-5, 6))
"""One D6 less another, and its chance."""


class RowdyPurpose(StrEnum):
    JUNK = "junk"
    BOAR = "boar"
    BOOT = "boot"


def favoured_by(face: int) -> Zone:
    """
    >>> [str(favoured_by(face)) for face in (1, 3, 6)]
    ['boots', 'belly', 'head']
    """
    return (Zone.BOOTS, Zone.BELLY, Zone.HEAD)[(face - 1) // 2]


def planned_tilt(
    state: RowdyState, seat: int, aim: Zone, is_blocked: bool, cry: int, luck: Modifiers = ()
) -> Roll:
    extras = (
        Modifier(BOAR, BOAR_BONUS * (aim == state.favoured[seat])),
        Modifier(SHIELD, -state.shields[rival(seat)] * is_blocked),
        Modifier(WARCRY, cry),
        Modifier(GRUDGE, state.terms.grudge(seat)),
    )
    return tilt_roll(seat, state.profile(seat), (*(each for each in extras if each.amount), *luck))


def standing_edge(state: RowdyState, seat: int) -> int:
    """How far ahead he is in a tilt before either plan counts."""

    def added(each: int) -> int:
        orc = state.profile(each)
        dogs = len(boldness(state.pack, each)) - len(hindrance(state.pack, each))
        return orc.strength + orc.weapon_skill + state.terms.grudge(each) + dogs

    return added(seat) - added(rival(seat))


def tilt_chance(edge: int) -> float:
    """Of winning a tilt with that much more to add than the rival."""
    return sum(6 - abs(lead) for lead, _ in LEADS if lead + edge > 0) / 36


def strength_bonus(move: Move, charge: int) -> int:
    return charge + WALLOP_BONUS * (move == Move.WALLOP)


def shouting(orc: Profile) -> Profile:
    return replace(orc, attacks=orc.attacks + SHOUTED_ATTACKS)


@cache
def wound_chances(
    striker: Profile, victim: Profile, bonus: int, all_hit: bool, own_dog: int = 0, his_dog: int = 0
) -> tuple[float, ...]:
    """The chance of each number of wounds, from none up, that `roll_blows` comes to."""

    def passing(needs: int, hindered: int) -> float:
        return max(0, NEVER - needs - hindered) / 6

    strength, dice = striker.strength + bonus, striker.attacks
    each = 1 if all_hit else passing(to_hit(striker.weapon_skill, victim.weapon_skill), own_dog)
    each *= passing(to_wound(strength, victim.toughness), own_dog)
    each *= 1 - passing(armour_save(LIGHT_ARMOUR, strength), his_dog)
    return tuple(binomial(dice, each))


def is_wide_open(state: RowdyState, seat: int) -> bool:
    return state.exposed[seat] or state.pack.plight(seat).is_helpless


def swing_chances(state: RowdyState, seat: int, move: Move, shouts: bool) -> tuple[float, ...]:
    orc, victim = state.profile(seat), rival(seat)
    return wound_chances(
        shouting(orc) if shouts else orc,
        state.profile(victim),
        strength_bonus(move, state.charge_bonus(seat)),
        is_wide_open(state, victim),
        *(len(hindrance(state.pack, each)) for each in (seat, victim)),
    )
