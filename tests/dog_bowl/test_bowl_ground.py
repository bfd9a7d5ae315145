"""The table, sight and paths, checked against geometry done another way: pymunk's, and a dense graph."""

import math
import tomllib
from itertools import pairwise
from random import Random

import numpy as np
import pymunk
import pytest

from game.folders import shipped
from game.rules.contact import TOUCH, Disc, are_touching
from game.rules.dog_bowl.paths import (
    cut_to,
    cut_to_stand,
    path_length,
    path_refusal,
    path_to_contact,
    reach,
    shortest_path,
)
from game.rules.dog_bowl.sight import can_see, has_cover, seen_points, seen_stretches
from game.rules.dog_bowl.yard import BALL_RADIUS, SIDE, Block, BlockEntry, YardFile
from game.rules.geometry import Point, distance, moved
from game.rules.setup import Unplayable


def shipped_yard(path):
    keys = tomllib.loads(path.read_text())
    blocks = tuple(BlockEntry(**entry) for entry in keys["blocks"])
    return YardFile(keys["name"], twinned=keys["twinned"], blocks=blocks).level()


def yard_of(*blocks):
    return YardFile("Test", blocks=tuple(BlockEntry(*block) for block in blocks)).level()


YARDS = {path.stem: shipped_yard(path) for path in sorted(shipped("levels", "dog-bowl").glob("*.toml"))}
every_yard = pytest.mark.parametrize("yard", YARDS.values(), ids=YARDS)
WALL, CRATE = yard_of(("wall", 20, 4, 1, 6)), yard_of(("crate", 20, 4, 1, 6))
RADII = (500, 800, 1100)


class Solids:
    """The same table as pymunk sees it."""

    def __init__(self, blocks, bases=()):
        self.space = pymunk.Space()
        still = self.space.static_body
        self.shapes = [pymunk.Poly(still, block.corners()) for block in blocks]
        self.shapes += [pymunk.Circle(still, radius, centre) for centre, radius in bases]
        self.space.add(*self.shapes)

    def gap(self, point):
        return self.space.point_query_nearest(tuple(point), 1e6, pymunk.ShapeFilter()).distance

    def stop(self, start, end, radius):
        return any(shape.segment_query(tuple(start), tuple(end), radius) for shape in self.shapes)


def somewhere(rng, yard, radius, bases=()):
    """Often touching a block, since that is where models stand and where rounding bites."""
    while True:
        disc = Disc(Point(rng.randrange(5000, 43_000), rng.randrange(5000, 43_000)), radius)
        disc = Disc(yard.nudged_clear(disc), radius)
        if all(disc.gap(base) >= 0 for base in bases):
            return disc


def crowd(rng, yard, size=6):
    bases = []
    for _ in range(size):
        bases.append(somewhere(rng, yard, rng.choice(RADII), bases))
    return tuple(bases)


def steps_along(path, step=100):
    for start, end in pairwise(path):
        yield from np.linspace(start, end, int(distance(start, end) / step) + 2)


