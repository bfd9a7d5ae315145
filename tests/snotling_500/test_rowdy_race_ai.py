"""The AI driver under Rowdy rules, and the log of what he does."""

from dataclasses import replace
from random import Random

import pytest
from racing import GAME, race, wagon
from rowdy_racing import course, play, rowdy

from game.commentary.snotling_500 import RaceCommentator
from game.commentary.snotling_500.rowdy import QUIPS
from game.match.simulation import play_in_bulk
from game.rules.snotling_500.rowdy.questions import Drive


def choice(state, skill="hard"):
    return GAME.decide(state, Drive(0, 0), skill, Random(0))


@pytest.mark.parametrize("skill", ["normal", "hard"])
@pytest.mark.parametrize(
    ("details", "effort"),
    [({}, "mad"), ({"heat": 1, "run_on": 7}, "coast"), ({"heat": 1, "run_on": 3}, "pump")],
)
def test_the_best_effort_depends_on_the_pump_and_the_last_move(skill, details, effort):
    assert choice(rowdy(wagon(0, 20, 12, **details), wagon(1, 15, 2)), skill)[0] == effort


def test_with_the_last_move_of_the_race_hard_gambles_only_if_he_must():
    def last_to_move(rival_x):
        state = rowdy(wagon(0, 56, 12, heat=2, run_on=5), wagon(1, rival_x, 3))
        return choice(replace(state, order=(1, 0), round=7, up=0))[0]

    assert (last_to_move(60), last_to_move(63), last_to_move(68.5)) == ("coast", "pump", "mad")


def test_hard_steers_for_a_ramp_away_from_mud_and_at_a_weak_leader():
    assert choice(rowdy(wagon(0, 20, 12), level=course(ramps=[(25, 14.5)])))[1] > 0
    assert choice(rowdy(wagon(0, 20, 12), level=course(mud=[(26, 13, 5)])))[1] < 0
    assert choice(rowdy(wagon(0, 20, 12, heat=2), wagon(1, 25, 9.5, wounds=1)))[1] <= -10


@pytest.mark.parametrize("effort", ["coast", "pump", "mad"])
def test_a_habit_keeps_to_its_effort(effort):
    state = rowdy(wagon(0, 20, 12))
    assert GAME.habits[effort](state, Drive(0, 0), choice(state))[0] == effort


@pytest.mark.parametrize(("better", "worse"), [("hard", "easy"), ("normal", "easy"), ("easy", "random")])
@pytest.mark.soak
def test_better_drivers_win_more_from_either_seat(better, worse):
    winners = []
    for seed in range(100):
        players = [better, worse][:: 1 if seed % 2 else -1]
        winners += [
            players[seat] for seat in play_in_bulk(race(",".join(players), seed, rowdy=1)).ending.winners
        ]
    assert winners.count(better) > 1.3 * winners.count(worse)


def test_the_log_tells_a_blown_pump_and_a_jump_in_plain_facts():
    state = rowdy(wagon(0, 20, 12), level=course(ramps=[(22, 12)]))
    commentator, facts = RaceCommentator(["{Bo}", "Ann"], 0), []
    for event in play(state, [1, 4], ("mad", 0)).events:
        facts.append(commentator.call(state, event).fact)
        state = event.apply(state)
    assert list(filter(None, facts)) == [
        "Round 1.",
        "{Bo} pumps like mad, straight on.",
        "{Bo}: The pump (needs 2+): 1 → blows!",
        "{Bo}'s pump is hot.",
        "{Bo}'s pump blows: a wound, and only one die.",
        "{Bo} has 2 wounds left.",
        '{Bo}: Speed: 4"',
        '{Bo} moves 6" and jumps.',
    ]


def test_every_quip_has_only_the_blanks_that_its_occasion_fills():
    for occasion, lines in QUIPS.items():
        blanks = {"wagon": "W", "victim": "V"} if occasion in ("shunt", "pile-up") else {"wagon": "W"}
        assert all("{" not in line.format(**blanks) for line in lines)
