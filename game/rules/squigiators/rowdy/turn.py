"""A Rowdy turn: the handler's trick, the hop, then a meal or a fight. Or else a throw from the stands."""

from game.engine.dice import Modifier
from game.rules.dogs.outing import Outing
from game.rules.geometry import INCH, distance, heading
from game.rules.squigiators.dogs import character
from game.rules.squigiators.events import FightBegan, SetOff, TurnBegan
from game.rules.squigiators.fight import attack
from game.rules.squigiators.moves import bound, heading_to, hop_roll, move_among_dogs, set_course
from game.rules.squigiators.pit import BASE
from game.rules.squigiators.plights import spend_modifiers
from game.rules.squigiators.questions import PickFoe
from game.rules.squigiators.rowdy.events import Lured, Missile, Prodded, Swallowed
from game.rules.squigiators.rowdy.knocks import Kick, knock_back, send_flying
from game.rules.squigiators.rowdy.lobs import gobble, lob, scented
from game.rules.squigiators.rowdy.questions import Lob, PickThrow, PickTrick, Prod
from game.rules.squigiators.state import Body, PitTable, State

JAB = Modifier("Prod", 3)
"""On the roll to hop."""


def question_for(state: State, seat: int) -> PickTrick:
    fighter = state.fighters[seat]
    bait: tuple[Missile, ...] = ("bait",) if fighter.bait else ()
    if seat in state.fallen:
        return PickThrow(seat, state.pit, ("puffball", *bait))
    return PickTrick(seat, state.pit, bait, state.enemies(seat) if fighter.jabs else ())


def take_turn(table: PitTable, seat: int) -> None:
    table.tell(TurnBegan(seat))
    if seat in table.state.fallen:
        _play_trick(table, seat)
        return
    if table.state.fighters[seat].is_chewing:
        table.tell(Swallowed(seat))
    prod: Prod | None = None

    def trick_and_hop(table: PitTable, seat: int, outing: Outing) -> tuple[int, ...]:
        nonlocal prod
        prod = _play_trick(table, seat)
        return _hop(table, seat, outing, prod)

    outing = Outing(character(table, seat))
    clung_to = move_among_dogs(table, seat, outing, trick_and_hop)
    if seat in table.state.fallen:
        return
    has_eaten = clung_to is not None and prod is None and gobble(table, seat)
    if clung_to is not None and not has_eaten and (touched := table.state.touching(seat)):
        if prod and prod.prey in touched:
            touched = (prod.prey,)
        foe = touched[0] if len(touched) == 1 else table.ask(PickFoe(seat, touched))
        _brawl(table, seat, foe, foe not in clung_to, prod)
    if seat not in table.state.fallen:
        outing.end_turn()


def _play_trick(table: PitTable, seat: int) -> Prod | None:
    trick = table.ask(question_for(table.state, seat))
    if isinstance(trick, Lob):
        lob(table, seat, trick)
    elif isinstance(trick, Prod):
        table.tell(Prodded(seat, trick.prey, table.state.fighters[seat].jabs - 1))
        return trick
    return None


def _hop(table: PitTable, seat: int, outing: Outing, prod: Prod | None) -> tuple[int, ...]:
    """A double beats the prod, the prod beats bait, and bait beats the nearest enemy."""
    rolled = table.roll(hop_roll(seat, (*spend_modifiers(table, seat), *([JAB] if prod else []))))
    length, state = round(outing.set_off(rolled.total * INCH)), table.state
    bait = scented(state, seat)
    if prod and not rolled.is_double():
        way = heading_to(state, seat, prod.prey)
        table.tell(SetOff(seat, prod.prey, round(way) % 360, length))
    elif bait and not rolled.is_double():
        way = heading(state.position(seat), bait)
        table.tell(Lured(seat, bait))
        outing.left = min(outing.left, max(0, distance(state.position(seat), bait) - BASE))
        if outing.left < 1:
            return state.touching(seat)
    else:
        way = set_course(table, seat, length, rolled.is_double())
    return bound(table, seat, outing, way)


def _brawl(table: PitTable, seat: int, foe: int, is_fresh: bool, prod: Prod | None) -> None:
    """As a Classic fight, but a squig that is bitten goes flying, and so cannot bite back."""
    table.tell(FightBegan(seat, foe, is_fresh))
    pack = table.state.pack
    first, second = (foe, seat) if pack.plight(seat).startled else (seat, foe)
    for striker, target in ((first, second), (second, first)):
        if pack.plight(striker).is_helpless or table.state.fighters[striker].is_chewing:
            continue
        goad = prod if striker == seat else None
        for body in table.state.fighters[striker].bodies():
            hits = attack(table, striker, body, target, is_fresh, extra=bool(goad) and body is Body.SQUIG)
            if target in table.state.fallen:
                return
        if hits:  # the squig's, since it strikes after its rider
            way = heading_to(table.state, striker, target) + (goad.swerve if goad else 0)
            send_flying(table, striker, Kick(target, way, knock_back(hits)))
            return