def dense_lengths(yard, radius, others, places):
    """Shortest lengths from the first place, by brute force among points every 10° round every curve."""
    circles = [(corner, radius) for block in yard.blocks for corner in block.corners()]
    circles += [(centre, radius + size) for centre, size in others]
    solids = Solids(yard.blocks, others)
    ringed = {moved(c, turn, size * 1.004 + 1): turn for c, size in circles for turn in range(5, 360, 10)}
    nodes = [node for node in ringed if solids.gap(node) >= radius and yard.board.holds(node, radius)]
    unturned = np.array([0] * len(places) + [np.exp(-1j * math.radians(ringed[node])) for node in nodes])
    at = np.array([complex(*node) for node in (*places, *nodes)])
    best, done = np.full(len(at), np.inf), np.zeros(len(at), bool)
    best[0] = 0
    centres, sizes = np.array([[complex(*c)] for c, _ in circles]), np.array([[size] for _, size in circles])
    # A block is entered between its corners' circles only by crossing a side of the box they stand on.
    sides = [pair for block in yard.blocks for pair in pairwise((*block.corners(), block.corners()[0]))]
    one, other = (np.array([[complex(*side[end])] for side in sides]) for end in (0, 1))
    while (waiting := np.where(done, np.inf, best)).min() < np.inf:
        here = waiting.argmin()
        done[here] = True
        legs = at - at[here]
        lengths = abs(legs)
        # A long leg that meets a curve at over 15° is on no shortest path, and trying them all is slow.
        steepness = np.maximum(abs((legs * unturned).real), abs((legs * unturned[here]).real))
        is_slack = (lengths > radius) & (steepness > lengths * math.sin(math.radians(15)))
        gains = np.flatnonzero((best[here] + lengths < best - 1e-6) & ~is_slack)
        legs = legs[gains]
        shares = ((centres - at[here]) / (legs + 1e-9)).real.clip(0, 1)
        free = (abs(at[here] + shares * legs - centres) >= sizes - 0.01).all(axis=0)
        astride = ((one - at[here]) * legs.conj()).imag * ((other - at[here]) * legs.conj()).imag <= 0
        along = (other - one).conj()
        apart = ((at[here] - one) * along).imag * ((at[gains] - one) * along).imag < 0
        free &= ~(astride & apart).any(axis=0)
        best[gains[free]] = best[here] + abs(legs[free])
    return best[: len(places)]


@every_yard
def test_a_table_is_the_same_from_both_seats_and_shields_its_goals(yard):
    turned = {
        Block(b.kind, SIDE - b.right, SIDE - b.bottom, SIDE - b.left, SIDE - b.top) for b in yard.blocks
    }
    assert turned == set(yard.blocks)
    assert len(shortest_path(yard, Disc(yard.ball_spots[0], 500), yard.goal(0).centre)) > 2
    assert shortest_path(yard, Disc(yard.goal(0).centre, 1100), yard.goal(1).centre)


def test_goals_spots_and_zones_are_where_the_rules_put_them():
    assert (WALL.goal(0), WALL.goal(1)) == (((8350, 24_000), 2350), ((39_650, 24_000), 2350))
    assert WALL.ball_spots[0] == (24_000, 24_000)
    assert set(WALL.ball_spots[1:]) == {(x, y) for x in (16_000, 32_000) for y in (16_000, 32_000)}
    for seat, x, inside in ((0, 11_500, True), (0, 11_501, False), (1, 36_500, True), (1, 47_501, False)):
        assert WALL.is_in_zone(seat, Disc(Point(x, 9000), 500)) == inside


def pen(x, y, door=0):
    walls = [(x - 4, y - 4, 8, 1), (x - 4, y + 3, 8, 1), (x - 4, y - 3, 1, 6), (x + 3, y - 3, 1, 6 - door)]
    return [("wall", *wall) for wall in walls]


@pytest.mark.parametrize(
    ("blocks", "reason"),
    [
        ([("crate", 10, 23, 2, 2)], r"Block 1 \(crate\) covers the goal at \(8.35, 24\)"),
        ([("wall", 1, 1, 1, 1), ("wall", 31, 15, 2, 2)], r"Block 2 .* covers the ball spot at \(32, 16\)"),
        (pen(39.65, 24), r"no way .* the goal at \(39.65, 24\)"),
        (pen(16, 32), r"no way .* the ball spot at \(16, 32\)"),
        (pen(16, 32, door=1.5), "no way"),
        ([("wall", 20, 0, 1, 48)], "no way"),
        ([("wall", 47, 1, 2, 1)], "wholly on the table"),
        ([("wall", 5, 5, -2, 1)], "half an inch"),
        ([("wall", math.nan, 5, 2, 1)], "`x` must be an ordinary number"),
        ([("crate", 0, 0, 12, 21), ("crate", 0, 27, 12, 21)], "left deployment zone is too full"),
        ([("crate", 1, 1, 1, 1)] * 301, "300 blocks at most"),
    ],
)
def test_an_unplayable_table_is_refused_with_the_reason(blocks, reason):
    with pytest.raises(Unplayable, match=reason):
        yard_of(*blocks)


