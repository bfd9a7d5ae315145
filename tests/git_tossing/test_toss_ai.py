"""The AI Ogre: what he is shown, how well he judges, and what he does with each power."""

import math
import pickle
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from tossing import (
    AT_15,
    DAZED,
    EAST,
    FIRST_IS_LOUDER,
    NORTH,
    OBEYS,
    PLAIN,
    RANGE_16,
    SAUCY,
    SECOND_IS_LOUDER,
    STRONG,
    WEST,
    aim,
    at,
    before_set_up,
    contest,
    lucky,
    lying,
    obstacle,
)

from game.ai.git_tossing.aiming import Sighting
from game.engine.scripted import ScriptedTable, ScriptError
from game.match.decisions import Decision, decision
from game.match.games import GAMES
from game.match.git_tossing import GIT_TOSSING, eye
from game.match.seats import Seat
from game.match.setup import Setup
from game.match.simulation import simulate
from game.rules.geometry import distance
from game.rules.git_tossing import RULES
from game.rules.git_tossing.questions import ChooseAdvantage, PickCorner, PickSpot, PlaceObstacle, UseSauce
from game.rules.git_tossing.stagger import foresee_walk
from game.rules.git_tossing.state import Advantage
from game.rules.git_tossing.terms import GIT_BASE

SKILLS = ("easy", "normal", "hard")
THOUGHTFUL = SKILLS[1:]
CORNER = at(0, 0)


def answer(state, question, skill, seed=0):
    return Decision("git-tossing", state, question, skill, seed).make()


def answers(state, question, skill, times=40):
    return [answer(state, question, skill, seed) for seed in range(times)]


def asked(state, dice, given):
    """The state and the open question once the `given` answers have run out."""
    moments = []

    class Spy(ScriptedTable):
        def ask(self, question):
            if not question.is_forced():
                moments.append((self.state, question))
            return super().ask(question)

    with pytest.raises(ScriptError, match="no answer left"):
        RULES.step(Spy(state, dice, given))
    return moments[-1]


def aiming(state, inches=16):
    return state, PickSpot(0, state.board, inches * 1000)


def duel(first, second, variants=None, seed=1):
    seats = (Seat("A", first), Seat("B", second))
    return Setup("git-tossing", seats, seed, before_set_up(variants=variants).terms)


def test_the_error_in_judging_distance_shrinks_with_skill_but_never_vanishes():
    def error(skill):
        aims = answers(*aiming(contest(variants={"honest-guess": 1})), skill, times=150)
        return fmean(abs(math.log(guess / distance(CORNER, spot))) for spot, guess in aims)

    easy, normal, hard = map(error, SKILLS)
    assert easy > 1.3 * normal
    assert normal > 1.5 * hard > 0.03


@pytest.mark.parametrize("skill", SKILLS)
def test_an_aiming_ogre_is_shown_no_true_length_and_no_dice_seed(skill, monkeypatch):
    shown = []

    def spy(*arguments):
        shown.append(arguments)
        return GIT_TOSSING.decide(*arguments)

    monkeypatch.setitem(GAMES, "git-tossing", replace(GIT_TOSSING, decide=spy))
    gits = [lying(0, 7.777, 6.543), lying(1, 11.111, 9.999)]
    state, question = aiming(contest(gits=gits, obstacles=[obstacle("pit", 13.131, 5.555)]))
    setup = duel(skill, skill, seed=987_654_321_012)
    pending = decision(setup, state, question, skill, asked_before=0)
    pending.make()

    [(view, seen_question, _, rng)] = shown
    assert isinstance(view, Sighting)
    for true_length in ("24000", "7777", "6543", "11111", "9999", "13131", "5555"):
        assert true_length not in repr((view, seen_question))
    assert setup.seed.to_bytes(5, "little") in pickle.dumps(setup)
    assert setup.seed.to_bytes(5, "little") not in pickle.dumps(pending)
    assert rng.getstate() != Random(setup.seed).getstate()


def test_he_can_point_at_a_git_although_he_misjudges_how_far_it_is():
    state, question = aiming(contest(gits=[lying(0, 2, 2), lying(1, 12, 9)]))
    glance = eye(state, question, "easy", Random(1))
    seeming = glance.view.squashable[1].at
    assert distance(seeming, at(12, 9)) > GIT_BASE
    assert distance(glance.meaning(question.candidates()[0]._replace(spot=seeming)).spot, at(12, 9)) < 2


@pytest.mark.parametrize("variants", [{}, {"honest-guess": 1}], ids=["classic", "honest guess"])
@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy"), ("easy", "random")])
@pytest.mark.soak
def test_each_level_beats_the_one_below_with_seats_swapped(better, worse, variants):
    *_, first = simulate(duel(better, worse, variants), 100)
    *_, second = simulate(duel(worse, better, variants), 100)
    assert first.wins[0] + second.wins[1] > 1.2 * (first.wins[1] + second.wins[0])


@pytest.mark.parametrize("skill", THOUGHTFUL)
def test_in_the_classic_game_he_guesses_his_whole_range(skill):
    assert {guess for _, guess in answers(*aiming(contest()), skill, times=5)} == {16_000}


@pytest.mark.parametrize("skill", THOUGHTFUL)
def test_he_squashes_a_leader_whom_he_cannot_outthrow(skill):
    gits = [lying(0, 6, 8, alive=False), lying(1, 6, 6, score=25)]
    spots = [spot for spot, _ in answers(*aiming(contest(gits=gits), inches=14), skill, times=10)]
    assert all(distance(spot, at(6, 6)) < GIT_BASE for spot in spots)


