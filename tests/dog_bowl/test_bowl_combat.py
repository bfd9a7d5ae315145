"""Face-offs, shots, fights, dodges, armour, wounds and Guts."""

import pytest
from bowl_staging import at, block, dodge, fight, move, played, shoot, staged, wait

from game.rules.dog_bowl import events as told
from game.rules.dog_bowl.attempts import dodge as dodge_attempt
from game.rules.dog_bowl.attempts import shot
from game.rules.dog_bowl.face_off import best, successes
from game.rules.dog_bowl.profiles import BERSERKER, HOUND, REMOTE, TAG, TROOPER, VETERAN
from game.rules.dog_bowl.questions import END_TURN
from game.rules.dog_bowl.state import Status

CRATE = block("crate", 24.5, 4, 25.5, 6)
MISS, SAVE, WOUND, HOLD, FLINCH = 20, 20, 1, 1, 20


def fired_on(victim, *dice, others=(), **staging):
    """Three dice at 14, or less with cover, against one who waits."""
    state = staged([(TROOPER, 14, 5)], [(victim, 26, 5), *others], **staging)
    waits = tuple(wait(model) for model in state.standing(1))
    return played(state, move(0), waits, shoot(0, 1), dice=dice)


def hits(table):
    return [(hit.model, hit.hits, hit.criticals) for hit in table.told(told.Hit)]


@pytest.mark.parametrize(
    ("ours", "value", "theirs", "their_value", "left", "their_left"),
    [
        ((3, 9, 12), 14, 8, 11, (2, 0), (0, 0)),
        ((3, 7, 15), 14, 8, 11, (0, 0), (1, 0)),
        ((13, 13, 12), 14, 5, 5, (0, 0), (0, 1)),
        ((14, 13, 12), 14, 11, 11, (0, 1), (0, 0)),
        ((8, 3), 14, 8, 11, (1, 0), (0, 0)),
        ((8, 3), 11, 8, 11, (0, 0), (0, 0)),
        ((11,), 11, 11, 11, (0, 0), (0, 0)),
        ((20,), 23, 19, 19, (0, 1), (0, 0)),
        ((9,), 23, 9, 20, (0, 0), (0, 0)),
        ((1,), 0, 12, 11, (0, 0), (0, 0)),
    ],
    ids=[
        "lower-cancelled",
        "failures-cancel-nothing",
        "critical-beats-higher",
        "higher-critical",
        "tie-to-value",
        "full-tie",
        "tied-criticals",
        "capped-critical",
        "capped-tie",
        "below-one",
    ],
)
def test_a_face_off(ours, value, theirs, their_value, left, their_left):
    assert successes(ours, value, best([theirs], their_value)) == left
    assert successes([theirs], their_value, best(ours, value)) == their_left


@pytest.mark.parametrize(
    ("shooter", "dice", "modifiers"),
    [
        (HOUND, 2, {4: 3, 4.01: 0, 8: 0, 8.01: -3, 12: -3, 12.01: -6, 24: -6}),
        (TROOPER, 3, {8: 0, 8.01: 3, 16: 3, 16.01: -3, 24: -3, 24.01: -6, 44: -6}),
        (REMOTE, 4, {8: 0, 8.01: 3, 32: 3, 32.01: -3, 44: -3}),
    ],
)
def test_range_bands(shooter, dice, modifiers):
    for length, modifier in modifiers.items():
        attempt = shot(staged([(shooter, 2, 5)], [(TROOPER, 2 + length, 5)]), 0, 1)
        assert (attempt.dice, attempt.value) == (dice, shooter.bs + modifier)


def test_cover_needs_a_touched_crate_that_the_shot_crosses_and_is_not_for_the_impetuous():
    def value(victim, x, shooter_x=14):
        return shot(staged([(TROOPER, shooter_x, 5)], [(victim, x, 5)], [CRATE]), 0, 1).value

    assert [value(TROOPER, 26), value(TROOPER, 26.1), value(TROOPER, 26, 38), value(BERSERKER, 26)] == [
        11,
        14,
        14,
        14,
    ]


@pytest.mark.parametrize(("blocks", "highest_wound"), [((), 12), ([CRATE], 9)])
def test_a_hit_wounds_on_d20_and_armour_up_to_the_damage_and_cover_adds_three(blocks, highest_wound):
    assert fired_on(TROOPER, 2, MISS, MISS, highest_wound, blocks=blocks).told(told.Wounded)
    assert fired_on(TROOPER, 2, MISS, MISS, highest_wound + 1, HOLD, blocks=blocks).told(told.Saved)


def test_a_critical_wounds_with_no_armour_roll():
    assert fired_on(TAG, 14, MISS, MISS, HOLD).state.models[1].wounds == 2


@pytest.mark.parametrize(
    ("victim", "wounds", "status"),
    [
        (TROOPER, 1, Status.UNCONSCIOUS),
        (TROOPER, 2, Status.REMOVED),
        (HOUND, 1, Status.FIT),
        (HOUND, 2, Status.UNCONSCIOUS),
        (HOUND, 3, Status.REMOVED),
        (VETERAN, 1, Status.HANGING_ON),
        (VETERAN, 2, Status.REMOVED),
        (BERSERKER, 1, Status.DOGGED),
        (BERSERKER, 2, Status.REMOVED),
    ],
)
def test_what_wounds_do_and_that_only_those_still_up_roll_guts(victim, wounds, status):
    guts = [HOLD] * (status not in (Status.UNCONSCIOUS, Status.REMOVED))
    table = fired_on(victim, 1, 2, 3, *[WOUND] * wounds, *[SAVE] * (3 - wounds), *guts)
    assert table.state.models[1].status is status


