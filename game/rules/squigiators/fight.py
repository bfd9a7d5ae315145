"""One round of a fight: who strikes first, and what his blows do."""

from game.engine.dice import Roll, at_least
from game.rules.dogs.meeting import send_off
from game.rules.melee import roll_to_hit, roll_to_save, roll_to_wound
from game.rules.squigiators.events import Attacked, Fell, FightBegan, Unhurt, Wounded
from game.rules.squigiators.plights import spend_modifiers
from game.rules.squigiators.state import Body, Kit, PitTable, State

WHO_IS_HIT = "who-is-hit"
"""The purpose of the roll."""
ON_THE_RIDER = 5
SHIELD_SAVE = 6

FIGURES = tuple(Body)
"""A roll's `figure` is the place here of the body that it is against."""


def fight(table: PitTable, seat: int, foe: int, is_fresh: bool) -> None:
    """The mover strikes first, unless he is startled or has run on to a spear. A survivor strikes back."""
    table.tell(FightBegan(seat, foe, is_fresh))
    for striker in strikers(table.state, seat, foe, is_fresh):
        target = foe if striker == seat else seat
        for body in table.state.fighters[striker].bodies():
            attack(table, striker, body, target, is_fresh)
            if target in table.state.fallen:
                return


def strikers(state: State, seat: int, foe: int, is_fresh: bool) -> tuple[int, ...]:
    """Those of the two who will strike if they live, in order."""
    is_second = state.pack.plight(seat).startled or _is_braced(state, foe, is_fresh)
    order = (foe, seat) if is_second else (seat, foe)
    return tuple([each for each in order if not state.pack.plight(each).is_helpless])


def _is_braced(state: State, seat: int, is_fresh: bool) -> bool:
    return is_fresh and state.carries(seat, Kit.SPEAR) and not state.pack.plight(seat).startled


def attacks_of(state: State, seat: int, striker: Body) -> int:
    return state.profile(striker).attacks + state.carries(seat, Kit.BLADES)


def attack(table: PitTable, seat: int, striker: Body, foe: int, is_fresh: bool, extra: int = 0) -> int:
    """With that many `extra` attacks. Returns the number of hits."""
    state, own, target = table.state, table.state.profile(striker), table.state.fighters[foe]
    is_braced = _is_braced(state, seat, is_fresh)
    attacks, strength = attacks_of(state, seat, striker) + extra, own.strength + is_braced
    table.tell(Attacked(seat, striker, foe, attacks, strength, is_braced))

    if state.is_helpless(foe):
        hits = attacks
    else:
        enemy_skill, modifiers = state.profile(target.body).weapon_skill, spend_modifiers(table, seat)
        hits = roll_to_hit(table, seat, None, attacks, own.weapon_skill, enemy_skill, modifiers)
    if not hits:
        table.tell(Unhurt(foe, "miss"))
        return 0
    on_rider = (
        table.total(Roll(WHO_IS_HIT, seat, hits, each=at_least(ON_THE_RIDER))) if target.rider_wounds else 0
    )
    for body, share in ((Body.RIDER, on_rider), (target.body, hits - on_rider)):
        if share:
            take_hits(table, foe, body, share, strength, by=seat)
    return hits


def take_hits(table: PitTable, seat: int, body: Body, hits: int, strength: int, by: int) -> None:
    state, figure = table.state, FIGURES.index(body)
    wounds = roll_to_wound(
        table, by, figure, hits, strength, state.profile(body).toughness, spend_modifiers(table, by)
    )
    saved = roll_shield(table, seat, wounds)
    if wounds > saved:
        wound(table, seat, body, wounds - saved, by)
    else:
        table.tell(Unhurt(seat, "shield" if saved else "hide", is_rider=body is Body.RIDER))


def roll_shield(table: PitTable, seat: int, wounds: int) -> int:
    """The number of wounds saved."""
    if not wounds or not table.state.carries(seat, Kit.SPEAR):
        return 0
    return roll_to_save(
        table, seat, FIGURES.index(Body.BOSS), wounds, SHIELD_SAVE, spend_modifiers(table, seat)
    )


def wound(
    table: PitTable, seat: int, body: Body, wounds: int, by: int | None, is_dog_bite: bool = False
) -> None:
    left = max(0, table.state.fighters[seat].wounds_of(body) - wounds)
    table.tell(Wounded(seat, body, left, by, is_dog_bite))
    if not left and body is not Body.RIDER:
        fall(table, seat)


def fall(table: PitTable, seat: int) -> None:
    at_heel = table.state.pack.plight(seat).underfoot
    table.tell(Fell(seat))
    if at_heel is not None:
        send_off(table, at_heel)
