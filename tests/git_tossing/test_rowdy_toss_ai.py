"""The AI Ogre under Rowdy rules: each option is his choice somewhere."""

from dataclasses import replace
from random import Random

import pytest
from tossing import at, contest, lying

from game.commentary.git_tossing.rowdy import QUIPS
from game.match.decisions import Decision
from game.match.git_tossing import GIT_TOSSING
from game.match.seats import parse_seats
from game.match.setup import Setup
from game.match.simulation import simulate
from game.rules.geometry import distance, heading
from game.rules.git_tossing.questions import PickSpot
from game.rules.git_tossing.rowdy.questions import ChooseTechnique, HaveAWord, PointCannon
from game.rules.git_tossing.rowdy.techniques import carried
from game.rules.git_tossing.state import CALM, Git, Loss, Technique, Wind

TAILWIND, HEADWIND, CROSSWIND = Wind(45, 3000), Wind(225, 3000), Wind(135, 3000)


def nothing(seat):
    return Git(seat, None, False, 0, Loss.STRAINED)


def last_toss(wind, rival, technique=None):
    """Seat 0 has the contest's last toss in hand, and one git to beat."""
    gits = [rival, nothing(0), nothing(1), nothing(0), nothing(1), Git(0, technique=technique)]
    return replace(contest(variants={"rowdy": 1}, gits=gits), wind=wind)


def answers(state, question, times=3):
    return [Decision("git-tossing", state, question, "hard", seed).make() for seed in range(times)]


@pytest.mark.parametrize(
    ("wind", "inches", "technique"),
    [(TAILWIND, 12, "wings"), (HEADWIND, 17, "slingshot"), (CALM, 6, "cannon")],
)
def test_the_technique_suits_the_wind_and_the_range(wind, inches, technique):
    state = last_toss(wind, lying(1, 22, 19.9, score=20, alive=False))
    assert set(answers(state, ChooseTechnique(0, (None, *Technique), inches * 1000))) == {technique}


def test_he_keeps_his_technique_when_a_first_range_is_poor():
    state = replace(contest(variants={"rowdy": 1}, gits=[Git(0)]), wind=CROSSWIND)
    assert set(answers(state, ChooseTechnique(0, (None, *Technique), 11_000))) == {None}


def test_he_bowls_a_leader_whom_he_cannot_outthrow_and_allows_for_the_wind():
    leader = lying(1, 9, 9, score=17.49, alive=False)
    state = last_toss(CROSSWIND, leader)
    state = state.with_ogre(1, corner=2).with_git(0, score=21_210).with_git(1, at=at(2, 19), score=19_100)
    for aim in answers(state, PickSpot(0, state.board, 14_000)):
        down = carried(at(0, 0), aim.spot, CROSSWIND, None)
        assert distance(down, leader.at) < 3000
        assert heading(down, leader.at) == pytest.approx(45, abs=20)


def test_he_is_shown_no_true_position():
    state = last_toss(CALM, lying(1, 11.111, 7.777))
    for question in (PickSpot(0, state.board, 16_000), PointCannon(0, state.board, at(0, 0))):
        shown = repr(GIT_TOSSING.eye(state, question, "hard", Random(1))[:2])
        assert not any(length in shown for length in ("24000", "11111", "7777"))


def test_he_misjudges_the_distance_as_in_classic():
    state = last_toss(CALM, lying(1, 22, 5, score=5.39))
    aims = answers(state, PickSpot(0, state.board, 16_000), times=12)
    errors = [aim.guess - distance(at(0, 0), aim.spot) for aim in aims]
    assert max(errors) - min(errors) > 1000


@pytest.mark.parametrize(
    ("lead", "bribe", "words"),
    [(5, 2, {"quiet"}), (5, 7, {1}), (-5, 7, {"bribe"}), (-1, 5, {"quiet", "bribe", 1})],
)
def test_his_word_with_the_referee_hangs_on_the_lead_and_is_mixed_when_it_is_close(lead, bribe, words):
    gits = [lying(0, 5, 5, 20 + lead), lying(1, 9, 9, 20), *map(nothing, (0, 1, 0, 1))]
    question = HaveAWord(0, ("quiet", "bribe", 1), bribe * 1000, (9 - bribe) * 1000)
    said = answers(contest(variants={"rowdy": 1}, gits=gits), question, times=30)
    assert {word for word in said if said.count(word) > 3} == words


def test_every_quip_can_be_filled_in():
    assert all(line.format(ogre="Grug", git="Dwarf") for lines in QUIPS.values() for line in lines)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("players", "habit", "share"),
    [
        ("hard,random", "", 0.7),
        ("hard,normal", "", 0.5),
        ("normal,easy", "", 0.5),
        *(("hard,hard", habit, 0.5) for habit in GIT_TOSSING.habits),
    ],
)
def test_the_better_player_wins_a_seeded_duel(players, habit, share):
    seats = tuple(parse_seats(players, GIT_TOSSING.seat_names))
    setup = Setup("git-tossing", seats, 80_000, contest(variants={"rowdy": 1}).terms)
    *_, totals = simulate(setup, 400, rotate=True, habits=("", habit))
    assert totals.wins[0] + totals.draws / 2 > share * totals.matches
