"""pymunk's sweeps, held against plain geometry."""

from random import Random

import pytest

from game.physics.sweeps import _course, _in_the_open, sweep
from game.rules.contact import SKIN, TOUCH, Disc, Sweep, Swept, Walls, are_touching
from game.rules.geometry import Board, Point, distance, entry, heading, moved

SQUARE = Board(36_000, 36_000)
POSTS = (Disc(Point(9000, 9000), 1500), Disc(Point(24_000, 20_000), 700))


def test_a_clear_way_is_gone_in_full():
    assert sweep(Sweep(Walls(SQUARE), (), Disc(Point(1000, 1000), 500), 0, 7000)) == Swept(Point(8000, 1000))


def test_each_kind_of_solid_stops_a_base_and_is_named():
    walls, others = (
        Walls(SQUARE, posts=POSTS),
        (Disc(Point(30_000, 30_000), 500), Disc(Point(5000, 14_000), 500)),
    )
    mover = Disc(Point(5000, 9000), 500)
    assert [sweep(Sweep(walls, others, mover, way, 12_000)) for way in (0, 90, 180)] == [
        Swept(Point(7000 - SKIN, 9000), "post", 0, 180),
        Swept(Point(5000, 13_000 - SKIN), "body", 1, 270),
        Swept(Point(500 + SKIN, 9000), "wall", None, 0),
    ]


def test_a_touching_base_may_leave_or_slide_but_not_push():
    mover = Disc(Point(500, 9000), 500)
    ends = [sweep(Sweep(Walls(SQUARE), (), mover, way, 1000)).to for way in (0, 90, 270, 91)]
    assert ends == [(1500, 9000), (500, 10_000), (500, 8000), mover.centre]


def test_of_two_bodies_met_together_the_earlier_is_named_whatever_was_asked_before():
    above, below = Disc(Point(9000, 8400), 500), Disc(Point(9000, 9600), 500)
    for others in [(above, below), (below, above), (below, above, POSTS[1]), (above, below)]:
        assert sweep(Sweep(Walls(SQUARE), others, Disc(Point(1000, 9000), 500), 0, 12_000)).which == 0


@pytest.mark.parametrize("is_round", [False, True])
def test_a_long_wander_overlaps_nothing_and_stops_only_at_a_touch(is_round):
    rng, walls = Random(is_round), Walls(SQUARE, is_round, POSTS)
    discs = [Disc(Point(12_000 + 2500 * place, 16_000), 500 + 100 * place) for place in range(5)]
    last, stops = {}, 0
    for _ in range(6000):
        place = rng.randrange(len(discs))
        mover, others = discs[place], tuple(discs[:place] + discs[place + 1 :])
        grazing = last.get(place, 0) + rng.choice((-90, 90)) + rng.uniform(-2, 2)
        way = rng.choice((rng.uniform(0, 360), grazing, heading(mover.centre, others[0].centre)))
        length = rng.choice((5, 2000, 12_000))
        swept = sweep(Sweep(walls, others, mover, way, length))
        discs[place] = after = Disc(swept.to, mover.radius)
        assert min(walls.gap_to_edge(after), *map(after.gap, others + POSTS)) >= 0
        assert all(
            entry(mover.centre, swept.to, each.centre, each.radius + mover.radius) is None
            for each in others + POSTS
        )
        if swept.hit is None:
            assert distance(swept.to, moved(mover.centre, way, length)) < 1.5
        elif swept.hit == "wall":
            assert walls.gap_to_edge(after) <= TOUCH
        else:
            assert are_touching(after, (others if swept.hit == "body" else POSTS)[swept.which])
        if swept.hit:
            last[place], stops = swept.normal, stops + 1
    assert stops > 1000


@pytest.mark.parametrize("is_round", [False, True])
def test_the_short_cut_for_open_ground_agrees_with_pymunk(is_round):
    rng, taken = Random(1), 0
    walls = Walls(Board(20_000, 20_000), is_round, (Disc(Point(7000, 9000), 1500),))
    for _ in range(300):
        mover, other = (Disc(Point(rng.randrange(20_000), rng.randrange(20_000)), 800) for _ in range(2))
        query = Sweep(walls, (other,), mover, rng.uniform(-180, 360), rng.uniform(0, 12_000))
        if quick := _in_the_open(query):
            taken += 1
            assert quick == _course(walls).sweep(query)
    assert 30 < taken < 270


@pytest.mark.parametrize("is_round", [False, True])
def test_the_short_cut_for_leaving_the_edge_agrees_with_pymunk(is_round):
    rng, walls, taken = Random(2), Walls(SQUARE, is_round), 0
    for _ in range(2000):
        radius, gap = rng.choice((100, 500, 2000)), rng.randint(-2, TOUCH)
        at = moved(SQUARE.centre(), rng.uniform(0, 360), 18_000 - radius - gap if is_round else 30_000)
        mover = Disc(at if is_round else SQUARE.nearest(at, radius + gap), radius)
        query = Sweep(walls, (), mover, rng.uniform(0, 360), 10 ** rng.uniform(0, 4.5))
        if quick := _in_the_open(query):
            taken += 1
            assert quick == _course(walls).sweep(query)
    assert taken > 200
