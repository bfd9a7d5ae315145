"""The driver's preview against play itself."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from racing import alone, play, track, under_way, wagon

from game.engine.bulk import BulkTable
from game.engine.scripted import ScriptedTable
from game.physics.snotling_500 import measure
from game.rules.snotling_500.forecast import DOUBLES, STEERED, VEERS, Forecast, wound_chance, wreck_chance
from game.rules.snotling_500.turn import drive

SCRUM = under_way(
    wagon(0, 52, 5),
    wagon(1, 59, 6),
    wagon(1, 55, 9, heading=-20),
    wagon(1, 57, 2.5, wounds=0),
    level=track(("rock", 52.5, 11.5), ("bush", 61, 10)),
)


def outcome(table):
    _, _, stop = drive(table, 0)
    return bool(stop.into), stop.victim is not None, table.state.has_crossed(0)


def test_every_roll_is_counted_once():
    assert sum(STEERED.values()) + sum(DOUBLES.values()) == 1
    assert (list(STEERED), list(DOUBLES), VEERS) == ([*range(3, 12)], [*range(2, 13, 2)], [*range(-90, 91)])


@pytest.mark.parametrize("heading", range(-30, 31, 3))
def test_each_roll_ends_where_the_preview_said(heading):
    for speed, stop in Forecast(SCRUM, 0, measure).steered(heading).items():
        low = max(1, speed - 6)
        assert drive(ScriptedTable(SCRUM, [low, speed - low], [heading], measure), 0)[2] == stop


def test_each_double_ends_where_the_fan_said():
    for speed, stops in Forecast(SCRUM, 0, measure).fan.items():
        for veer, stop in zip(VEERS, stops, strict=True):
            dice = [speed // 2, speed // 2, veer % 360 or 360]
            assert drive(ScriptedTable(SCRUM, dice, [0], measure), 0)[2] == stop


@pytest.mark.parametrize("heading", [8, 28])
def test_the_chances_are_those_of_every_possible_move(heading):
    exact = Counter()
    for one, other in product(range(1, 7), repeat=2):
        scatters = [[face] for face in range(1, 361) if not 90 < face < 270] if one == other else [[]]
        for scatter in scatters:
            table = ScriptedTable(SCRUM, [one, other, *scatter], [heading], measure)
            exact[outcome(table)] += Fraction(1, 36 * len(scatters))
    expected = [sum(chance for facts, chance in exact.items() if facts[place]) for place in range(3)]
    assert list(Forecast(SCRUM, 0, measure).chances(heading)) == expected
    assert all(expected)


def test_the_chances_agree_with_simulation():
    table, counts, moves = BulkTable(SCRUM, 5, lambda *_: 8, measure), Counter(), 4000
    for _ in range(moves):
        table.state = SCRUM
        counts.update(dict(enumerate(outcome(table))))
    for place, chance in enumerate(Forecast(SCRUM, 0, measure).chances(8)):
        assert counts[place] / moves == pytest.approx(float(chance), abs=0.025)


def test_chances_that_can_be_worked_out_by_hand():
    assert Forecast(alone(), 0, measure).chances(0) == (0, 0, 0)
    # Off the wall, every double that veers left hits it.
    assert Forecast(alone(y=1), 0, measure).chances(0).crash == Fraction(1, 6) * Fraction(90, 181)
    assert [wound_chance(speed) * 6 for speed in (3, 5, 7, 9, 11, 12)] == [1, 1, 2, 3, 4, 0]
    unscathed = (
        sum(Fraction(6 - abs(hits - 7), 36 * 2**hits) for hits in range(2, 13)) * Fraction(11, 12) ** 3
    )
    assert wreck_chance(1) == 1 - unscathed


def test_a_move_that_just_reaches_something_is_a_contact_in_the_preview_too():
    state = alone(level=track(("rock", 29, 12)))
    assert min(speed for speed, stop in Forecast(state, 0, measure).steered(0).items() if stop.into) == 7
    assert play(state, [3, 4, 1], [0]).state.wagons[0].is_against
