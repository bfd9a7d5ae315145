"""The coach, in positions where the right play is plain."""

from dataclasses import replace
from random import Random

import pytest
from bowl_staging import at, block, staged
from bowl_tally import tally

from game.ai.dog_bowl import decide
from game.ai.dog_bowl.chances import dodges, goals_from, harm, throw_outcomes
from game.ai.dog_bowl.runs import turns_to_come
from game.match.dog_bowl import DOG_BOWL
from game.match.seats import Seat
from game.match.setup import arrange
from game.rules.dog_bowl import attempts, forecast
from game.rules.dog_bowl.actions import Act
from game.rules.dog_bowl.balls import goal_at
from game.rules.dog_bowl.moves import rush_path
from game.rules.dog_bowl.profiles import HOUND, REMOTE, TAG, TROOPER, VETERAN
from game.rules.dog_bowl.questions import FirstHalf, PickRusher, PlaceBall, Reactions, SecondHalf
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import Ball
from game.storage.levels import find_level

SHED = [block("wall", 42, 0, 43, 5), block("wall", 42, 5, 48, 6)]
LOCKED_AWAY = [(REMOTE, 46, 2)]
LAST_TURN = {"first": 1, "turns_begun": 8}


def answer(state, question, skill="hard", seed=0):
    return question.accept(decide(state, question, skill, Random(seed)))


def order(state, skill="hard", seed=0):
    """Both halves, with every watcher shooting, and the state before the dice."""
    first = answer(state, FirstHalf(0, state), skill, seed)
    if first.act is Act.LOB:
        return first, first, state
    state = forecast.after_move(state, first.model, first.path).state
    second = answer(state, SecondHalf(0, state), skill, seed)
    if second.act is Act.MOVE:
        state = forecast.after_move(state, first.model, second.path).state
    return first, second, state


def reaction(state, model, skill="hard", seed=0):
    """To model 0's move on the spot."""
    state = forecast.after_move(state, 0, (state.position(0),)).state
    return answer(state, Reactions(1, state, (model,)), skill, seed)[0], state


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_it_fetches_a_ball_round_a_wall_with_a_model_that_has_hands(skill):
    blocks = [*SHED, block("wall", 29, 31, 30, 36)]
    state = staged([(REMOTE, 33, 30), (TROOPER, 27, 32)], LOCKED_AWAY, blocks)
    assert order(state, skill)[2].carrier(0) == 1


def test_it_runs_the_ball_in_rather_than_risk_a_throw():
    assert order(staged([(TROOPER, 30, 24)], LOCKED_AWAY, SHED, carrying=[0]))[2].goals == (1, 0)


def test_it_throws_at_goal_with_the_last_order_of_the_match():
    state = staged([(TROOPER, 26, 24)], LOCKED_AWAY, SHED, carrying=[0], pool=1, **LAST_TURN)
    _, second, state = order(state)
    assert (second.act, goal_at(state, second.aim)) == (Act.THROW, 1)
    assert attempts.attempt_for(state, second).value == TROOPER.ph


def test_it_lobs_over_a_wall_that_it_has_no_time_to_go_round():
    blocks = [*SHED, block("wall", 35, 14, 36, 34)]
    first, *_ = order(staged([(HOUND, 34, 24)], LOCKED_AWAY, blocks, carrying=[0], pool=1, **LAST_TURN))
    assert (first.act, first.target) == (Act.LOB, None)


def test_it_passes_to_a_team_mate_who_can_score_in_time():
    ours = [(VETERAN, 20, 24), (TROOPER, 30, 24)]
    state = staged(ours, LOCKED_AWAY, [*SHED, block("crate", 25, 8, 26, 40)], [0], pool=2, **LAST_TURN)
    _, second, _ = order(state)
    assert (second.act, second.target) == (Act.THROW, 1)


def test_it_shoots_the_guard_of_its_carriers_way_before_running():
    ours = [(TROOPER, 27, 22), (TAG, 20, 40)]
    state = staged(ours, [(REMOTE, 40, 38)], [block("wall", 26, 24, 30, 25)], carrying=[0], pool=4)
    _, second, _ = order(state)
    assert (second.model, second.act, second.target) == (1, Act.SHOOT, 2)


def test_it_guards_the_way_to_its_goal_that_an_unseen_carrier_must_take():
    blocks = [block("wall", 2, 30, 12, 31), block("wall", 22, 20, 23, 44)]
    state = staged([(REMOTE, 7, 33)], [(TROOPER, 24, 24)], blocks, carrying=[1], pool=1)
    lane = [at(19, 20), at(15, 22)]
    assert not any(can_see(state.yard, state.position(0), step) for step in lane)
    post = order(state)[2].position(0)
    assert all(can_see(state.yard, post, step) for step in lane)


