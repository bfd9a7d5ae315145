"""Ten thousand hops in each shipped pit, through the real rules and pymunk, checked by plain geometry."""

import math
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from pit_side import GAME, placed

from game.engine.bulk import BulkTable
from game.rules.dogs.outing import Outing
from game.rules.geometry import Point
from game.rules.squigiators import events as told
from game.rules.squigiators.dogs import character
from game.rules.squigiators.moves import hop
from game.storage.levels import shipped_levels

PITS = shipped_levels(GAME)
MOVES = 10_000
RADIUS = 500


class Watched(BulkTable):
    """Keeps the events, and may load the first dice."""

    def __init__(self, state, seed, loaded):
        super().__init__(state, seed, lambda _, question: question.options[0], GAME.physics)
        self.events, self._loaded = [], loaded

    def tell(self, event):
        self.events.append(event)
        super().tell(event)

    def _faces(self, count, sides):
        self.last_dice = self._loaded.pop(0) if self._loaded else super()._faces(count, sides)
        return self.last_dice


def off_wall(pit, at):
    x, y = (abs(each - pit.across / 2) for each in at)
    return pit.across / 2 - (math.hypot(x, y) if pit.shape == "round" else max(x, y)) - RADIUS


def off_disc(start, end, centre, radius):
    """The least gap anywhere along a leg."""
    leg, to_centre = complex(*end) - complex(*start), complex(*centre) - complex(*start)
    share = min(1, max(0, (to_centre / leg).real)) if leg else 0
    return abs(to_centre - leg * share) - radius - RADIUS


def polar(centre, degrees, length):
    angle = math.radians(degrees)
    return round(centre[0] + length * math.cos(angle)), round(centre[1] + length * math.sin(angle))


def awkward_start(pit, rng):
    """A kind of start, a place, and the heading along whatever he is touching there."""
    kind = rng.choice(["open", "wall", "corner", "enemy", "pillar" if pit.pillars else "wall"])
    middle, hair, bearing = (pit.across / 2,) * 2, rng.choice([1, 3, 4, 9]), rng.uniform(0, 360)
    low, high = RADIUS + hair, pit.across - RADIUS - hair
    if kind == "pillar":
        centre, radius = rng.choice(pit.pillars)
        return kind, polar(centre, bearing, radius + RADIUS + hair), bearing + 90
    if kind in ("open", "enemy"):
        return kind, (rng.randint(low, high), rng.randint(low, high)), bearing
    if pit.shape == "round":
        return kind, polar(middle, bearing, high - middle[0]), bearing + 90
    along = rng.choice([low, high]) if kind == "corner" else rng.randint(low, high)
    edge = rng.choice([low, high])
    return (kind, (along, edge), 0) if rng.random() < 0.5 else (kind, (edge, along), 90)


def set_ups(pit, rng):
    """In a round pit, a corner is the nook between the wall and an enemy."""
    while True:
        kind, start, tangent = awkward_start(pit, rng)
        is_touching = kind == "enemy" or (kind == "corner" and rng.random() < 0.7)
        places = [
            start,
            *(polar(start, tangent + 90 + 110 * n, 1003) for n in range(is_touching * rng.randint(1, 2))),
        ]
        places += [(rng.randrange(pit.across), rng.randrange(pit.across)) for _ in range(2)]
        discs = [*pit.pillars]
        for at in places:
            if off_wall(pit, at) < 0 or any(off_disc(at, at, *disc) < 0 for disc in discs):
                break
            discs.append((at, RADIUS))
        else:
            face, shallow = rng.randint(1, 6), round(tangent + rng.choice([0, 180]) + rng.randint(-3, 3))
            yield kind, places, [(face, face), (shallow % 360 + 1,)] if rng.random() < 0.5 else []


@pytest.mark.parametrize("name", PITS)
def test_no_squig_leaves_the_pit_overlaps_or_sticks_and_each_goes_as_far_as_it_rolled(name, effort):
    pit, seen = PITS[name], Counter()
    blank = {players: placed(*[(0, 0)] * players, level=pit) for players in (3, 4, 5)}
    for seed, (kind, places, loaded) in zip(range(effort(MOVES)), set_ups(pit, Random(name)), strict=False):
        state = blank[len(places)]
        for seat, at in enumerate(places):
            state = state.with_fighter(seat, at=Point(*at))
        table = Watched(state, seed, loaded)
        hop(table, 0, Outing(character(table, 0)))

        course = next(event for event in table.events if isinstance(event, told.SetOff))
        path = [places[0], *(event.to for event in table.events if isinstance(event, told.Moved))]
        bounces = [event for event in table.events if isinstance(event, told.Bounced)]
        for start, end in pairwise(path):
            assert off_wall(pit, end) >= 0, seed
            for disc in (*pit.pillars, *((at, RADIUS) for at in places[1:])):
                assert off_disc(start, end, *disc) >= 0, seed
        short = course.length - sum(map(math.dist, path, path[1:]))
        way = table.last_dice[0] if bounces else course.heading
        # Only an enemy whom he is touching, and heading into, may cut a move short.
        is_blocked = any(
            math.dist(path[-1], at) <= 2 * RADIUS + 5
            and math.cos(math.atan2(at[1] - path[-1][1], at[0] - path[-1][0]) - math.radians(way)) > -0.02
            for at in places[1:]
        )
        assert short >= -2, seed
        assert short <= 2 or is_blocked, seed
        assert len(bounces) < 30, seed
        seen.update([kind, "blocked" if short > 2 else "whole", *{bounce.off for bounce in bounces}])
        seen["ricochet"] += len(bounces) > 1
    assert min(seen[each] for each in ("corner", "enemy", "wall", "blocked", "whole", "ricochet")) > effort(
        100
    )
