"""Moves, orders and turns among stray dogs. With the switch off, none of this rolls or tells anything."""

from itertools import pairwise

from game.rules.contact import TOUCH, Disc
from game.rules.dog_bowl.actions import Path
from game.rules.dog_bowl.dog_events import HeldUp
from game.rules.dog_bowl.dogs import Player
from game.rules.dog_bowl.events import Gait
from game.rules.dog_bowl.moves import barriers, bystanders, stopping_short, walk
from game.rules.dog_bowl.paths import cut_to, path_length
from game.rules.dog_bowl.plights import blocker
from game.rules.dog_bowl.sight import seen_stretches
from game.rules.dog_bowl.state import SEATS, BowlTable, State
from game.rules.dogs.grounds import TERRITORY
from game.rules.dogs.meeting import clear_plight, hit_dog, show_dog
from game.rules.dogs.outing import Outing
from game.rules.dogs.pack import Outcome
from game.rules.dogs.rolls import afflict
from game.rules.geometry import distance, entry


def venture(table: BowlTable, model: int, path: Path, gait: Gait, is_second: bool = False) -> None:
    """`walk`, for a move that is really made. A forecast only walks, and so finds and meets no dog."""
    if not table.state.pack.each:
        walk(table, model, path, gait)
        return
    if not table.state.models[model].is_up:
        return
    profile, outing = table.state.models[model].profile, Outing(Player.of(table, model))
    allowance = profile.dodge_length if gait == "dodge" else profile.mov[is_second]
    if not (model in table.state.held_up and outing.who.plight.is_down):
        outing.set_off(allowance)
    while outing.outcome is None and (met := first_territory(table.state, path)):
        behind, path = _parted(table.state, model, path, met[0] + TOUCH)
        _walk_and_look(table, model, behind, gait)
        goes_on = outing.step(behind[0], path_length(behind))
        _take_the_consequences(outing)
        if not goes_on:
            return
        if outing.outcome is Outcome.TRIPS:
            path = stopping_short(table.state, model, path, outing.left)
    _walk_and_look(table, model, path, gait)


def first_territory(state: State, path: Path) -> tuple[float, int] | None:
    """How far along a move it enters the territory of a dog that this state knows of, and whose."""
    dogs = {n: dog.at for n, dog in state.pack.at_home().items() if distance(dog.at, path[0]) >= TERRITORY}
    gone = 0.0
    for start, end in pairwise(path):
        entries = ((entry(start, end, at, TERRITORY), number) for number, at in dogs.items())
        if met := [(gone + along, number) for along, number in entries if along is not None]:
            return min(met)
        gone += distance(start, end)
    return None


def dog_takes_second_half(table: BowlTable) -> bool:
    """The helpless do nothing. The blocked hit the dog, unless the order went on backing away."""
    state, (model, trail) = table.state, (table.state.current.model, table.state.current.trail)
    if state.is_helpless(model):
        return True
    if state.pack.plight(model).blocked_by is None or state.touching(model):
        return False
    if (dog := blocker(state, model)) is not None and (model in state.held_up or len(trail) == 1):
        hit_dog(Player.of(table, model), dog)
    return True


def end_order_among_dogs(table: BowlTable, model: int) -> None:
    if table.state.pack.each:
        _face_the_blocker(table, model)
        _take_stock(table)


def begin_turn_among_dogs(table: BowlTable, seat: int) -> None:
    if not table.state.pack.each:
        return
    _hold_up(table, tuple(model for model in table.state.held_up if table.state.seat_of(model) != seat))
    _take_stock(table)
    for model in table.state.team(seat):
        if table.state.models[model].is_up:
            (outing := Outing(Player.of(table, model))).begin_turn()
            # Tripped now, it has its whole move left to stand up with.
            if outing.outcome is not Outcome.TRIPS:
                _take_the_consequences(outing)
    _take_stock(table)


def end_turn_among_dogs(table: BowlTable, seat: int) -> None:
    if not table.state.pack.each:
        return
    for model in table.state.team(seat):
        _face_the_blocker(table, model)
        Outing(Player.of(table, model)).end_turn()
    _take_stock(table)


def _face_the_blocker(table: BowlTable, model: int) -> None:
    """For one that has had its chance to back out."""
    if table.state.models[model].is_up and model not in table.state.held_up:
        (outing := Outing(Player.of(table, model))).face_the_blocker()
        _take_the_consequences(outing)


def _take_the_consequences(outing: Outing) -> None:
    who, state = outing.who, outing.who.table.state
    if outing.outcome is Outcome.BLOCKS or (outing.outcome is Outcome.TRIPS and who.plight.is_down):
        _hold_up(who.table, tuple(sorted({*state.held_up, who.number})))
    if outing.outcome in (Outcome.BARKS, Outcome.RUNS) and who.seat != state.active:
        who.afflict(startled=1)  # it was dodging, so the next turn to end for it is its "next"


def _hold_up(table: BowlTable, models: tuple[int, ...]) -> None:
    if models != table.state.held_up:
        table.tell(HeldUp(models))


def _take_stock(table: BowlTable) -> None:
    """Dogs let go of the fallen and of those out of their reach, and any that can be seen is shown."""
    for model, _ in table.state.pack.plights:
        if not table.state.models[model].is_up:
            clear_plight(table, model)
        elif blocker(table.state, model) is None:
            afflict(table, model, blocked_by=None)
    for seat in SEATS:
        for model in table.state.standing(seat):
            _look(table, (table.state.position(model),))


def _walk_and_look(table: BowlTable, model: int, path: Path, gait: Gait) -> None:
    walk(table, model, path, gait)
    _look(table, path)


def _look(table: BowlTable, path: Path) -> None:
    for number, dog in table.state.pack.known().items():
        if dog.build is None and seen_stretches(table.state.yard, dog.at, path):
            show_dog(table, number)


def _parted(state: State, model: int, path: Path, length: float) -> tuple[Path, Path]:
    """The path before and after the first place from `length` on where a dog could leave it standing."""
    radius, bases = state.profile(model).radius, barriers(state, model) + bystanders(state, model)
    while (behind := cut_to(path, length)) != path:
        there = Disc(behind[-1], radius)
        if state.yard.is_clear(there) and all(there.gap(base) >= 0 for base in bases):
            break
        length += TOUCH
    ahead = path[len(behind) - 1 :]
    return behind, ahead if ahead[0] == behind[-1] else (behind[-1], *ahead)
