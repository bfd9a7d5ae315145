"""Fights, in each of the three contests, and their odds."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb

import pytest
from pit_side import MISSES, empty, pit, placed, play, point

from game.engine.events import Rolled
from game.engine.questions import Refused
from game.rules.squigiators import events as told
from game.rules.squigiators.chances import exchange, to_the_death
from game.rules.squigiators.questions import PickKit
from game.rules.squigiators.state import Body, Kit

LOCKED = ((10, 10), (11.003, 10))
STAYS = (1, 2)


def pools(table):
    """Who rolled, for what, how many dice and what they needed."""
    rolls = [rolled.roll for rolled in table.told(Rolled) if rolled.roll.each]
    return [(roll.seat, roll.purpose, roll.dice, roll.each.low) for roll in rolls]


def strikers(table):
    return [(each.seat, each.attacks, each.strength) for each in table.told(told.Attacked)]


def duel(boss, squig, kit, **more):
    return placed(boss, squig, variant="duel", kit=kit, **more)


def test_the_mover_bites_twice_hitting_on_4_and_wounding_on_3_and_a_survivor_bites_back():
    table = play(placed(*LOCKED), *STAYS, 4, 6, 3, 2, 3, 4, 6)
    assert pools(table) == [
        (0, "to-hit", 2, 4),
        (0, "to-wound", 2, 3),
        (1, "to-hit", 2, 4),
        (1, "to-wound", 1, 3),
    ]
    assert [fighter.wounds for fighter in table.state.fighters] == [2, 2]


def test_the_slain_do_not_strike_back():
    table = play(placed(*LOCKED).with_fighter(1, wounds=1), *STAYS, 6, 6, 6, 6)
    assert table.told(told.Wounded) == [told.Wounded(1, Body.SQUIG, 0, by=0)]
    assert table.ending.winners == (0,)


def test_rider_and_squig_both_attack_against_the_squigs_skill_and_hits_fall_on_the_rider_on_5_or_6():
    rider, squig = (3, 3, 3, 4, 5, 1, 4, 4, 3), (4, 1, 6, 2)
    table = play(placed(*LOCKED, variant="hoppers"), *STAYS, *rider, *squig, 1, 1, 2, *MISSES)
    assert pools(table) == [
        *[(0, "to-hit", 3, 3), (0, "who-is-hit", 3, 5), (0, "to-wound", 1, 4), (0, "to-wound", 2, 4)],
        *[(0, "to-hit", 2, 4), (0, "who-is-hit", 1, 5), (0, "to-wound", 1, 3)],
        *[(1, "to-hit", 3, 3), (1, "to-hit", 2, 4)],
    ]
    assert (table.state.fighters[1].wounds, table.state.fighters[1].rider_wounds) == (2, 1)


def test_a_riderless_squig_takes_every_hit_and_fights_on_alone():
    state = placed(*LOCKED, variant="hoppers").with_fighter(1, rider_wounds=1)
    table = play(state, *STAYS, 6, 6, 1, 5, 6, 4, 4, 5, 5, 3, 3, *MISSES)
    assert table.told(told.Wounded) == [told.Wounded(1, Body.RIDER, 0, 0), told.Wounded(1, Body.SQUIG, 1, 0)]
    assert strikers(table)[2:] == [(1, 2, 5)]


def test_a_dead_squig_is_out_though_its_rider_lives():
    state = placed(*LOCKED, variant="hoppers").with_fighter(1, wounds=1)
    assert play(state, *STAYS, 6, 1, 1, 2, 4).ending.winners == (0,)


def test_the_first_seat_is_the_big_boss_and_picks_his_kit_before_the_roll_off():
    table = play(empty(variant="duel"), 1, 6, answers=["spear"])
    assert table.questions == [PickKit(0, (Kit.BLADES, Kit.SPEAR))]
    assert (table.state.kit, table.state.order) == (Kit.SPEAR, (1, 0))
    assert [(each.body, each.wounds) for each in table.state.fighters] == [(Body.BOSS, 2), (Body.SQUIG, 3)]


def test_he_walks_up_to_4_inches_or_stands():
    state = duel((10, 10), (30, 30), Kit.BLADES)
    for place in (point(10, 14), point(9, 9), point(10, 10)):
        assert play(state, answers=[place]).state.position(0) == place
    with pytest.raises(Refused, match='4" at most'):
        play(state, answers=[point(10, 14.001)])


def test_a_wall_stops_his_walk_and_he_does_not_bounce():
    assert play(duel((2, 10), (30, 30), Kit.BLADES), answers=[point(-2, 10)]).state.position(0) == (
        503,
        10_000,
    )


def test_he_charges_up_to_8_inches_and_two_blades_are_a_fourth_attack():
    table = play(duel((10, 10), (19, 10), Kit.BLADES), 1, 1, 2, 3, 4, *MISSES, answers=["charge"])
    assert table.state.touching(0) == (1,)
    assert pools(table) == [(0, "to-hit", 4, 3), (0, "to-wound", 1, 4), (1, "to-hit", 2, 4)]


@pytest.mark.parametrize(("squig", "pillars"), [((19.02, 10), ()), ((17, 10), [(13.5, 11, 1.2)])])
def test_a_charge_must_be_able_to_arrive(squig, pillars):
    with pytest.raises(Refused, match="clear run"):
        play(duel((10, 10), squig, Kit.BLADES, level=pit(*pillars)), answers=["charge"])


def test_once_touching_he_cannot_leave_and_they_fight_on_both_turns_the_mover_first():
    his = play(duel(*LOCKED, Kit.SPEAR), 1, 1, 1, *MISSES)
    its = play(his.state, *STAYS, *MISSES, 1, 1, 1)
    assert strikers(his) + strikers(its) == [(0, 3, 4), (1, 2, 5), (1, 2, 5), (0, 3, 4)]


def test_the_spear_strikes_first_at_one_more_strength_whoever_makes_the_contact():
    charged = play(duel((10, 10), (13, 10), Kit.SPEAR, first=1), *STAYS, 1, 1, 1, *MISSES)
    walked_in = play(duel((10, 10), (13, 10), Kit.SPEAR), 1, 1, 1, *MISSES, answers=[point(14, 10)])
    assert strikers(charged) == strikers(walked_in) == [(0, 3, 5), (1, 2, 5)]
    with_blades = play(duel((10, 10), (13, 10), Kit.BLADES, first=1), *STAYS, *MISSES, 1, 1, 1, 1)
    assert strikers(with_blades) == [(1, 2, 5), (0, 4, 4)]


def test_a_squig_that_bounces_out_and_back_meets_the_spear_again():
    table = play(duel((3, 10), (1.997, 10), Kit.SPEAR, first=1), 3, 3, 180, 360, 1, 1, 1, *MISSES)
    assert strikers(table) == [(0, 3, 5), (1, 2, 5)]


def test_the_shield_saves_on_6_against_strength_5_and_two_blades_have_no_save():
    shielded = play(duel(*LOCKED, Kit.SPEAR, first=1), *STAYS, 4, 4, 3, 3, 5, 6, 1, 1, 1)
    assert (0, "save", 2, 6) in pools(shielded)
    assert shielded.state.fighters[0].wounds == 1
    assert play(duel(*LOCKED, Kit.BLADES, first=1), *STAYS, 4, 4, 3, 3).ending.winners == (1,)


def test_every_tenth_turn_without_a_fight_the_crowd_takes_a_wound_off_him():
    state, wounds = duel((10, 10), (30, 30), Kit.SPEAR), []
    for _ in range(20):
        table = play(replace(state, up=None), answers=[point(10, 10)])
        state = table.state
        wounds.append(state.fighters[0].wounds)
    assert wounds == [2] * 9 + [1] * 10 + [0]
    assert table.ending.winners == (1,)


def test_a_fight_restores_the_crowds_patience():
    state = replace(duel((10, 10), (13, 10), Kit.BLADES, first=1), dawdled=9)
    assert play(state, *STAYS, *MISSES, 1, 1, 1, 1).state.dawdled == 0


def wounds_from(attacks, chance):
    return [(n, comb(attacks, n) * chance**n * (1 - chance) ** (attacks - n)) for n in range(attacks + 1)]


def test_the_odds_of_one_round():
    kills, dies, _ = exchange(placed(*LOCKED).with_fighter(0, wounds=1).with_fighter(1, wounds=2), 0, 1)
    assert (kills, dies) == (Fraction(1, 9), Fraction(8, 9) * Fraction(5, 9))


@pytest.mark.parametrize("kit", Kit)
@pytest.mark.parametrize("mover", [0, 1])
def test_the_odds_of_a_duel_agree_with_a_plain_sum_over_its_blows(kit, mover):
    has_spear = kit is Kit.SPEAR
    opening = "BS" if has_spear or mover == 0 else "SB"
    blows = opening + ("SBBS" if mover == 0 else "BSSB") * 15

    @cache
    def boss_wins(blow, boss, squig):
        if min(boss, squig) <= 0 or blow == len(blows):
            return squig <= 0
        if blows[blow] == "S":
            bites = wounds_from(2, 1 / 2 * 2 / 3 * (5 / 6 if has_spear else 1))
            return sum(chance * boss_wins(blow + 1, boss - lost, squig) for lost, chance in bites)
        cuts = wounds_from(3 if has_spear else 4, 2 / 3 * (2 / 3 if has_spear and blow == 0 else 1 / 2))
        return sum(chance * boss_wins(blow + 1, boss, squig - lost) for lost, chance in cuts)

    movers_chance = float(to_the_death(duel(*LOCKED, kit), mover, 1 - mover))
    assert abs(mover - movers_chance) == pytest.approx(boss_wins(0, 2, 3))
