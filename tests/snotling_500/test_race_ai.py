"""The AI driver, and the commentary on his race."""

from dataclasses import replace
from random import Random

import pytest
from racing import TRACKS, alone, play, race, to_move, track, under_way, wagon

from game.ai.snotling_500 import decide, steering
from game.commentary.snotling_500 import RaceCommentator
from game.commentary.snotling_500.quips import QUIPS
from game.match.simulation import play_in_bulk
from game.physics.snotling_500 import measure
from game.rules.snotling_500.course import steering as question_for
from game.rules.snotling_500.forecast import Forecast
from game.rules.snotling_500.questions import PickLane
from game.rules.snotling_500.state import opening_state
from game.rules.snotling_500.terms import Terms


def heading_of(state, skill, number=0, seed=0):
    return decide(replace(state, round=1, up=number), question_for(state, number), skill, Random(seed))


def chances_of(state, skill, number=0):
    return Forecast(state, number, measure).chances(heading_of(state, skill, number))


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_a_good_driver_goes_round_a_rock_rams_a_rival_and_spares_a_team_mate(skill):
    assert chances_of(alone(level=track(("rock", 27, 12))), skill).crash < 0.05
    assert chances_of(under_way(wagon(0, 20, 12), wagon(1, 26, 14)), skill).ram > 0.5
    assert chances_of(under_way(wagon(0, 20, 12), wagon(0, 27, 12), wagon(1, 40, 3)), skill).ram < 0.05


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_a_good_driver_backs_out_of_a_dead_end(skill):
    cornered = alone(17.6, 3.3, TRACKS["bramble-bends"], is_against=True)
    assert heading_of(cornered, skill) > 80


def test_only_the_hard_driver_takes_his_tail_away_from_a_chaser():
    state = under_way(wagon(0, 20, 12), wagon(1, 17.5, 16))
    assert heading_of(state, "normal") == 0
    assert heading_of(state, "hard") <= -15


def test_the_easy_driver_wobbles_and_does_not_look_far_enough():
    state = alone(level=track(("rock", 28.5, 12)))
    headings = [heading_of(state, "easy", seed=seed) for seed in range(20)]
    assert len(set(headings)) > 8
    forecast = Forecast(state, 0, measure)
    assert sum(forecast.steered(each)[11].into == "rock" for each in headings) > 4
    assert not forecast.steered(heading_of(state, "normal"))[11].into


def test_the_hard_drivers_thinking_is_bounded_by_a_count(monkeypatch):
    sweeps = []
    monkeypatch.setattr(steering, "measure", lambda query: sweeps.append(query) or measure(query))
    rivals = [wagon(1, 23 + 3 * (n % 3), 6 + 5 * (n // 3)) for n in range(9)]
    heading_of(under_way(wagon(0, 20, 12, is_against=True), *rivals), "hard")
    assert 10 < len({query.heading for query in sweeps}) <= steering.MOST_HEADINGS


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_a_good_driver_leaves_the_blocked_lane_to_somebody_else(skill):
    state = opening_state(Terms(2, track(("rock", 9, 18, 4)), 1))
    assert decide(state, PickLane(0, (0, 1), 0), skill, Random(0)) == 0


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
@pytest.mark.soak
def test_better_drivers_win_more_from_either_seat(better, worse):
    winners = []
    for seed in range(40):
        players = [better, worse][:: 1 if seed % 2 else -1]
        ending = play_in_bulk(race(",".join(players), seed, "last-stand")).ending
        winners += [players[seat] for seat in ending.winners]
    assert winners.count(better) > 1.5 * winners.count(worse)


def test_the_log_tells_a_ram_in_plain_facts():
    state = to_move(under_way(wagon(0, 26, 12), wagon(1, 20, 12)), 1)
    commentator, facts = RaceCommentator(["Ann", "{Bo}"], 0), []
    for event in play(state, [3, 4, 1, 1, 4, 3, 1, 2, 3], [0]).events:
        facts.append(commentator.call(state, event).fact)
        state = event.apply(state)
    assert list(filter(None, facts)) == [
        "{Bo} steers straight on.",
        '{Bo}: Speed: 3, 4 → 7"',
        '{Bo} moves 4".',
        "{Bo} rams Ann!",
        "{Bo}: Ram: 1, 1 → 2 hits",
        "{Bo}: To wound (needs 4+): 4, 3 → 1 wound",
        "Ann has 2 wounds left.",
        "{Bo}: Crew attacks (needs 4+): 1, 2, 3 → no hits",
    ]


def test_every_quip_has_only_the_blanks_that_its_occasion_fills():
    for occasion, lines in QUIPS.items():
        blanks = {"wagon": "W", "victim": "V"} if occasion in ("ram", "own-goal") else {"wagon": "W"}
        assert all("{" not in line.format(**blanks) for line in lines)
