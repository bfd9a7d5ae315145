"""Actions on the ground, re-rolls, and the orders that are refused."""

import pytest
from driving import (
    ARMOUR_HOLDS,
    BACK,
    LEFT,
    ON_TARGET,
    RIGHT,
    attacker,
    defender,
    ending,
    hand_off,
    move,
    pitch,
    play,
    player,
    ready,
    squares,
    straight,
    throw,
)

from game.rules.throw_team_mate import events as told
from game.rules.throw_team_mate.drive import Stance
from game.rules.throw_team_mate.events import Ending
from game.rules.throw_team_mate.orders import END_DRIVE, Order, Verb, order_refusal
from game.rules.throw_team_mate.questions import GiveOrder

SPARE = attacker("goblin", 1, 13)


def test_a_move_is_free_up_to_his_movement_and_then_two_squares_on_a_two_each():
    drive = pitch(attacker("goblin", 5, 5), SPARE)
    assert player(play(drive, straight(0, (5, 5), 6)), 0).at == (11, 5)
    assert player(play(drive, straight(0, (5, 5), 4), straight(0, (9, 5), 4), dice=[2, 2]), 0).at == (13, 5)
    fallen = play(drive, straight(0, (5, 5), 8), dice=[1, *ARMOUR_HOLDS])
    assert (player(fallen, 0).at, player(fallen, 0).stance, ending(fallen)) == ((12, 5), "prone", "turnover")


@pytest.mark.parametrize(("kind", "left"), [("goblin", 3), ("treeman", 0)])
def test_standing_up_costs_three(kind, left):
    table = play(pitch(attacker(kind, 5, 5, prone=True), SPARE), move(0))
    assert (player(table, 0).stance, table.state.drive.moves) == (Stance.STANDING, left)


@pytest.mark.parametrize(
    ("kind", "to", "need"),
    [
        ("lineman", (4, 5), 3),
        ("lineman", (6, 6), 4),
        ("treeman", (4, 5), 5),
        ("goblin", (6, 6), 3),
        ("snotling", (6, 6), 2),
    ],
)
def test_a_dodge_counts_the_zones_on_the_square_entered_unless_he_is_stunty(kind, to, need):
    drive = pitch(attacker(kind, 5, 5)._replace(has_used_dodge=True), SPARE, defender(6, 5))
    assert ending(play(drive, move(0, to), dice=[need])) is None
    assert ending(play(drive, move(0, to), dice=[need - 1, *ARMOUR_HOLDS])) == Ending.TURNOVER


def test_entering_a_zone_is_free_and_a_prone_defender_has_none():
    drive = pitch(attacker("lineman", 5, 5), SPARE, defender(5, 6, prone=True), defender(8, 5))
    assert player(play(drive, straight(0, (5, 5), 2)), 0).at == (7, 5)


def test_dodge_rerolls_one_failed_dodge_a_drive():
    drive = pitch(attacker("goblin", 5, 5), SPARE, defender(6, 5))
    table = play(drive, move(0, (6, 6), (7, 7)), dice=[1, 3, 2, *ARMOUR_HOLDS])
    assert (len(table.told(told.SkillUsed)), player(table, 0).at, ending(table)) == (1, (7, 7), "turnover")


@pytest.mark.parametrize(("markers", "need"), [([], 3), ([defender(7, 5)], 4)])
def test_a_pick_up_is_a_roll_and_failing_it_a_turnover(markers, need):
    drive = pitch(attacker("goblin", 5, 5), SPARE, *markers, ball=(6, 5))
    assert play(drive, move(0, (6, 5)), dice=[need]).state.drive.carrier == 0
    dropped = play(drive, move(0, (6, 5)), dice=[need - 1, RIGHT])
    assert (ending(dropped), dropped.state.drive.ball, player(dropped, 0).is_standing) == (
        "turnover",
        (6, 6),
        True,
    )


@pytest.mark.parametrize(("markers", "need"), [([], 3), ([defender(7, 5)], 4)])
def test_a_hand_off_is_caught_on_a_roll_and_ends_the_givers_action(markers, need):
    drive = pitch(attacker("goblin", 5, 5), attacker("goblin", 6, 5), *markers, ball=(5, 5))
    caught = play(drive, hand_off(0, 1), dice=[need]).state.drive
    assert (caught.carrier, caught.can_act(0), caught.can_act(1)) == (1, False, True)
    assert "one hand-off" in order_refusal(caught, hand_off(1, 0))
    dropped = play(drive, hand_off(0, 1), dice=[need - 1, BACK, LEFT])
    assert (ending(dropped), dropped.state.drive.carrier, dropped.state.drive.ball) == (
        "turnover",
        None,
        (5, 4),
    )


