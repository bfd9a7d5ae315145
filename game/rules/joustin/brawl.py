"""One round on foot."""

from game.rules.joustin.events import RoundBegan, Struck
from game.rules.joustin.rolls import CHARGE_BONUS, SEATS, rival, roll_blows, roll_for_order
from game.rules.joustin.state import JoustTable


def fight_round(table: JoustTable) -> None:
    table.tell(RoundBegan(striking_order(table)))
    finish_round(table)


def finish_round(table: JoustTable) -> None:
    while table.state.to_strike and table.state.winner is None:
        strike(table, table.state.to_strike[0])


def striking_order(table: JoustTable) -> tuple[int, ...]:
    state = table.state
    if state.charger is not None:
        return state.charger, rival(state.charger)
    first, second = (state.profile(seat).initiative for seat in SEATS)
    if first == second:
        return table.outcome(roll_for_order)
    return SEATS if first > second else SEATS[::-1]


def strike(table: JoustTable, seat: int) -> None:
    state, victim = table.state, rival(seat)
    bonus = CHARGE_BONUS if seat == state.charger else 0
    caused = table.outcome(roll_blows, seat, state.profile(seat), state.profile(victim), bonus)
    lost = min(caused, state.wounds[victim])
    table.tell(Struck(seat, lost, state.wounds[victim] - lost))
