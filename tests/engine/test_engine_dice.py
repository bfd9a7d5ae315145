"""Rolls, exact odds, and the scripted table that the rule tests lean on."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from toy_game import Again, Toy, Weigh, scales, turn

from game.engine.bulk import BulkTable
from game.engine.dice import Modifier, Roll, Whim, at_least, at_most, seeded_faces, splitmix64
from game.engine.odds import odds
from game.engine.scripted import ScriptedTable, ScriptError
from game.rules.common_rolls import to_wound

modifiers = st.lists(st.builds(Modifier, st.just("wind"), st.integers(-3, 3)), max_size=2).map(tuple)


def test_the_dice_are_splitmix64():
    assert [splitmix64(1234567, index) for index in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_die_hangs_on_the_seed_and_its_number_alone():
    assert seeded_faces(5, 10, 20, 6) == seeded_faces(5, 0, 30, 6)[10:] != seeded_faces(6, 10, 20, 6)


def test_the_dice_are_fair():
    counts = Counter(seeded_faces(1, 0, 12_000, 6))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in counts.values())


@given(st.integers(1, 4), st.integers(2, 6), st.none() | st.integers(1, 4), st.booleans(), modifiers)
def test_the_chances_of_a_roll_agree_with_trying_every_face(dice, sides, best, halved, modifiers):
    roll = Roll("any", 0, dice, sides, modifiers=modifiers, best=best, halved=halved)
    counts = Counter(map(roll.total, product(range(1, sides + 1), repeat=dice)))
    assert roll.totals() == {total: Fraction(ways, sides**dice) for total, ways in counts.items()}


def test_modifiers_count_towards_the_total_the_verdict_and_the_chance():
    roll = Roll("dodge", 0, target=at_least(4), modifiers=(Modifier("nimble", 2), Modifier("mud", -1)))
    table = ScriptedTable(None, [3, 2])
    passed, failed = table.roll(roll), table.roll(roll)
    assert (passed.faces, passed.total, passed.passed, passed.chance) == ((3,), 4, True, 4 / 6)
    assert (failed.total, failed.passed) == (3, False)


def test_a_modifier_is_added_after_halving():
    assert Roll("d3", 0, halved=True, modifiers=(Modifier("big", 1),)).total([5]) == 4


def test_a_reroll_names_its_die_and_has_the_chance_given_the_others():
    table = ScriptedTable(None, [2, 6, 3, 1])
    once = table.reroll(table.roll(Roll("nerve", 0, 2, target=at_most(5))), [1])
    assert (once.faces, once.replaces, once.fresh(), once.passed, once.chance) == (
        (2, 3),
        (1,),
        (0,),
        True,
        0.5,
    )
    twice = table.reroll(once, [0])
    assert (twice.faces, twice.replaces, twice.fresh()) == ((1, 3), (0,), ())


def test_the_to_wound_table():
    by_gap = {-4: 2, -3: 2, -2: 2, -1: 3, 0: 4, 1: 5, 2: 6, 3: 6}
    for strength, (gap, needed) in product((5, 6), by_gap.items()):
        assert to_wound(strength, strength + gap) == needed
    assert min(to_wound(1, 5), to_wound(3, 10)) > 6


def test_odds_branch_on_meanings_and_not_on_faces():
    runs = []

    def procedure(table):
        runs.append(table)
        return table.passes(Roll("many", 0, dice=10, target=at_least(60)))

    assert odds(None, procedure) == {True: Fraction(1, 6**10), False: 1 - Fraction(1, 6**10)}
    assert len(runs) == 2


def test_odds_leave_out_what_cannot_happen():
    assert odds(None, lambda table: table.passes(Roll("never", 0, target=at_least(7)))) == {False: 1}


def second_chance(table):
    rolled = table.roll(Roll("die", 0))
    table.state = rolled.total
    return table.reroll(rolled, [0]).total if table.ask(Again(0, (False, True))) else rolled.total


def test_odds_follow_the_callers_policy():
    chances = odds(None, second_chance, lambda total, question: total < 4)
    assert chances == dict.fromkeys((1, 2, 3), Fraction(1, 12)) | dict.fromkeys((4, 5, 6), Fraction(1, 4))


def test_odds_say_when_they_lack_a_policy_or_physics():
    with pytest.raises(LookupError, match="policy"):
        odds(None, second_chance)
    with pytest.raises(LookupError, match="physics"):
        odds(None, lambda table: table.measure(Weigh(1)))


@pytest.mark.parametrize(
    ("dice", "answers", "complaint"),
    [
        ([1], [], "2 dice wanted"),
        ([1, 7], [], "cannot be rolled"),
        ([1, 2], [1], "no answer left"),
        ([1, 2, 3], [1, False], "unused dice .3."),
        ([1, 2], [1, False, 2], "answers .2."),
    ],
)
def test_a_script_that_does_not_fit_the_rules_fails(dice, answers, complaint):
    table = ScriptedTable(Toy(), dice, answers, scales)
    with pytest.raises(ScriptError, match=complaint):
        turn(table)
        table.check_spent()


@pytest.mark.parametrize("seed", [0, 11, 2**53 - 1])
def test_the_bulk_table_has_the_seeded_dice_however_they_are_grouped(seed):
    table, first = BulkTable(None, seed, lambda state, question: None), 0
    for dice, sides in [(1, 6), (46, 6), (3, 360), (130, 20), (1, 6)]:
        assert table.roll(Roll("any", 0, dice, sides)).faces == seeded_faces(seed, first, dice, sides)
        first += dice


def test_a_whims_short_cuts_give_the_usual_answers():
    quick = Whim(0)
    for seed in range(20):
        usual = Whim(seed)
        quick.restart(seed)
        assert quick.randint(-3, 40) == Random.randint(usual, -3, 40)
        assert quick.choice("gobfest") == Random.choice(usual, "gobfest")
    with pytest.raises(IndexError):
        quick.choice(())
    with pytest.raises(ValueError, match="no number"):
        quick.randint(1, 0)
