"""The throw, line by line: Always Hungry, the roll, the scatter and the landing."""

import pytest
from driving import (
    AHEAD,
    ARMOUR_HOLDS,
    BACK,
    LEFT,
    ON_TARGET,
    RIGHT,
    attacker,
    defender,
    ending,
    move,
    pitch,
    play,
    player,
    ready,
    straight,
    throw,
)

from game.engine.events import Rolled
from game.physics.throw_team_mate import measure
from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.drive import Stance
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.orders import order_refusal
from game.rules.throw_team_mate.pitch import Range, Square, range_band
from game.rules.throw_team_mate.players import Kind, Skill
from game.rules.throw_team_mate.questions import Flight

QUICK, SHORT = (17, 7), (20, 7)
MARKERS = [defender(15, 6), defender(15, 7), defender(15, 8)]


def botches(table):
    return [event.how for event in table.told(told.ThrowFailed)]


def test_a_good_throw_rolls_only_to_throw_scatter_thrice_and_land_and_nobody_intercepts():
    table = play(ready(defender(17, 7)), throw(), dice=[2, AHEAD, AHEAD, RIGHT, 4])
    assert [event.to for event in table.told(told.Scattered)] == [(21, 7), (22, 7), (22, 8)]
    assert (player(table, 1).at, table.state.drive.ball, table.state.drive.carrier) == ((22, 8), (22, 8), 1)
    assert (table.state.points, ending(table)) == ((1, 0), None)


def test_a_six_scatters_like_any_other_throw():
    assert player(play(ready(), throw(), dice=[6, BACK, BACK, BACK, 4]), 1).at == (17, 7)


def test_a_failed_really_stupid_roll_spends_the_pass_action_but_is_no_turnover():
    table = play(ready(attacker("ogre", 12, 7), thrower="troll"), throw(), dice=[1])
    assert (ending(table), player(table, 0).is_gormless) == (None, True)
    assert "pass action has been used" in order_refusal(table.state.drive, throw(QUICK, player=2))


def test_a_thrower_who_falls_on_his_run_up_never_throws():
    table = play(ready(defender(15, 7)), throw(QUICK, (13, 8)), dice=[4, *ARMOUR_HOLDS])
    assert (ending(table), table.told(told.Grabbed), table.state.drive.passer) == (Ending.TURNOVER, [], 0)


@pytest.mark.parametrize(
    ("dice", "expected"),
    [([2, 3, *ON_TARGET, 4], []), ([1, 2, 4], ["escaped"]), ([1, 1, AHEAD, AHEAD], ["eaten"])],
)
def test_always_hungry_then_the_escape(dice, expected):
    assert botches(play(ready(thrower="troll"), throw(), dice=[2, *dice])) == expected


def test_an_eaten_bullet_is_gone_and_it_is_a_turnover_only_if_he_had_the_ball():
    with_ball = play(ready(thrower="troll"), throw(), dice=[2, 1, 1, LEFT])
    assert (player(with_ball, 1).at, player(with_ball, 1).stance) == (None, Stance.EATEN)
    assert (ending(with_ball), with_ball.state.drive.ball) == (Ending.TURNOVER, (13, 6))
    without = play(ready(attacker("goblin", 5, 5), thrower="troll", has_ball=False), throw(), dice=[2, 1, 1])
    assert ending(without) is None


@pytest.mark.parametrize(
    ("thrower", "skills", "target", "zones", "need"),
    [
        ("ogre", (), QUICK, 0, 2),
        ("ogre", (), SHORT, 0, 3),
        ("ogre", (), QUICK, 1, 3),
        ("ogre", (), SHORT, 3, 6),
        ("ogre", (Skill.ACCURATE,), SHORT, 0, 2),
        ("ogre", (Skill.ACCURATE,), QUICK, 0, 2),
        ("ogre", (Skill.ACCURATE,), QUICK, 2, 3),
        ("treeman", (), SHORT, 0, 2),
        ("treeman", (), QUICK, 1, 3),
        ("treeman", (Skill.ACCURATE,), SHORT, 2, 3),
    ],
)
def test_the_lowest_roll_that_is_no_fumble(thrower, skills, target, zones, need):
    drive = ready(*MARKERS[:zones], thrower=thrower, skills=skills)
    wits = [2] * (thrower == "ogre")
    assert botches(play(drive, throw(target), dice=[*wits, need - 1, 4])) == ["fumbled"]
    assert botches(play(drive, throw(target), dice=[*wits, need, *ON_TARGET, 6])) == []


