"""The Luck Gnoblar. An answer is the place of the die to roll again, or None to keep them all."""

import pytest
from tossing import (
    AT_15,
    DAZED,
    DIES,
    EAST,
    FIRST_IS_LOUDER,
    LIVES,
    NORTH,
    OBEYS,
    PLAIN,
    RANGE_16,
    SAUCY,
    SECOND_IS_LOUDER,
    TIED_SHOUT,
    aim,
    at,
    contest,
    lucky,
    lying,
    obstacle,
    play,
    score,
    tossed,
)

from game.engine.events import Chose
from game.engine.questions import Refused
from game.rules.git_tossing.events import ShoutingEnded
from game.rules.git_tossing.state import Advantage, Loss, Ogre

UNTIL_DAZED = [None, AT_15, None, None]
"""A lucky thrower keeps his range, landing and Stupidity dice."""


def test_luck_rerolls_one_range_die_and_is_spent():
    table = play(contest(lucky()), [4, 1, 4, 4, 6, *DIES], [1, AT_15])
    assert (table.questions[-1].max_range, table.state.ogres[0].luck) == (18_000, 0)


def test_several_rerolls_may_go_on_one_roll_and_a_worse_die_stands():
    table = play(contest(lucky(2)), [4, 1, 4, 4, 6, 2, *DIES], [1, 3, AT_15])
    assert table.questions[-1].max_range == 16_000


def test_no_die_is_rolled_a_third_time():
    with pytest.raises(Refused):
        play(contest(lucky(2)), [4, 1, 4, 4, 1], [1, 1])


def test_luck_that_is_declined_keeps():
    assert play(contest(lucky(2)), RANGE_16 + DIES, [None, AT_15, None]).state.ogres[0].luck == 2


def test_nobody_is_asked_about_a_perfect_range_or_a_die_already_rerolled():
    table = play(contest(lucky(2)), [6, 6, 6, 6, *LIVES, *DIES], [AT_15, 0])
    assert [chose.automatic for chose in table.told(Chose)] == [True, False, False, True]


def test_luck_rerolls_eagle_eyes():
    ogre = Ogre(advantages=(Advantage.LUCK, Advantage.EAGLE_EYES), luck=1)
    assert score(play(contest(ogre), [*RANGE_16, 1, 5, *DIES], [None, aim(12, 9, 10), 0])) == 15


def test_luck_rerolls_a_shortfall_die():
    assert score(play(contest(lucky()), [*RANGE_16, 2, 6, 1, *DIES], [None, aim(12, 9, 10), 1])) == 12


def test_luck_rerolls_the_landing():
    table = play(contest(lucky()), [*RANGE_16, *DIES, *OBEYS, 5], [None, AT_15, 0, at(16, 12)])
    assert score(table) == 20


def test_luck_rerolls_the_hit_on_a_git_underneath():
    state = contest(lucky(), gits=[lying(0, 2, 2), lying(1, 12, 9)])
    assert play(state, [*RANGE_16, 1, 6, *DIES], [None, AT_15, 0]).state.gits[1].loss == Loss.SQUASHED


def test_luck_rerolls_one_stupidity_die():
    table = play(contest(lucky()), [*RANGE_16, *LIVES, 6, 2, 3, 5], [None, AT_15, None, 0, at(16, 12)])
    assert score(table) == 20


def test_luck_rerolls_an_obeying_gits_run():
    table = play(contest(lucky()), [*RANGE_16, *OBEYS, 1, 5], [None, AT_15, None, None, 0, at(16, 12)])
    assert score(table) == 20


@pytest.mark.parametrize(
    ("place", "die", "end", "still_open"), [(0, 6, at(18, 9), "direction"), (1, NORTH, at(12, 5), "distance")]
)
def test_a_dazed_gits_die_that_luck_rerolled_is_closed_to_the_shouting(place, die, end, still_open):
    dice = [*RANGE_16, *DAZED, 4, EAST, die, *SECOND_IS_LOUDER]
    table = play(contest(lucky()), dice, [*UNTIL_DAZED, place, "keep"])
    assert (tossed(table).at, table.questions[-1].options) == (end, ("keep", still_open))


def test_the_course_is_shown_afresh_before_luck_is_offered_again():
    dice = [*RANGE_16, *DAZED, 4, EAST, 90, *SECOND_IS_LOUDER]
    table = play(contest(lucky(3)), dice, [*UNTIL_DAZED, 1, None, None, "keep"])
    tags = [event.tag for event in table.events]
    after_reroll = table.events[tags.index("luck_spent") + 2]
    assert (after_reroll.tag, after_reroll.heading) == ("course_set", 90)


def test_the_shouting_rerolls_only_the_briar_die_that_luck_did_not():
    state = contest(lucky(), obstacles=[obstacle("briar", 12, 9)])
    dice = [*RANGE_16, *DAZED, 1, 6, EAST, 3, *SECOND_IS_LOUDER, 2]
    assert tossed(play(state, dice, [*UNTIL_DAZED, 0, "distance"])).at == at(15, 9)


def test_luck_cannot_reroll_what_the_shouting_rerolled():
    dice = [*RANGE_16, *DAZED, 4, EAST, *FIRST_IS_LOUDER, 1]
    table = play(contest(lucky()), dice, [*UNTIL_DAZED, None, "distance"])
    assert (tossed(table).at, table.state.ogres[0].luck) == (at(13, 9), 1)


def test_a_dwarfs_placed_scatter_die_takes_no_luck():
    dice = [5, 5, 5, *LIVES, 1, 1, 2, *FIRST_IS_LOUDER]
    table = play(contest(lucky(), variants={"dwarfs": 1}), dice, [*UNTIL_DAZED, None, "keep"])
    assert table.questions[-2].options == (None, 0)


def test_luck_rerolls_one_die_of_the_test_against_the_sauce():
    assert score(play(contest(lucky(), SAUCY), [2, 6, 5, *RANGE_16, *DIES], [True, 1, AT_15])) == 15


def test_a_resisted_sauce_is_not_offered_for_a_reroll():
    table = play(contest(lucky(), SAUCY), [2, 2, *RANGE_16, *DIES], [True, None, AT_15, None])
    assert table.questions[1].rolls[0].roll.purpose == "range"


def test_luck_never_touches_another_ogres_dice_even_when_its_own_git_is_squashed():
    state = contest(PLAIN, lucky(), gits=[lying(0, 2, 2), lying(1, 12, 9)])
    table = play(state, [*RANGE_16, 6, *DAZED, 4, EAST, *SECOND_IS_LOUDER], [AT_15, "keep"])
    assert [question.tag for question in table.questions] == ["pick_spot", "encourage"]


@pytest.mark.parametrize("shouts", [TIED_SHOUT, [3, 4, 3, 3]])
def test_an_ogre_who_is_not_loudest_may_reroll_his_own_shout(shouts):
    table = play(contest(PLAIN, lucky()), [*RANGE_16, *DAZED, 4, EAST, *shouts, 6], [AT_15, 0, "keep"])
    assert table.told(ShoutingEnded) == [ShoutingEnded(1)]


def test_each_ogre_has_one_chance_to_answer_a_louder_shout():
    dice = [*RANGE_16, *DAZED, 4, EAST, 1, 1, 3, 3, 1, 4, 4, 6]
    table = play(contest(PLAIN, lucky(3), lucky(3)), dice, [AT_15, 0, 0, "keep"])
    assert [question.seat for question in table.questions[1:]] == [2, 1, 1]
    assert [ogre.luck for ogre in table.state.ogres] == [0, 2, 2]
