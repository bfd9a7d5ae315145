"""A Rowdy pump wagon's move: it glances off walls, flies off ramps and shunts the others by momentum.

The ground slows a wagon evenly, so its speed stands for a length: how far it would yet go on open dirt.
"""

import math
from dataclasses import dataclass, field

import pymunk
from pymunk import Vec2d

from game.physics.sweeps import add_walls, nearest_point
from game.rules.contact import Disc, Walls
from game.rules.geometry import INCH, Point, distance, entry
from game.rules.snotling_500.course import is_in_rear
from game.rules.snotling_500.events import Barrier
from game.rules.snotling_500.questions import signed
from game.rules.snotling_500.rowdy import reckoning
from game.rules.snotling_500.rowdy.events import Careered, Knock, Sample, Trail
from game.rules.snotling_500.rowdy.questions import Career
from game.rules.snotling_500.rowdy.reckoning import Line, Reckoned, jump_length
from game.rules.snotling_500.rowdy.sense import MOST_KNOCKS
from game.rules.snotling_500.track import RADIUS

BRAKING = 14 * INCH
"""A second, each second."""
STEP, STEPS_A_SAMPLE, MOST_SAMPLES = 1 / 100, 5, 120
"""The fastest wagon goes a quarter of its radius in a step."""
ARC = 0.3
"""A jump's height, as a share of its length."""
HOP, SLOWEST_HOP = INCH, INCH // 2
"""A wagon that comes down on something bounces this far, with at least this much of a move left."""
SPIN_KEPT = 0.95
FAINTEST_KNOCK, NUDGE = INCH // 20, INCH // 25
_AT_REST = 2
_SKIN = math.sqrt(reckoning.WAGON_BOUNCE)
"""pymunk multiplies the elasticities of the two shapes that meet."""
_WALL, _GROUNDED = 1, 2
_ON_THE_GROUND, _IN_THE_AIR = pymunk.ShapeFilter(categories=_GROUNDED), pymunk.ShapeFilter(mask=_WALL)


def career(query: Career) -> Careered:
    """Most moves meet nothing, and need no space."""
    line, start = Line(query.traffic, query.heading), query.traffic.start
    reckoned = line.reckon(query.reach)
    if reckoned.met or any(entry(start, reckoned.at, *halt) is not None for halt in query.halts):
        return simulate(query)
    return _clear_run(query, line, reckoned)


def simulate(query: Career) -> Careered:
    return _Pileup(query).play()


def _speed(reach: float) -> float:
    return math.sqrt(2 * BRAKING * max(0, reach))


def _reach(speed: float) -> float:
    return speed * speed / (2 * BRAKING)


def _lift(flown: float, length: float) -> int:
    return max(0, round(4 * ARC * flown * (1 - flown / length)))


def _clear_run(query: Career, line: Line, reckoned: Reckoned) -> Careered:
    """Timed by reckoning how far it has got when each share of its speed is gone."""
    seconds = _speed(query.reach) / BRAKING
    if reckoned.flights:
        seconds += sum(end - start for start, end in reckoned.flights) / _speed(query.reach * 0.6)
    samples, path = max(1, round(seconds / STEP / STEPS_A_SAMPLE)), []
    for sample in range(samples + 1):
        spent = 1 - (1 - sample / samples) ** 2
        along = reckoned.along * spent if reckoned.flights else line.reckon(query.reach * spent).along
        lift = sum(
            _lift(along - start, end - start) for start, end in reckoned.flights if start < along < end
        )
        path.append(Sample(*line.point(min(along, reckoned.along)), query.heading, lift))
    path[-1] = Sample(*reckoned.at, query.heading)
    wagon, milliseconds = query.traffic.wagon, round(samples * STEPS_A_SAMPLE * STEP * 1000)
    return Careered(wagon, milliseconds, (Trail(wagon, tuple(path)),), jumps=len(reckoned.flights))


@dataclass(eq=False)
class _Cart:
    wagon: int
    shape: pymunk.Circle
    body: pymunk.Body
    heading: float
    is_running: bool
    path: list[Sample] = field(default_factory=list)