def test_with_enough_tackle_zones_even_a_six_fumbles_and_no_reroll_is_offered():
    drive = ready(*MARKERS, defender(14, 8), thrower="ogre", reroll=True)
    assert botches(play(drive, throw(), dice=[2, 6, 6])) == ["fumbled"]


def test_pass_rerolls_a_fumble_once_and_the_team_cannot_roll_it_a_third_time():
    drive = ready(skills=[Skill.PASS], reroll=True)
    assert botches(play(drive, throw(), dice=[1, 2, *ON_TARGET, 4])) == []
    table = play(drive, throw(), dice=[1, 1, 4])
    assert (botches(table), table.state.drive.can_reroll) == (["fumbled"], True)


def test_the_edges_of_the_ranges():
    bands = [range_band(Square(0, 0), Square(*at)) for at in [(3, 1), (3, 2), (6, 3), (5, 4), (5, 5), (7, 0)]]
    assert bands == [Range.QUICK, Range.SHORT, Range.SHORT, Range.SHORT, None, None]


def test_a_fumbled_bullet_lands_in_his_own_square_and_has_not_flown():
    table = play(ready(), throw(), dice=[1, 4])
    assert (player(table, 1).at, player(table, 1).has_flown) == ((13, 7), False)
    assert (ending(table), table.state.points, table.state.drive.can_act(1)) == (None, (0, 0), True)


def test_a_fumbled_carrier_who_fails_to_land_is_a_turnover():
    assert ending(play(ready(), throw(), dice=[1, 3, *ARMOUR_HOLDS, BACK])) == Ending.TURNOVER


@pytest.mark.parametrize(("zones", "need"), [(0, 4), (1, 5), (2, 6), (3, 6)])
def test_tackle_zones_spoil_a_landing_but_a_six_always_does(zones, need):
    drive = ready(*[defender(21, 6 + place) for place in range(zones)])
    assert player(play(drive, throw(), dice=[2, *ON_TARGET, need]), 1).is_standing
    fallen = play(drive, throw(), dice=[2, *ON_TARGET, need - 1, *ARMOUR_HOLDS, BACK])
    assert (player(fallen, 1).stance, ending(fallen)) == (Stance.PRONE, Ending.TURNOVER)
    assert fallen.state.drive.ball == (19, 7)


def test_a_failed_landing_without_the_ball_is_no_turnover_and_he_may_get_up():
    table = play(ready(has_ball=False), throw(), move(1, (21, 7)), dice=[2, *ON_TARGET, 3, *ARMOUR_HOLDS])
    assert (ending(table), player(table, 1).is_standing, table.state.drive.moves) == (None, True, 2)


@pytest.mark.parametrize(
    ("bullet", "dice", "stance"),
    [
        ("goblin", [3, 4], Stance.PRONE),
        ("goblin", [4, 4, 3, 3], Stance.STUNNED),
        ("goblin", [4, 4, 3, 4], Stance.KNOCKED_OUT),
        ("goblin", [4, 4, 4, 4], Stance.KNOCKED_OUT),
        ("goblin", [4, 4, 4, 5], Stance.CASUALTY),
        ("snotling", [3, 3, 1, 1], Stance.STUNNED),
        ("halfling", [3, 3], Stance.PRONE),
    ],
)
def test_armour_and_injury_with_one_more_for_stunty(bullet, dice, stance):
    table = play(ready(bullet=bullet, has_ball=False), throw(), dice=[2, *ON_TARGET, 1, *dice])
    assert player(table, 1).stance == stance
    assert table.state.drive.can_act(1) == (stance == Stance.PRONE)
    assert (player(table, 1).at is None) == (stance in (Stance.KNOCKED_OUT, Stance.CASUALTY))


@pytest.mark.parametrize("has_ball", [True, False])
def test_the_scatter_stops_in_the_crowd_who_roll_injury_without_armour(has_ball):
    drive = pitch(
        attacker("treeman", 14, 2),
        attacker("goblin", 13, 2),
        attacker("goblin", 1, 1),
        ball=(13, 2 + (not has_ball)),
    )
    table = play(drive, throw((19, 0)), dice=[2, LEFT, 6, 6, *[LEFT, RIGHT] * has_ball])
    assert (player(table, 1).at, player(table, 1).stance) == (None, Stance.CASUALTY)
    assert ending(table) == (Ending.TURNOVER if has_ball else None)
    assert table.state.drive.ball == ((19, 1) if has_ball else (13, 3))


