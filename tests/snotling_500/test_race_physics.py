"""Moves through the real rules and pymunk, checked by plain geometry; and the recoil and debris."""

import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from racing import TRACKS, alone, at, track, under_way, wagon

from game.engine.bulk import BulkTable
from game.engine.live import LiveTable
from game.physics.snotling_500 import measure
from game.rules.geometry import Point
from game.rules.snotling_500 import RULES
from game.rules.snotling_500 import events as told
from game.rules.snotling_500.state import Wagon
from game.rules.snotling_500.turn import drive

MOVES, RUN = 10_000, 10
BASE = 1000
TOUCH = 10


def solids(state, but=0):
    """Circles that a wagon's centre must keep out of."""
    others = [(*each.at, 2 * BASE) for number, each in enumerate(state.wagons) if number != but]
    return others + [(*each.centre, each.radius + BASE) for each in state.track.obstacles]


def clearance(level, circles, x, y):
    to_walls = min(x, y, level.length - x, level.width - y) - BASE
    return min([to_walls, *(math.hypot(x - cx, y - cy) - reach for cx, cy, reach in circles)])


def closest_approach(circle, start, end):
    (cx, cy, reach), dx, dy = circle, end.x - start.x, end.y - start.y
    share = max(0, min(1, ((cx - start.x) * dx + (cy - start.y) * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(start.x + share * dx - cx, start.y + share * dy - cy) - reach


def awkward_start(level, kind, rng):
    """A wagon in a corner, on a wall, touching something or in the open; and a heading that runs along it."""
    while True:
        others = [at(rng.uniform(1, level.length / 1000 - 1), rng.uniform(1, 23)) for _ in range(4)]
        state = under_way(Wagon(0), *(Wagon(1, each, rng.randint(-90, 90)) for each in others), level=level)
        gap, side = rng.choice((0, 1, 3, 8, 40)), rng.choice((0, 1))
        x, y = rng.randint(BASE, level.length - BASE), (BASE + gap, level.width - BASE - gap)[side]
        along = rng.choice((0, 180))
        if kind == "corner":
            x, along = rng.choice((BASE + gap, level.length - BASE - gap)), rng.choice((0, 90, 180, -90))
        elif kind == "touching":
            (cx, cy, reach), turn = rng.choice(solids(state)), rng.randrange(360)
            x = round(cx + (reach + gap) * math.cos(math.radians(turn)))
            y, along = round(cy + (reach + gap) * math.sin(math.radians(turn))), turn + rng.choice((90, -90))
        elif kind == "open":
            y = rng.randint(BASE, level.width - BASE)
        if clearance(level, solids(state), x, y) >= 0:
            return state.with_wagon(0, at=Point(x, y), is_against=True), along


@pytest.mark.parametrize("name", TRACKS)
def test_no_wagon_leaves_the_board_overlaps_or_sticks_and_a_free_move_is_the_full_roll(name, effort):
    level, rng, seen = TRACKS[name], Random(name), Counter()
    for run in range(effort(MOVES) // RUN):
        kind = ("corner", "wall", "touching", "open")[run % 4]
        opening, along = awkward_start(level, kind, rng)
        circles = solids(opening)

        def steer(_, asked, along=along):
            shallow = (along + rng.randint(-3, 3) + 180) % 360 - 180
            return shallow if abs(shallow) <= asked.lock and rng.random() < 0.6 else asked.sample(rng)

        table = BulkTable(opening, run, steer, measure)
        for move in range(RUN):
            # Each start is tried twice, and the wagon carries on from where it stops for five moves.
            table.state = table.state if move % 5 else opening
            start = table.state.position(0)
            speed, _, stop = drive(table, 0)
            end, heading = table.state.position(0), math.radians(table.state.wagons[0].heading)
            allowed, gone = 6000 if speed == 12 else speed * 1000, math.dist(start, end)
            on_line = (start.x + gone * math.cos(heading), start.y + gone * math.sin(heading))
            assert math.dist(end, on_line) <= 2
            assert clearance(level, circles, *end) >= 0
            assert all(closest_approach(circle, start, end) >= -1 for circle in circles)
            if stop.into or stop.victim is not None:
                assert gone <= allowed + 2
                assert is_heading_into_something(level, circles, end, heading)
                seen[stop.into or "ram"] += 1
            else:
                assert abs(gone - allowed) <= 2
                seen["left a touch" if clearance(level, circles, *start) <= TOUCH else "free"] += 1
    assert sum(seen.values()) == effort(MOVES)
    kinds = {"free", "left a touch", "wall", "wagon", "ram", *(each.kind for each in level.obstacles)}
    assert all(seen[kind] > effort(20) for kind in kinds), seen


def is_heading_into_something(level, circles, end, heading):
    """A wagon that stops for any other reason is stuck. A graze may be a hair past its closest."""
    dx, dy = math.cos(heading), math.sin(heading)
    walls = ((end.x, -dx), (end.y, -dy), (level.length - end.x, dx), (level.width - end.y, dy))
    return any(gap - BASE <= TOUCH and closing > 1e-6 for gap, closing in walls) or any(
        math.hypot(cx - end.x, cy - end.y) - reach <= TOUCH and (cx - end.x) * dx + (cy - end.y) * dy > -2
        for cx, cy, reach in circles
    )


def jolts(state, heading, seeds=12):
    """Each with the state after the move, from live play."""
    for seed in range(seeds):
        table = LiveTable(RULES, state, seed, measure)
        table.advance()
        yield from ((each, table.state) for each in table.answer(heading) if isinstance(each, told.Jolted))


def test_a_crash_recoils_and_spins_the_wagon_then_leaves_it_where_the_rules_put_it():
    found = list(jolts(alone(level=track(("rock", 23.5, 12.4))), 0))
    assert len(found) > 6
    for jolt, after in found:
        home = after.position(0)
        assert jolt.recoil[0] == jolt.recoil[-1] == (*home, 0)
        assert 100 < max(math.dist(pose[:2], home) for pose in jolt.recoil) < 2500
        assert max(abs(pose.turn) for pose in jolt.recoil) > 15
        assert math.dist(jolt.recoil[-2][:2], home) < 100, "it would be seen to jump"
        assert abs(jolt.recoil[-2].turn) < 10, "it would be seen to jump"


def test_a_ram_shunts_the_victim_forwards_and_moves_nothing():
    state = under_way(wagon(0, 20, 12), wagon(1, 24, 12))
    found = [(jolt, after) for jolt, after in jolts(state, 0) if jolt.victim == 1]
    assert len(found) > 6
    for jolt, after in found:
        assert max(pose.x for pose in jolt.shunt) > 24_300
        assert jolt.shunt[-1][:2] == after.position(1) == at(24, 12)


def test_debris_flies_and_stays_inside_the_walls():
    state = alone(1.2, 1.2, is_against=True, wounds=1)
    paths = [path for jolt, _ in jolts(state, -135) for path in jolt.debris]
    assert len(paths) > 30
    assert all(state.track.board.holds(Point(x, y)) for path in paths for x, y, _ in path)
    assert sum(math.dist(path[0][:2], path[-1][:2]) > 1000 for path in paths) > len(paths) / 2


def test_the_same_blow_falls_the_same_way():
    state = replace(alone(y=2), round=0)
    assert list(jolts(state, -30, seeds=3)) == list(jolts(state, -30, seeds=3)) != []
