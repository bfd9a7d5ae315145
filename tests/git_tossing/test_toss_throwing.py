"""Steps 1 to 3, and the advantages that act on them."""

import pytest
from tossing import (
    AT_15,
    DIES,
    EAGLE_EYED,
    PLAIN,
    RANGE_16,
    SAUCY,
    STRONG,
    aim,
    at,
    contest,
    lying,
    play,
    rolls,
    score,
    tossed,
)

from game.engine.questions import Refused
from game.rules.git_tossing.events import GitDipped, GitFlew, GuessAltered, SpotMeasured, TossBegan
from game.rules.git_tossing.state import Loss

HONEST = {"honest-guess": 1}
DWARFS = {"dwarfs": 1}


@pytest.mark.parametrize(
    ("ogre", "variants", "dice"),
    [
        (PLAIN, {}, [1, 2, 3, 5]),
        (STRONG, {}, [1, 2, 3, 5, 6]),
        (PLAIN, DWARFS, [2, 3, 5]),
        (STRONG, DWARFS, [2, 3, 5, 6]),
    ],
)
def test_the_range_is_a_die_for_each_point_of_strength_and_one_fewer_for_a_dwarf(ogre, variants, dice):
    table = play(contest(ogre, variants=variants), dice + DIES, [aim(3, 4, 5)])
    assert table.questions[0].max_range == sum(dice) * 1000


@pytest.mark.parametrize("guess", [15, 15.5, 16])
def test_a_spot_no_further_than_the_guess_is_hit(guess):
    table = play(contest(), RANGE_16 + DIES, [aim(12, 9, guess)])
    assert (tossed(table).at, score(table)) == (at(12, 9), 15)


def test_a_toss_is_measured_from_its_throwers_own_corner_to_a_hundredth():
    table = play(contest(gits=[lying(0, 5, 5)]), RANGE_16 + DIES, [aim(14, 10, 16)])
    assert (tossed(table).owner, score(table)) == (1, 14.14)


@pytest.mark.parametrize(
    "answer",
    [
        aim(12, 9, 16.5),
        aim(12, 9, 14.25),
        aim(12, 9, 0),
        aim(12, 9, -1),
        aim(-0.001, 9, 9),
        aim(9, 24.001, 9),
    ],
)
def test_a_guess_is_in_half_inches_within_range_and_the_spot_is_on_the_field(answer):
    with pytest.raises(Refused):
        play(contest(), RANGE_16, [answer])


def test_nothing_before_the_guess_tells_a_near_spot_from_one_out_of_range():
    near = play(contest(), RANGE_16 + DIES, [aim(3, 4, 16)])
    far = play(contest(), RANGE_16, [aim(24, 24, 16)])
    assert near.events[:2] == far.events[:2]
    assert [event.tag for event in far.events[:4]] == ["toss_began", "rolled", "chose", "spot_measured"]
    question = far.questions[0]
    assert question.refusal(aim(3, 4, 17)) == question.refusal(aim(24, 24, 17))


def test_a_spot_at_exactly_the_range_is_reached():
    assert score(play(contest(), RANGE_16 + DIES, [aim(16, 0, 16)])) == 16


def test_a_spot_beyond_the_range_strains_the_ogre_and_spends_the_git():
    table = play(contest(), RANGE_16, [aim(16.01, 0, 16)])
    assert (score(table), tossed(table).loss, tossed(table).at) == (0, Loss.STRAINED, None)
    assert table.state.tosses_left(0) == 2
    assert not table.told(GitFlew)


@pytest.mark.parametrize(
    ("distance", "guess", "shortfall", "expected"),
    [
        (14, 12, [5], 9),
        (12.01, 12, [1], 11.01),
        (15, 12, [2], 13),
        (15.01, 12, [2, 3], 10.01),
        (15, 9, [2, 3], 10),
        (15, 8.5, [1, 2, 3], 9),
    ],
)
def test_a_short_guess_costs_a_die_for_each_three_inches_or_part(distance, guess, shortfall, expected):
    table = play(contest(), RANGE_16 + shortfall + DIES, [aim(distance, 0, guess)])
    assert score(table) == expected


def test_a_short_toss_comes_straight_back_towards_the_thrower_and_flies_there():
    table = play(contest(), [*RANGE_16, 5, *DIES], [aim(12, 9, 13)])
    assert tossed(table).at == table.told(GitFlew)[0].end == at(8, 6)
    assert table.told(SpotMeasured)[0].distance == 15_000


