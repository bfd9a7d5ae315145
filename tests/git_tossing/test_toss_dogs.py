"""Stray dogs in Git Tossing. Seat 1 has hidden one, by default beside the spot that `AT_15` aims at."""

from dataclasses import replace
from random import Random

import pytest
from tossing import (
    AT_15,
    DAZED,
    DIES,
    EAST,
    LIVES,
    RANGE_16,
    TIED_SHOUT,
    aim,
    at,
    contest,
    lying,
    obstacle,
    play,
    rolls,
    score,
    tossed,
)

from game.ai.git_tossing import decide
from game.match.git_tossing import eye
from game.rules.dogs import events as told
from game.rules.dogs.grounds import TERRITORY, PlaceDog
from game.rules.dogs.pack import Build, Dog, Outcome, Pack, Plight, Temper, opening_pack
from game.rules.geometry import distance
from game.rules.git_tossing.dogs import foresee_dog, grounds
from game.rules.git_tossing.events import ContestBegan, GitCameRound
from game.rules.git_tossing.landing import squash_chance
from game.rules.git_tossing.questions import PickSpot, WhereToRun
from game.rules.git_tossing.stagger import average_score, foresee_walk
from game.rules.git_tossing.state import Git, Loss
from game.rules.setup import Unplayable

MEETS = {outcome: [1 + 2 * (n // 3), 1 + 2 * (n % 3)] for n, outcome in enumerate(Outcome)}
MISSES, PASSES = [1], [1, 1]
BESIDE, AHEAD = at(14, 9), at(19, 9)
"""The second is entered 2.29" into a walk east."""
STAYS = at(12, 9)


def with_dog(where=BESIDE, build=Build.MODERATE, temper=None, plights=(), variants=None, **more):
    state = contest(variants={"dogs": 1} | (variants or {}), **more)
    return replace(state, pack=Pack(1, (None, Dog(where, build, temper)), True, plights))


def lands(outcome, *dice, answers=(), **more):
    return play(with_dog(**more), [*RANGE_16, *LIVES, *MEETS[outcome], *dice], [AT_15, *answers])


def walks(outcome, *dice):
    return play(with_dog(AHEAD), [*RANGE_16, *LIVES, *PASSES, 6, *MEETS[outcome], *dice], [AT_15, at(18, 9)])


def test_a_dead_git_flushes_a_dog_out_but_does_not_meet_it():
    table = play(with_dog(build=None), [*RANGE_16, 6, *DIES], [AT_15])
    assert table.state.pack.shown() == {1: Dog(BESIDE, Build.STRONG)}
    assert not table.told(told.DogMet)


def test_a_dog_stays_hidden_from_a_git_who_lands_far_off():
    assert not play(with_dog(at(21, 9), build=None), [*RANGE_16, *DIES], [AT_15]).state.pack.shown()


def test_a_git_killed_by_a_bite_still_scores():
    table = lands(Outcome.ATTACKS, 3, 4)
    assert (tossed(table).alive, score(table)) == (False, 15)


def test_a_bitten_survivor_hits_back_and_a_wounded_dog_leaves():
    table = lands(Outcome.ATTACKS, 3, 3, 4, 5)
    assert tossed(table).alive
    assert not table.state.pack.known()


@pytest.mark.parametrize(
    ("outcome", "dice"),
    [(Outcome.ATTACKS, MISSES * 2), (Outcome.BLOCKS, MISSES), (Outcome.WHINES, []), (Outcome.TRIPS, [])],
)
def test_four_outcomes_end_a_walk_or_forestall_it(outcome, dice):
    assert distance(tossed(walks(outcome, *dice)).at, AHEAD) == pytest.approx(TERRITORY, abs=15)
    table = lands(outcome, *dice)
    assert (score(table), table.told(GitCameRound)) == (15, [])


@pytest.mark.parametrize("outcome", [Outcome.BARKS, Outcome.UNDERFOOT, Outcome.RUNS, *list(Outcome)[-2:]])
def test_the_other_five_let_him_walk_on(outcome):
    assert tossed(walks(outcome, *[3, 3] * (outcome is Outcome.RUNS))).at == at(18, 9)


def test_a_blocked_git_who_wounds_the_dog_is_rid_of_it_but_goes_no_further():
    table = walks(Outcome.BLOCKS, 6, 6)
    assert (table.state.pack.known(), table.state.pack.plights) == ({}, ())
    assert tossed(table).at.x < 15_000


@pytest.mark.parametrize(("outcome", "dice"), [(Outcome.BARKS, []), (Outcome.RUNS, [2, 2])])
def test_a_startled_git_loses_the_briars_extra_die(outcome, dice):
    table = lands(outcome, *dice, *PASSES, 3, answers=[STAYS], obstacles=[obstacle("briar", 12, 9)])
    assert [rolled.roll.dice for rolled in rolls(table, "stagger")] == [1]
    assert table.state.pack.known()[1].at == (at(18, 9) if dice else BESIDE)


def test_a_dog_that_hides_keeps_no_type():
    assert lands(Outcome.HIDES, *PASSES, 3, answers=[STAYS]).state.pack.known()[1].temper is None


def test_a_dog_underfoot_spoils_the_stupidity_test_and_the_stagger():
    table = lands(Outcome.UNDERFOOT, 2, 3, 4, EAST, *TIED_SHOUT)
    assert tossed(table).at == at(15, 9)


def test_a_dog_underfoot_makes_a_dwarf_less_likely_to_obey_too():
    dice = [6, 6, 6, *LIVES, *MEETS[Outcome.UNDERFOOT], 5, 5, 1, *TIED_SHOUT]
    table = play(with_dog(variants={"dwarfs": 1}), dice, [AT_15])
    assert (table.told(GitCameRound)[0].obeys, tossed(table).at) == (False, STAYS)


def test_a_bold_git_obeys_on_a_six():
    assert lands(Outcome.SUBMITS, 3, 3, 1, answers=[STAYS]).told(GitCameRound)[0].obeys


def test_a_helpless_git_is_squashed_without_a_roll():
    state = lands(Outcome.WHINES).state
    assert squash_chance(state, 1, under=0) == 1
    table = play(state, [*RANGE_16, *DIES], [aim(12, 9, 16)])
    assert (table.state.gits[0].loss, table.state.pack.plights) == (Loss.SQUASHED, ())


@pytest.mark.parametrize("plight", [Plight(is_helpless=True), Plight(is_down=True), Plight(underfoot=1)])
def test_a_gits_plight_lasts_until_his_ogres_next_toss(plight):
    state = with_dog(plights=((0, plight),), gits=[lying(0, 20, 20)])
    state = play(state, [*RANGE_16, *DIES], [aim(20, 4, 16)]).state
    assert state.pack.plight(0) == plight
    state = play(state, [*RANGE_16, *DIES], [AT_15]).state
    assert not state.pack.plights
    assert bool(state.pack.known()) == (plight.underfoot is None)


def test_the_crowd_gets_a_git_before_a_territory_that_reaches_over_the_edge():
    dice = [*RANGE_16, *DAZED, 6, 300, *TIED_SHOUT]
    table = play(with_dog(at(18, 0)), dice, [aim(12, 0.5, 16)])
    assert (tossed(table).loss, table.told(told.DogMet)) == (Loss.CROWD, [])


def test_dogs_are_hidden_clear_of_ogres_and_pits_and_afresh_in_each_contest():
    state = replace(with_dog(obstacles=[obstacle("pit", 12, 12)]), pack=opening_pack(2, 1))
    question = PlaceDog(0, grounds(state), (), 1)
    assert "an Ogre" in question.refusal(at(21, 3))
    assert question.refusal(at(12, 12))
    placed = play(state, [], [at(23, 23), BESIDE]).state
    assert placed.pack == Pack(1, (Dog(at(23, 23)), Dog(BESIDE)))
    assert ContestBegan(2, (), ((), ())).apply(placed).pack == opening_pack(2, 1)


def test_four_dogs_each_are_refused():
    with pytest.raises(Unplayable, match="3 dogs at most"):
        contest(variants={"dogs": 4})


def test_a_preview_meets_no_dog_and_the_average_allows_for_it():
    state = with_dog(AHEAD, temper=Temper.FIERCE, gits=[Git(0, STAYS)])
    assert foresee_walk(state, 0, at(18, 9)) == (at(18, 9), None, 20_120)
    stopped = score(walks(Outcome.WHINES)) * 1000
    assert average_score(state, 0, at(18, 9)) == pytest.approx((2 * stopped + 20_120) / 3, abs=10)


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_the_ai_hides_its_dog_nearer_to_its_rivals_landings_than_its_own(skill):
    state = replace(with_dog(), pack=opening_pack(2, 1))
    question, rng = PlaceDog(0, grounds(state), (), 1), Random(1)
    spots = [decide(state, question, skill, rng) for _ in range(10)]
    assert all(distance(spot, at(15, 9)) < distance(spot, at(9, 9)) + 1 for spot in spots)


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_the_ai_aims_clear_of_a_dog_that_it_knows_of(skill):
    def hits(state):
        count, rng = 0, Random(1)
        for _ in range(30):
            glance = eye(state, PickSpot(0, state.board, 15_000), skill, rng)
            seen, question, meaning = glance
            count += distance(meaning(decide(seen, question, skill, rng)).spot, at(12, 8)) < TERRITORY
        return count

    assert hits(with_dog(at(12, 8))) < hits(contest()) / 2


def test_the_ai_runs_round_a_fierce_dog_and_through_a_cowardly_one():
    def meets(temper):
        state = with_dog(at(17, 9), temper=temper, gits=[Git(0, STAYS)])
        end = decide(state, WhereToRun(0, 0, STAYS, 6000), "normal", Random(1))
        return foresee_dog(state, STAYS, end) is not None

    assert (meets(Temper.FIERCE), meets(Temper.COWARDLY)) == (False, True)
