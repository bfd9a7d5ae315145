"""The route that a click takes has no needless dog-leg."""

import math
from itertools import pairwise

from driving import attacker, defender, move, pitch

from game.rules.throw_team_mate.orders import order_refusal
from game.rules.throw_team_mate.rehearsal import rehearse
from game.rules.throw_team_mate.routes import routes
from game.rules.throw_team_mate.straightening import straightened


def test_in_the_open_every_route_is_as_short_as_the_squares_allow():
    drive = pitch(attacker("goblin", 10, 7))
    for square, route in routes(drive, 0).items():
        if not route.rolls:
            steps = pairwise([drive.position(0), *straightened(drive, 0, route).path])
            short, long = sorted((abs(square.x - 10), abs(square.y - 7)))
            assert math.isclose(sum(math.dist(*step) for step in steps), long + short * (math.sqrt(2) - 1))


def test_among_markers_and_by_a_loose_ball_it_takes_the_same_risks():
    drive = pitch(attacker("goblin", 10, 7), defender(11, 7), defender(14, 4), defender(7, 10), ball=(7, 6))
    changed = 0
    for route in routes(drive, 0).values():
        if path := straightened(drive, 0, route).path:
            assert order_refusal(drive, move(0, *path)) is None
            assert rehearse(drive, [move(0, *path)]) == rehearse(drive, [move(0, *route.path)])
            changed += path != route.path
    assert changed