def test_it_takes_cover_to_trade_shots():
    state = staged([(TROOPER, 18, 6)], [(TROOPER, 32, 6)], [block("crate", 20, 4, 21, 8)], pool=1)
    state = replace(state, balls=(Ball(owed_to=0),) * 5)
    _, second, state = order(state)
    assert second.act is Act.SHOOT
    assert attempts.is_in_cover(state, 0, state.position(0), state.position(1))


def test_it_shoots_to_interrupt_a_throw_but_otherwise_dodges_onto_a_ball():
    state = staged([(VETERAN, 34, 24)], [(TROOPER, 33.5, 33.5)], turns_begun=3)
    shot, _ = reaction(state.with_ball(0, Ball(carrier=0)), 1)
    assert shot.act is Act.SHOOT
    dodge, state = reaction(state.with_model(0, at=at(45, 10)), 1)
    assert forecast.after_move(state, 1, dodge.path).picks_up is not None


def test_it_does_not_risk_an_own_goal_for_nothing():
    state = staged([(TROOPER, 4, 24), (HOUND, 11, 24)], LOCKED_AWAY, SHED, carrying=[0], pool=1, **LAST_TURN)
    state = forecast.after_move(state, 0, (state.position(0),)).state
    assert forecast.throw_odds(state, attempts.throw(state, 0, state.position(1))).own_goal > 0
    assert answer(state, SecondHalf(0, state)).act is not Act.THROW


def test_it_puts_a_ball_back_where_its_own_side_can_use_it():
    state = staged([(TROOPER, 30, 35)], [(TROOPER, 14, 12)], [block("wall", 14, 20, 30, 21)])
    state = replace(state, balls=(Ball(owed_to=0),) * 5)
    assert answer(state, PlaceBall(0, state.yard.ball_spots, 0)) == at(32, 32)


def test_the_rusher_who_can_score_goes_first():
    state = staged([(HOUND, 20, 5), (HOUND, 30, 24)], [(TROOPER, 46, 24)], carrying=[1], impetuous=(0, 1))
    assert answer(state, PickRusher(0, (0, 1), (rush_path(state, 0), rush_path(state, 1)))) == 1


def test_only_easy_dozes_through_a_reaction():
    state = staged([(TROOPER, 30, 24)], [(REMOTE, 44, 30)], carrying=[0])
    acts = {
        skill: {reaction(state, 1, skill, seed)[0].act for seed in range(12)} for skill in ("easy", "hard")
    }
    assert Act.WAIT in acts["easy"]
    assert acts["hard"] == {Act.SHOOT}


def test_its_quick_odds_are_the_rules_exact_ones():
    theirs = [(TROOPER, 44, 30), (REMOTE, 20, 30)]
    state = staged([(VETERAN, 14, 24)], theirs, [block("crate", 42.5, 28, 43.5, 32)], carrying=[0])
    for x, aim in ((14, at(11, 24)), (32, at(37.5, 24))):
        there = state.with_model(0, at=at(x, 24))
        there = forecast.after_move(there, 0, (at(x, 24),)).state
        attacks, throw, shot = (
            forecast.threats(there),
            attempts.throw(there, 0, aim),
            attempts.shot(there, 0, 1),
        )
        exact = forecast.throw_odds(there, throw, attacks)
        assert exact.goal != exact.own_goal and shot.is_covered
        assert goals_from(there, throw, throw_outcomes(throw, attacks)) == pytest.approx(
            exact.goal - exact.own_goal
        )
        assert harm(there, shot, attacks[0]).down == pytest.approx(
            forecast.attack_odds(there, shot, attacks[0]).fells
        )
        assert harm(there, attacks[1]).down == 0 == forecast.attack_odds(there, attacks[1]).fells
        dodge = attempts.dodge(there, 0)
        assert dodges(dodge, attacks) == pytest.approx(forecast.beats_all(dodge, attacks))


def test_it_knows_how_many_turns_are_left():
    state = staged([(TROOPER, 5, 5)], LOCKED_AWAY, first=1)
    left = [[turns_to_come(replace(state, turns_begun=n), seat) for seat in (1, 0)] for n in (0, 1, 2, 7, 8)]
    assert left == [[4, 4], [3, 4], [3, 3], [0, 1], [0, 0]]


def test_hard_fetches_scores_and_beats_random_in_a_whole_match():
    seats = [Seat("Them", "random"), Seat("Us", "hard")]
    counts, _ = tally(arrange(DOG_BOWL, seats, find_level(DOG_BOWL, "scrapyard"), {}, 1), seat=1)
    assert counts["wins"] and counts["fetches"] and not counts["own goals"]
