"""One round on foot."""

from game.rules.dogs.rolls import afflict, hindrance
from game.rules.joustin.dogs import spends_turn_shooing
from game.rules.joustin.events import RoundBegan, Struck
from game.rules.joustin.rolls import NO_LUCK, SEATS, Luck, rival, roll_blows, roll_for_order
from game.rules.joustin.state import JoustTable, State
from game.rules.melee import Profile


def fight_round(table: JoustTable) -> None:
    table.tell(RoundBegan(striking_order(table)))
    finish_round(table)
    for seat, _ in table.state.pack.plights:
        afflict(table, seat, is_helpless=False, startled=0)


def finish_round(table: JoustTable) -> None:
    while table.state.to_strike and table.state.winner is None:
        strike(table, table.state.to_strike[0])


def striking_order(table: JoustTable) -> tuple[int, ...]:
    state = table.state
    if state.charger is not None and state.charge_bonus(state.charger):
        return state.charger, rival(state.charger)
    first, second = state.profile(0).initiative, state.profile(1).initiative
    if first == second:
        return table.outcome(roll_for_order, _luck(state))
    return SEATS if first > second else SEATS[::-1]


def strike(table: JoustTable, seat: int) -> None:
    victim, is_troubled = rival(seat), bool(table.state.pack.plights)
    if is_troubled and (table.state.pack.plight(seat).is_helpless or spends_turn_shooing(table, seat)):
        table.tell(Struck(seat, 0, table.state.wounds[victim], is_forgone=True))
        return
    all_hit = is_troubled and table.state.pack.plight(victim).is_helpless
    rain_blows(table, seat, table.state.profile(seat), table.state.charge_bonus(seat), all_hit)


def rain_blows(table: JoustTable, seat: int, orc: Profile, bonus: int, all_hit: bool) -> None:
    """All his attacks, with that stat line and that much more Strength."""
    state, victim = table.state, rival(seat)
    caused = table.outcome(roll_blows, seat, orc, state.profile(victim), bonus, _luck(state), all_hit)
    lost = min(caused, state.wounds[victim])
    table.tell(Struck(seat, lost, state.wounds[victim] - lost))


def _luck(state: State) -> Luck:
    return (hindrance(state.pack, 0), hindrance(state.pack, 1)) if state.pack.plights else NO_LUCK
