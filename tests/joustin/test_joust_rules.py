"""Each rule and ruling of the pass and the brawl, with scripted dice."""

import itertools

import pytest
from jousting import (
    FIRST_HITS,
    GLANCES,
    SAVED,
    SECOND_HITS,
    TIE,
    UNSAVED,
    WOUNDS,
    mounted,
    needed,
    on_foot,
    play,
    rolls,
)

from game.engine.events import Chose, MatchEnded, Rolled
from game.physics.joustin import measure
from game.rules.geometry import INCH, Point
from game.rules.joustin import events as told
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.questions import Fall

MISSES = [1, 1, 1]
"""All of a Big Boss's attacks."""


def test_the_orcs_start_twelve_inches_apart_and_ride_until_they_meet():
    state = mounted()
    first, second = (rode.to for rode in play(state, TIE).told(told.Rode)[:2])
    assert state.riders[1].x - state.riders[0].x - BOAR_BASE == 12 * INCH
    assert second.x - first.x == BOAR_BASE


def test_both_warcries_are_recorded_and_change_nothing():
    results = set()
    for cries in itertools.product(told.Cry, repeat=2):
        table = play(mounted(), FIRST_HITS + WOUNDS + SAVED, cries)
        assert [(chose.seat, chose.answer) for chose in table.told(Chose)] == list(enumerate(cries))
        results.add((table.state, *table.told(Rolled)))
    assert len(results) == 1


@pytest.mark.parametrize(("dice", "sums", "hitter"), [([6, 2], [12, 11], 0), ([4, 2], [10, 11], 1)])
def test_the_higher_die_plus_strength_and_weapon_skill_hits(dice, sums, hitter):
    table = play(mounted("boy", "big-boss"), dice + GLANCES)
    assert [rolled.total for rolled in rolls(table, "tilt")] == sums
    assert table.told(told.Tilted) == [told.Tilted(hitter)]
    assert [rolled.roll.seat for rolled in rolls(table, "spear")] == [hitter]


@pytest.mark.parametrize("dice", [TIE, FIRST_HITS + GLANCES])
def test_after_a_tie_or_a_hit_that_does_not_wound_they_swap_ends_and_ride_again(dice):
    start = mounted()
    after = play(start, dice).state
    assert after.wounds == start.wounds
    assert after.riders == tuple(Point(-at.x, at.y) for at in start.riders)
    assert play(after, dice).state == start


@pytest.mark.parametrize(
    ("orcs", "needs"), [(("boy", "boy"), 4), (("big-un", "boy"), 3), (("boy", "warboss"), 5)]
)
def test_the_spear_wounds_at_one_more_strength(orcs, needs):
    assert play(mounted(*orcs), [*FIRST_HITS, needs - 1]).state.is_mounted
    assert not play(mounted(*orcs), [*FIRST_HITS, needs, *SAVED]).state.is_mounted


def test_a_spear_that_cannot_wound_is_not_rolled_for():
    table = play(mounted("5/1/4/1/2/1", "3/3/6/1/2/1"), FIRST_HITS)
    assert table.told(told.Shrugged) == [told.Shrugged(1)]
    assert table.state.is_mounted


@pytest.mark.parametrize("hitter", ["big-boss", "5/10/5/2/4/3"])
@pytest.mark.parametrize(("save", "left"), [(SAVED, 2), (UNSAVED, 1)])
def test_the_mounted_save_is_always_four_and_he_falls_either_way(hitter, save, left):
    table = play(mounted(hitter), FIRST_HITS + WOUNDS + save)
    assert (table.state.wounds, table.state.is_mounted, table.state.charger) == ((2, left), False, 0)
    assert [fell.seat for fell in table.told(told.Fell)] == [1]
    assert table.told(told.Dismounted) == [told.Dismounted(0)]


def test_a_spear_that_takes_the_last_wound_ends_the_joust():
    table = play(mounted("boy", "boy"), SECOND_HITS + WOUNDS + UNSAVED)
    assert table.events[-3:] == [told.Concussed(0), told.BeerServed(1), MatchEnded((1,), (0, 1))]
    assert not table.told(told.Dismounted)


def test_the_charger_strikes_first_at_two_more_strength_for_one_round_only():
    first = play(on_foot("boy", "big-boss", charger=0), [4, 1, 6, 1, 1, 1])
    assert first.told(told.RoundBegan) == [told.RoundBegan((0, 1))]
    assert needed(first, "to-wound") == [4, 4]
    second = play(first.state, [*MISSES, 4, 1])
    assert second.told(told.RoundBegan) == [told.RoundBegan((1, 0))]
    assert needed(second, "to-wound") == [6]


def test_equal_initiative_is_rolled_off_in_every_round_and_ties_again():
    first = play(on_foot(), [2, 2, 1, 5, *MISSES, *MISSES])
    second = play(first.state, [6, 3, *MISSES, *MISSES])
    assert [table.told(told.RoundBegan)[0].order for table in (first, second)] == [(1, 0), (0, 1)]


@pytest.mark.parametrize(("skill", "needs"), [(3, [4, 4]), (6, [3, 4]), (7, [3, 5])])
def test_each_attack_is_a_die_that_hits_by_weapon_skill(skill, needs):
    table = play(on_foot(f"{skill}/3/4/1/9/4", "boy"), [1] * 5)
    assert needed(table, "to-hit") == needs
    assert [len(rolled.faces) for rolled in rolls(table, "to-hit")] == [4, 1]


@pytest.mark.parametrize(("save", "left"), [(6, 2), (5, 1)])
def test_on_foot_light_armour_saves_on_six(save, left):
    assert play(on_foot("boy", "big-boss"), [*MISSES, 6, 6, save]).state.wounds == (1, left)


@pytest.mark.parametrize(
    ("state", "dice"),
    [(on_foot("big-un"), [*MISSES, 6, 6]), (on_foot("boy", charger=0), [6, 6, *MISSES])],
    ids=["Strength 4", "a charge"],
)
def test_a_stronger_blow_leaves_no_save(state, dice):
    assert play(state, dice).state.wounds == (1, 1)


def test_an_orc_who_is_knocked_out_does_not_strike_back_and_spare_wounds_are_lost():
    table = play(on_foot("warboss", "boy"), [6] * 8)
    assert table.told(told.Struck) == [told.Struck(0, wounds=1, wounds_left=0)]
    assert table.ending == MatchEnded((0,), (3, 0))


def test_the_second_to_strike_can_win():
    assert play(on_foot(wounds=(1, 1), charger=0), [*MISSES, 6, 1, 1, 5]).ending == MatchEnded((1,), (0, 1))


@pytest.mark.parametrize(("dice", "way"), [(FIRST_HITS, 1), (SECOND_HITS, -1)])
def test_he_falls_backwards_and_comes_down_where_the_rules_said(dice, way):
    [sketch] = play(mounted(), dice + WOUNDS + SAVED).told(told.Fell)
    path = measure(Fall(sketch.seat, sketch.start, sketch.end)).path
    assert path[-1].along == (sketch.end.x - sketch.start.x) * way
    assert path[-1].height == 0 < path[0].height < max(tumble.height for tumble in path)
    assert abs(path[-1].degrees) > 180
