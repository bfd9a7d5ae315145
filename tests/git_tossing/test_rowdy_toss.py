"""Rowdy Git Tossing's rules, with real physics."""

from dataclasses import replace

import pytest
from tossing import (
    DIES,
    EAST,
    PLAIN,
    RANGE_16,
    SAUCY,
    SOUTH,
    STRONG,
    WEST,
    aim,
    at,
    contest,
    lucky,
    lying,
    obstacle,
    rolls,
    score,
    tossed,
)

from game.engine.events import Chose, is_visible
from game.engine.scripted import ScriptedTable
from game.physics.git_tossing import measure
from game.rules.geometry import distance
from game.rules.git_tossing import RULES
from game.rules.git_tossing.events import GitFlew, GitLanded, GitLost, TossBegan
from game.rules.git_tossing.rowdy import events as told
from game.rules.git_tossing.rowdy.questions import PointCannon, Skid
from game.rules.git_tossing.rowdy.sense import makes_sense
from game.rules.git_tossing.state import Git, Loss, Wind

ROWDY = {"rowdy": 1}
LOST = Git(0, None, False, 0, Loss.STRAINED), Git(1, None, False, 0, Loss.STRAINED)
AT_10 = aim(8, 6, 10)
"""Along the line through (4, 3), so that every 5" on is 4" east and 3" south."""
ALONG = 37
"""That line's heading."""


def wind(way, inches):
    return [way, 2 * inches]


def play(state, dice=(), answers=()):
    table = ScriptedTable(state, dice, answers, measure)
    RULES.step(table)
    table.check_spent()
    for event in table.events:
        # The staged order of tosses, and a flight that is only sketched, would not pass.
        assert isinstance(event, TossBegan | GitFlew) or makes_sense(state, event), event
        state = event.apply(state)
    return table


def first_toss(dice, answers, ogre=PLAIN, **more):
    return play(contest(ogre, variants=ROWDY, **more), dice, answers)


def still_toss(*gits, dice=DIES, answers=(None, AT_10), **more):
    """Seat 0's toss in still air, at the end of a round, with these gits lying about."""
    state = contest(variants=ROWDY, gits=[*gits, *LOST[: 1 - len(gits) % 2]], **more)
    return play(replace(state, order=(1, 0)), [*RANGE_16, *dice], answers)


def test_the_guess_is_always_an_honest_one():
    table = still_toss(dice=[2, 2, *DIES], answers=[None, aim(8, 6, 16)])
    assert score(table) == 10 - 4 + 3


def test_the_wind_is_rolled_once_a_round_and_carries_him():
    table = first_toss([*wind(SOUTH, 2), *RANGE_16, *DIES], [None, AT_10])
    assert table.told(GitLanded)[0].at == at(8, 8)
    second = play(table.state, [*RANGE_16, *DIES], [None, aim(16, 6, 10)])
    assert second.told(GitLanded)[0].at == at(16, 8)
    third = play(second.state, [*wind(EAST, 1), *RANGE_16, *DIES], [None, aim(0, 10, 10)])
    assert third.state.wind == Wind(EAST, 1000)


def test_a_git_blown_over_the_rope_is_eaten():
    assert tossed(first_toss([*wind(WEST, 3), *RANGE_16], [None, aim(0, 10, 10)])).loss is Loss.CROWD


def test_wings_glide_five_inches_on_triple_wind_and_land_softly_without_a_skid():
    table = first_toss([*wind(EAST, 2), *RANGE_16, *DIES], ["wings", AT_10])
    assert tossed(table).at == at(12 + 6, 9)
    assert rolls(table, "landing")[0].roll.target.high == 3


def test_the_slingshot_ignores_the_wind_and_skids_seven_inches():
    assert score(first_toss([*wind(WEST, 3), *RANGE_16, *DIES], ["slingshot", AT_10])) == 17


@pytest.mark.parametrize(("ogre", "dice"), [(PLAIN, 4), (STRONG, 5)])
def test_the_cannon_rolls_two_more_dice_and_nobody_survives_it(ogre, dice):
    table = first_toss([*wind(WEST, 3), *[1] * dice, 2, *[3] * (dice + 2)], ["cannon", at(4, 3)], ogre)
    assert (score(table), tossed(table).alive) == (3 * (dice + 2), False)


