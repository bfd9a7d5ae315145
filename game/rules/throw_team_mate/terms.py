"""What the players agree before the first drive."""

from collections.abc import Mapping, Sequence

from game.engine.frozen import frozen
from game.rules.dogs import DOGS
from game.rules.setup import Unplayable, Variant, check_seats
from game.rules.throw_team_mate.level import Fixture

PLAYERS = range(1, 5)
"""A puzzle is for one, and a match for the rest."""
REROLLS = (0, 1, 2)
USUAL_REROLLS = 1

VARIANTS = (
    Variant("short", "Short match", "One drive each instead of three."),
    Variant(
        "rerolls",
        "Team re-rolls",
        "For the whole match, and one a drive at most.",
        REROLLS,
        "{} each",
        off_label=f"Usual ({USUAL_REROLLS})",
    ),
    DOGS,
)


@frozen
class Terms:
    players: int
    level: Fixture
    drives: int
    """For each player."""
    rerolls: int
    dogs: int = 0
    """For each player to hide."""

    def __post_init__(self) -> None:
        if self.level.is_puzzle and self.players != 1:
            raise Unplayable(f"{self.level.name} is a puzzle for one player, not {self.players}.")
        if not self.level.is_puzzle:
            check_seats("A Throw Team-Mate match", self.players, PLAYERS[1:])
        if self.drives not in (1, len(self.level.drives)):
            raise Unplayable(f"{self.level.name} cannot be played over {self.drives} drives.")
        if self.rerolls not in ((self.level.rerolls,) if self.level.is_puzzle else REROLLS):
            raise Unplayable(f"{self.level.name} cannot be played with {self.rerolls} team re-rolls.")
        if self.dogs not in ((0,) if self.level.is_puzzle else (0, *DOGS.amounts)):
            raise Unplayable(f"{self.level.name} cannot be played with {self.dogs} dogs each.")

    def turn(self, begun: int) -> tuple[int, int]:
        """The round and the attacker of the drive that follows so many.

        The first to drive finds dogs for the others, so with dogs that falls to each seat in turn.
        """
        round_number, place = divmod(begun, self.players)
        return round_number, (place + round_number * bool(self.dogs)) % self.players


def agree_terms(
    players: int, level: Fixture, variants: Mapping[str, int], entrants: Sequence[str] = ()
) -> Terms:
    if not level.is_puzzle:
        drives = 1 if "short" in variants else len(level.drives)
        return Terms(players, level, drives, variants.get("rerolls", USUAL_REROLLS), variants.get("dogs", 0))
    if variants:
        raise Unplayable(f"{level.name} is a puzzle, and takes no variants.")
    return Terms(players, level, 1, level.rerolls)
