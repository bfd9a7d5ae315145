"""Stray dogs in the yard: where they may lie, and what a bite, a blow and a stray shot are here."""

from functools import lru_cache

from game.engine.dice import Roll, at_most
from game.engine.frozen import replace
from game.rules.dog_bowl.actions import D20, Attempt, Purpose
from game.rules.dog_bowl.balls import drop
from game.rules.dog_bowl.blocks import part_way
from game.rules.dog_bowl.dog_events import ShotStrayed
from game.rules.dog_bowl.events import Saved, Wounded
from game.rules.dog_bowl.plights import UNDERFOOT
from game.rules.dog_bowl.sight import can_see
from game.rules.dog_bowl.state import SEATS, BowlTable, State
from game.rules.dog_bowl.wounds import armour_roll, status_after
from game.rules.dog_bowl.yard import SIDE, Yard
from game.rules.dogs.grounds import TERRITORY, Box, Grounds
from game.rules.dogs.meeting import Character
from game.rules.dogs.pack import Build
from game.rules.dogs.rolls import DogRoll, hindrance
from game.rules.geometry import INCH, Point, distance, entry, moved, towards

FEROCITY = {Build.WEAK: 10, Build.MODERATE: 13, Build.STRONG: 16}
"""A dog's CC and its PH. It has no armour."""
_ROOM = INCH // 2
"""Between a dog and any block or edge."""


@lru_cache(maxsize=8)
def grounds(yard: Yard) -> Grounds:
    return Grounds(
        Box(_ROOM, _ROOM, SIDE - _ROOM, SIDE - _ROOM),
        keep_off=tuple(("a goal", yard.goal(seat)) for seat in SEATS),
        solids=tuple(
            Box(b.left - _ROOM, b.top - _ROOM, b.right + _ROOM, b.bottom + _ROOM) for b in yard.blocks
        ),
        sighting=TERRITORY,
    )


def hiding_grounds(state: State) -> Grounds:
    """Once both teams are deployed."""
    empty, models = grounds(state.yard), (("a model", state.base(model)) for model in state.on_table())
    return replace(empty, keep_off=(*empty.keep_off, *models))


def characters(state: State) -> range:
    return range(len(state.models))


class Player(Character):
    """A model. It and the dog each roll unopposed: the dog first, and then the model if it is still up."""

    is_armed = True

    @classmethod
    def of(cls, table: BowlTable, model: int) -> "Player":
        return cls(table, model, table.state.seat_of(model), grounds(table.state.yard))

    @property
    def state(self) -> State:
        state: State = self.table.state
        return state

    def position(self) -> Point:
        return self.state.position(self.number)

    def take_bite(self, build: Build) -> bool:
        value = FEROCITY[build]
        face = self.table.total(Roll(DogRoll.BITE, None, sides=D20, target=at_most(value)))
        if face <= value:
            _take_hit(self.table, self.number, self.number, value, is_critical=face == value)
        return self.state.models[self.number].is_up

    def strike(self, build: Build) -> bool:
        value, damage = blow_at_dog(self.state, self.number)
        face = self.table.total(Roll(DogRoll.HIT, self.seat, sides=D20, target=at_most(value)))
        wound = Roll(DogRoll.WOUND, self.seat, sides=D20, target=at_most(damage))
        return face == value or (face < value and self.table.passes(wound))

    def misfire(self, way: int) -> None:
        end, victim = line_of_fire(self.state, self.number, way)
        self.table.tell(ShotStrayed(self.number, end, victim))
        if victim is not None:
            _take_hit(self.table, victim, self.number, self.state.profile(self.number).weapon.damage)


def blow_at_dog(state: State, model: int) -> tuple[int, int]:
    """Its value and its damage."""
    profile = state.profile(model)
    return profile.cc + sum(each.amount for each in hindrance(state.pack, model, UNDERFOOT)), profile.ph


def ways_to_wound_dog(state: State, model: int) -> int:
    """Of the 400 ways that two d20 can fall. A critical always wounds."""
    value, damage = blow_at_dog(state, model)
    return (value - 1) * damage + D20 if value > 0 else 0


def line_of_fire(state: State, model: int, way: int) -> tuple[Point, int | None]:
    """Where a shot on that heading ends: at the first conscious model, a wall, the edge or its range."""
    start, yard = state.position(model), state.yard
    far = moved(start, way, state.profile(model).weapon.bands[-1].up_to)
    clear, stopped = 0.0, 1.0
    while (stopped - clear) * distance(start, far) > 1:
        point = part_way(start, far, share := (clear + stopped) / 2)
        is_open = yard.board.holds(point) and can_see(yard, start, point)
        clear, stopped = (share, stopped) if is_open else (clear, share)
    end = part_way(start, far, clear)
    others = (other for seat in SEATS for other in state.standing(seat) if other != model)
    hits = [
        (along, other) for other in others if (along := entry(start, end, *state.base(other))) is not None
    ]
    return (towards(start, end, min(hits)[0]), min(hits)[1]) if hits else (end, None)


def _take_hit(table: BowlTable, model: int, by: int, damage: int, is_critical: bool = False) -> None:
    """A wound names a model as its cause, so one who is bitten is put down as his own."""
    save = armour_roll(table.state, model, Attempt(by, Purpose.FIGHT, 0, damage=damage))
    if not is_critical and table.passes(save):
        table.tell(Saved(model))
        return
    victim = table.state.models[model]
    table.tell(Wounded(model, by, max(0, victim.wounds - 1), status_after(victim, 1)))
    if not table.state.models[model].is_up:
        drop(table, model)
