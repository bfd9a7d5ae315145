"""The drop, the order of play, and how squigs move."""

import math

import pytest
from pit_side import MISSES, empty, pit, placed, play, point

from game.engine.events import MatchEnded, Rolled
from game.rules.geometry import distance
from game.rules.squigiators import events as told
from game.rules.squigiators.questions import PickFoe, PickPrey


def near(x, y):
    return pytest.approx(point(x, y), abs=6)


@pytest.mark.parametrize("shape", ["square", "round"])
@pytest.mark.parametrize("players", range(2, 7))
def test_squigs_start_evenly_spaced_on_the_largest_circle_that_fits(shape, players):
    state = play(empty(players, level=pit(shape=shape)), *range(6, 6 - players, -1)).state
    places = [state.position(seat) for seat in state.seats]
    chord = 35_000 * math.sin(math.pi / players)
    for place, clockwise in zip(places, places[1:] + places[:1], strict=True):
        assert distance(place, point(18, 18)) == pytest.approx(17_497, abs=1)
        assert distance(place, clockwise) == pytest.approx(chord, abs=8)
    assert players == 2 or places[1].y < places[0].y


def test_the_high_roller_moves_first_from_the_first_mark_and_those_tied_roll_again():
    state = play(empty(4), 2, 5, 5, 1, 3, 4).state
    assert state.order == (2, 3, 0, 1)
    assert state.position(2) == near(0.5, 18)
    turns = []
    for _ in range(5):
        state = play(state, 1, 1, [360, 90, 180, 270][len(turns) % 4]).state
        turns.append(state.up)
    assert turns == [2, 3, 0, 1, 2]


def test_a_squig_hops_2d6_inches_at_the_nearest_enemy():
    table = play(placed((10, 10), (30, 10), (19, 22)), 4, 6)
    assert table.state.position(0) == point(16, 18)
    assert table.told(told.SetOff)[0].prey == 2


@pytest.mark.parametrize(("prey", "end"), [(1, (15, 18)), (2, (21, 18))])
def test_its_owner_breaks_a_tie_for_nearest(prey, end):
    table = play(placed((18, 18), (8, 18), (28.005, 18), (18, 28.02)), 1, 2, answers=[prey])
    assert table.questions == [PickPrey(0, (1, 2), 3000)]
    assert table.state.position(0) == point(*end)


def test_a_double_goes_where_the_scatter_die_points():
    assert play(placed((18, 18), (30, 18)), 3, 3, 270).state.position(0) == point(18, 12)


def test_it_stops_on_touching_an_enemy_even_one_it_was_not_after():
    table = play(placed((10, 10), (12, 10), (10, 15)), 6, 6, 90, *MISSES, *MISSES)
    assert table.state.position(0) == near(10, 14)
    assert table.told(told.FightBegan) == [told.FightBegan(0, 2, is_fresh=True)]


def test_a_hop_that_just_reaches_is_a_fight_and_one_that_falls_short_is_not():
    assert play(placed((10, 10), (18, 10)), 3, 4, *MISSES, *MISSES).told(told.FightBegan)
    assert not play(placed((10, 10), (18.02, 10)), 3, 4).told(told.FightBegan)


def test_at_a_wall_it_scatters_until_that_leads_away_and_spends_the_rest_unhurt():
    table = play(placed((3.5, 18), (30, 30)), 4, 4, 180, 200, 90, 270, 360)
    assert table.told(told.Bounced) == [told.Bounced(0, "wall", 0, 5003)]
    assert table.state.position(0) == near(5.506, 18)
    assert table.state.fighters[0].wounds == 3


def test_a_pillar_in_the_way_is_bounced_off_like_a_wall():
    table = play(placed((10, 18), (26, 18), level=pit((18, 18, 3))), 5, 6, 10, 180)
    assert [bounce.off for bounce in table.told(told.Bounced)] == ["pillar"]
    assert table.state.position(0) == near(10.994, 18)


def test_a_corner_takes_a_bounce_off_each_wall():
    table = play(placed((0.503, 0.503), (30, 30)), 2, 2, 180, 300, 90)
    assert [bounce.normal for bounce in table.told(told.Bounced)] == [0, 90]
    assert table.state.position(0) == near(0.503, 4.503)


def test_a_squig_in_a_fight_still_rolls_and_stays_unless_it_is_a_double():
    state = placed((10, 10), (11.003, 10))
    stayed = play(state, 6, 5, *MISSES, *MISSES)
    assert stayed.state.position(0) == point(10, 10)
    assert stayed.told(told.FightBegan) == [told.FightBegan(0, 1, is_fresh=False)]
    bounced_out = play(state, 2, 2, 180)
    assert bounced_out.state.position(0) == point(6, 10)
    assert play(state, 2, 2, 20, *MISSES, *MISSES).state.position(0) == point(10, 10)


def test_touching_several_its_owner_picks_the_one_to_fight_and_only_that_one_strikes_back():
    table = play(placed((10, 10), (11.003, 10), (10, 11.003)), 1, 1, 45, *MISSES, *MISSES, answers=[2])
    assert table.questions == [PickFoe(0, (1, 2))]
    assert [(each.seat, each.foe) for each in table.told(told.Attacked)] == [(0, 2), (2, 0)]


def test_the_dead_are_removed_miss_their_turns_and_are_placed_by_when_they_fell():
    state = placed((10, 10), (12, 10), (16, 10)).with_fighter(1, wounds=1).with_fighter(2, wounds=1)
    first = play(state, 1, 2, 4, 1, 3)
    assert (first.state.fallen, first.ending) == ((1,), None)
    last = play(first.state, 2, 3, *MISSES, 4, 1, 3)
    assert last.told(Rolled)[0].roll.seat == 2
    assert last.told(told.Moved)[0].to == near(12, 10)
    assert last.ending == MatchEnded((0,), (2, 0, 1))
