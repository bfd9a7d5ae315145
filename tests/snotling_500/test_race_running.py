"""The run of a race: lanes, the order of play, the finishing round and the run-off."""

import math
from dataclasses import replace
from random import Random

import pytest
from racing import BARE, alone, at, play, to_move, under_way, wagon

from game.engine.bulk import BulkTable
from game.engine.events import MatchEnded
from game.engine.questions import Refused
from game.physics.snotling_500 import measure
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.race import step
from game.rules.snotling_500.state import opening_state
from game.rules.snotling_500.terms import Terms

PHOTO_FINISH = under_way(wagon(0, 55, 4), wagon(1, 55, 12), wagon(2, 55, 20))
"""Five inches takes any of them one inch past the line."""


def test_the_standard_track_has_its_lines_at_six_and_sixty_inches():
    assert (BARE.board, BARE.finish_line, BARE.course) == ((72_000, 24_000), 60_000, 54_000)


def test_lanes_are_picked_in_roll_off_order_and_wagons_start_mid_lane_with_their_fronts_on_the_line():
    table = play(opening_state(Terms(3, BARE, 1)), dice=[2, 6, 2, 1, 4], answers=[1, 2])
    assert [(each.seat, each.options) for each in table.questions] == [(1, (0, 1, 2)), (2, (0, 2))]
    assert [each.at for each in table.state.wagons] == [at(5, 4), at(5, 12), at(5, 20)]
    assert {table.state.progress(each) for each in range(3)} == {0}


def test_a_lane_holds_one_wagon():
    with pytest.raises(Refused):
        play(opening_state(Terms(3, BARE, 1)), dice=[6, 5, 4], answers=[1, 1])


def test_teams_place_one_wagon_at_a_time_and_move_from_left_to_right():
    table = play(opening_state(Terms(2, BARE, 2)), dice=[1, 6], answers=[3, 0, 1])
    assert [(each.wagon, each.lane) for each in table.told(told.LaneTaken)] == [
        (2, 3),
        (0, 0),
        (3, 1),
        (1, 2),
    ]
    assert table.state.order == (0, 3, 1, 2)


def test_the_order_stays_as_placed_when_wagons_change_sides():
    state = under_way(wagon(0, 20, 11), wagon(1, 10, 13))
    table = play(state, [5, 6] * 4, [30, -30, 0, 0], steps=4)
    assert table.state.position(0).y > table.state.position(1).y
    assert [(each.wagon, each.round) for each in table.told(told.TurnBegan)] == [
        (0, 1),
        (1, 1),
        (0, 2),
        (1, 2),
    ]


def test_those_to_the_right_of_the_first_across_still_move_and_the_furthest_wins():
    table = play(to_move(PHOTO_FINISH, 1), [2, 3, 3, 4], [0, 0], steps=3)
    assert table.told(told.CrossedLine) == [told.CrossedLine(1, 1000), told.CrossedLine(2, 3000)]
    assert table.ending == MatchEnded((2,), (50_000, 55_000, 57_000))


def test_the_front_of_the_base_must_be_past_the_line_not_on_it():
    on_it = play(alone(x=56), [1, 2, 1, 2, 1, 2], [0, 0, 0], steps=3)
    assert on_it.told(told.CrossedLine) == [told.CrossedLine(0, 3000)]
    assert play(alone(x=56.01), [1, 2, 1, 2], [0, 0], steps=3).ending.winners == (0,)


def test_a_wagon_wrecked_past_the_line_cannot_win_and_the_race_goes_on():
    state = to_move(under_way(wagon(0, 60, 12), wagon(1, 53, 12)), 1)
    rammed = play(state, [3, 4, 1, 2, 6, 6, 6], [0])
    assert rammed.told(told.Damaged) == [told.Damaged(0, 0)]
    finished = play(rammed.state, [1, 2, 1, 2], [90, 0], steps=3)
    assert finished.ending == MatchEnded((1,), (54_000, 56_000))


def test_a_wreck_further_past_the_line_ranks_below_the_winner():
    state = replace(under_way(wagon(0, 69, 4, wounds=0), wagon(1, 60, 12)), round=8, up=1)
    assert play(state).ending == MatchEnded((1,), (54_000, 55_000))


def test_the_last_wagon_running_must_still_finish_and_if_it_is_wrecked_nobody_wins():
    state = under_way(wagon(0, 20, 2, wounds=1), wagon(1, 30, 12, wounds=0))
    table = play(state, [1, 2, 5, 6, 6], [0, -30], steps=3)
    assert table.ending.winners == ()


def test_a_broken_down_wagon_past_the_line_can_win():
    assert play(alone(x=56), [6, 6, 360, 1, 2], [0, 0], steps=3).ending.winners == (0,)


@pytest.mark.parametrize(("x", "leaders"), [(55.004, (0, 1)), (55.01, (1,))])
def test_a_tie_is_judged_to_a_hundredth_of_an_inch(x, leaders):
    table = play(under_way(wagon(0, 55, 4), wagon(1, x, 12)), [2, 3, 2, 3], [0, 0], steps=3)
    assert table.told(told.RaceEnded)[0].leaders == leaders


def test_a_tie_goes_to_a_fresh_race_between_the_tied_wagons_whose_winner_ranks_first():
    tied = play(PHOTO_FINISH.with_wagon(2, wounds=1), [5, 6, 4, 6, 5, 6], [0, 0, 0], steps=4)
    assert not tied.ending
    lined_up = play(tied.state, [1, 6], [0]).state
    assert lined_up.order == (2, 0)
    assert [(each.at, each.wounds) for each in lined_up.wagons] == [(at(5, 18), 3), (None, 3), (at(5, 6), 3)]
    run_off = play(lined_up, [5, 6, 1, 2] * 5, [0] * 10, steps=11)
    assert run_off.ending == MatchEnded((2,), (76_000, 60_000, 116_000))


def test_team_mates_who_tie_only_with_each_other_win_without_a_run_off():
    state = under_way(wagon(0, 55, 4), wagon(0, 55, 12), wagon(1, 5, 20))
    assert play(state, [2, 3] * 3, [0] * 3, steps=4).ending.winners == (0,)


def steps_to_the_end(state, seed):
    rng = Random(seed)
    table = BulkTable(state, seed, lambda _, asked: asked.sample(rng), measure)
    for steps in range(500):
        if table.ending:
            return steps, table.ending
        step(table)
    raise AssertionError("the race never ended")


def test_a_wagon_wedged_among_wrecks_breaks_itself_and_the_race_ends():
    turns = [math.radians(turn) for turn in range(0, 360, 72)]
    wrecks = [wagon(1, 30 + 2.004 * math.cos(turn), 12 + 2.004 * math.sin(turn), wounds=0) for turn in turns]
    for seed in range(20):
        steps, ending = steps_to_the_end(under_way(wagon(0, 30, 12), *wrecks), seed)
        assert (steps > 3, ending.winners) == (True, ())


def test_a_race_ends_when_wrecks_block_the_whole_track():
    wrecks = [wagon(1, 40, y, wounds=0) for y in (2.4, 6.2, 10, 13.8, 17.6, 21.4)]
    for seed in range(20):
        assert steps_to_the_end(under_way(wagon(0, 5, 12), *wrecks), seed)[1].winners == ()