@pytest.mark.parametrize("shortfall", [5, 6])
def test_falling_short_to_the_corner_or_past_it_scores_nothing(shortfall):
    table = play(contest(), [*RANGE_16, shortfall], [aim(3, 4, 4)])
    assert (score(table), tossed(table).loss, table.state.tosses_left(0)) == (0, Loss.DROPPED, 2)


def test_in_the_classic_game_a_long_guess_costs_nothing():
    assert score(play(contest(), RANGE_16 + DIES, [aim(3, 4, 16)])) == 5


@pytest.mark.parametrize(
    ("guess", "shortfall"), [(10, []), (11, []), (11.5, [1]), (14, [1]), (14.5, [1, 1]), (9.5, [1])]
)
def test_an_honest_guess_may_be_an_inch_too_long_and_no_more(guess, shortfall):
    table = play(contest(variants=HONEST), RANGE_16 + shortfall + DIES, [aim(6, 8, guess)])
    assert score(table) == 10 - sum(shortfall)


@pytest.mark.parametrize(
    ("variants", "guess", "die", "altered", "shortfall"),
    [
        ({}, 6, 1, 7, [2]),
        ({}, 6, 4, 10, []),
        ({}, 9, 6, 10, []),
        (HONEST, 6, 3, 9, [2]),
        (HONEST, 16, 2, 14, [2]),
        (HONEST, 16, 5, 11, []),
        (HONEST, 12, 6, 10, []),
    ],
)
def test_eagle_eyes_move_the_guess_towards_the_truth(variants, guess, die, altered, shortfall):
    table = play(
        contest(EAGLE_EYED, variants=variants), [*RANGE_16, die, *shortfall, *DIES], [aim(6, 8, guess)]
    )
    assert table.told(GuessAltered)[0].guess == altered * 1000
    assert score(table) == 10 - sum(shortfall)


def test_eagle_eyes_never_take_the_guess_above_the_range():
    table = play(contest(EAGLE_EYED), [*RANGE_16, 6, *DIES], [aim(16, 0, 15)])
    assert table.told(GuessAltered)[0].guess == 16_000


def test_eagle_eyes_do_not_save_a_spot_beyond_the_range():
    assert tossed(play(contest(EAGLE_EYED), RANGE_16, [aim(17, 0, 16)])).loss == Loss.STRAINED


def test_eagle_eyes_are_not_rolled_for_a_good_guess():
    assert not rolls(play(contest(EAGLE_EYED), RANGE_16 + DIES, [AT_15]), "eagle-eyes")


def test_an_ogre_who_fails_his_leadership_eats_a_sauced_git():
    table = play(contest(PLAIN, SAUCY), [4, 4], [True])
    assert (score(table), tossed(table).loss, table.state.tosses_left(0)) == (0, Loss.SAUCED, 2)


def test_an_ogre_who_resists_the_sauce_tosses_and_the_jar_is_empty():
    table = play(contest(PLAIN, SAUCY), [3, 4, *RANGE_16, *DIES], [True, AT_15])
    assert score(table) == 15
    later = play(play(table.state, RANGE_16, [aim(0, 24, 16)]).state, RANGE_16 + DIES, [AT_15])
    assert [question.tag for question in later.questions] == ["pick_spot"]


def test_sauce_that_is_held_back_keeps():
    assert play(contest(PLAIN, SAUCY), RANGE_16 + DIES, [False, AT_15]).state.ogres[1].has_sauce


def test_an_ogre_cannot_sauce_his_own_git():
    assert not play(contest(SAUCY), RANGE_16 + DIES, [AT_15]).told(GitDipped)


def test_sauce_is_offered_clockwise_from_the_thrower_until_somebody_dips():
    state = contest(SAUCY, PLAIN, SAUCY, SAUCY, gits=[lying(0, 5, 5)])
    table = play(state, [6, 6], [False, True])
    assert [question.seat for question in table.questions] == [2, 3]
    assert [ogre.has_sauce for ogre in table.state.ogres] == [True, False, True, False]


def test_the_ogres_take_turns_for_three_rounds():
    state, turns = contest(PLAIN, PLAIN, PLAIN), []
    for _ in range(9):
        table = play(state, RANGE_16 + DIES, [aim(12, 9, 16)] if len(turns) % 3 < 2 else [aim(20, 20, 16)])
        state = table.state
        turns += [(began.round, began.seat) for began in table.told(TossBegan)]
    assert turns == [(number, seat) for number in (1, 2, 3) for seat in (0, 1, 2)]
    assert play(state).ending