def test_a_door_that_a_hound_fits_through_is_a_way():
    yard = yard_of(*pen(16, 32, door=1.7))
    assert shortest_path(yard, Disc(yard.ball_spots[0], 800), Point(16_000, 32_000))
    assert shortest_path(yard, Disc(yard.ball_spots[0], 1100), Point(16_000, 32_000)) is None


@pytest.mark.parametrize(("yard", "radius"), list(zip(YARDS.values(), RADII, strict=True)), ids=YARDS)
def test_paths_cut_nothing_and_are_within_one_percent_of_the_shortest(yard, radius):
    rng = Random(radius)
    others = crowd(rng, yard)
    mover, *goals = (somewhere(rng, yard, radius, others) for _ in range(25))
    lengths = dense_lengths(yard, radius, others, [disc.centre for disc in (mover, *goals)])
    solids, within = Solids(yard.blocks, others), reach(yard, mover, others, 20_000)
    for (goal, _), shortest in zip(goals, lengths[1:], strict=True):
        path = shortest_path(yard, mover, goal, others)
        assert (path is None) == math.isinf(shortest)
        if path:
            assert (path[0], path[-1]) == (mover.centre, goal)
            assert path_length(path) == pytest.approx(shortest, rel=0.01)
            assert min(map(solids.gap, steps_along(path))) >= radius - 0.01
            assert (goal in within) == (path_length(path) <= 20_000)
            allowance = rng.randrange(10_000)
            cut = cut_to_stand(yard, path, radius, allowance, others)
            assert path_refusal(yard, mover, cut, others, allowance) is None
            assert path_length(cut) == pytest.approx(min(allowance, path_length(path)), abs=2)


@every_yard
def test_a_charge_ends_touching_and_can_be_walked_away_from(yard):
    rng = Random(2)
    for _ in range(15):
        mover, *rest = crowd(rng, yard, 7)
        others, friends = tuple(rest[:4]), rest[4:]
        path = path_to_contact(yard, mover, others[0], others, friends)
        there = Disc(path[-1], mover.radius)
        assert are_touching(there, others[0])
        assert path_refusal(yard, mover, path, others, 99_000, friends) is None
        back = shortest_path(yard, there, mover.centre, others)
        assert path_refusal(yard, there, back, others, 99_000) is None
        assert path_length(path) == pytest.approx(path_length(back), rel=0.01)


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ([(18_000, 7000), (22_000, 7000)], "A wall is in the way."),
        ([(18_000, 7000), (19_501, 7000)], "A wall is in the way."),
        ([(18_000, 7000), (19_500, 7000), (19_500, 9000)], None),
        ([(18_000, 7000), (18_000, 13_010)], 'That is too far: 6.01", and the move is 6".'),
        ([(18_000, 7000), (13_000, 7000)], "An enemy is in the way."),
        ([(18_000, 7000), (18_000, 5500)], "A move cannot end on another model."),
        ([(18_000, 7000), (18_000, 3000)], None),
        ([(18_000, 7000), (18_000, 499)], "That is off the table."),
        ([(18_001, 7000)], "A move starts where the model stands."),
        ([], "A move starts where the model stands."),
    ],
)
def test_a_path_is_refused_with_the_reason(path, reason):
    mover, enemy, friend = (Disc(Point(*at), 500) for at in ((18_000, 7000), (15_000, 7000), (18_000, 5000)))
    assert path_refusal(WALL, mover, [Point(*at) for at in path], [enemy], 6000, [friend]) == reason


def test_a_path_is_cut_to_length_and_short_of_a_friend():
    path = (Point(1000, 1000), Point(4000, 1000), Point(4000, 5000))
    assert [cut_to(path, length) for length in (0, 3000, 9000)] == [path[:1], path[:2], path]
    assert cut_to(path, 4000) == (*path[:2], (4000, 2000))
    assert cut_to_stand(WALL, path, 500, 6000, [Disc(Point(4000, 4000), 500)])[-1] == (4000, 3000)


