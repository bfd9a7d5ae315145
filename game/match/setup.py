"""Everything that is settled before a match's first die."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.frozen import frozen
from game.match.games import find_game
from game.match.minigame import Minigame
from game.match.seats import Seat
from game.match.seeds import derived_seed as derived_seed
from game.rules.setup import Level, Unplayable

SEEDS = 2**53
"""Seeds stay below this, so that any JSON reader keeps them whole."""


def check_seed(seed: int) -> None:
    if not 0 <= seed < SEEDS:
        raise Unplayable(f"A seed is a whole number from 0 to {SEEDS - 1}.")


def fresh_seed() -> int:
    return secrets.randbelow(SEEDS)


@frozen
class Setup:
    game_name: str
    seats: tuple[Seat, ...]
    seed: int
    terms: Any
    """The game's own: its options, the parsed level and the resolved stat lines."""

    def __post_init__(self) -> None:
        if len(self.seats) != self.terms.players:
            raise Unplayable(f"There are {len(self.seats)} seats for {self.terms.players} players.")
        check_seed(self.seed)
        folded = [seat.name.casefold() for seat in self.seats]
        if len(set(folded)) < len(folded):
            twice = next(seat for seat in self.seats if folded.count(seat.name.casefold()) > 1)
            raise Unplayable(f"Two players are called {twice.name}.")

    @property
    def game(self) -> Minigame:
        return find_game(self.game_name)

    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def opening_state(self) -> Any:
        return self.game.rules.start(self.terms)

    def flavour(self) -> int:
        """The seed for jokes and scenery, which are the same each time a match is watched."""
        return derived_seed(self.seed, "flavour")


def arrange(
    game: Minigame,
    seats: Sequence[Seat],
    level: Level,
    variants: Mapping[str, int],
    seed: int | None = None,
    entrants: Sequence[str] = (),
) -> Setup:
    """A set-up that can be played, or raise `Unplayable` with the reason."""
    game.check_variants(variants)
    terms = game.agree_terms(len(seats), level, variants, game.entrants_for(len(seats), entrants, level))
    return Setup(game.name, tuple(seats), fresh_seed() if seed is None else seed, terms)
