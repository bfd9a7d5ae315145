"""The exact odds, against the known value and against every way that play itself can go."""

import json
from fractions import Fraction
from itertools import product

import pytest
from bowl_staging import AWAY_GOAL, at, block, dodge, move, played, shoot, staged, throw, wait
from typer.testing import CliRunner

from game.cli.odds import app
from game.engine.odds import odds
from game.rules.dog_bowl import forecast
from game.rules.dog_bowl.attempts import attempt_for
from game.rules.dog_bowl.events import Reacted
from game.rules.dog_bowl.face_off import FACES, best, face_off_odds, successes
from game.rules.dog_bowl.options import checked_reaction, watchers
from game.rules.dog_bowl.orders import resolve
from game.rules.dog_bowl.profiles import HOUND, TROOPER, VETERAN
from game.rules.dog_bowl.state import Ball


def test_the_known_face_off():
    assert face_off_odds(14, 3, 11) == tuple(map(Fraction, ("0.8563875", "0.1314625", "0.01215")))


@pytest.mark.parametrize(("active", "reactive"), [(11, 11), (5, 14), (20, 23), (0, 9), (-3, 0), (1, 1)])
def test_face_off_odds_count_every_fall_of_the_dice(active, reactive):
    falls = list(product(product(FACES, repeat=2), product(FACES)))
    wins = sum(successes(ours, active, best(theirs, reactive)).total > 0 for ours, theirs in falls)
    losses = sum(successes(theirs, reactive, best(ours, active)).total > 0 for ours, theirs in falls)
    assert [chance * len(falls) for chance in face_off_odds(active, 2, reactive)[:2]] == [wins, losses]


def test_the_command_prints_the_known_face_off_and_refuses_a_silly_burst():
    def run(dice):
        return CliRunner().invoke(
            app, ["face-off", "--active", "14", "--dice", dice, "--reactive", "11", "--json"]
        )

    assert json.loads(run("3").stdout) == {"active": 0.8563875, "reactive": 0.1314625, "neither": 0.01215}
    assert run("0").exit_code == run("99").exit_code == 2


def declared(state, *reactions):
    state = forecast.after_move(state, 0, (state.position(0),)).state
    for reaction in reactions:
        state = Reacted(checked_reaction(state, reaction)).apply(state)
    return state


def in_play(state, action, result):
    return odds(state, lambda table: resolve(table, action) or result(table.state))


@pytest.mark.parametrize("victim", [TROOPER, VETERAN])
def test_an_attacks_odds_are_those_of_play(victim):
    state = declared(staged([(HOUND, 23, 5)], [(victim, 26, 5)], [block("crate", 24.5, 4, 25.5, 6)]))
    chances = forecast.attack_odds(state, attempt_for(state, shoot(0, 1)))
    fates = in_play(state, shoot(0, 1), lambda after: (after.models[1].wounds, after.models[1].is_up))
    assert (chances.wounds, chances.fells) == (1 - fates[1, True], fates[0, False])


def test_a_dodges_odds_are_those_of_play():
    state = declared(staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5)]), shoot(1))
    action = dodge(0)._replace(path=(at(14, 5), at(14, 7)))
    moved = in_play(state, action, lambda after: after.position(0) == at(14, 7))[True]
    assert forecast.beats_all(attempt_for(state, action), forecast.threats(state)) == moved


def test_a_throws_odds_are_those_of_play():
    ours = [(HOUND, 33, 24), (TROOPER, 34.65, 24)]
    state = declared(staged(ours, [(TROOPER, 33, 5), (HOUND, 44.65, 24)], carrying=[0]), shoot(2), wait(3))
    action = throw(0, *AWAY_GOAL)
    chances = forecast.throw_odds(state, attempt_for(state, action), forecast.threats(state))
    fates = in_play(state, action, lambda after: "goal" if after.goals[0] else after.balls[0].carrier)
    assert (chances.goal, chances.caught, chances.lost, chances.stopped) == (
        fates["goal"],
        fates[1],
        fates[3],
        fates[0],
    )


def test_a_move_is_foreseen_as_it_is_played():
    state = staged([(HOUND, 33, 24)], [(TROOPER, 45, 5), (TROOPER, 20, 5)], [block("wall", 16, 7, 28, 8)])
    state = state.with_ball(1, Ball(at(35, 24)))
    path = (at(33, 24), at(38, 24))
    haul = forecast.after_move(state, 0, path)
    assert (haul.picks_up, haul.scores, watchers(state, 0, path)) == (1, True, (1,))
    assert played(state, move(0, 38, 24), (dodge(1),), move(0), dice=[20]).state.balls == haul.state.balls
