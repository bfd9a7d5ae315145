"""The run of a bout: the drop, the hiding of any dogs, then one fighter's turn a step until one is left."""

from game.engine.events import MatchEnded
from game.rules.common_rolls import roll_off
from game.rules.dogs.grounds import place_dogs
from game.rules.dogs.meeting import hit_dog
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Outcome
from game.rules.squigiators.dogs import character, grounds_of
from game.rules.squigiators.events import Dawdled, DroppedIn, KitChosen, TurnBegan
from game.rules.squigiators.fight import fight, wound
from game.rules.squigiators.moves import hop, walk_or_charge
from game.rules.squigiators.questions import PickFoe, PickKit
from game.rules.squigiators.state import Body, Kit, PitTable
from game.rules.squigiators.terms import BOSS_SEAT, PATIENCE


def step(table: PitTable) -> None:
    if not table.state.order:
        drop_in(table)
    elif not table.state.pack.is_placed:
        place_dogs(table, grounds_of(table.state))
    else:
        take_turn(table, table.state.next_up())
        end_if_one_is_left(table)


def drop_in(table: PitTable) -> None:
    """The high roller gets the first mark as well as the first turn, so that no pit favours a seat."""
    state, seats = table.state, tuple(table.state.seats)
    if state.terms.contest == "duel":
        table.tell(KitChosen(BOSS_SEAT, table.ask(PickKit(BOSS_SEAT, tuple(Kit)))))
    first = roll_off(table, seats)[0]
    table.tell(DroppedIn(seats[first:] + seats[:first], state.pit.marks(len(seats))))


def take_turn(table: PitTable, seat: int) -> None:
    table.tell(TurnBegan(seat))
    is_boss, outing = table.state.fighters[seat].body is Body.BOSS, Outing(character(table, seat))
    clung_to = _move(table, seat, outing)
    if seat in table.state.fallen or not table.state.enemies(seat):
        return
    if clung_to is not None and (touched := table.state.touching(seat)):
        foe = touched[0] if len(touched) == 1 else table.ask(PickFoe(seat, touched))
        fight(table, seat, foe, is_fresh=foe not in clung_to)
    elif is_boss:
        try_patience(table, seat)
    outing.end_turn()


def _move(table: PitTable, seat: int, outing: Outing) -> tuple[int, ...] | None:
    """The enemies that he touched all through it, or None if a dog has taken up the rest of his turn."""
    who, clung_to = outing.who, table.state.touching(seat)
    was_blocked = who.plight.blocked_by is not None
    outing.look_round()
    # A dog that barked may trip him now, and the weapon that he lets fly may end the bout.
    if outing.begin_turn() and table.state.enemies(seat):
        if outing.spends_turn_shooing():
            outing.face_the_blocker()
            return None
        is_boss = table.state.fighters[seat].body is Body.BOSS
        clung_to = (walk_or_charge if is_boss else hop)(table, seat, outing)
    blocker = who.plight.blocked_by
    if blocker is not None and not was_blocked:
        hit_dog(who, blocker)
    return None if blocker is not None or outing.outcome is Outcome.WHINES else clung_to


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
