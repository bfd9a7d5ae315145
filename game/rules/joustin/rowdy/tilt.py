"""One Rowdy pass: the boars' moods, two secret plans, the tilt, and perhaps a flight."""

from collections.abc import Sequence
from typing import cast

from game.engine.dice import Roll
from game.rules.joustin import tilt as classic
from game.rules.joustin.dogs import outing_of, spend_luck
from game.rules.joustin.events import PassBegan, Tilted, Unseated
from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.junk import piles_for
from game.rules.joustin.rowdy.landing import fling
from game.rules.joustin.rowdy.questions import plan_question
from game.rules.joustin.rowdy.rolls import SITTING_DUCK, RowdyPurpose, favoured_by, planned_tilt
from game.rules.joustin.rowdy.state import LOUDEST, WORST_SHIELD, Breath, RowdyTable, Showing, Zone
from game.rules.joustin.state import JoustTable


def ride_pass(table: RowdyTable) -> None:
    plain = cast(JoustTable, table)
    if not table.state.piles:
        table.tell(told.JunkDumped(piles_for(*table.roll(Roll(RowdyPurpose.JUNK, None, 2)).faces)))
    table.tell(PassBegan())
    favoured = tuple(favoured_by(table.total(Roll(RowdyPurpose.BOAR, seat))) for seat in SEATS)
    table.tell(told.BoarsSettled(favoured))

    # The plans stay out of the state, so no view of it can give one away.
    plans = [table.ask(plan_question(table.state, seat)) for seat in SEATS]
    showings = tuple(Showing(favoured[seat], *plans[seat][:2]) for seat in SEATS)
    cries = [table.state.lungs[seat] * (plans[seat][2] == Breath.SHOUT) for seat in SEATS]
    for seat in SEATS:
        if cries[seat]:
            table.tell(told.Bellowed(seat, cries[seat]))

    sides = classic.sides_of(table.state.riders)
    outings = [outing_of(plain, seat) for seat in SEATS]
    arrived = classic.charge(plain, outings, sides)
    if table.state.winner is None:
        table.tell(told.Revealed(showings))
        if lead := tilt(table, arrived, showings, cries):
            victim, margin = int(lead > 0), abs(lead)
            table.tell(told.Jolted(victim, margin, max(0, table.state.grips[victim] - margin)))
            if not table.state.grips[victim]:
                unseat(table, victim, sides[victim], showings[rival(victim)].aim, margin)
                return
        for outing, side in zip(outings, sides, strict=True):
            classic.ride_to_end(plain, outing, on_left=(side > 0) == (len(arrived) == len(SEATS)))
    if (winner := table.state.winner) is not None:  # a bite took the other's last wound
        classic.unseat(plain, rival(winner), sides[rival(winner)], saved=False)
    elif (lungs := tuple(each and min(each + 1, LOUDEST) for each in table.state.lungs)) != table.state.lungs:
        table.tell(told.Brewed(lungs))


def tilt(table: RowdyTable, arrived: Sequence[int], showings: Sequence[Showing], cries: Sequence[int]) -> int:
    """How far the first seat wins it by, which is below 0 if he loses."""
    if len(arrived) < len(SEATS):
        table.tell(Tilted(next(iter(arrived), None), is_forfeit=True))
        return sum((SITTING_DUCK + cries[seat]) * (-1 if seat else 1) for seat in arrived)
    blocked = [showings[seat].aim == showings[rival(seat)].guard for seat in SEATS]
    luck = [spend_luck(cast(JoustTable, table), seat) for seat in SEATS]
    first, second = (
        table.total(
            planned_tilt(table.state, seat, showings[seat].aim, blocked[seat], cries[seat], luck[seat])
        )
        for seat in SEATS
    )
    for seat in SEATS:
        if blocked[rival(seat)]:
            table.tell(told.Blocked(seat, max(WORST_SHIELD, table.state.shields[seat] - 1)))
    table.tell(Tilted(None if first == second else int(second > first)))
    return first - second


def unseat(table: RowdyTable, seat: int, side: int, struck: Zone, margin: int) -> None:
    """The spear only unseats him. Any harm is done by what he lands in."""
    saddle = table.state.riders[seat]
    table.tell(Unseated(seat, True, table.state.wounds[seat]))
    fling(table, seat, saddle.x, side, struck, margin)
    classic.end_ride(cast(JoustTable, table), seat)
