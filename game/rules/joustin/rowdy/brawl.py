"""One Orc's turn on foot: a chop, a wallop or a boot."""

from typing import cast

from game.engine.dice import Roll
from game.rules.dogs.rolls import afflict, hindrance
from game.rules.joustin.brawl import rain_blows, striking_order
from game.rules.joustin.dogs import spends_turn_shooing
from game.rules.joustin.events import Struck
from game.rules.joustin.rolls import rival
from game.rules.joustin.rowdy import events as told
from game.rules.joustin.rowdy.landing import fling
from game.rules.joustin.rowdy.questions import brawl_question
from game.rules.joustin.rowdy.rolls import (
    SHOUTED_ATTACKS,
    RowdyPurpose,
    is_wide_open,
    shouting,
    strength_bonus,
)
from game.rules.joustin.rowdy.state import Breath, Move, RowdyTable
from game.rules.joustin.state import JoustTable


def take_turn(table: RowdyTable) -> None:
    plain, seat = cast(JoustTable, table), table.state.next_up
    if seat is None:
        seat = striking_order(plain)[0]
    table.tell(told.SquaredUp(seat))
    if table.state.pack.plight(seat).is_helpless or spends_turn_shooing(plain, seat):
        table.tell(Struck(seat, 0, table.state.wounds[rival(seat)], is_forgone=True))
    else:
        move, breath = table.ask(brawl_question(table.state, seat))
        if breath == Breath.SHOUT:
            table.tell(told.Bellowed(seat, SHOUTED_ATTACKS))
        table.tell(told.WoundUp(seat, move, is_exposed=move == Move.WALLOP))
        if move == Move.BOOT:
            boot(table, seat)
        else:
            swing(table, seat, move, breath == Breath.SHOUT)
    afflict(table, seat, is_helpless=False, startled=0)


def boot(table: RowdyTable, seat: int) -> None:
    victim = rival(seat)
    force = table.total(Roll(RowdyPurpose.BOOT, seat, modifiers=hindrance(table.state.pack, seat)))
    fling(table, victim, table.state.spots[victim], table.state.way_back(victim), None, max(1, force))


def swing(table: RowdyTable, seat: int, move: Move, shouts: bool) -> None:
    state = table.state
    orc = shouting(state.profile(seat)) if shouts else state.profile(seat)
    bonus = strength_bonus(move, state.charge_bonus(seat))
    rain_blows(cast(JoustTable, table), seat, orc, bonus, is_wide_open(state, rival(seat)))
