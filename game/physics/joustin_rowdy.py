"""Where a flung Orc lands, and what he hits, in the upright plane of the junk. Lengths here are inches."""

import math
from functools import cache, lru_cache

import pymunk

from game.physics.flight import GRAVITY, STEP, STEPS_A_SAMPLE
from game.rules.geometry import INCH
from game.rules.joustin.events import Tumble
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.rowdy.events import Flung
from game.rules.joustin.rowdy.junk import ORC_WIDTH, PILE_WIDTH, PLACES, Junk, Pile
from game.rules.joustin.rowdy.questions import HARDEST, Fling
from game.rules.joustin.rowdy.state import Zone

SADDLE_HEIGHT, PILE_HEIGHT = 2.0, 0.8
RADIUS = ORC_WIDTH / INCH / 2
LONGEST = 60
"""Samples."""
_AT_REST = 0.4
_DRAG = 16.0
"""How fast the ground slows him. He is no ball, and does not roll."""

_LAUNCHES: dict[Zone | None, tuple[float, float, float, float]] = {
    Zone.HEAD: (5.9, 0.45, 15.0, 11.0),
    Zone.BELLY: (4.2, 0.7, 11.0, 7.0),
    Zone.BOOTS: (1.9, 0.75, 9.0, -9.0),
    None: (1.2, 1.1, 3.5, 5.0),
}
"""His speed along, what each point of force adds to that, his speed upwards, and his spin."""
_KEPT = {Junk.ROCKS: (-0.45, 7.0), Junk.HAY: (0.15, 9.0), Junk.DUNG: (0.0, 0.0), Junk.BEER: (0.3, 4.0)}
"""The share of his speed that he keeps as the pile bursts, and how fast it throws him up."""


@lru_cache(maxsize=256)
def fling(query: Fling) -> Flung:
    """Worked out as if he flew to the right, so that both ends are exactly alike."""
    speed, gain, climb, spin = _LAUNCHES[query.struck]
    way, space = query.way, pymunk.Space()
    space.gravity = (0, -GRAVITY)
    body = pymunk.Body(1, 1)
    body.position = (way * query.x / INCH, RADIUS + (SADDLE_HEIGHT if query.struck else 0))
    body.velocity, body.angular_velocity = (speed + gain * query.force, climb), spin
    orc = pymunk.Circle(body, RADIUS)
    orc.elasticity = 1
    fence = query.fence / INCH
    bounds = [_box(space, -99, 99, -9, 0), _box(space, fence, fence + 9, 0, 99)]
    bounds[0].elasticity, bounds[1].elasticity = 0.3, 0.5
    half = PILE_WIDTH / INCH / 2
    piles = {
        pile: _box(space, way * pile.x / INCH - half, way * pile.x / INCH + half, 0, PILE_HEIGHT)
        for pile in query.piles
    }
    space.add(body, orc, *bounds)

    hit: Pile | None = None
    hit_at, path = 0, [_sample(body, way)]
    while len(path) < LONGEST and (len(path) < 3 or body.velocity.length > _AT_REST or _is_aloft(body)):
        for _ in range(STEPS_A_SAMPLE):
            space.step(STEP)
            if not _is_aloft(body):
                along, up = body.velocity
                body.velocity = (math.copysign(max(0, abs(along) - _DRAG * STEP), along), up * (abs(up) > 1))
                body.angular_velocity *= 0.8
            if hit is None and (hit := _touched(body, piles)):
                kept, bounce = _KEPT[hit.junk]
                body.velocity, hit_at = (body.velocity.x * kept, bounce), len(path)
        path.append(_sample(body, way))
    milliseconds = round((len(path) - 1) * STEPS_A_SAMPLE * STEP * 1000)
    return Flung(query.seat, milliseconds, tuple(path), hit.x if hit else None, hit_at)


@cache
def place_hit(struck: Zone, force: int) -> int | None:
    """Which pile, from the middle outwards, an Orc hits when he is unseated in the middle of the lists."""
    piles = tuple(Pile(x, Junk.DUNG) for x in PLACES)
    hit = fling(Fling(0, BOAR_BASE // 2, 1, struck, min(force, HARDEST), piles, 20 * INCH)).pile
    return None if hit is None else PLACES.index(hit)


@cache
def boot_reach(force: int) -> int:
    """How far off the middle of a pile may be, for a boot of that force to put him into it."""
    slid = fling(Fling(0, 0, 1, None, force, (), 20 * INCH)).path[-1].along
    return slid + (ORC_WIDTH + PILE_WIDTH) // 2


def _box(space: pymunk.Space, left: float, right: float, bottom: float, top: float) -> pymunk.Poly:
    box = pymunk.Poly(space.static_body, [(left, bottom), (right, bottom), (right, top), (left, top)])
    box.cache_bb()
    return box


def _touched(body: pymunk.Body, piles: dict[Pile, pymunk.Poly]) -> Pile | None:
    """The piles burst instead of standing firm, so they are felt for and not collided with."""
    at = body.position
    if at.y > PILE_HEIGHT + RADIUS:
        return None
    return next((pile for pile, shape in piles.items() if shape.point_query(at).distance <= RADIUS), None)


def _is_aloft(body: pymunk.Body) -> bool:
    return body.position.y > RADIUS + 0.02


def _sample(body: pymunk.Body, way: int) -> Tumble:
    x, y = body.position
    height, degrees = max(0, round((y - RADIUS) * INCH)), round(math.degrees(body.angle))
    return Tumble(way * round(x * INCH), height, -way * degrees)