def test_the_cannon_misfires_on_a_one_unless_luck_mends_it():
    opening = [*wind(WEST, 1), *RANGE_16, 1]
    assert tossed(first_toss(opening, ["cannon", at(4, 3)])).loss is Loss.PIECES
    assert score(first_toss([*opening, 4, *[2] * 6], [None, "cannon", at(4, 3), 0], lucky())) == 12


def test_a_cannon_shot_past_the_field_comes_down_in_the_crowd():
    table = first_toss([*wind(WEST, 1), *RANGE_16, 6, *[6] * 6], ["cannon", at(5, 0)])
    assert (tossed(table).loss, table.told(GitLanded)[0].at) == (Loss.CROWD, at(27, 0))


def test_the_cannon_cannot_be_pointed_at_its_own_corner():
    assert PointCannon(0, contest().board, at(0, 0)).refusal(at(0, 0))


def test_a_technique_is_spent_even_on_a_strain_and_is_not_offered_again():
    strained = first_toss([*wind(EAST, 1), *RANGE_16], ["slingshot", aim(20, 20, 16)])
    again = replace(strained.state, gits=(*strained.state.gits, LOST[1]))
    table = play(again, [*wind(EAST, 1), *RANGE_16, *DIES], [AT_10])
    assert [question.tag for question in table.questions] == ["pick_spot"]


def test_a_git_eaten_for_the_sauce_costs_no_technique():
    table = play(contest(PLAIN, SAUCY, variants=ROWDY), [*wind(EAST, 1), 6, 6], [True])
    assert (tossed(table).loss, tossed(table).technique) == (Loss.SAUCED, None)


@pytest.mark.parametrize("alive", [True, False])
def test_a_bowled_git_is_measured_again_from_his_own_corner_and_the_bowler_stops(alive):
    table = still_toss(lying(1, 8.8, 6.6, score=16.57, alive=alive))
    bowled = table.state.gits[0]
    assert 3.5 < distance(at(8.8, 6.6), bowled.at) / 1000 < 4.3
    assert bowled.score == pytest.approx(distance(at(24, 0), bowled.at), abs=5)
    assert (bowled.score < 16_570, bowled.alive) == (True, alive)
    assert 10.2 < score(table) < 10.5


def test_an_ogre_may_bowl_his_own_git_further():
    assert still_toss(lying(0, 8.8, 6.6, score=11, alive=False)).state.best(0) > 14_500


def test_a_glancing_blow_parts_them_to_either_side():
    table = still_toss(lying(1, 8.9, 7.3, alive=False))
    sides = [3 * git.at.x - 4 * git.at.y for git in (table.state.gits[0], tossed(table))]
    assert sides[0] < 3 * 8900 - 4 * 7300 < 0 < sides[1]


def test_one_git_bowls_the_next():
    table = still_toss(lying(1, 8.8, 6.6, alive=False), lying(1, 10, 7.5, alive=False))
    assert {event.git for event in table.told(told.GitBowled)} == {0, 1}


def test_gits_who_merely_lie_on_each_other_are_left_alone():
    pair = lying(1, 8, 9, alive=False), lying(1, 8.2, 9, alive=False)
    assert still_toss(*pair, lying(1, 8.8, 6.6, alive=False)).state.gits[:2] == pair


def test_a_git_bowled_into_a_pit_or_the_crowd_scores_nothing():
    into_pit = still_toss(lying(1, 8.8, 6.6, alive=False), obstacles=[obstacle("pit", 11.2, 8.4)])
    assert (into_pit.state.gits[0].loss, into_pit.state.best(1)) == (Loss.PIT, 0)
    over_rope = still_toss(lying(1, 16.8, 0, alive=False), answers=["slingshot", aim(15.9, 0, 16)])
    assert (over_rope.state.gits[0].loss, over_rope.state.best(1)) == (Loss.CROWD, 0)


def test_a_skid_ends_in_a_pit_stops_in_briars_and_bounces_off_rocks():
    def into(kind, dice=DIES):
        return still_toss(dice=dice, obstacles=[obstacle(kind, 9.6, 7.2)])

    assert tossed(into("pit", dice=[])).loss is Loss.PIT
    assert 11.25 <= score(into("briar")) < 11.4
    assert score(into("rocks")) < 11


@pytest.mark.parametrize("kind", ["rocks", "briar"])
def test_he_does_not_skid_from_a_landing_in_an_obstacle(kind):
    assert score(still_toss(obstacles=[obstacle(kind, 8, 6)])) == 10


