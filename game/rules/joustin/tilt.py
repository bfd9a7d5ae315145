"""One pass: warcries, the charge, the tilt, and perhaps a fall."""

from game.rules.geometry import INCH, Point
from game.rules.joustin import events as told
from game.rules.joustin.lists import BOAR_BASE
from game.rules.joustin.questions import Fall, Warcry
from game.rules.joustin.rolls import SEATS, mounted_save, rival, roll_tilt, spear_roll
from game.rules.joustin.state import JoustTable
from game.rules.travel import travel


def ride_pass(table: JoustTable) -> None:
    table.tell(told.PassBegan())
    for seat in SEATS:
        table.tell(told.Cried(seat, table.ask(Warcry(seat, tuple(told.Cry)))))
    for seat, at in zip(SEATS, table.state.riders, strict=True):
        ride(table, seat, Point(_side(at) * BOAR_BASE // 2, at.y))

    hitter = table.outcome(roll_tilt, table.state.profile(0), table.state.profile(1))
    table.tell(told.Tilted(hitter))
    if hitter is not None and spear_wounds(table, hitter):
        unseat(table, rival(hitter))
        return
    # Both are still mounted, so they ride through and turn for another pass.
    for seat, at in zip(SEATS, table.state.riders, strict=True):
        ride(table, seat, table.state.terms.level.end(seat, on_left=at.x > 0))


def ride(table: JoustTable, seat: int, to: Point) -> None:
    travel(table.state.riders[seat], to, (), lambda at: table.tell(told.Rode(seat, at)))


def spear_wounds(table: JoustTable, hitter: int) -> bool:
    victim = rival(hitter)
    roll = spear_roll(hitter, table.state.profile(hitter), table.state.profile(victim))
    if roll and table.passes(roll):
        return True
    table.tell(told.Shrugged(victim))
    return False


def unseat(table: JoustTable, seat: int) -> None:
    """A save keeps his wound, but not his seat."""
    saddle, saved = table.state.riders[seat], table.passes(mounted_save(seat))
    table.tell(told.Unseated(seat, saved, table.state.wounds[seat] - (not saved)))
    # How far he flies is only for show.
    thrown = 3 * INCH + table.state.profile(rival(seat)).strength * INCH // 5
    table.measure(Fall(seat, saddle, Point(saddle.x + _side(saddle) * thrown, saddle.y)))
    if table.state.wounds[seat]:
        table.tell(told.Dismounted(rival(seat)))


def _side(at: Point) -> int:
    return 1 if at.x > 0 else -1