def test_dogged_lasts_until_that_turn_ends_and_no_wound_incapacitation_until_the_next_wound():
    dogged, hanging_on = (
        fired_on(each, 14, MISS, MISS, HOLD, carrying=[1]).state for each in (BERSERKER, VETERAN)
    )
    assert dogged.ball_of(1) == hanging_on.ball_of(1) == 0
    ended = played(dogged, END_TURN, dice=[1]).state
    assert (ended.models[1].status, ended.carriers()) == (Status.REMOVED, ())
    assert played(hanging_on, END_TURN).state.models[1].is_up
    again = played(hanging_on, move(0), (wait(1),), shoot(0, 1), dice=[14, MISS, MISS, 1]).state
    assert (again.models[1].status, again.carriers()) == (Status.REMOVED, ())


def test_only_the_target_faces_off_and_all_is_rolled_together():
    state = staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5), (TROOPER, 26, 8)])
    table = played(state, move(0), (shoot(1), shoot(2)), shoot(0, 1), dice=[13, 4, MISS, 9, 2, WOUND, WOUND])
    assert hits(table) == [(1, 1, 0), (0, 1, 0)]
    assert [model.is_up for model in table.state.models] == [False, False, True]


def test_a_mover_is_shot_at_with_one_die_and_no_face_off():
    state = staged([(TROOPER, 14, 5)], [(TAG, 26, 5)])
    table = played(state, move(0), (shoot(1),), move(0, 15, 5), dice=[1, 14])
    assert (table.state.models[0].status, table.state.position(0)) == (Status.UNCONSCIOUS, at(15, 5))
    assert not table.told(told.FacedOff)


def test_a_fight_is_cc_with_ph_for_damage_and_takes_no_guts():
    state = staged([(BERSERKER, 14, 5)], [(TROOPER, 15, 5)])
    for armour, status in ((13, Status.UNCONSCIOUS), (14, Status.FIT)):
        table = played(state, move(0), (fight(1),), fight(0, 1), dice=[17, 12, armour])
        assert table.state.models[1].status is status


def test_a_dodge_that_wins_cancels_the_burst_and_moves():
    state = staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5)])
    won = played(state, move(0), (dodge(1, 26, 7),), shoot(0, 1), dice=[3, 4, MISS, 5])
    assert (hits(won), won.state.position(1)) == ([], at(26, 7))
    lost = played(state, move(0), (dodge(1, 26, 7),), shoot(0, 1), dice=[3, 6, MISS, 5, SAVE, HOLD])
    assert (hits(lost), lost.state.position(1)) == ([(1, 1, 0)], at(26, 5))


def test_an_active_dodge_is_compared_with_each_shot_and_moves_only_if_it_beats_them_all():
    state = staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5), (TROOPER, 26, 8)])
    table = played(state, move(0), (shoot(1), shoot(2)), dodge(0, 14, 7), dice=[8, 7, 9, SAVE, HOLD])
    assert ([hit.by for hit in table.told(told.Hit)], table.state.position(0)) == ([2], at(14, 5))


def test_two_dodges_are_simply_rolled():
    state = staged([(TROOPER, 14, 5)], [(HOUND, 26, 5)])
    table = played(state, move(0), (dodge(1, 26, 8),), dodge(0, 14, 7), dice=[10, 2])
    assert (table.state.position(0), table.state.position(1)) == (at(14, 7), at(26, 8))


def test_a_dodge_stops_short_of_an_enemy_who_has_since_moved_across_it():
    state = staged([(TROOPER, 22, 7)], [(TROOPER, 26, 5)])
    table = played(state, move(0), (dodge(1, 26, 7),), move(0, 26, 7), dice=[2])
    assert 5900 < table.state.position(1).y <= 6000


def test_remotes_and_tags_dodge_at_minus_six():
    state = staged([(TAG, 5, 5), (REMOTE, 5, 9), (HOUND, 5, 13)], [(TROOPER, 26, 5)])
    assert [dodge_attempt(state, model).value for model in range(4)] == [11, 2, 16, 11]


@pytest.mark.parametrize(
    ("guts", "staging", "x"),
    [
        (13, {}, 26),
        (14, {}, 28),
        (14, {"blocks": [block("crate", 27.5, 4, 29, 6)]}, 27),
        (14, {"others": [(TROOPER, 28.5, 5)]}, 27.5),
    ],
)
def test_failed_guts_pushes_two_inches_straight_back_as_far_as_anything_solid(guts, staging, x):
    table = fired_on(TROOPER, 2, MISS, MISS, SAVE, guts, **staging)
    assert table.state.position(1) == pytest.approx(at(x, 5), abs=10)


def test_guts_is_rolled_once_an_order_and_the_push_is_from_the_nearest_shooter():
    state = staged([(TROOPER, 14, 5)], [(TROOPER, 26, 5), (TROOPER, 14, 12)])
    table = played(state, move(0), (shoot(1), shoot(2)), wait(0), dice=[2, 2, SAVE, SAVE, FLINCH])
    assert table.state.position(0) == at(14, 3)
