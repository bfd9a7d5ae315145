"""One wagon's turn, with scripted dice: steering, doubles, breakdowns, crashes and rams."""

import pytest
from racing import alone, at, play, track, under_way, wagon

from game.engine.events import Rolled
from game.engine.questions import Refused
from game.rules.geometry import distance, moved
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.state import Wagon

NEAR = 5
"""Thousandths of an inch: a wagon stops a hair short of what it meets."""


def stopped_at(table, x, y, number=0):
    return distance(table.state.position(number), at(x, y)) <= NEAR


@pytest.mark.parametrize(("heading", "x", "y"), [(0, 27, 12), (30, 26.062, 15.5), (-30, 26.062, 8.5)])
def test_a_wagon_goes_the_roll_in_inches_on_the_heading_picked_before_it(heading, x, y):
    table = play(alone(), [3, 4], [heading])
    assert table.state.wagons[0] == Wagon(0, at(x, y), heading)
    assert [event.tag for event in table.events][:3] == ["turn_began", "chose", "rolled"]


@pytest.mark.parametrize("heading", [31, -31, 180])
def test_steering_is_within_thirty_degrees_of_the_track_whatever_the_last_heading(heading):
    with pytest.raises(Refused, match="within 30°"):
        play(alone(heading=30), [3, 4], [heading])


def test_after_a_contact_any_heading_is_allowed_for_one_move():
    crashed = play(alone(y=2), [3, 4, 1], [-30]).state
    backed_off = play(crashed, [1, 2, 1, 2], [0, 150], steps=2)
    assert backed_off.state.position(0) == moved(crashed.position(0), 150, 3000)
    with pytest.raises(Refused, match="within 30°"):
        play(backed_off.state, [1, 2, 1, 2], [0, 150], steps=2)


@pytest.mark.parametrize("face", range(1, 6))
def test_a_double_goes_the_roll_in_the_scatter_direction(face):
    table = play(alone(), [face, face, 315], [20])
    assert table.state.position(0) == moved(at(20, 12), -45, 2000 * face)
    assert not table.state.wagons[0].is_broken_down


@pytest.mark.parametrize(("faces", "heading"), [([91, 180, 269, 90], 90), ([270], -90), ([360], 0)])
def test_a_scatter_that_points_back_is_rolled_again_but_sideways_stands(faces, heading):
    assert play(alone(), [1, 1, *faces], [0]).told(told.Veered) == [told.Veered(0, heading)]


def test_a_double_six_goes_six_inches_then_misses_exactly_one_turn():
    broken = play(alone(wounds=2), [6, 6, 360], [10]).state
    assert (broken.position(0), broken.wagons[0].is_broken_down) == (at(26, 12), True)
    missed = play(broken, [1, 2], [0], steps=2)
    assert missed.told(told.Mended) == [told.Mended(0)]
    assert missed.state.wagons[0] == Wagon(0, at(26, 12), wounds=2)
    assert play(missed.state, [1, 2, 2, 3], [0, 0], steps=2).state.position(0) == at(31, 12)


def test_a_wagon_that_broke_down_against_something_keeps_its_free_heading():
    state = play(alone(y=3), [6, 6, 270], [0]).state
    assert play(state, [1, 2, 1, 2, 1, 2], [0, 0, 90], steps=4).state.wagons[0].heading == 90


@pytest.mark.parametrize(
    ("dice", "strength", "needs"),
    [
        ((1, 1, 270), 1, 6),
        ((1, 2), 1, 6),
        ((1, 3), 2, 6),
        ((2, 3), 2, 6),
        ((1, 5), 3, 5),
        ((3, 4), 3, 5),
        ((3, 5), 4, 4),
        ((4, 5), 4, 4),
        ((4, 6), 5, 3),
        ((5, 6), 5, 3),
    ],
)
def test_a_crash_is_one_hit_by_the_roll_however_short_the_move(dice, strength, needs):
    for face, wounds in ((needs - 1, 3), (needs, 2)):
        table = play(alone(y=1.5), [*dice, face], [-30])
        assert table.told(told.Crashed) == [told.Crashed(0, "wall", strength)]
        assert table.state.wagons[0].wounds == wounds


@pytest.mark.parametrize("kind", ["rock", "bush", "dead-dwarf"])
def test_a_wagon_stops_at_the_first_obstacle(kind):
    table = play(alone(level=track(("rock", 30, 12), (kind, 26, 12, 3))), [5, 6, 1], [0])
    assert stopped_at(table, 23.5, 12)
    assert table.told(told.Crashed)[0].into == kind


