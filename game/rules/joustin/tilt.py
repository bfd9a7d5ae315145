"""One pass: warcries, the charge, the tilt, and perhaps a fall."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.frozen import replace, shared
from game.rules.dogs.meeting import hit_dog
from game.rules.dogs.outing import Outing
from game.rules.dogs.rolls import afflict
from game.rules.geometry import INCH, Point, towards
from game.rules.joustin import events as told
from game.rules.joustin.dogs import outing_of, saves, spend_luck, spends_turn_shooing
from game.rules.joustin.lists import BOAR_BASE, lane_end
from game.rules.joustin.questions import Fall, Warcry
from game.rules.joustin.rolls import SEATS, rival, roll_tilt, spear_roll
from game.rules.joustin.state import JoustTable

_WARCRIES = [Warcry(seat, tuple(told.Cry)) for seat in SEATS]
_PASS_BEGAN, _cried, _tilted = told.PassBegan(), shared(told.Cried), shared(told.Tilted)


def ride_pass(table: JoustTable) -> None:
    table.tell(_PASS_BEGAN)
    for seat in SEATS:
        table.tell(_cried(seat, table.ask(_WARCRIES[seat])))
    if table.state.pack.dogs or table.state.pack.plights:
        _ride_among_dogs(table)
    else:
        _ride_clear(table)


def _ride_clear(table: JoustTable) -> None:
    """With nothing in the way they meet in the middle, and ride through unless one falls."""
    sides, to_middle, to_far_end = _clear_run(table.state.riders, table.state.terms.lists.apart)
    for rode in to_middle:
        table.tell(rode)
    if not _clash(table, SEATS, sides):
        for rode in to_far_end:
            table.tell(rode)


@lru_cache
def _clear_run(riders: tuple[Point, ...], apart: int) -> tuple[list[int], list[told.Rode], list[told.Rode]]:
    """The side that each comes from, their rides to the middle, and their rides on from there."""
    sides = sides_of(riders)

    def ride(seat: int, x: int) -> told.Rode:
        return told.Rode(seat, Point(x, riders[seat].y))

    to_middle = [ride(seat, sides[seat] * BOAR_BASE // 2) for seat in SEATS]
    return sides, to_middle, [ride(seat, lane_end(apart, seat, sides[seat] > 0).x) for seat in SEATS]


def sides_of(riders: Sequence[Point]) -> list[int]:
    """The end that each comes from: -1 is the left."""
    return [1 if at.x > 0 else -1 for at in riders]


def _clash(table: JoustTable, arrived: Sequence[int], sides: Sequence[int]) -> bool:
    """The tilt, the spear and the save. Returns whether an Orc was knocked off."""
    hitter = tilt(table, arrived)
    if hitter is None or not spear_wounds(table, hitter):
        return False
    victim = rival(hitter)
    unseat(table, victim, sides[victim], saves(table, victim))
    return True


def _ride_among_dogs(table: JoustTable) -> None:
    sides = sides_of(table.state.riders)
    outings = [outing_of(table, seat) for seat in SEATS]

    arrived = charge(table, outings, sides)
    if table.state.winner is None:
        if _clash(table, arrived, sides):
            return
        # Both are still mounted, so they ride through. If either was stopped, they go back instead.
        for outing, side in zip(outings, sides, strict=True):
            ride_to_end(table, outing, on_left=(side > 0) == (len(arrived) == len(SEATS)))
    if (winner := table.state.winner) is not None:  # a bite took the other's last wound
        unseat(table, rival(winner), sides[rival(winner)], saved=False)


def charge(table: JoustTable, outings: Sequence[Outing], sides: Sequence[int]) -> list[int]:
    """Returns those whom no dog stopped. If that is only one, he has ridden on to where the other is."""
    arrived = [
        seat
        for seat, outing in enumerate(outings)
        if table.state.winner is None
        and outing.begin_turn()
        and not spends_turn_shooing(table, seat)
        and gallop(table, outing, sides[seat] * BOAR_BASE // 2)
    ]
    if len(arrived) == 1 and table.state.winner is None:
        [seat] = arrived
        if not gallop(table, outings[seat], table.state.riders[rival(seat)].x + sides[seat] * BOAR_BASE):
            arrived = []
    for outing in outings:
        if (dog := outing.who.plight.blocked_by) is not None and table.state.winner is None:
            hit_dog(outing.who, dog)
    return arrived


def gallop(table: JoustTable, outing: Outing, x: int, to_spare: int = 0) -> bool:
    """Along his lane. Returns whether he got there, which a boar that trips does only with move to spare."""
    seat = outing.who.seat
    start = table.state.riders[seat]
    end, length = Point(x, start.y), abs(x - start.x)
    if (left := outing.set_off(length + to_spare)) < length:
        end = towards(start, end, left)
    return outing.go(start, end, lambda at: table.tell(told.Rode(seat, at))) and end.x == x


def ride_to_end(table: JoustTable, outing: Outing, on_left: bool) -> None:
    """There is no hurry now, so whatever a dog does to him, he gets there if he is conscious."""
    lists = table.state.terms.lists
    end = lists.end(outing.who.seat, on_left)
    while table.state.winner is None and not gallop(table, outing, end.x, to_spare=2 * lists.apart):
        if (dog := outing.who.plight.blocked_by) is not None:
            hit_dog(outing.who, dog)
    outing.who.afflict(blocked_by=None)
    outing.end_turn()


def tilt(table: JoustTable, arrived: Sequence[int]) -> int | None:
    """The seat that hits, if either does."""
    is_forfeit = len(arrived) < len(SEATS)
    if is_forfeit:
        hitter = next(iter(arrived), None)
    else:
        luck = spend_luck(table, 0), spend_luck(table, 1)
        hitter = table.outcome(roll_tilt, table.state.profile(0), table.state.profile(1), luck)
    table.tell(_tilted(hitter, is_forfeit))
    return hitter


def spear_wounds(table: JoustTable, hitter: int) -> bool:
    victim = rival(hitter)
    roll = spear_roll(hitter, table.state.profile(hitter), table.state.profile(victim))
    if roll:
        luck = spend_luck(table, hitter)
        if table.passes(replace(roll, modifiers=luck) if luck else roll):
            return True
    table.tell(told.Shrugged(victim))
    return False


def unseat(table: JoustTable, seat: int, side: int, saved: bool) -> None:
    """A save keeps his wound, but not his seat. He is thrown towards the `side` that he came from."""
    saddle = table.state.riders[seat]
    table.tell(told.Unseated(seat, saved, max(0, table.state.wounds[seat] - (not saved))))
    # How far he flies is only for show.
    thrown = 3 * INCH + table.state.profile(rival(seat)).strength * INCH // 5
    table.measure(Fall(seat, saddle, Point(saddle.x + side * thrown, saddle.y)))
    end_ride(table, seat)


def end_ride(table: JoustTable, fallen: int) -> None:
    """The dogs let both go, and if the fallen one can still fight, the other gets down to him."""
    for each, _ in table.state.pack.plights:
        afflict(table, each, blocked_by=None, barked_at_by=None, is_down=False, is_bold=False)
    if table.state.wounds[fallen]:
        table.tell(told.Dismounted(rival(fallen)))
