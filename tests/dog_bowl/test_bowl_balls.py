"""Pick-ups, throws, scatters, goals and the restart."""

import pytest
from bowl_staging import AWAY_GOAL, at, block, dodge, fight, move, played, shoot, staged, throw, wait

from game.engine.questions import Refused
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.balls import restart_points, scattered
from game.rules.dog_bowl.profiles import HOUND, REMOTE, TAG, TROOPER
from game.rules.dog_bowl.questions import END_TURN
from game.rules.dog_bowl.state import Ball, Status
from game.rules.geometry import distance

FAR = (TROOPER, 46, 46)
"""An enemy who takes no part."""
MISS, SAVE, WOUND, FLINCH = 20, 20, 1, 20


def unopposed(state, first, second=None, dice=()):
    waits = tuple(wait(model) for model in state.standing(1))
    return played(state, first, waits, *filter(None, [second]), dice=dice)


def thrower(x, y, *friends, enemies=(FAR,), blocks=(), carrying=(0,)):
    return staged([(TROOPER, x, y), *friends], enemies, blocks, carrying)


@pytest.mark.parametrize(("y", "carrier"), [(24.49, 0), (24.51, None)])
def test_a_base_that_passes_over_a_balls_centre_picks_it_up(y, carrier):
    table = unopposed(staged([(TROOPER, 22, y)], [FAR]), move(0, 26, y), wait(0))
    assert table.state.balls[0].carrier == carrier


@pytest.mark.parametrize("machine", [REMOTE, TAG])
def test_a_machine_picks_nothing_up_and_a_ball_that_it_stops_on_rolls_clear(machine):
    state = staged([(machine, 21, 24)], [FAR])
    assert unopposed(state, move(0, 27, 24), wait(0)).state.balls[0] == Ball(at(24, 24))
    rolled = unopposed(state, move(0, 23.9, 24), wait(0)).state.balls[0]
    assert rolled == Ball(at(24.2 + machine.radius / 1000, 24))


def test_a_team_carries_one_ball_whatever_the_other_team_has():
    ours = [(TROOPER, 14, 16), (TROOPER, 5, 5)]
    for carrying, carriers in (([0], (0,)), ([1], (1,)), ([2], (2, 0))):
        assert (
            unopposed(staged(ours, [FAR], carrying=carrying), move(0, 18, 16), wait(0)).state.carriers()
            == carriers
        )


@pytest.mark.parametrize(("die", "carrier"), [(11, 1), (12, None)])
def test_a_reacting_dodge_picks_up_a_ball(die, carrier):
    state = staged([(TROOPER, 5, 5)], [(TROOPER, 25.5, 24)])
    assert (
        played(state, move(0), (dodge(1, 23.5, 24),), wait(0), dice=[die]).state.balls[0].carrier == carrier
    )


def test_a_guts_move_picks_up_no_ball_and_scores_no_goal_but_the_next_move_does():
    def pushed(x, carrying):
        state = staged([(TROOPER, x, 24)], [(TROOPER, x - 10, 24)], carrying=carrying)
        return played(state, move(0), (shoot(1),), wait(0), dice=[2, SAVE, FLINCH]).state

    assert (pushed(23, []).position(0), pushed(23, []).carriers()) == (at(25, 24), ())
    inside = pushed(36.5, [0])
    assert (inside.position(0), inside.goals) == (at(38.5, 24), (0, 0))
    assert unopposed(inside, move(0), wait(0)).state.goals == (1, 0)


@pytest.mark.parametrize(("x", "goals"), [(37.29, (0, 0)), (37.31, (1, 0))])
def test_a_carrier_scores_when_his_centre_is_in_the_enemys_goal(x, goals):
    assert unopposed(thrower(35, 24), move(0, x, 24), wait(0)).state.goals == goals


def test_a_carrier_may_cross_his_own_goal():
    state = unopposed(thrower(12, 24), move(0, 8, 24), wait(0)).state
    assert (state.goals, state.carriers()) == ((0, 0), (0,))


def test_a_run_in_goal_comes_before_any_roll_and_a_dodge_scores_too():
    state = thrower(36, 24, enemies=[(TROOPER, 46, 24)])
    shot = played(state, move(0, 38, 24), (shoot(1),), wait(0), dice=[2, WOUND]).state
    assert (shot.goals, shot.models[0].status) == ((1, 0), Status.UNCONSCIOUS)
    assert unopposed(state, move(0), dodge(0, 38, 24), dice=[2]).state.goals == (1, 0)