class _Pileup:
    def __init__(self, query: Career) -> None:
        self._query, traffic = query, query.traffic
        self._track, self._space = traffic.track, pymunk.Space()
        self._space.collision_slop, self._space.collision_bias = INCH / 200, 1e-20
        self._scenery = self._add_scenery()
        self._driver = self._add_cart(traffic.wagon, traffic.start, query.heading, is_driven=True)
        self._driver.body.velocity = Vec2d(_speed(query.reach), 0).rotated_degrees(query.heading)
        others = [self._add_cart(*other) for other in traffic.others]
        self._carts = {cart.shape: cart for cart in (self._driver, *others)}
        self._stirred: list[_Cart] = []
        self._knocks: list[Knock] = []
        self._steps = self._jumps = self._left = self._way = 0
        self._flown = self._flight = 0.0
        self._is_against = False
        self._space.on_collision(begin=self._on_contact)

    def play(self) -> Careered:
        carts = list(self._carts.values())
        for cart in carts:
            cart.path.append(self._sample(cart))
        for _ in range(MOST_SAMPLES):
            is_moving = [self._step() for _ in range(STEPS_A_SAMPLE)][-1]
            for cart in carts:
                is_still = cart is not self._driver and cart not in self._stirred
                cart.path.append(cart.path[-1] if is_still else self._sample(cart))
            if not is_moving:
                break
        self._driver.path[-1] = self._driver.path[-1]._replace(lift=0)
        # Two that were left touching stir each other, wherever the driver goes.
        shunted = [cart for cart in self._stirred if distance(cart.path[0].at, cart.path[-1].at) > NUDGE]
        trails = (Trail(cart.wagon, tuple(cart.path)) for cart in (self._driver, *shunted))
        return Careered(
            self._driver.wagon,
            self._milliseconds(),
            tuple(trails),
            tuple(self._knocks),
            self._jumps,
            self._is_against,
            self._left,
            self._way,
        )

    def _add_scenery(self) -> dict[pymunk.Shape, Barrier]:
        """Only what is near enough to matter, even to a wagon that is shunted after two jumps."""
        start, within = self._query.traffic.start, self._query.reach + 3 * reckoning.LONGEST_JUMP
        near = [each for each in self._track.obstacles if distance(start, each.centre) < within]
        walls = Walls(self._track.board, posts=tuple(Disc(each.centre, each.radius) for each in near))
        scenery: dict[pymunk.Shape, Barrier] = {}
        for shape, (solid, which) in add_walls(self._space, walls).items():
            shape.elasticity = reckoning.SCENERY_BOUNCE / _SKIN
            shape.filter = pymunk.ShapeFilter(categories=_WALL if solid == "wall" else _GROUNDED)
            scenery[shape] = "wall" if solid == "wall" else near[which].kind.value
        return scenery

    def _add_cart(
        self, wagon: int, at: Point, heading: int, is_running: bool = True, is_driven: bool = False
    ) -> _Cart:
        """One that is standing can be spun round. One that is driven follows its wheels."""
        if is_driven:
            body = pymunk.Body(reckoning.DRIVEN_MASS, math.inf)
        else:
            body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, RADIUS))
        body.position = at
        shape = pymunk.Circle(body, RADIUS)
        shape.elasticity, shape.friction, shape.filter = _SKIN, 0.4, _ON_THE_GROUND
        self._space.add(body, shape)
        return _Cart(wagon, shape, body, heading, is_running)

    def _step(self) -> bool:
        """Returns whether anything is still moving."""
        before = self._driver.body.position
        self._space.step(STEP)
        self._steps += 1
        is_moving = not self._left and self._drive_on(before)
        for cart in self._stirred:
            cart.body.angular_velocity *= SPIN_KEPT
            is_moving |= self._slow(cart, cart.body.velocity.length * STEP * reckoning.SKID_COST)
        return is_moving

    def _drive_on(self, before: Vec2d) -> bool:
        driver = self._driver
        at, velocity = driver.body.position, driver.body.velocity
        speed = velocity.length
        # A wagon that bounces straight back rolls backwards, and does not turn round.
        if speed > INCH and abs(turn := (velocity.angle_degrees - driver.heading + 180) % 360 - 180) < 100:
            driver.heading += turn * 0.3
        if self._flight:
            self._flown += speed * STEP
            if self._flown >= self._flight or speed < _speed(SLOWEST_HOP) / 2:
                self._come_down()
            return True
        if any(math.dist(at, centre) < radius for centre, radius in self._query.halts):
            self._left, self._way = max(1, round(_reach(speed))), signed(round(velocity.angle_degrees))
            driver.body.velocity = (0, 0)
            # So heavy that nothing can knock it out of the circle again.
            driver.body.mass = 1e9
            return False
        for (x, y), width in self._track.ramps:
            if before.x < x <= at.x and abs(at.y - y) <= width / 2 and (jump := jump_length(_reach(speed))):
                self._flown, self._flight, driver.shape.filter = 0, jump, _IN_THE_AIR
                self._jumps += 1
                return True
        return self._slow(driver, speed * STEP)

    def _slow(self, cart: _Cart, spent: float) -> bool:
        """Returns whether it is still moving."""
        if not spent:
            return False
        at, velocity = cart.body.position, cart.body.velocity
        if any(math.dist(at, centre) < radius for centre, radius in self._track.mud):
            spent *= reckoning.MUD_COST
        speed = velocity.length
        left = _reach(speed) - spent
        cart.body.velocity = velocity * (_speed(left) / speed) if left > _AT_REST else (0, 0)
        return left > _AT_REST

    def _come_down(self) -> None:
        driver = self._driver
        at, velocity = nearest_point(driver.body.position), driver.body.velocity
        under = [
            cart
            for cart in self._carts.values()
            if cart is not driver and distance(at, nearest_point(cart.body.position)) < 2 * RADIUS
        ]
        if not under and all(
            distance(at, each) >= radius + RADIUS for each, radius in self._track.walls.posts
        ):
            self._flight, driver.shape.filter = 0, _ON_THE_GROUND
            return
        for cart in under:
            if all(knock.other != cart.wagon for knock in self._knocks):
                self._note(driver, cart, at, _reach(velocity.length), is_ram=cart.is_running)
        self._flown, self._flight = 0, HOP
        if _reach(velocity.length) < SLOWEST_HOP:
            way = velocity.angle_degrees if velocity.length else driver.heading
            driver.body.velocity = Vec2d(_speed(SLOWEST_HOP), 0).rotated_degrees(way)

    def _on_contact(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        (first, second), normal = arbiter.shapes, arbiter.normal
        if first not in self._carts or second is self._driver.shape:
            first, second, normal = second, first, -normal
        assert isinstance(first, pymunk.Circle)
        cart = self._carts[first]
        other = self._carts.get(second) if isinstance(second, pymunk.Circle) else None
        for each in (cart, other):
            if each and each is not self._driver and each not in self._stirred:
                self._stirred.append(each)
        closing = (cart.body.velocity - (other.body.velocity if other else (0, 0))).dot(normal)
        self._is_against |= cart is self._driver and other is None and closing > 0
        if closing <= 0 or _reach(closing) < FAINTEST_KNOCK:
            return
        at = nearest_point(cart.body.position + normal * RADIUS)
        if other is None:
            self._note(cart, self._scenery[second], at, _reach(closing))
        else:
            is_behind = is_in_rear(self._facing(other), (-normal).angle_degrees)
            self._note(
                cart, other, at, _reach(closing), cart is self._driver and other.is_running and is_behind
            )

    def _note(self, cart: _Cart, met: _Cart | Barrier, at: Point, force: float, is_ram: bool = False) -> None:
        if len(self._knocks) == MOST_KNOCKS:
            return
        if isinstance(met, _Cart):
            into: Barrier = "wagon" if met.is_running else "wreck"
            self._knocks.append(
                Knock(self._milliseconds(), cart.wagon, into, at, round(force), met.wagon, is_ram)
            )
        else:
            self._knocks.append(Knock(self._milliseconds(), cart.wagon, met, at, round(force)))

    def _milliseconds(self) -> int:
        return round(self._steps * STEP * 1000)

    def _facing(self, cart: _Cart) -> float:
        return cart.heading + math.degrees(cart.body.angle)

    def _sample(self, cart: _Cart) -> Sample:
        lift = _lift(self._flown, self._flight) if cart is self._driver and self._flight else 0
        at = self._track.board.nearest(nearest_point(cart.body.position), RADIUS)
        return Sample(*at, signed(round(self._facing(cart))), lift)
