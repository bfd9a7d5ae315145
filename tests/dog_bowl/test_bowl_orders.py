"""Deployment, orders, Impetuous moves, reactions and the run of a match."""

from dataclasses import replace

import pytest
from bowl_staging import at, block, dodge, fight, move, played, shoot, staged, wait

from game.engine.questions import Refused
from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.actions import Act, Action
from game.rules.dog_bowl.contest import rushes
from game.rules.dog_bowl.paths import path_length
from game.rules.dog_bowl.profiles import BERSERKER, HOUND, TAG, TEAMS, TROOPER, VETERAN
from game.rules.dog_bowl.questions import END_TURN, Deploy, FirstHalf
from game.rules.dog_bowl.state import Status, opening_state
from game.rules.dog_bowl.terms import agree_terms
from game.rules.dog_bowl.yard import Yard
from game.rules.setup import Unplayable

OPEN = Yard("Yard", "")
WALL = block("wall", 19, 2, 20, 10)
DUEL = staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5)])
HIDDEN = staged([(TROOPER, 17, 8)], [(TROOPER, 22, 8)], [WALL])
CLINCH = staged([(TROOPER, 14, 5)], [(TROOPER, 15, 5)])


def opening(variants=(), teams=("pack", "ironworks")):
    return opening_state(agree_terms(2, OPEN, dict.fromkeys(variants, 1), teams))


def test_the_table_has_five_balls_like_a_die_and_the_short_game_is_two_turns_with_four_a_side():
    full, short = opening(), opening(["short"])
    assert set(full.loose_balls().values()) == {at(24, 24), at(16, 16), at(16, 32), at(32, 16), at(32, 32)}
    assert [(state.terms.turns, len(state.models)) for state in (full, short)] == [(4, 12), (2, 8)]


@pytest.mark.parametrize(
    ("players", "teams", "reason"),
    [(3, [*TEAMS], "for 2 players"), (2, ["pack", "cats"], "no team called 'cats'")],
)
def test_a_match_that_cannot_be_played_is_refused(players, teams, reason):
    with pytest.raises(Unplayable, match=reason):
        agree_terms(players, OPEN, {}, teams)


def test_a_face_off_on_the_best_wip_is_rolled_until_its_winner_can_pick_who_deploys_and_plays_first():
    state = opening()
    places = [Deploy(seat, state).candidates()[0] for seat in (0, 1)]
    table = played(state, 0, *places, dice=[15, 14, 3, 9], steps=4)
    assert [each.attempt.value for each in table.told(told.Attempted)] == [14, 13, 14, 13]
    assert [(asked.tag, asked.seat) for asked in table.questions] == [
        ("who_goes_first", 1),
        ("deploy", 0),
        ("deploy", 1),
    ]
    assert table.state.active == 0


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ((11.6, 9), 'within 12"'),
        ((0.4, 9), "on the table"),
        ((5, 5), "wall or crate"),
        ((9, 9.9), "on another"),
    ],
)
def test_a_bad_deployment_is_refused_with_the_reason(place, reason):
    state = staged([(TROOPER, 0, 0)] * 2, [(TROOPER, 0, 0)], [block("crate", 4, 4, 6, 6)])
    assert Deploy(0, state).refusal((at(9, 9), at(11.5, 9))) is None
    assert reason in Deploy(0, state).refusal((at(9, 9), at(*place)))


def test_each_conscious_model_gives_an_order_and_an_irregular_keeps_its_own():
    ours = [(TROOPER, 3, 3), (TROOPER, 3, 6), (VETERAN, 3, 9), (HOUND, 3, 12), (HOUND, 3, 15)]
    state = staged(ours, [(TROOPER, 45, 3)], active=None, turns_begun=0).with_model(
        2, status=Status.HANGING_ON
    )
    state = state.with_model(1, status=Status.UNCONSCIOUS).with_model(4, status=Status.REMOVED)
    assert played(state).events == [told.TurnBegan(0, 1, pool=2, own_orders=(3,), impetuous=(3,))]


def test_an_irregular_spends_its_own_order_first_and_may_then_take_from_the_pool():
    state = staged([(HOUND, 17, 8), (TROOPER, 17, 5)], [(TROOPER, 22, 8)], [WALL], pool=1, own_orders=(0,))
    table = played(state, *[move(0), wait(0)] * 2, steps=3)
    assert [each.source for each in table.told(told.OrderGiven)] == ["own", "pool"]
    assert table.state.active is None
    assert "do not share" in FirstHalf(0, replace(state, pool=0)).refusal(move(1))


