"""What a dog's lasting effects do to a fighter's own rolls."""

from game.rules.dogs.rolls import boldness, hindrance, lose_nerve
from game.rules.melee import Modifiers
from game.rules.squigiators.state import PitTable, State


def next_modifiers(state: State, seat: int) -> Modifiers:
    pack = state.pack
    return (*hindrance(pack, seat), *boldness(pack, seat)) if pack.plights else ()


def spend_modifiers(table: PitTable, seat: int) -> Modifiers:
    """For a roll that is about to be made. Nothing here tests nerve, so boldness is good for one roll."""
    if modifiers := next_modifiers(table.state, seat):
        lose_nerve(table, seat)
    return modifiers
