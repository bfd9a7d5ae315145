"""Armour, wounds and Guts."""

from collections.abc import Sequence

from game.engine.dice import Modifier, Roll, at_least
from game.engine.frozen import shared
from game.rules.dog_bowl.actions import D20, Attempt, Purpose
from game.rules.dog_bowl.events import GutsTested, Hit, Saved, Wounded
from game.rules.dog_bowl.face_off import Successes, d20_roll
from game.rules.dog_bowl.moves import push_back
from game.rules.dog_bowl.plights import nerve
from game.rules.dog_bowl.profiles import Trait
from game.rules.dog_bowl.state import BowlTable, Model, State, Status
from game.rules.dogs.rolls import lose_nerve
from game.rules.geometry import distance

COVER_ARMOUR = Modifier("Cover", 3)


def armour_roll(state: State, model: int, attack: Attempt) -> Roll:
    """A hit wounds on d20 + ARM up to the damage, so anything higher saves it."""
    return _armour_roll(
        state.seat_of(model), model, state.profile(model).arm, attack.damage, attack.is_covered
    )


@shared
def _armour_roll(seat: int, model: int, arm: int, damage: int, is_covered: bool) -> Roll:
    modifiers = (Modifier("ARM", arm),) * bool(arm) + (COVER_ARMOUR,) * is_covered
    return Roll(Purpose.ARMOUR, seat, 1, D20, model, at_least(damage + 1), modifiers)


def take_hits(table: BowlTable, model: int, attack: Attempt, hits: Successes) -> None:
    """A critical always wounds."""
    if not table.state.models[model].is_on_table:
        return
    table.tell(Hit(model, attack.model, hits.total, hits.critical, attack.purpose is Purpose.SHOT))
    roll = armour_roll(table.state, model, attack)
    if lost := hits.critical + sum(not table.passes(roll) for _ in range(hits.plain)):
        victim = table.state.models[model]
        table.tell(Wounded(model, attack.model, max(0, victim.wounds - lost), status_after(victim, lost)))
    else:
        table.tell(Saved(model))


def status_after(model: Model, wounds_lost: int) -> Status:
    left = model.wounds - wounds_lost
    if not wounds_lost or left > 0:
        return model.status
    if left < 0:
        return Status.REMOVED
    if model.profile.has(Trait.NO_WOUND_INCAPACITATION):
        return Status.HANGING_ON
    return Status.DOGGED if model.profile.has(Trait.DOGGED) else Status.UNCONSCIOUS


def roll_guts(table: BowlTable, model: int, shooters: Sequence[int]) -> None:
    state = table.state
    held = table.passes(d20_roll(Purpose.GUTS, state.seat_of(model), model, nerve(state, model)))
    table.tell(GutsTested(model, held))
    if not held:
        lose_nerve(table, model)
        at = state.position(model)
        push_back(table, model, min(shooters, key=lambda shooter: distance(at, state.position(shooter))))
