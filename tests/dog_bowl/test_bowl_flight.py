"""A thrown ball's flight and roll."""

from itertools import pairwise

import pytest
from bowl_staging import at, block

from game.physics.dog_bowl import measure
from game.rules.dog_bowl.balls import Flight

START = at(10, 10)


def landings(flew):
    heights = [moment.height for moment in flew.path]
    return [n for n in range(1, len(heights) - 1) if heights[n - 1] > heights[n] <= heights[n + 1]]


@pytest.mark.parametrize("end", [at(10, 10), at(10.01, 10), at(8, 10), at(17, 19), at(10, 38)])
@pytest.mark.parametrize("is_caught", [False, True])
def test_a_ball_rises_and_comes_to_rest_where_the_rules_say(end, is_caught):
    flight = Flight(0, START, end, is_caught, ())
    flew = measure(flight)
    assert (flew.path[0][:2], flew.path[-1][:2]) == (START, end)
    assert flew.path[-1].height < 10 < flew.path[0].height < max(moment.height for moment in flew.path)
    assert 500 < flew.milliseconds < 3000
    assert flew == measure(flight)


def test_on_open_ground_it_lands_short_then_bounces_and_rolls_to_a_stop():
    flew = measure(Flight(0, START, at(22, 10), False, ()))
    steps = [after.x - before.x for before, after in pairwise(flew.path)]
    assert len(landings(flew)) >= 2
    assert 19_000 < flew.path[landings(flew)[0]].x < 21_500
    assert 0 <= min(steps) <= steps[-1] < 10


@pytest.mark.parametrize(("is_caught", "blocks"), [(True, ()), (False, (block("wall", 21, 8, 21.5, 12),))])
def test_it_does_not_bounce_into_the_hands_or_through_a_wall(is_caught, blocks):
    assert not landings(measure(Flight(0, START, at(22, 10), is_caught, blocks)))
