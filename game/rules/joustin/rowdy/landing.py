"""Flinging an Orc: physics says what he hits, and the junk says what that does to him."""

from game.rules.joustin.rolls import SEATS, rival
from game.rules.joustin.rowdy.events import Landed
from game.rules.joustin.rowdy.junk import SWORDS_APART, Junk, fence_of, in_the_way
from game.rules.joustin.rowdy.questions import HARDEST, Fling
from game.rules.joustin.rowdy.state import LOUDEST, RowdyTable, Zone


def fling(table: RowdyTable, seat: int, x: int, way: int, struck: Zone | None, force: int) -> None:
    """`struck` is where a spear took him, or None for a boot."""
    state, other = table.state, rival(seat)
    fence, piles = fence_of(state.terms.lists), in_the_way(state.piles, x, way)
    flung = table.measure(Fling(seat, x, way, struck, min(force, HARDEST), piles, fence))
    junk = next((pile.junk for pile in piles if pile.x == flung.pile), None)
    end = flung.path[-1].along

    charger = other if struck and junk != Junk.HAY else None
    if state.pack.plight(seat).is_helpless or junk == Junk.DUNG:
        next_up: int | None = other
    elif charger is None:
        next_up = seat
    else:
        next_up = other if state.charge_bonus(other) else None
    table.tell(
        Landed(
            seat,
            junk,
            tuple(pile._replace(is_whole=False) if pile.x == flung.pile else pile for pile in state.piles),
            tuple(end if each == seat else end - way * SWORDS_APART for each in SEATS),
            wounds_left=state.wounds[seat] - (junk == Junk.ROCKS),
            lungs=LOUDEST if junk == Junk.BEER else state.lungs[seat],
            is_exposed=junk == Junk.DUNG,
            charger=charger,
            next_up=next_up,
        )
    )
