"""How squigs hop and bounce, and how the Big Boss gets about.

Each move returns the enemies that the mover touched all through it, with whom no contact is newly made.
"""

import math

from game.engine.dice import Roll
from game.rules.common_rolls import scatter
from game.rules.contact import Sweep, Swept
from game.rules.geometry import INCH, Point, distance, heading
from game.rules.squigiators.events import Bounced, Gait, Moved, SetOff
from game.rules.squigiators.questions import PickPrey, WalkOrCharge
from game.rules.squigiators.state import PitTable, State
from game.rules.squigiators.terms import CHARGE
from game.rules.travel import travel

HOP = "hop"
"""The purpose of the roll."""


def hop_roll(seat: int) -> Roll:
    return Roll(HOP, seat, dice=2)


def hop(table: PitTable, seat: int) -> tuple[int, ...]:
    """2D6 inches at the nearest enemy, or on a double, wherever the scatter die points."""
    rolled = table.roll(hop_roll(seat))
    length = rolled.total * INCH
    if rolled.is_double():
        prey, way = None, float(scatter(table, seat, None))
    else:
        nearest = table.state.nearest(seat)
        prey = nearest[0] if len(nearest) == 1 else table.ask(PickPrey(seat, nearest, length))
        way = heading_to(table.state, seat, prey)
    table.tell(SetOff(seat, prey, round(way) % 360, length))
    return bound(table, seat, way, length)


def bound(table: PitTable, seat: int, way: float, left: float) -> tuple[int, ...]:
    """Spend the distance, with a fresh direction at each wall or pillar, unless an enemy is met first."""
    clung_to = table.state.touching(seat)
    while True:
        start = table.state.position(seat)
        swept = go(table, seat, way, left, "hop")
        left -= distance(start, swept.to)
        clung_to = tuple(enemy for enemy in table.state.touching(seat) if enemy in clung_to)
        if swept.normal is None or swept.hit == "body" or left < 1:
            return clung_to
        off_pillar, normal = swept.hit == "post", round(swept.normal) % 360
        table.tell(Bounced(seat, "pillar" if off_pillar else "wall", normal, round(left)))
        way = scatter_away(table, seat, normal)


def scatter_away(table: PitTable, seat: int, normal: int) -> int:
    return scatter(table, seat, None, lambda way: leads_away(way, normal))


def leads_away(way: int, normal: int) -> bool:
    """Running along a wall is not leaving it.

    >>> leads_away(359, 0), leads_away(90, 0), leads_away(135, 0)
    (True, False, False)
    """
    return abs(math.remainder(way - normal, 360)) < 90


def walk_or_charge(table: PitTable, seat: int) -> tuple[int, ...]:
    """Nobody flees, so a Big Boss who is in a fight has no move to make."""
    state = table.state
    if touched := state.touching(seat):
        return touched
    start, at_squig = state.position(seat), heading_to(state, seat, state.nearest(seat)[0])
    can_charge = table.measure(sweep_of(state, seat, at_squig, CHARGE)).hit == "body"
    move = table.ask(WalkOrCharge(seat, start, can_charge))
    if not isinstance(move, Point):
        go(table, seat, at_squig, CHARGE, "charge")
    elif move != start:
        go(table, seat, heading(start, move), distance(start, move), "walk")
    return ()


def go(table: PitTable, seat: int, way: float, length: float, gait: Gait) -> Swept:
    """One straight leg, as far as the first thing in the way."""
    start = table.state.position(seat)
    swept = table.measure(sweep_of(table.state, seat, way, length))
    if swept.to != start:
        travel(start, swept.to, (), lambda to: table.tell(Moved(seat, to, gait)))
    return swept


def sweep_of(state: State, seat: int, way: float, length: float) -> Sweep:
    others = tuple(map(state.base, state.enemies(seat)))
    return Sweep(state.pit.walls(), others, state.base(seat), way, length)


def heading_to(state: State, seat: int, enemy: int) -> float:
    return heading(state.position(seat), state.position(enemy))
