"""Rowdy rules, with scripted dice."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from pytest import approx
from racing import GAME, TRACKS, at, race, wagon
from rowdy_racing import course, play, rowdy, spot

from game.engine.events import Chose
from game.engine.scripted import ScriptedTable
from game.physics.careering import career, simulate
from game.rules.contact import Disc
from game.rules.dogs.events import DogMet
from game.rules.dogs.pack import Build, Dog, Pack, Plight
from game.rules.geometry import Point, distance
from game.rules.setup import Unplayable
from game.rules.snotling_500 import events as classic
from game.rules.snotling_500.rowdy import events as told
from game.rules.snotling_500.rowdy.effort import Effort, Throw
from game.rules.snotling_500.rowdy.forecast import Outlook
from game.rules.snotling_500.rowdy.questions import Career, Drive, Parked, Traffic
from game.rules.snotling_500.rowdy.race import last_round
from game.rules.snotling_500.rowdy.reckoning import Line
from game.storage.shapes import plain

COAST, PUMP, MAD = ("coast", 0), ("pump", 0), ("mad", 0)
CREW_MISS = [1, 1, 1]
RAMP = course(ramps=[(22, 12)])


def driver(table):
    return table.state.wagons[0]


def test_coasting_goes_half_the_last_move_with_no_dice_and_rests_the_wagon():
    pumped = play(rowdy(wagon(0, 10, 12, heat=2, wounds=1)), [4, 6], PUMP)
    assert (spot(pumped), driver(pumped).heat, driver(pumped).wounds) == ((20, 12), 2, 1)
    coasted = play(replace(pumped.state, up=None), [], COAST)
    assert (spot(coasted), driver(coasted).heat, driver(coasted).wounds) == ((25, 12), 0, 2)


def test_a_sound_wagon_coasts_three_inches_from_rest_and_gains_no_wound():
    table = play(rowdy(wagon(0, 10, 12)), [], COAST)
    assert (spot(table), driver(table).wounds) == ((13, 12), 3)


@pytest.mark.parametrize(("heat", "needs"), [(0, 2), (1, 4), (2, 6)])
def test_the_hotter_the_pump_the_likelier_it_blows(heat, needs):
    state = rowdy(wagon(0, 10, 12, heat=heat))
    held, blown = play(state, [needs, 4, 5, 6], MAD), play(state, [needs - 1, 4], MAD)
    assert (spot(held), driver(held).wounds, driver(held).heat) == ((25, 12), 3, min(2, heat + 1))
    assert (spot(blown), driver(blown).wounds, driver(blown).heat) == ((14, 12), 2, min(2, heat + 1))


@pytest.mark.parametrize(("dice", "answer", "heading"), [([3, 3], ("pump", 5), -15), ([6, 2, 1, 2], MAD, 20)])
def test_a_double_swerves_left_if_odd_and_right_if_even(dice, answer, heading):
    assert driver(play(rowdy(wagon(0, 10, 12)), dice, answer)).heading == heading


def test_a_double_six_is_no_breakdown():
    table = play(rowdy(wagon(0, 10, 12)), [6, 6], ("pump", -20))
    assert (spot(table), driver(table).is_broken_down) == ((22, 12), False)


@pytest.mark.parametrize(("effort", "lock"), [("coast", 60), ("pump", 30), ("mad", 20)])
def test_each_effort_has_its_own_lock_until_a_bump(effort, lock):
    assert Drive(0, 0).refusal((effort, -lock)) is None
    assert f"{lock}°" in Drive(0, 0).refusal((effort, -lock - 1))
    assert Drive(0, 0, is_free=True).refusal((effort, 170)) is None


def test_mud_counts_double_even_where_patches_overlap():
    level = course(mud=[(16, 12, 4), (16.5, 12, 2)])
    assert spot(play(rowdy(wagon(0, 10, 12), level=level), [4, 6], PUMP)) == (17, 12)


@pytest.mark.parametrize(("dice", "x"), [([1, 3], 26), ([4, 6], 35)])
def test_a_jump_is_as_long_as_what_is_left_and_five_inches_at_most(dice, x):
    table = play(rowdy(wagon(0, 20, 12), level=RAMP), dice, PUMP)
    assert (spot(table), table.told(told.Careered)[0].jumps) == ((x, 12), 1)


def test_a_ramp_does_nothing_backwards_or_at_a_crawl():
    assert spot(play(rowdy(wagon(0, 24, 12, is_against=True), level=RAMP), [], ("coast", 180))) == (21, 12)
    assert spot(play(rowdy(wagon(0, 19.5, 12), level=RAMP), [], COAST)) == (22.5, 12)


def test_a_jump_clears_mud_and_wagons():
    level = course(mud=[(24.5, 12, 4)], ramps=[(22, 12)])
    table = play(rowdy(wagon(0, 20, 12), wagon(1, 24.5, 12), level=level), [4, 6], PUMP)
    assert (spot(table), spot(table, 1)) == ((35, 12), (24.5, 12))


def test_coming_down_on_a_wagon_is_a_ram_whichever_way_it_faces():
    state = rowdy(wagon(0, 20, 12), wagon(1, 27, 12, heading=180), level=RAMP)
    table = play(state, [4, 5, 4, 1, 1, 1, 1, 1, *CREW_MISS], PUMP)
    assert (table.state.wagons[1].wounds, spot(table, 1)) == (2, (27, 12))
    assert spot(table)[0] > 29


def test_a_wagon_glances_off_a_wall_unhurt_and_goes_on():
    table = play(rowdy(wagon(0, 10, 2)), [4, 6], ("pump", -20))
    x, y = spot(table)
    assert x > 18 and y > 1.5 and driver(table).heading > 0
    assert (driver(table).wounds, driver(table).is_against) == (3, True)


def test_a_square_hit_bounces_back_and_is_a_crash_by_its_force():
    table = play(rowdy(wagon(0, 10, 12), level=course(("rock", 15, 12))), [4, 6, 3], PUMP)
    assert table.told(classic.Crashed) == [classic.Crashed(0, "rock", 5)]
    assert (driver(table).wounds, spot(table)[0]) == (2, approx(13 - 7 * 0.44**2, abs=0.3))


def test_a_faster_ram_shunts_further_and_hits_more_often():
    state = rowdy(wagon(0, 10, 12), wagon(1, 14.5, 12))
    slow = play(state, [1, 3, *[1] * 3, *CREW_MISS], PUMP)
    fast = play(state, [5, 6, 4, 4, *[1] * 5, *CREW_MISS], PUMP)
    assert 15 < spot(slow, 1)[0] < 16 and spot(fast, 1)[0] > 19
    assert [table.state.wagons[1].wounds for table in (slow, fast)] == [3, 1]


def test_a_blow_on_the_side_only_shunts_but_what_it_shunts_into_may_hurt():
    state = rowdy(wagon(0, 10, 6, is_against=True), wagon(1, 10, 3.5))
    table = ScriptedTable(state, [5, 6, 6, 1], [("pump", -90)], GAME.physics)
    GAME.rules.step(table)
    assert (table.told(classic.Rammed), table.told(classic.Crashed)[0].wagon) == ([], 1)
    assert table.state.wagons[1].wounds == 2


def test_a_shunt_is_passed_along_and_may_push_a_rival_over_the_line():
    state = rowdy(wagon(0, 51, 12), wagon(1, 55, 12, wounds=0), wagon(2, 58, 12))
    table = play(state, [5, 6], PUMP)
    assert [trail.wagon for trail in table.told(told.Careered)[0].trails] == [0, 1, 2]
    assert 2 in [crossing.wagon for crossing in table.told(classic.CrossedLine)]


def test_a_wreck_spends_one_turn_being_rebuilt_and_then_races_on():
    state = rowdy(wagon(0, 10, 12, wounds=1, heat=2, heading=40))
    table = play(state, [5], MAD, COAST, COAST, steps=4)
    assert (spot(table), driver(table).wounds, driver(table).heat) == ((10, 12), 3, 0)
    assert spot(play(table.state, [3, 4], PUMP)) == (17, 12)


def test_a_dead_heat_is_shared():
    table = play(rowdy(wagon(0, 58, 6), wagon(1, 58, 18)), [], COAST, COAST, steps=3)
    assert table.ending.winners == (0, 1)


def test_night_falls_on_a_race_that_nobody_finishes():
    state = rowdy(wagon(0, 20, 6), wagon(1, 30, 18))
    state = replace(state, round=last_round(state.track) - 1, up=1)
    assert play(state, [], COAST, COAST, steps=3).ending.winners == (1,)


def with_dog(state, x=30, **plight):
    return replace(
        state, pack=Pack(1, (None, Dog(at(x, 12), Build.MODERATE))).with_plight(0, Plight(**plight))
    )


def test_a_dog_stops_the_move_at_its_territory_or_lets_the_rest_be_run():
    state, whines, hides = with_dog(rowdy(wagon(0, 20, 12))), [3, 1], [5, 3]
    assert spot(play(state, [5, 6, *whines], PUMP))[0] == approx(25.35, abs=0.1)
    assert spot(play(state, [5, 6, *hides], PUMP))[0] == approx(31, abs=0.25)


def test_a_dog_is_met_where_a_jump_lands_and_after_a_glance():
    landed = play(with_dog(rowdy(wagon(0, 20, 12), level=RAMP)), [5, 6, 3, 1], PUMP)
    assert spot(landed)[0] == approx(27, abs=0.35)
    state = replace(rowdy(wagon(0, 20, 1.5)), pack=Pack(1, (None, Dog(at(30, 6), Build.MODERATE))))
    assert play(state, [5, 6, 3, 1], ("pump", -20)).told(DogMet)


def test_a_startled_wagon_rams_with_its_crew_alone_and_a_dog_underfoot_slows_a_coast():
    play(with_dog(rowdy(wagon(0, 10, 12), wagon(1, 14, 12)), 50, startled=1), [1, 3, *CREW_MISS], PUMP)
    assert spot(play(with_dog(rowdy(wagon(0, 10, 12)), 50, underfoot=1), [], False, COAST)) == (12, 12)


def test_the_forecast_is_what_playing_every_roll_gives():
    level = course(mud=[(31, 12, 4)], ramps=[(24, 11)])
    state = rowdy(wagon(0, 20, 12), wagon(1, 26, 14.2), level=level)
    seen, outlook = [], Outlook(state, Drive(0, 0))
    for dice in product(range(1, 7), repeat=2):
        table = ScriptedTable(state, [*dice, *[1] * 20], [PUMP], GAME.physics)
        GAME.rules.step(table)
        seen.append((table.told(told.Careered)[0].jumps, bool(table.told(classic.Rammed))))
        if dice[0] != dice[1]:
            assert outlook.end(0, Throw(sum(dice))).at == table.state.position(0)
    chances = outlook.chances(Effort.PUMP, 0)
    assert (chances.jump, chances.ram) == tuple(Fraction(sum(each), 36) for each in zip(*seen, strict=True))
    assert chances.jump and chances.ram
    assert sum(outlook.throws(Effort.MAD).values()) == 1


@pytest.mark.parametrize("name", TRACKS)
def test_any_move_leaves_everything_apart_on_the_ground_and_agrees_with_the_reckoning(name, effort):
    level, rng, clear = TRACKS[name], Random(name), 0
    for _ in range(effort(200) // 2):
        near, spots = rng.randrange(8000, 55_000), []
        while len(spots) < 4:
            base = Disc(Point(near + rng.randrange(9000), rng.randrange(1000, 23_000)), 1000)
            if all(base.gap(other) > 0 for other in (*spots, *level.walls.posts)):
                spots.append(base)
        others = tuple(Parked(number, spots[number].centre, 0, True) for number in (1, 2, 3))
        query = Career(
            Traffic(level, 0, spots[0].centre, others), rng.randint(-60, 60), rng.randint(1, 19) * 1000
        )
        went = simulate(query)
        for number, path in went.trails:
            spots[number] = Disc(path[-1].at, 1000)
            assert path[-1].lift == 0
        for number, base in enumerate(spots):
            assert all(base.gap(other) > -100 for other in (*spots[:number], *level.walls.posts))
        if not Line(query.traffic, query.heading).reckon(query.reach).met:
            clear += distance(career(query).trails[0].path[-1].at, spots[0].centre) < 400
    assert clear


@pytest.mark.parametrize("name", TRACKS)
def test_every_track_has_mud_and_ramps_under_rowdy_rules_alone(name):
    level = race(level=name, rowdy=1).terms.level
    assert level.mud and level.ramps
    assert plain(race(level=name).terms)["level"].keys() == {"name", "blurb", "board", "ground", "obstacles"}


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"mud": [(30, 12, 11)]}, "Mud 1 must be 2 to 10 inches across"),
        ({"mud": [(30, 12), (7, 12)]}, "Mud 2 must lie wholly on the track"),
        ({"mud": [(30, 12)] * 151}, "150 patches"),
        ({"mud": [(float("nan"), 12)]}, "ordinary number"),
        ({"ramps": [(30, 12, 1)]}, "Ramp 1 must be 2 to 8 inches wide"),
        ({"ramps": [(61, 12)]}, "between the two lines"),
        ({"ramps": [(30, 23)]}, "wholly on the track"),
        ({"ramps": [(41, 12)]}, "Ramp 1 overlaps obstacle 1"),
        ({"ramps": [(30, 12)] * 101}, "100 ramps"),
    ],
)
def test_bad_mud_and_ramps_are_refused_with_the_reason(keys, reason):
    with pytest.raises(Unplayable, match=reason):
        course(("rock", 40, 12), **keys)


def test_a_damaged_record_makes_no_sense():
    table = play(rowdy(wagon(0, 10, 2)), [4, 6], ("pump", -20))
    state, went = table.state, table.told(told.Careered)[0]
    path, knock = went.trails[0].path, went.knocks[0]
    for event in (
        replace(went, trails=()),
        replace(went, milliseconds=0),
        replace(went, trails=(told.Trail(0, path[:1]),)),
        replace(went, trails=(*went.trails, told.Trail(7, path))),
        replace(went, trails=(told.Trail(0, (*path, told.Sample(10**9, 0, 0))),)),
        replace(went, knocks=(knock._replace(wagon=7),)),
        told.Heated(0, 3),
        told.Rested(0, 4),
        told.Rebuilt(1, 3),
        told.Slowed(0, 99),
        Chose(0, "drive", ("fly", 0)),
    ):
        assert not GAME.makes_sense(state, event), event
    assert not GAME.makes_sense(replace(state, terms=replace(state.terms, rowdy=False)), went)
