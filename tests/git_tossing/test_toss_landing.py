"""Steps 4 to 6, landing on other gits, obstacles and Dwarfs."""

from fractions import Fraction

import pytest
from tossing import (
    AT_15,
    DAZED,
    DIES,
    EAST,
    FIRST_IS_LOUDER,
    LIVES,
    LOUD,
    NORTH,
    OBEYS,
    PLAIN,
    RANGE_16,
    SECOND_IS_LOUDER,
    SOUTH,
    STRONG,
    TIED_SHOUT,
    WEST,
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

from game.engine.odds import odds
from game.engine.questions import Refused
from game.rules.git_tossing.events import GitBalked, GitLanded, ShoutingEnded
from game.rules.git_tossing.landing import Fate, landing_odds
from game.rules.git_tossing.rolls import passes, sauce_test
from game.rules.git_tossing.state import Git, Loss

DWARFS = {"dwarfs": 1}
RANGE_18 = [6, 6, 6]
BOLTS = [1, 4, 5]
"""A Dwarf lives, and passes his Stupidity test."""
SPENT = Git(0, None, False, 0, Loss.STRAINED)
ROCKS, PIT, BRIAR = (obstacle(kind, 12, 9) for kind in ("rocks", "pit", "briar"))


@pytest.mark.parametrize(
    ("variants", "strength", "on", "expected"),
    [
        ({}, 4, "ground", ("2/3", "5/54", "13/54")),
        (DWARFS, 4, "ground", ("1/2", "1/12", "5/12")),
        ({}, 5, "ground", ("5/6", "5/108", "13/108")),
        ({}, 4, "rocks", ("5/6", "5/108", "13/108")),
        ({}, 5, "git", ("1/2", "5/36", "13/36")),
        (DWARFS, 5, "rocks", ("5/6", "1/36", "5/36")),
        (DWARFS, 4, "git", ("1/3", "1/9", "5/9")),
    ],
)
def test_the_exact_landing_odds(variants, strength, on, expected):
    chances = landing_odds(contest(variants=variants), strength, on)
    assert (chances[Fate.DIES], chances[Fate.OBEYS], chances[Fate.DAZED]) == tuple(map(Fraction, expected))


def test_the_exact_odds_of_eating_a_sauced_git():
    assert odds(contest(), lambda table: passes(table, sauce_test(table.state, 0)))[False] == Fraction(15, 36)


@pytest.mark.parametrize(
    ("ogre", "variants", "ground", "kills_on"),
    [
        (PLAIN, {}, {}, 3),
        (STRONG, {}, {}, 2),
        (PLAIN, {}, {"obstacles": [ROCKS]}, 2),
        (PLAIN, {}, {"obstacles": [obstacle("rocks", 12.76, 9)]}, 3),
        (PLAIN, DWARFS, {}, 4),
        (STRONG, DWARFS, {}, 3),
        (PLAIN, DWARFS, {"obstacles": [ROCKS]}, 3),
        (STRONG, DWARFS, {"obstacles": [ROCKS]}, 2),
        (PLAIN, {}, {"gits": [SPENT, lying(1, 12, 9)]}, 4),
        (STRONG, {}, {"gits": [SPENT, lying(1, 12, 9)], "obstacles": [ROCKS]}, 4),
        (STRONG, DWARFS, {"gits": [SPENT, lying(1, 12, 9)]}, 5),
    ],
)
def test_how_hard_a_landing_is(ogre, variants, ground, kills_on):
    state = contest(ogre, variants=variants, **ground)
    dice = [6] * (4 + (ogre is STRONG) - bool(variants)) + [1] * ("gits" in ground)
    obeys = [6, 6] if variants else [1, 1]
    assert not tossed(play(state, [*dice, kills_on], [AT_15])).alive
    assert tossed(play(state, [*dice, kills_on - 1, *obeys, 1], [AT_15, at(12, 9)])).alive


def test_a_git_killed_on_landing_stays_there_and_scores():
    assert tossed(play(contest(), RANGE_16 + DIES, [AT_15])) == lying(0, 12, 9, score=15, alive=False)


@pytest.mark.parametrize(("end", "expected"), [(at(16, 12), 20), (at(12, 5), 13), (at(12, 9), 15)])
def test_a_gnoblar_who_rolls_five_or_less_runs_where_he_is_told_up_to_a_die(end, expected):
    table = play(contest(), [*RANGE_16, *LIVES, 2, 3, 5], [AT_15, end])
    assert tossed(table) == Git(0, end, True, expected * 1000)


def test_an_obeying_git_runs_no_further_than_the_die():
    with pytest.raises(Refused):
        play(contest(), [*RANGE_16, *OBEYS, 5], [AT_15, at(17.01, 9)])


@pytest.mark.parametrize(
    ("way", "end"), [(EAST, at(16, 9)), (SOUTH, at(12, 13)), (WEST, at(8, 9)), (NORTH, at(12, 5))]
)
def test_a_gnoblar_who_rolls_six_staggers_the_whole_die_and_a_tied_shout_changes_nothing(way, end):
    table = play(contest(), [*RANGE_16, *LIVES, 3, 3, 4, way, *TIED_SHOUT], [AT_15])
    assert (tossed(table).at, tossed(table).alive) == (end, True)
    assert score(table) == round((end.x**2 + end.y**2) ** 0.5 / 1000, 2)


@pytest.mark.parametrize(("shouts", "loudest"), [(FIRST_IS_LOUDER, 0), (SECOND_IS_LOUDER, 1)])
@pytest.mark.parametrize(
    ("choice", "reroll", "end"),
    [("keep", [], at(16, 9)), ("distance", [1], at(13, 9)), ("direction", [NORTH], at(12, 5))],
)
def test_the_loudest_ogre_may_reroll_one_die_and_must_accept_it(shouts, loudest, choice, reroll, end):
    table = play(contest(), [*RANGE_16, *DAZED, 4, EAST, *shouts, *reroll], [AT_15, choice])
    assert (table.questions[-1].seat, tossed(table).at) == (loudest, end)


@pytest.mark.parametrize(
    ("shouts", "answers", "loudest"), [([2, 2, 5, 5, 4, 6], [], None), ([2, 2, 1, 3, 2, 3], ["keep"], 2)]
)
def test_every_ogre_shouts_and_only_a_tie_at_the_top_counts(shouts, answers, loudest):
    table = play(contest(PLAIN, PLAIN, PLAIN), [*RANGE_16, *DAZED, 4, EAST, *shouts], [AT_15, *answers])
    assert table.told(ShoutingEnded) == [ShoutingEnded(loudest)]


def test_a_bellower_keeps_his_best_two_dice_of_three():
    table = play(contest(PLAIN, LOUD), [*RANGE_16, *DAZED, 4, EAST, 5, 6, 6, 2, 5], [AT_15])
    assert [rolled.total for rolled in rolls(table, "shout")] == [11, 11]


@pytest.mark.parametrize(("steps", "loss", "expected"), [(5, None, 12), (6, Loss.CROWD, 0)])
def test_a_git_is_eaten_once_his_centre_leaves_the_field(steps, loss, expected):
    table = play(contest(), [*RANGE_16, *DAZED, steps, NORTH, *TIED_SHOUT], [aim(12, 5, 16)])
    assert (tossed(table).loss, score(table)) == (loss, expected)


def test_an_obeying_git_can_be_sent_to_the_crowd():
    assert tossed(play(contest(), [*RANGE_16, *OBEYS, 6], [aim(12, 5, 16), at(12, -0.5)])).loss == Loss.CROWD


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(("ogre", "range_dice"), [(PLAIN, RANGE_16), (STRONG, [4] * 5)])
def test_a_git_underneath_takes_a_strength_4_hit_and_loses_his_score_if_it_kills(owner, ogre, range_dice):
    under = lying(owner, 12, 9)
    state = contest(ogre, gits=[under, SPENT])
    killed = play(state, [*range_dice, 3, *DIES], [AT_15])
    assert killed.state.gits[0] == Git(owner, None, False, 0, Loss.SQUASHED)
    assert score(killed) == 15
    assert play(state, [*range_dice, 2, *DIES], [AT_15]).state.gits[0] == under


@pytest.mark.parametrize(("die", "alive"), [(3, True), (4, False)])
def test_a_dwarf_underneath_is_harder_to_squash(die, alive):
    state = contest(variants=DWARFS, gits=[SPENT, lying(1, 12, 9)])
    assert play(state, [*RANGE_18, die, *DIES], [AT_15]).state.gits[1].alive == alive


@pytest.mark.parametrize(
    ("gits", "under"),
    [
        ([lying(0, 12.78, 9), SPENT], 0),
        ([lying(0, 12.79, 9), SPENT], None),
        ([lying(0, 12.5, 9), lying(1, 12, 9.4)], 1),
        ([lying(0, 12.3, 9), lying(1, 12, 9.4)], 0),
        ([lying(0, 12, 9, alive=False), SPENT], None),
        ([lying(0, 12, 9, alive=False), lying(1, 12, 9.4)], 1),
    ],
)
def test_he_lands_on_the_nearest_living_git_whose_20_mm_base_he_overlaps(gits, under):
    table = play(contest(gits=gits), RANGE_16 + [1] * (under is not None) + DIES, [AT_15])
    assert table.told(GitLanded)[0].under == under


def test_a_walking_git_passes_other_gits_and_rocks():
    state = contest(gits=[lying(0, 14, 9), lying(1, 18, 9)], obstacles=[obstacle("rocks", 16, 9)])
    table = play(state, [*RANGE_16, *OBEYS, 6], [AT_15, at(18, 9)])
    assert (tossed(table).at, table.state.gits[:2]) == (at(18, 9), state.gits)


def test_a_git_who_lands_in_a_pit_is_lost_without_a_roll():
    assert tossed(play(contest(obstacles=[PIT]), RANGE_16, [AT_15])) == Git(0, None, False, 0, Loss.PIT)


def test_a_pit_takes_a_git_before_he_can_squash_one_at_its_rim():
    state = contest(obstacles=[obstacle("pit", 11.5, 9)], gits=[SPENT, lying(1, 12.5, 9)])
    table = play(state, RANGE_16, [AT_15])
    assert (tossed(table).loss, table.state.gits[1]) == (Loss.PIT, state.gits[1])


@pytest.mark.parametrize(
    ("x", "y", "loss"),
    [(14, 9, Loss.PIT), (14, 9.74, Loss.PIT), (14, 9.76, None), (18.76, 9, None), (10, 9, None)],
)
def test_a_walk_ends_in_a_pit_that_his_centre_crosses(x, y, loss):
    state = contest(obstacles=[obstacle("pit", x, y)])
    assert tossed(play(state, [*RANGE_16, *DAZED, 6, EAST, *TIED_SHOUT], [AT_15])).loss == loss


def test_a_git_stops_in_front_of_a_briar_and_is_spared_what_lies_behind_it():
    state = contest(obstacles=[obstacle("pit", 17, 9), obstacle("briar", 14.75, 9)])
    table = play(state, [*RANGE_16, *OBEYS, 6], [AT_15, at(18, 9)])
    assert 13_990 < tossed(table).at.x < 14_000
    assert (score(table), len(table.told(GitBalked))) == (16.64, 1)


def test_a_briar_saves_a_git_who_was_heading_for_the_crowd():
    state = contest(obstacles=[obstacle("briar", 12, 2)])
    assert score(play(state, [*RANGE_16, *DAZED, 6, NORTH, *TIED_SHOUT], [aim(12, 5, 16)])) == 12.31


@pytest.mark.parametrize("dice", [[2, 5], [5, 2]])
def test_a_git_walks_freely_out_of_the_briar_he_landed_in_on_the_higher_of_two_dice(dice):
    table = play(contest(obstacles=[obstacle("briar", 12.5, 9)]), RANGE_16 + OBEYS + dice, [AT_15, at(17, 9)])
    assert (table.questions[-1].reach, tossed(table).at) == (5000, at(17, 9))


def test_the_loudest_ogre_rerolls_both_briar_dice():
    dice = [*RANGE_16, *DAZED, 6, 5, EAST, *SECOND_IS_LOUDER, 1, 2]
    assert tossed(play(contest(obstacles=[BRIAR]), dice, [AT_15, "distance"])).at == at(14, 9)


def test_a_dwarf_obeys_only_when_he_fails_on_leadership_9():
    assert score(play(contest(variants=DWARFS), [*RANGE_18, *LIVES, 4, 6, 5], [AT_15, at(16, 12)])) == 20


@pytest.mark.parametrize(
    ("spot", "end"), [((12, 9), (12, 7)), ((9, 12), (7, 12)), ((19, 6), (21, 6)), ((6, 19), (6, 21))]
)
def test_a_dwarf_who_passes_makes_for_the_nearest_edge(spot, end):
    table = play(contest(STRONG, variants=DWARFS), [6, 6, 6, 6, *BOLTS, 2, *TIED_SHOUT], [aim(*spot, 24)])
    assert tossed(table).at == at(*end)


@pytest.mark.parametrize(
    ("choice", "die", "end"), [("direction", EAST, at(14, 9)), ("distance", 5, at(12, 4))]
)
def test_the_loudest_ogre_may_reroll_either_of_a_dwarfs_dice(choice, die, end):
    table = play(contest(variants=DWARFS), [*RANGE_18, *BOLTS, 2, *FIRST_IS_LOUDER, die], [AT_15, choice])
    assert tossed(table).at == end