def test_nobody_takes_a_ball_in_an_order_in_which_he_has_carried_one():
    state = thrower(36, 24).with_ball(1, Ball(at(39, 27)))
    scored = unopposed(state, move(0, 39, 24), move(0, 39, 28)).state
    assert (scored.goals, scored.carriers()) == ((1, 0), ())
    assert unopposed(scored, move(0, 39, 26), wait(0)).state.goals == (2, 0)
    onto_himself = unopposed(thrower(10, 5), move(0), throw(0, 10.1, 5), dice=[2]).state
    assert onto_himself.balls[0] == Ball(at(10.8, 5))


@pytest.mark.parametrize(("length", "value"), [(4, 14), (4.01, 11), (8, 11), (8.01, 8), (12, 8)])
def test_a_throw_is_ph_with_the_balls_range_bands(length, value):
    table = unopposed(thrower(10, 5), move(0), throw(0, 10 + length, 5), dice=[value])
    assert (table.told(told.Attempted)[0].attempt.value, table.state.balls[0].at) == (
        value,
        at(10 + length, 5),
    )


def test_a_throw_is_measured_only_from_where_he_had_the_ball():
    state = staged([(HOUND, 20, 24)], [FAR])
    assert unopposed(state, move(0, 26, 24), throw(0, 12, 24), dice=[13]).state.balls[0].at == at(12, 24)
    with pytest.raises(Refused, match='12" at most'):
        unopposed(state, move(0, 26, 24), throw(0, 11, 24))


def test_only_a_speculative_throw_goes_over_a_wall_and_it_takes_minus_six_and_the_whole_order():
    state = thrower(10, 5, blocks=[block("wall", 12, 3, 13, 6)], enemies=[(TROOPER, 10, 20)])
    with pytest.raises(Refused, match="line of sight"):
        unopposed(state, move(0), throw(0, 15, 5))
    table = unopposed(state, Action(0, Act.LOB, aim=at(15, 5)), dice=[5])
    assert (table.told(told.Attempted)[0].attempt.value, table.state.balls[0].at) == (5, at(15, 5))


@pytest.mark.parametrize(
    ("target", "carrying", "carrier"),
    [(1, [0], 1), (2, [0], None), (3, [0], 3), (3, [0, 4], None)],
    ids=["friend", "machine", "enemy", "enemy-whose-team-has-one"],
)
def test_a_ball_thrown_at_a_model_is_caught_or_rolls_clear(target, carrying, carrier):
    state = thrower(
        10, 5, (TROOPER, 14, 5), (REMOTE, 10, 9), enemies=[(TROOPER, 6, 5), FAR], carrying=carrying
    )
    table = unopposed(state, move(0), Action(0, Act.THROW, target), dice=[2])
    assert table.state.balls[0].carrier == carrier
    assert len(table.told(told.BallRolled)) == (carrier is None)


@pytest.mark.parametrize(("die", "x"), [(12, 16.5), (13, 19), (14, 21.5), (15, 22), (20, 22)])
def test_a_failed_throw_scatters_by_its_miss(die, x):
    assert unopposed(thrower(14, 18), move(0), throw(0, 14, 24), dice=[die, 11]).state.balls[0].at == at(
        x, 24
    )


def test_a_scatters_direction_is_the_units_digit_clockwise_from_the_centre():
    state = thrower(10, 5)
    ends = {face: scattered(state, 0, at(14, 24), face, 1000) for face in range(1, 21)}
    assert [ends[face] for face in (1, 2, 6, 10)] == [
        at(15, 24),
        at(14.809, 24.588),
        at(13, 24),
        at(14.809, 23.412),
    ]
    assert all(ends[face] == ends[face + 10] for face in range(1, 11))
    assert [scattered(state, seat, at(24, 24), 1, 1000) for seat in (0, 1)] == [at(25, 24), at(23, 24)]


def test_a_ball_stops_where_it_meets_the_edge_and_rolls_off_a_crate_by_the_shortest_way():
    assert scattered(thrower(10, 5), 0, at(2, 24), 5, 8000) == pytest.approx(at(0, 25.453), abs=2)
    state = thrower(10, 5, blocks=[block("crate", 13, 3, 17, 7)])
    assert unopposed(state, move(0), throw(0, 15, 6.5), dice=[2]).state.balls[0].at == at(15, 7.3)