def test_an_impetuous_model_must_first_rush_its_full_move_at_the_nearest_enemy_for_free():
    state = staged([(HOUND, 10, 5)], [(TROOPER, 10, 40), (TROOPER, 30, 5)], impetuous=(0,))
    table = played(state, (wait(1), wait(2)), wait(0))
    assert (table.state.position(0), table.state.pool, table.state.impetuous) == (at(16, 5), 3, ())


def test_a_rush_goes_round_a_wall_and_nearest_is_by_the_way_there():
    state = staged([(BERSERKER, 18, 5)], [(TROOPER, 21, 5)], [WALL], impetuous=(0,))
    path = rushes(state)[0]
    assert path_length(path) == pytest.approx(4000, abs=2)
    assert path[-1].y < 2000
    state = staged([(BERSERKER, 18, 5)], [(TROOPER, 21, 5), (TROOPER, 12, 5)], [WALL], impetuous=(0,))
    assert rushes(state)[0][-1] == at(14, 5)


def test_a_rush_stops_at_contact_and_the_player_picks_who_rushes_first():
    state = staged([(HOUND, 10, 30), (HOUND, 10, 5)], [(TROOPER, 14, 5)], impetuous=(0, 1))
    table = played(state, 1, (wait(2),), dodge(1), dice=[20])
    assert (table.state.touching(1), table.state.impetuous) == ((2,), (0,))


def test_a_rush_is_skipped_with_no_enemy_or_no_way_to_one():
    pen = [block("wall", 44, 0, 45, 4), block("wall", 44, 3, 48, 4)]
    penned = staged([(HOUND, 10, 5)], [(TROOPER, 46.5, 1.5)], pen, impetuous=(0,))
    alone = staged([(HOUND, 10, 5)], [(TROOPER, 20, 5)], impetuous=(0,)).with_model(
        1, status=Status.UNCONSCIOUS
    )
    for state in (penned, alone):
        assert [asked.tag for asked in played(state, END_TURN).questions] == ["first_half"]


def test_the_two_moves_have_their_own_lengths():
    state = staged([(TAG, 5, 5)], [(TROOPER, 30, 5)])
    assert played(state, move(0, 11, 5), (wait(1),), move(0, 15, 5)).state.position(0) == at(15, 5)
    with pytest.raises(Refused, match="too far"):
        played(state, move(0, 11.1, 5))
    with pytest.raises(Refused, match="too far"):
        played(state, move(0, 11, 5), (wait(1),), move(0, 15.1, 5))


def test_friends_and_the_unconscious_are_crossed_but_not_stood_on_and_enemies_are_gone_round():
    state = staged([(TROOPER, 10, 10), (TROOPER, 12, 10)], [(TROOPER, 10, 12), (TROOPER, 8, 10)])
    asked = FirstHalf(0, state.with_model(3, status=Status.UNCONSCIOUS))
    assert [len(asked.accept(move(0, *place)).path) for place in ((13.5, 10), (6.5, 10))] == [2, 2]
    assert len(asked.accept(move(0, 10, 13.2)).path) > 2
    assert "enemy is in the way" in asked.refusal(Action(0, Act.MOVE, path=(at(10, 10), at(10, 13.2))))
    assert all("on another model" in asked.refusal(move(0, x, 10)) for x in (12.2, 8.2))


def test_nobody_reacts_to_what_he_does_not_see():
    assert [asked.tag for asked in played(HIDDEN, move(0, 17, 6), move(0, 17, 4)).questions] == [
        "first_half",
        "second_half",
    ]


def test_one_who_sees_only_the_second_move_reacts_late():
    table = played(HIDDEN, move(0, 17, 10), move(0, 18, 13.5), (shoot(1),), dice=[20])
    assert table.questions[-1].is_late


