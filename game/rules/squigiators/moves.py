"""How squigs hop and bounce, and how the Big Boss gets about.

Each move returns the enemies that the mover touched all through it, with whom no contact is newly made.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from game.engine.dice import Roll
from game.rules.common_rolls import scatter
from game.rules.contact import Sweep, Swept
from game.rules.dogs.meeting import hit_dog
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Outcome
from game.rules.geometry import INCH, Point, distance, heading
from game.rules.melee import Modifiers
from game.rules.squigiators.events import Bounced, Gait, Moved, SetOff
from game.rules.squigiators.plights import spend_modifiers
from game.rules.squigiators.questions import PickPrey, WalkOrCharge, charge_range
from game.rules.squigiators.state import PitTable, State
from game.rules.squigiators.terms import CHARGE, WALK

HOP = "hop"
"""The purpose of the roll."""

Move = Callable[[PitTable, int, Outing], tuple[int, ...]]


def move_among_dogs(table: PitTable, seat: int, outing: Outing, move: Move) -> tuple[int, ...] | None:
    """The enemies that he touched all through it, or None if a dog has taken up the rest of his turn."""
    who, clung_to = outing.who, table.state.touching(seat)
    was_blocked = who.plight.blocked_by is not None
    outing.look_round()
    # A dog that barked may trip him now, and the weapon that he lets fly may end the bout.
    if outing.begin_turn() and table.state.enemies(seat):
        if outing.spends_turn_shooing():
            outing.face_the_blocker()
            return None
        clung_to = move(table, seat, outing)
    blocker = who.plight.blocked_by
    if blocker is not None and not was_blocked:
        hit_dog(who, blocker)
    return None if blocker is not None or outing.outcome is Outcome.WHINES else clung_to


@lru_cache
def hop_roll(seat: int, modifiers: Modifiers = ()) -> Roll:
    return Roll(HOP, seat, dice=2, modifiers=modifiers)


def hop(table: PitTable, seat: int, outing: Outing) -> tuple[int, ...]:
    """2D6 inches at the nearest enemy, or on a double, wherever the scatter die points."""
    rolled = table.roll(hop_roll(seat, spend_modifiers(table, seat)))
    length = round(outing.set_off(rolled.total * INCH))
    return bound(table, seat, outing, set_course(table, seat, length, rolled.is_double()))


def set_course(table: PitTable, seat: int, length: int, is_double: bool) -> float:
    if is_double:
        prey, way = None, float(scatter(table, seat, None))
    else:
        nearest = table.state.nearest(seat)
        prey = nearest[0] if len(nearest) == 1 else table.ask(PickPrey(seat, nearest, length))
        way = heading_to(table.state, seat, prey)
    table.tell(SetOff(seat, prey, round(way) % 360, length))
    return way


def bound(table: PitTable, seat: int, outing: Outing, way: float) -> tuple[int, ...]:
    """Spend the distance, with a fresh direction at each wall or pillar, unless an enemy is met first."""
    clung_to = table.state.touching(seat)
    while True:
        swept = go(table, seat, outing, way, outing.left, "hop")
        if seat in table.state.fallen:
            return ()
        if clung_to:
            clung_to = tuple([enemy for enemy in table.state.touching(seat) if enemy in clung_to])
        if swept is None or swept.normal is None or swept.hit == "body" or outing.left < 1:
            return clung_to
        off_pillar, normal = swept.hit == "post", round(swept.normal) % 360
        table.tell(Bounced(seat, "pillar" if off_pillar else "wall", normal, round(outing.left)))
        way = scatter_away(table, seat, normal)


def scatter_away(table: PitTable, seat: int, normal: int) -> int:
    return scatter(table, seat, None, lambda way: leads_away(way, normal))


def leads_away(way: int, normal: int) -> bool:
    """Running along a wall is not leaving it.

    >>> leads_away(359, 0), leads_away(90, 0), leads_away(135, 0)
    (True, False, False)
    """
    return abs(math.remainder(way - normal, 360)) < 90


def walk_or_charge(table: PitTable, seat: int, outing: Outing) -> tuple[int, ...]:
    """Nobody flees, so a Big Boss who is in a fight has no move to make."""
    state, plight = table.state, outing.who.plight
    if touched := state.touching(seat):
        outing.who.afflict(is_down=False, blocked_by=None)
        return touched
    if plight.blocked_by is not None:
        hit_or_back_out(table, seat, outing, plight.blocked_by)
        return ()
    start, at_squig = state.position(seat), heading_to(state, seat, state.nearest(seat)[0])
    reach = WALK // 2 if plight.is_down else WALK
    can_charge = table.measure(sweep_of(state, seat, at_squig, charge_range(reach))).hit == "body"
    move = table.ask(WalkOrCharge(seat, start, can_charge, reach))
    if not isinstance(move, Point):
        go(table, seat, outing, at_squig, outing.set_off(CHARGE), "charge")
        return ()
    outing.set_off(WALK)
    if move != start:
        go(table, seat, outing, heading(start, move), distance(start, move), "walk")
    return ()


def hit_or_back_out(table: PitTable, seat: int, outing: Outing, dog: int) -> None:
    start, reach = table.state.position(seat), WALK // 2
    move = table.ask(WalkOrCharge(seat, start, False, reach, table.state.pack.known()[dog].at))
    if isinstance(move, Point) and move != start:
        outing.set_off(reach)
        go(table, seat, outing, heading(start, move), distance(start, move), "walk")
    else:
        hit_dog(outing.who, dog)
    if outing.outcome is None:
        outing.face_the_blocker()
    elif outing.who.plight.blocked_by == dog:  # he has backed into another, which is his one meeting
        outing.who.afflict(blocked_by=None)


def go(table: PitTable, seat: int, outing: Outing, way: float, length: float, gait: Gait) -> Swept | None:
    """One straight leg, as far as the first thing in the way. None if a dog cuts it short."""

    def arrive(to: Point) -> None:
        # A weapon that flies out of his hand can end the bout in mid-stride.
        if to != table.state.position(seat) and table.state.enemies(seat):
            table.tell(Moved(seat, to, gait))

    start = table.state.position(seat)
    swept = table.measure(sweep_of(table.state, seat, way, length))
    return swept if outing.go(start, swept.to, arrive) else None


def sweep_of(state: State, seat: int, way: float, length: float) -> Sweep:
    others = tuple(map(state.base, state.enemies(seat)))
    return Sweep(state.pit.walls(), others, state.base(seat), way, length)


def heading_to(state: State, seat: int, enemy: int) -> float:
    return heading(state.position(seat), state.position(enemy))
