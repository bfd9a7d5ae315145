"""The run of a bout: the drop, the hiding of any dogs, then one fighter's turn a step until one is left."""

from game.engine.events import MatchEnded
from game.engine.frozen import shared
from game.rules.common_rolls import roll_off
from game.rules.dogs.grounds import place_dogs
from game.rules.dogs.outing import Outing
from game.rules.squigiators.dogs import character, grounds_of
from game.rules.squigiators.events import Dawdled, DroppedIn, KitChosen, TurnBegan
from game.rules.squigiators.fight import fight, wound
from game.rules.squigiators.moves import hop, move_among_dogs, walk_or_charge
from game.rules.squigiators.questions import PickFoe, PickKit
from game.rules.squigiators.rowdy import turn as rowdy
from game.rules.squigiators.state import Body, Kit, PitTable
from game.rules.squigiators.terms import BOSS_SEAT, PATIENCE

_turn_began = shared(TurnBegan)


def step(table: PitTable) -> None:
    if not table.state.order:
        drop_in(table)
    elif not table.state.pack.is_placed:
        place_dogs(table, grounds_of(table.state))
    else:
        (rowdy.take_turn if table.state.terms.rowdy else take_turn)(table, table.state.next_up())
        end_if_one_is_left(table)


def drop_in(table: PitTable) -> None:
    """The high roller gets the first mark as well as the first turn, so that no pit favours a seat."""
    state, seats = table.state, tuple(table.state.seats)
    if state.terms.contest == "duel":
        table.tell(KitChosen(BOSS_SEAT, table.ask(PickKit(BOSS_SEAT, tuple(Kit)))))
    first = roll_off(table, seats)[0]
    table.tell(DroppedIn(seats[first:] + seats[:first], state.pit.marks(len(seats))))


def take_turn(table: PitTable, seat: int) -> None:
    table.tell(_turn_began(seat))
    is_boss, outing = table.state.fighters[seat].body is Body.BOSS, Outing(character(table, seat))
    clung_to = move_among_dogs(table, seat, outing, walk_or_charge if is_boss else hop)
    if seat in table.state.fallen or not table.state.enemies(seat):
        return
    if clung_to is not None and (touched := table.state.touching(seat)):
        foe = touched[0] if len(touched) == 1 else table.ask(PickFoe(seat, touched))
        fight(table, seat, foe, is_fresh=foe not in clung_to)
    elif is_boss:
        try_patience(table, seat)
    outing.end_turn()


def try_patience(table: PitTable, seat: int) -> None:
    """Or he could dodge round a pillar all night."""
    turns = table.state.dawdled + 1
    table.tell(Dawdled(seat, turns))
    if turns % PATIENCE == 0:
        wound(table, seat, Body.BOSS, 1, by=None)


def end_if_one_is_left(table: PitTable) -> None:
    """A seat scores the number of others that fell before it."""
    state = table.state
    if len(state.standing()) == 1:
        ranking = state.fallen + state.standing()
        table.tell(MatchEnded(state.standing(), tuple(map(ranking.index, state.seats))))