def test_a_thrown_goal_comes_before_a_model_standing_in_it():
    state = thrower(33, 24, enemies=[(TROOPER, *AWAY_GOAL)])
    table = unopposed(state, move(0), throw(0, *AWAY_GOAL), dice=[2])
    assert table.told(told.Scored) == [told.Scored(0, 1, 0, 0, "throw", (1, 0))]


def test_a_bad_scatter_is_an_own_goal():
    table = unopposed(thrower(14, 18), move(0), throw(0, 14, 24), dice=[13, 6])
    assert table.told(told.Scored) == [told.Scored(1, 0, 0, 0, "scatter", (0, 1))]


@pytest.mark.parametrize(
    ("dice", "goals", "is_held"),
    [
        ([9, 8, MISS], (1, 0), False),
        ([9, 8, 10, SAVE, 1], (0, 0), True),
        ([9, 9, MISS], (0, 0), True),
        ([12, 1, MISS, SAVE, 1], (0, 0), True),
        ([15, MISS, MISS, 1], (0, 0), False),
    ],
    ids=["beats-both", "loses-to-one", "cancelled", "failed-and-shot", "failed-and-missed"],
)
def test_a_throw_must_beat_every_shot_at_the_thrower(dice, goals, is_held):
    state = thrower(33, 24, enemies=[(TROOPER, 33, 18), (TROOPER, 33, 30)])
    table = played(state, move(0), (shoot(1), shoot(2)), throw(0, *AWAY_GOAL), dice=dice)
    assert (table.state.goals, table.state.ball_of(0) == 0) == (goals, is_held)
    assert bool(table.told(told.ThrowStopped)) == is_held


def test_a_speculative_throw_can_be_interrupted_but_not_by_a_dodge():
    state, lob = thrower(33, 24, enemies=[(TROOPER, 33, 18)]), Action(0, Act.LOB, aim=at(*AWAY_GOAL))
    assert played(state, lob, (shoot(1),), dice=[3, 4, SAVE, 1]).told(told.ThrowStopped)
    assert played(state, lob, (dodge(1),), dice=[3, 4]).state.goals == (1, 0)


@pytest.mark.parametrize(
    ("die", "end"), [(1, (16, 24)), (6, (12, 24)), (11, (18, 24)), (10, (15.618, 22.824))]
)
def test_a_fallen_carriers_ball_scatters_two_or_four_inches(die, end):
    state = thrower(14, 24, enemies=[(TROOPER, 14, 25)])
    table = played(state, move(0), (fight(1),), fight(0, 1), dice=[MISS, 2, WOUND, die])
    assert table.state.balls[0] == Ball(at(*end))


def test_a_dropped_ball_can_score_or_be_caught():
    state = thrower(14, 24, (TROOPER, 16, 24), enemies=[(TROOPER, 14, 34)])
    own_goal, caught = (
        played(state, move(0), (shoot(2),), wait(0), dice=[2, WOUND, die]).state for die in (16, 1)
    )
    assert (own_goal.goals, caught.carriers()) == ((0, 1), (1,))


def test_a_scored_ball_comes_back_on_a_free_spot_when_the_conceders_next_turn_begins():
    state = thrower(36, 24, (TROOPER, 16, 32)).with_ball(1, Ball(at(5, 5))).with_ball(2, Ball(at(5, 7)))
    scored = unopposed(state, move(0, 38, 24), wait(0)).state
    assert scored.balls[0] == Ball(owed_to=1)
    table = played(scored, END_TURN, at(16, 16), steps=2)
    assert (table.questions[-1].seat, table.questions[-1].options) == (1, (at(24, 24), at(16, 16)))
    assert table.state.balls[0] == Ball(at(16, 16))


def test_an_own_goals_ball_stays_off_through_the_enemys_turn():
    state = thrower(5, 5).with_ball(0, Ball(owed_to=0))
    assert played(state, END_TURN, END_TURN, steps=3).state.balls[0] == Ball(owed_to=0)
    assert played(state, END_TURN, END_TURN, steps=4).state.balls[0] == Ball(at(24, 24))


def test_with_no_spot_free_a_ball_comes_back_at_the_nearest_clear_point_to_one():
    state = staged([(TAG, 24, 24)], [FAR]).with_ball(0, Ball(owed_to=0))
    gaps = [round(distance(*pair)) for pair in zip(restart_points(state), state.yard.ball_spots, strict=True)]
    assert gaps == pytest.approx([1100, 300, 300, 300, 300], abs=55)