def test_only_the_first_player_landed_on_is_knocked_down_and_the_bullet_ends_prone():
    drive = ready(defender(20, 7), defender(21, 7), has_ball=False)
    table = play(drive, throw(), dice=[2, *ON_TARGET, *ARMOUR_HOLDS, AHEAD, BACK, LEFT, *ARMOUR_HOLDS])
    assert [each.stance for each in table.state.drive.players[1:]] == ["prone", "prone", "standing"]
    assert (player(table, 1).at, table.state.points, ending(table)) == ((20, 6), (1, 0), None)
    assert table.state.drive.tackle_zones()[Square(19, 7)] == 0


def test_a_defender_is_hurt_without_the_stunty_penalty_and_one_already_down_is_no_point():
    drive = ready(defender(20, 7, prone=True), has_ball=False)
    table = play(drive, throw(), dice=[2, *ON_TARGET, 4, 5, 3, 4, LEFT, *ARMOUR_HOLDS])
    assert (player(table, 2).stance, table.state.points) == (Stance.STUNNED, (0, 0))


def test_landing_on_a_defender_with_the_ball_or_on_a_team_mate_is_a_turnover():
    dice = [2, *ON_TARGET, *ARMOUR_HOLDS, LEFT, *ARMOUR_HOLDS]
    assert ending(play(ready(defender(20, 7)), throw(), dice=[*dice, LEFT])) == Ending.TURNOVER
    table = play(ready(attacker("lineman", 20, 7), has_ball=False), throw(), dice=dice)
    assert (ending(table), table.state.points) == (Ending.TURNOVER, (0, 0))


def test_a_carrier_who_is_landed_on_drops_the_ball():
    drive = pitch(*ready(attacker("lineman", 20, 7)).players, ball=(20, 7))
    table = play(drive, throw(), dice=[2, *ON_TARGET, *ARMOUR_HOLDS, LEFT, *ARMOUR_HOLDS, LEFT, AHEAD])
    assert (table.state.drive.carrier, table.state.drive.ball) == (None, (21, 6))


def test_a_ball_that_is_landed_on_bounces_away():
    table = play(pitch(*ready().players, ball=(20, 7)), throw(), dice=[2, *ON_TARGET, AHEAD, 4])
    assert (table.state.drive.carrier, table.state.drive.ball, ending(table)) == (None, (21, 7), None)


def test_the_bullet_runs_on_and_scores_as_soon_as_he_is_in():
    table = play(ready(), throw(), move(1, *straight(1, (20, 7), 5).path, (25, 8)), dice=[2, *ON_TARGET, 4])
    assert (ending(table), table.state.points, player(table, 1).at) == (Ending.TOUCHDOWN, (8, 0), (25, 7))


def test_a_bullet_who_has_moved_cannot_run_but_scores_by_landing_in_the_end_zone():
    drive = pitch(attacker("treeman", 19, 7), attacker("goblin", 17, 7), ball=(17, 7))
    short = play(drive, move(1, (18, 7)), throw((24, 7)), dice=[2, *ON_TARGET, 4])
    assert ending(short) == Ending.NOBODY_LEFT
    assert (
        ending(play(drive, move(1, (18, 7)), throw((25, 7)), dice=[2, BACK, 2, LEFT, 4])) == Ending.TOUCHDOWN
    )


def test_each_modifier_is_named_on_the_roll():
    drive = ready(MARKERS[0], skills=[Skill.ACCURATE])
    roll = play(drive, throw(), dice=[1, 4]).told(Rolled)[0].roll
    assert dict(roll.modifiers) == {"Team-mate": -1, "Strong Arm": 1, "Accurate": 1, "Tackle zones": -1}


def test_a_flight_arcs_and_tumbles_down_to_where_the_dice_said():
    snotling, halfling = (
        measure(Flight(1, Square(14, 7), Square(18, 10), kind)) for kind in (Kind.SNOTLING, Kind.HALFLING)
    )
    assert snotling.path[-1][:2] == (5000, 0)
    assert max(moment.height for moment in snotling.path) > 2 * snotling.path[0].height
    assert abs(snotling.path[-1].tumble) > abs(halfling.path[-1].tumble) > 0
    assert measure(Flight(1, Square(14, 7), Square(14, 7), Kind.GOBLIN)).path[-1][:2] == (0, 0)