@pytest.mark.parametrize(
    ("state", "scatter"),
    [
        (alone(y=3), 270),
        (alone(level=track(("rock", 24, 12))), 360),
        (under_way(wagon(0, 20, 12), wagon(1, 20, 16)), 90),
        (under_way(wagon(0, 20, 12), wagon(1, 24, 12, wounds=0)), 360),
    ],
    ids=["wall", "rock", "wagon", "wreck"],
)
def test_a_double_six_takes_no_crash_damage_from_anything_and_still_breaks_down(state, scatter):
    table = play(state, [6, 6, scatter], [0])
    assert table.told(told.Crashed)[0].strength is None
    assert distance(state.position(0), table.state.position(0)) == pytest.approx(2000, abs=NEAR)
    assert (table.state.wagons[0].wounds, table.state.wagons[0].is_broken_down) == (3, True)


def test_a_ram_is_two_dice_of_hits_at_strength_four_then_three_feeble_attacks():
    impact, wounds, attacks, crew_wounds = [1, 2], [3, 4, 1], [3, 4, 6], [5, 6]
    state = under_way(wagon(0, 20, 12), wagon(1, 26, 12))
    table = play(state, [3, 4, *impact, *wounds, *attacks, *crew_wounds], [0])
    assert stopped_at(table, 24, 12)
    assert [each.wounds_left for each in table.told(told.Damaged)] == [2, 1]
    assert table.state.wagons[1] == wagon(1, 26, 12, wounds=1)
    assert (table.state.wagons[0].wounds, table.state.wagons[0].is_against) == (3, True)
    assert {each.roll.seat for each in table.told(Rolled)} == {0}


def test_the_crew_do_not_attack_a_wagon_that_the_impact_has_wrecked():
    table = play(under_way(wagon(0, 20, 12), wagon(1, 26, 12)), [3, 4, 2, 2, 6, 6, 6, 6], [0])
    assert table.told(told.Damaged) == [told.Damaged(1, 0)]


@pytest.mark.parametrize(("last_heading", "is_ram"), [(0, 1), (45, 1), (-45, 1), (46, 0), (-46, 0), (180, 0)])
def test_it_is_a_ram_only_in_the_rear_ninety_degrees_by_the_victims_last_heading(last_heading, is_ram):
    state = under_way(wagon(0, 20, 12), wagon(1, 26, 12, heading=last_heading))
    table = play(state, [3, 4, *([1, 1, 1, 1, 1, 1, 1] if is_ram else [5])], [0])
    assert len(table.told(told.Rammed)) == is_ram
    assert [each.wounds for each in table.state.wagons] == [3 if is_ram else 2, 3]


@pytest.mark.parametrize(("aside", "is_ram"), [(1.40, True), (1.43, False)])
def test_it_is_the_point_of_contact_that_must_be_in_the_rear(aside, is_ram):
    state = under_way(wagon(0, 20, 12), wagon(1, 26, 12 + aside))
    table = play(state, [3, 4, *[1] * (7 if is_ram else 1)], [0])
    assert bool(table.told(told.Rammed)) == is_ram != bool(table.told(told.Crashed))


@pytest.mark.parametrize("victim", [wagon(1, 26, 12, is_broken_down=True), wagon(0, 26, 12)])
def test_a_broken_down_wagon_or_a_team_mate_can_be_rammed(victim):
    table = play(under_way(wagon(0, 20, 12), victim), [3, 4, *[1] * 7], [0])
    assert table.told(told.Rammed) == [told.Rammed(0, 1)]


def test_a_ram_on_a_double_six_still_counts():
    table = play(under_way(wagon(0, 20, 12), wagon(1, 26, 12)), [6, 6, 360, 1, 1, 4, 1, 1, 1, 1], [0])
    assert (table.state.wagons[1].wounds, table.state.wagons[0].is_broken_down) == (2, True)


def test_a_wreck_stays_in_the_way_is_no_ram_and_has_no_turn():
    state = under_way(wagon(0, 20, 12), wagon(1, 26, 12, wounds=0))
    table = play(state, [3, 4, 1, 1, 2], [0, 90], steps=2)
    assert table.told(told.Crashed) == [told.Crashed(0, "wreck", 3)]
    assert table.told(told.TurnBegan) == [told.TurnBegan(0, 1), told.TurnBegan(0, 2)]
