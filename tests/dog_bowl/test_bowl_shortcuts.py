"""Each quick way to an answer gives what the slow way does."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from bowl_staging import at, block, move, played, staged, wait

from game.engine.bulk import BulkTable
from game.engine.questions import Refused
from game.match.dog_bowl import DOG_BOWL
from game.rules.dog_bowl.attempts import can_shoot, shot
from game.rules.dog_bowl.blocks import Block, near
from game.rules.dog_bowl.events import Moved
from game.rules.dog_bowl.profiles import HOUND, TROOPER
from game.rules.dog_bowl.sight import is_seen, seen_points
from game.rules.dog_bowl.state import Order
from game.rules.dog_bowl.terrain import Waypoint, in_line, may_skim, ring_round, ring_size
from game.rules.geometry import Point, moved
from game.storage.levels import find_level

YARD = find_level(DOG_BOWL, "scrapyard")


def anywhere(rng):
    return Point(rng.randrange(48_000), rng.randrange(48_000))


def test_the_index_finds_just_the_blocks_near_a_leg():
    rng = Random(1)
    for _ in range(300):
        one, other = anywhere(rng), rng.choice(rng.choice(YARD.blocks).corners())
        assert list(YARD.index.near(one, other, 500)) == near(YARD.blocks, one, other, 500)


def test_a_move_is_seen_and_can_be_shot_at_if_any_point_of_it_can():
    rng, state = Random(2), staged([(TROOPER, 1, 1)], [(HOUND, 3, 3)], YARD.blocks)
    for _ in range(300):
        trail, watcher = [anywhere(rng)], anywhere(rng)
        trail += [moved(trail[-1], rng.uniform(0, 360), 3000) for _ in range(rng.randrange(4))]
        points = seen_points(state.yard, watcher, trail)
        assert is_seen(state.yard, watcher, trail) == bool(points)
        moving = replace(
            state.with_model(0, at=trail[-1]).with_model(1, at=watcher), order=Order(0, (*trail,))
        )
        values = []
        for point in points:
            with suppress(Refused):
                values.append(shot(moving, 1, 0, point).value)
        assert can_shoot(moving, 1, 0) == bool(values)
        assert not values or shot(moving, 1, 0).value == max(values)


def test_a_runner_with_no_ball_still_breaks_his_move_at_the_rim_of_the_goal():
    state = staged([(TROOPER, 36, 24)], [(TROOPER, 2, 2)], [block("wall", 4, 0, 5, 10)])
    table = played(state, move(0, 39, 24), wait(0))
    assert [each.to for each in table.told(Moved)] == [at(37.298, 24), at(39, 24)]


def test_a_random_seat_gives_only_legal_answers_and_of_every_kind():
    rng, acts = Random(3), set()

    def policy(state, question):
        answer = question.sample(rng)
        assert question.accept(answer) == answer
        for action in answer if question.tag == "reactions" else [answer]:
            acts.add((question.tag, getattr(action, "act", None)))
        return answer

    terms = DOG_BOWL.agree_terms(2, YARD, {}, ("pack", "mongrels"))
    for seed in range(6):
        BulkTable(DOG_BOWL.rules.start(terms), seed, policy).play(DOG_BOWL.rules)
    assert acts >= {
        *(("first_half", act) for act in ("move", "lob")),
        *(("second_half", act) for act in ("move", "shoot", "throw", "fight", "dodge", "wait")),
        *(("reactions", act) for act in ("shoot", "fight", "dodge", "wait")),
    }


def test_a_ring_that_cannot_be_skimmed_has_no_waypoint_in_line():
    rng, skipped = Random(1), 0
    for _ in range(3000):
        centre, radius = anywhere(rng), rng.randint(500, 2200)
        _, out_x, out_y = rng.choice(ring_round(centre, radius, 0, 360))
        waypoint = Waypoint(moved(centre, rng.uniform(0, 360), 10 ** rng.uniform(2, 4.7)), out_x, out_y)
        if not may_skim(waypoint, centre, ring_size(radius) + 2):
            skipped += 1
            assert not list(in_line(waypoint, ring_round(centre, radius, 0, 360)))
    assert skipped > 500


def test_a_leg_crosses_a_block_if_their_boxes_meet_and_its_line_parts_the_corners():
    wall, points = Block("wall", 1, 2, 4, 3), [Point(x, y) for x in range(6) for y in range(6)]
    for start in points:
        for end in points:
            sides = [
                (x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x)
                for x, y in wall.corners()
            ]
            is_crossed = bool(near([wall], start, end)) and min(sides) <= 0 <= max(sides)
            assert wall.is_crossed(start, end) == wall.bars(start, end, 0) == is_crossed