def test_a_glimpse_in_mid_move_is_enough_for_both_to_shoot():
    state = staged([(TROOPER, 17, 9)], [(TROOPER, 25, 10.5)], [WALL, block("wall", 19, 11, 20, 14)])
    table = played(state, move(0, 17, 12.5), (shoot(1),), shoot(0, 1), dice=[20] * 4)
    ours, theirs = (each.attempt for each in table.told(told.Attempted))
    assert 9800 < ours.start.y < 11200
    assert 9800 < theirs.end.y < 11200


def test_each_enemy_reacts_once_an_order_even_if_he_waits():
    table = played(DUEL, move(0, 15, 5), (wait(1),), move(0, 16, 5))
    assert [asked.tag for asked in table.questions] == ["first_half", "reactions", "second_half"]


def test_a_shot_is_measured_at_the_best_point_of_the_move_unless_its_maker_picks_another():
    def values(ours, theirs):
        table = played(DUEL, move(0, 18, 5), (theirs,), ours, dice=[20] * 4)
        return [each.attempt.value for each in table.told(told.Attempted)]

    close = at(18, 5)
    assert values(shoot(0, 1), shoot(1)) == [14, 14]
    assert values(shoot(0, 1)._replace(spot=close), shoot(1)) == [11, 14]
    assert values(shoot(0, 1), shoot(1)._replace(spot=close)) == [14, 11]
    with pytest.raises(Refused, match="no part of the move"):
        values(shoot(0, 1)._replace(spot=at(19, 5)), shoot(1))


def test_a_model_in_contact_can_only_fight_or_dodge_away():
    for answers in (
        [move(0, 12, 5)],
        [move(0), (shoot(1),)],
        *([move(0), (wait(1),), second] for second in (shoot(0, 1), move(0, 12, 5), wait(0))),
    ):
        with pytest.raises(Refused, match="can only fight, or dodge"):
            played(CLINCH, *answers)
    assert played(CLINCH, move(0), (fight(1),), dodge(0, 12, 5), dice=[9, 8]).state.position(0) == at(12, 5)


def test_one_who_is_charged_may_shoot_the_charger_on_his_way_in():
    state = staged([(TROOPER, 11, 5)], [(TROOPER, 15, 5)])
    table = played(state, move(0, 14, 5), (shoot(1),), fight(0, 1), dice=[5, 6, 20, 1])
    assert [(hit.model, hit.is_shot) for hit in table.told(told.Hit)] == [(0, True)]


@pytest.mark.parametrize(
    ("state", "answers", "reason"),
    [
        (DUEL, [move(1)], "other side"),
        (DUEL, [shoot(0, 1)], "starts with a move"),
        (DUEL, [Action(0, Act.MOVE, target=1)], "takes no target"),
        (DUEL, [Action(0, Act.LOB, aim=at(15, 5))], "no ball"),
        (DUEL, [move(0), (move(1),)], "A reaction is a shot"),
        (DUEL, [move(0), (fight(1),)], "in contact"),
        (DUEL, [move(0), (wait(1), wait(1))], "reacts once"),
        (DUEL, [move(0), (dodge(1, 28.1, 5),)], "too far"),
        (DUEL, [move(0), (wait(1),), shoot(0, 0)], "conscious enemy"),
        (DUEL, [move(0), (wait(1),), Action(0, Act.LOB, aim=at(15, 5))], "whole order"),
        (HIDDEN, [move(0), shoot(0, 1)], "line of sight"),
        (HIDDEN, [move(0, 19.5, 8)], "wall is in the way"),
        (staged([(HOUND, 5, 5)], [(TROOPER, 30, 5)]), [move(0), (wait(1),), shoot(0, 1)], 'reaches 24"'),
    ],
)
def test_an_illegal_action_is_refused_with_the_reason(state, answers, reason):
    with pytest.raises(Refused, match=reason):
        played(state, *answers)


@pytest.mark.parametrize(("goals", "winners"), [((2, 1), (0,)), ((0, 1), (1,)), ((1, 1), ())])
def test_after_four_turns_each_the_most_goals_win_and_equal_goals_are_a_draw(goals, winners):
    state = replace(DUEL, active=None, turns_begun=0, first=1, goals=goals)
    table = played(state, *[END_TURN] * 8, steps=17)
    assert [(turn.seat, turn.turn) for turn in table.told(told.TurnBegan)] == [
        (s, t) for t in (1, 2, 3, 4) for s in (1, 0)
    ]
    assert (table.ending.winners, table.ending.scores) == (winners, goals)