@pytest.mark.parametrize(
    ("kind", "mate", "need"),
    [
        ("troll", SPARE, 4),
        ("troll", attacker("goblin", 4, 4), 2),
        ("troll", attacker("goblin", 4, 4, prone=True), 4),
        ("troll", attacker("troll", 4, 4), 4),
        ("troll", defender(4, 4, prone=True), 4),
        ("ogre", SPARE, 2),
    ],
)
def test_really_stupid_and_bone_head_are_rolled_once_before_he_moves(kind, mate, need):
    drive = pitch(attacker(kind, 5, 5), mate, attacker("goblin", 1, 1))
    assert player(play(drive, move(0, (6, 5)), move(0, (7, 5)), dice=[need]), 0).at == (7, 5)
    stuck = play(drive, move(0, (6, 5)), dice=[need - 1])
    assert (player(stuck, 0).at, stuck.state.drive.can_act(0), ending(stuck)) == ((5, 5), False, None)


def test_only_a_player_who_has_flown_scores():
    runner, flier = attacker("goblin", 24, 5), attacker("goblin", 25, 6)._replace(has_flown=True)
    drive = pitch(runner, flier, ball=(24, 5))
    assert ending(play(drive, move(0, (25, 5)))) is None
    assert ending(play(drive, hand_off(0, 1), dice=[3])) == Ending.TOUCHDOWN


def test_the_team_reroll_is_offered_on_a_failure_and_only_once_a_drive():
    drive = pitch(attacker("goblin", 5, 5), SPARE, reroll=True)
    table = play(drive, straight(0, (5, 5), 8), True, dice=[1, 2, 1, *ARMOUR_HOLDS])
    assert (table.state.rerolls, player(table, 0).at, ending(table)) == ((0, 1), (13, 5), "turnover")
    kept = play(drive, straight(0, (5, 5), 7), False, dice=[1, 6, 6, 1, 1])
    assert (kept.state.rerolls, player(kept, 0).stance) == ((1, 1), Stance.STUNNED)


@pytest.mark.parametrize(("dice", "acts"), [([1, 3], False), ([1, 4, 4], True), ([1, 4, 3], False)])
def test_a_loner_needs_a_four_to_use_the_reroll_and_spends_it_either_way(dice, acts):
    table = play(pitch(attacker("troll", 5, 5), SPARE, reroll=True), move(0, (6, 5)), True, dice=dice)
    assert (player(table, 0).at == (6, 5), table.state.rerolls) == (acts, (0, 1))


def test_the_only_thrower_declares_the_pass_by_moving():
    table = play(ready(), move(0, (14, 8)), throw((20, 8)), dice=[2, *ON_TARGET, 4])
    assert player(table, 1).at == (20, 8)


def test_one_of_two_throwers_must_declare_before_he_moves():
    drive = ready(attacker("treeman", 12, 7))
    moved = play(drive, move(0, (14, 8))).state.drive
    assert "without declaring" in order_refusal(moved, throw((17, 7)))
    assert order_refusal(moved, throw((17, 7), player=2)) is None
    declared = play(drive, Order(Verb.RUN_UP, 0, squares((14, 8)))).state.drive
    assert order_refusal(declared, throw((17, 7))) is None
    assert "pass action has been used" in order_refusal(declared, throw((17, 7), player=2))


def test_an_order_to_somebody_else_ends_a_players_action():
    table = play(ready(SPARE), move(2, (2, 13)), move(1, (12, 7)))
    assert "has had his action" in order_refusal(table.state.drive, move(2, (3, 13)))


def test_the_attacker_may_end_the_drive():
    table = play(ready(), END_DRIVE)
    assert (ending(table), table.state.squares_left) == (Ending.CALLED_OFF, (12, 0))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (throw(bullet=2), "must be standing"),
        (throw(bullet=3), "Right Stuff"),
        (throw(bullet=0), "Right Stuff"),
        (throw(bullet=4), "beside the Goblin"),
        (throw(bullet=5), "not on your team"),
        (throw(player=3), "does not have Throw Team-Mate"),
        (throw((21, 7)), "Too long"),
        (throw((14, 7)), "his own square"),
        (throw((14, 15)), "off the pitch"),
        (throw((20, 7), (15, 7)), "beside the Goblin"),
        (move(5, (20, 2)), "not on your team"),
        (move(9, (20, 2)), "not on your team"),
        (move(1, (14, 7)), "in the way"),
        (move(1, (11, 7)), "one square at a time"),
        (move(1), "there already"),
        (straight(0, (14, 7), 5), "Too far"),
        (hand_off(3, 1), "does not have the ball"),
        (hand_off(1, 2), "no state to catch"),
        (hand_off(1, 4), "next square"),
        (hand_off(1, 1), "next square"),
        (Order(Verb.MOVE, 1, (), 0), "not an order"),
    ],
)
def test_an_illegal_order_is_refused_with_the_reason(order, reason):
    drive = ready(attacker("goblin", 14, 8, prone=True), attacker("lineman", 13, 6), SPARE, defender(20, 1))
    assert reason in GiveOrder(0, drive).refusal(order)