@pytest.mark.parametrize("skill", THOUGHTFUL)
def test_he_aims_clear_of_pits_and_his_own_gits(skill):
    state = contest(gits=[lying(0, 9, 11), lying(1, 23, 1, score=1)], obstacles=[obstacle("pit", 11, 9)])
    for spot, _ in answers(*aiming(state), skill):
        assert not state.obstacles[0].covers(spot)
        assert distance(spot, at(9, 11)) > GIT_BASE


@pytest.mark.parametrize("skill", SKILLS)
def test_he_rerolls_a_one_in_his_range_and_keeps_a_good_roll(skill):
    assert answer(*asked(contest(lucky()), [5, 1, 3, 6], []), skill) == 1
    assert answer(*asked(contest(lucky()), [5, 4, 5, 6], []), skill) is None


@pytest.mark.parametrize("skill", SKILLS)
def test_he_spends_luck_against_the_sauce_and_a_bad_shortfall(skill):
    assert answer(*asked(contest(lucky(), SAUCY), [2, 6], [True]), skill) == 1
    assert answer(*asked(contest(lucky()), [*RANGE_16, 2, 6], [None, aim(12, 9, 10)]), skill) == 1


@pytest.mark.parametrize(("owner", "expected"), [(1, 0), (0, None)])
def test_he_spends_luck_to_squash_a_rivals_git_but_not_his_own(owner, expected):
    state = contest(lucky(), gits=[lying(1 - owner, 2, 2), lying(owner, 12, 9)])
    assert answer(*asked(state, [*RANGE_16, 1], [None, AT_15]), "hard") == expected


@pytest.mark.parametrize("skill", SKILLS)
def test_he_spends_luck_on_an_obeying_gits_short_run(skill):
    before = [None, AT_15, None, None]
    assert answer(*asked(contest(lucky()), [*RANGE_16, *OBEYS, 1], before), skill) == 0
    assert answer(*asked(contest(lucky()), [*RANGE_16, *OBEYS, 5], before), skill) is None


def test_a_hard_ogre_saves_his_sauce_for_the_strongest_rivals_last_toss():
    def dips(thrower, tosses_made):
        gits = [lying(toss % 3, 5, 5) for toss in range(tosses_made)]
        return answer(contest(PLAIN, STRONG, SAUCY, gits=gits), UseSauce(2, (False, True), thrower), "hard")

    assert (dips(1, 1), dips(0, 6), dips(1, 7)) == (False, False, True)


@pytest.mark.parametrize("skill", ["easy", "normal"])
def test_other_ogres_use_their_sauce_when_the_mood_takes_them(skill):
    assert set(answers(contest(PLAIN, SAUCY), UseSauce(1, (False, True), 0), skill)) == {False, True}


@pytest.mark.parametrize("skill", SKILLS)
def test_he_runs_an_obeying_git_away_from_his_corner(skill):
    state, question = asked(contest(), [*RANGE_16, *OBEYS, 5], [AT_15])
    assert min(distance(CORNER, end) for end in answers(state, question, skill, times=3)) > 19_000


@pytest.mark.parametrize("skill", THOUGHTFUL)
def test_he_runs_a_git_round_a_pit(skill):
    state, question = asked(contest(obstacles=[obstacle("pit", 14, 10.5)]), [*RANGE_16, *OBEYS, 5], [AT_15])
    assert foresee_walk(state, 0, answer(state, question, skill))[2] > 19_000


@pytest.mark.parametrize("skill", THOUGHTFUL)
@pytest.mark.parametrize(
    ("shouts", "steps", "way", "expected"),
    [
        (FIRST_IS_LOUDER, 6, EAST, "keep"),
        (FIRST_IS_LOUDER, 1, EAST, "distance"),
        (FIRST_IS_LOUDER, 6, WEST, "direction"),
        (SECOND_IS_LOUDER, 6, EAST, "direction"),
        (SECOND_IS_LOUDER, 1, NORTH, "distance"),
        (SECOND_IS_LOUDER, 6, WEST, "keep"),
    ],
)
def test_he_shouts_his_own_git_on_and_a_rivals_back(skill, shouts, steps, way, expected):
    assert answer(*asked(contest(), [*RANGE_16, *DAZED, steps, way, *shouts], [AT_15]), skill) == expected


@pytest.mark.parametrize("skill", THOUGHTFUL)
def test_he_chooses_strongarm_and_then_luck(skill):
    everything = tuple(Advantage)
    assert answer(contest(), ChooseAdvantage(0, everything), skill) == Advantage.STRONGARM
    assert answer(contest(), ChooseAdvantage(0, everything[1:]), skill) == Advantage.LUCK


def test_a_hard_ogre_digs_pits_where_one_corner_throws_and_takes_another():
    state = before_set_up()
    placed = answers(state, PlaceObstacle(0, state.board, (), 1), "hard")
    assert {each.kind for each in placed} == {"pit", "briar"}
    assert 11_000 < fmean(distance(CORNER, each.centre) for each in placed) < 15_000
    pitted = replace(state, obstacles=(obstacle("pit", 8, 8),))
    assert set(answers(pitted, PickCorner(0, (0, 1, 2, 3)), "hard")) == {1, 2, 3}
