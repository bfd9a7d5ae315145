"""One round of a fight: who strikes first, and what his blows do."""

from game.engine.dice import Roll, at_least
from game.rules.melee import roll_to_hit, roll_to_save, roll_to_wound
from game.rules.squigiators.events import Attacked, Fell, FightBegan, Unhurt, Wounded
from game.rules.squigiators.state import Body, Kit, PitTable

WHO_IS_HIT = "who-is-hit"
"""The purpose of the roll."""
ON_THE_RIDER = 5
SHIELD_SAVE = 6

FIGURES = tuple(Body)
"""A roll's `figure` is the place here of the body that it is against."""


def fight(table: PitTable, seat: int, foe: int, is_fresh: bool) -> None:
    """The mover strikes first, unless he has run on to a spear. A survivor strikes back."""
    table.tell(FightBegan(seat, foe, is_fresh))
    first, second = (foe, seat) if is_fresh and table.state.carries(foe, Kit.SPEAR) else (seat, foe)
    for striker, target in ((first, second), (second, first)):
        for body in table.state.fighters[striker].bodies():
            attack(table, striker, body, target, is_fresh)
            if target in table.state.fallen:
                return


def attack(table: PitTable, seat: int, striker: Body, foe: int, is_fresh: bool) -> None:
    state, own, target = table.state, table.state.profile(striker), table.state.fighters[foe]
    is_braced = is_fresh and state.carries(seat, Kit.SPEAR)
    attacks, strength = own.attacks + state.carries(seat, Kit.BLADES), own.strength + is_braced
    table.tell(Attacked(seat, striker, foe, attacks, strength, is_braced))

    enemy_skill = state.profile(target.body).weapon_skill
    hits = roll_to_hit(table, seat, None, attacks, own.weapon_skill, enemy_skill)
    if not hits:
        table.tell(Unhurt(foe, "miss"))
        return
    on_rider = (
        table.total(Roll(WHO_IS_HIT, seat, hits, each=at_least(ON_THE_RIDER))) if target.rider_wounds else 0
    )
    for body, share in ((Body.RIDER, on_rider), (target.body, hits - on_rider)):
        if share:
            take_hits(table, foe, body, share, strength, by=seat)


def take_hits(table: PitTable, seat: int, body: Body, hits: int, strength: int, by: int) -> None:
    state, figure = table.state, FIGURES.index(body)
    wounds = roll_to_wound(table, by, figure, hits, strength, state.profile(body).toughness)
    saved = roll_to_save(table, seat, figure, wounds, SHIELD_SAVE) if state.carries(seat, Kit.SPEAR) else 0
    if wounds > saved:
        wound(table, seat, body, wounds - saved, by)
    else:
        table.tell(Unhurt(seat, "shield" if saved else "hide", is_rider=body is Body.RIDER))


def wound(table: PitTable, seat: int, body: Body, wounds: int, by: int | None) -> None:
    left = max(0, table.state.fighters[seat].wounds_of(body) - wounds)
    table.tell(Wounded(seat, body, left, by))
    if not left and body is not Body.RIDER:
        table.tell(Fell(seat))
