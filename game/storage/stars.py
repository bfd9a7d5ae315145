"""The best that the player has done at each puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.rules.setup import Unplayable
from game.storage.keepsake import Keepsake

MOST_STARS = 3


@dataclass(frozen=True)
class Stars:
    stars: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game, and then by the puzzle's file name."""

    def __post_init__(self) -> None:
        for puzzles in self.stars.values():
            for puzzle, stars in puzzles.items():
                if not 0 <= stars <= MOST_STARS:
                    raise Unplayable(f"{puzzle} has {stars} stars, and a puzzle gives 0 to {MOST_STARS}.")

    def of(self, game: str, puzzle: str) -> int:
        return self.stars.get(game, {}).get(puzzle, 0)

    def with_attempt(self, game: str, puzzle: str, stars: int) -> "Stars":
        puzzles = self.stars.get(game, {}) | {puzzle: max(stars, self.of(game, puzzle))}
        return Stars(self.stars | {game: puzzles})


class StarsFile(Keepsake[Stars]):
    file_name, format, title = "puzzles.toml", 1, "The puzzle book"

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(Stars(), complain)