def test_a_squashed_git_is_not_there_to_be_bowled():
    table = still_toss(lying(1, 8.4, 6.3), dice=[6, *DIES])
    assert (table.state.gits[0].loss, score(table)) == (Loss.SQUASHED, 13)


def test_the_same_skid_always_ends_the_same():
    query = Skid(1, at(8, 6), ALONG, 7000, ((0, at(9, 7)),), (), contest().board)
    assert measure(query) == measure(query)


def last_toss_made(*bests):
    """Each Ogre's other tosses are 10" and nothing."""
    gits = [
        lying(seat, 5, 5, length, alive=False) if length and best else replace(LOST[0], owner=seat)
        for seat, best in enumerate(bests)
        for length in (best, 10, 0)
    ]
    return contest(*[PLAIN] * len(bests), variants=ROWDY, gits=gits)


BRIBE_5_FINE_4 = 4


@pytest.mark.parametrize(
    ("words", "gulp", "bests"),
    [
        (["quiet", "quiet"], [], (20, 18)),
        (["quiet", "bribe"], [], (20, 23)),
        (["bribe", "bribe"], [], (25, 23)),
        ([1, "bribe"], [5], (20, 10)),
        ([1, "bribe"], [6], (20, 23)),
        ([1, "quiet"], [], (16, 18)),
        ([1, 0], [], (16, 14)),
    ],
)
def test_a_word_with_the_referee(words, gulp, bests):
    table = play(last_toss_made(20, 18), [BRIBE_5_FINE_4, *gulp], words)
    assert table.ending.scores == tuple(1000 * best for best in bests)
    assert table.ending.winners == (bests.index(max(bests)),)


def test_a_fine_comes_off_every_toss_and_off_every_false_accuser():
    table = play(last_toss_made(11, 12, 13), [BRIBE_5_FINE_4], [2, 2, "quiet"])
    assert table.ending.scores == (7000, 8000, 13_000)


def test_nothing_public_tells_one_word_from_another_until_all_are_in():
    def seen(word):
        table = play(last_toss_made(20, 18), [BRIBE_5_FINE_4], [word, "quiet"])
        last = max(place for place, event in enumerate(table.events) if isinstance(event, Chose))
        return [event for event in table.events[:last] if is_visible(event, 1)], table.questions[1]

    assert seen("quiet") == seen("bribe") == seen(1)


def test_nobody_is_asked_when_no_place_could_change():
    assert play(last_toss_made(20, 10.9)).ending.winners == (0,)


def test_an_ogre_with_no_score_is_not_asked_and_cannot_be_called_out():
    table = play(last_toss_made(20, 0, 18), [BRIBE_5_FINE_4], ["quiet", "quiet"])
    assert [question.options for question in table.questions] == [
        ("quiet", "bribe", 2),
        ("quiet", "bribe", 0),
    ]


SLIDE = (at(1, 1), at(2, 2))


@pytest.mark.parametrize(
    "event",
    [
        told.WindChanged(Wind(0, 1000)),
        told.TechniqueUsed(0, "wings"),
        told.GitSkidded(1, 500, ()),
        told.GitSkidded(1, 0, (told.Slide(1, SLIDE),)),
        told.GitSkidded(1, 500, (told.Slide(1, SLIDE[:1]),)),
        told.GitSkidded(1, 500, (told.Slide(1, SLIDE), told.Slide(7, SLIDE))),
        told.GitBowled(1, 5000),
        told.GitBowled(0, -1),
        told.Judged(0, "bribed", ((0, 5000),)),
        GitLost(1, Loss.CHEATED),
    ],
)
def test_a_stored_event_that_could_not_happen_in_mid_skid_is_refused(event):
    assert not makes_sense(contest(variants=ROWDY, gits=[lying(0, 5, 5), Git(1, at(1, 1))]), event)


def test_a_stored_verdict_needs_rowdy_rules_and_that_ogres_own_gits():
    state, verdict = last_toss_made(20, 18), told.Judged(0, "fined", ((0, 5000),))
    assert makes_sense(state, verdict)
    assert not makes_sense(replace(state, terms=contest().terms), verdict)
    for marks in ((), ((3, 5000),), ((2, 5000),), ((0, 1), (0, 2))):
        assert not makes_sense(state, replace(verdict, marks=marks))