def test_the_fans_of_a_reach_go_round_a_corner_and_no_further_than_the_move():
    mover = Disc(Point(19_000, 9000), 500)
    rim = [point for fan in reach(WALL, mover, (), 6000).fans() for point in fan]
    assert any(x > 21_000 and y < 10_000 for x, y in rim)
    assert all(path_length(shortest_path(WALL, mover, point)) <= 6003 for point in rim)


@every_yard
def test_a_slide_goes_all_the_way_or_stops_touching(yard):
    rng = Random(3)
    others = crowd(rng, yard)
    solids = Solids(yard.blocks, others)
    for _ in range(80):
        base = somewhere(rng, yard, rng.choice(RADII), others)
        for heading in (rng.uniform(0, 360), rng.choice((0, 90, 180, 270)), rng.uniform(0, 360)):
            end = yard.slide(base, heading, 6000, others)
            assert yard.is_clear(Disc(end, base.radius))
            assert min(map(solids.gap, steps_along((base.centre, end), 400))) >= base.radius - 1
            if end != moved(base.centre, heading, 6000):
                assert min(solids.gap(end), *end, SIDE - end.x, SIDE - end.y) <= base.radius + TOUCH
            base = Disc(end, base.radius)


def test_a_base_slides_along_and_away_from_what_it_touches():
    base = Disc(Point(19_500, 7000), 500)
    ends = [WALL.slide(base, heading, 2000) for heading in (0, 90, 180, 270)]
    assert ends == [(19_500, 7000), (19_500, 9000), (17_500, 7000), (19_500, 5000)]


def test_a_ball_rolls_off_by_the_shortest_way_that_is_open():
    assert WALL.rolled_clear(Point(20_700, 7000)) == (21_000 + BALL_RADIUS, 7000)
    assert WALL.rolled_clear(Point(-900, 7000)) == (BALL_RADIUS, 7000)
    assert WALL.rolled_clear(Point(9000, 7000)) == (9000, 7000)
    against_edge = yard_of(("wall", 20, 0, 4, 2), ("crate", 20, 2, 4, 3))
    assert against_edge.rolled_clear(Point(21_900, 1900)) == (20_000 - BALL_RADIUS, 1900)


@every_yard
def test_sight_is_mutual_and_only_walls_block_it(yard):
    rng = Random(4)
    walls = Solids([block for block in yard.blocks if block.kind == "wall"])
    for _ in range(300):
        one, other = (somewhere(rng, yard, 500).centre for _ in range(2))
        assert can_see(yard, one, other) == can_see(yard, other, one) != walls.stop(one, other, 0)


@every_yard
def test_the_stretches_seen_add_up_to_what_small_steps_find(yard):
    rng = Random(5)
    for _ in range(15):
        watcher, mover, goal = crowd(rng, yard, 3)
        path = cut_to(shortest_path(yard, Disc(mover.centre, 500), goal.centre), 10_000)
        steps = [cut_to(path, length)[-1] for length in range(10, round(path_length(path)), 20)]
        seen = 20 * sum(can_see(yard, watcher.centre, step) for step in steps)
        stretches = seen_stretches(yard, watcher.centre, path)
        assert sum(map(path_length, stretches)) == pytest.approx(seen, abs=50)
        assert {end for ends in stretches for end in ends} <= set(seen_points(yard, watcher.centre, path))


def test_a_model_standing_still_is_seen_or_not():
    still = (Point(22_000, 7000),)
    assert seen_points(CRATE, Point(15_000, 7000), still) == still
    assert seen_points(WALL, Point(15_000, 7000), still) == ()


def test_cover_needs_a_crate_that_is_touched_and_crossed():
    snug, shooter = Disc(Point(19_500, 7000), 500), Point(30_000, 9000)
    assert has_cover(CRATE, snug, shooter)
    assert not has_cover(CRATE, snug, Point(10_000, 7000))
    assert not has_cover(CRATE, Disc(Point(19_400, 7000), 500), shooter)
    assert not has_cover(WALL, snug, shooter)
