"""What the players agree before the first drive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.setup import Unplayable, Variant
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
)


@dataclass(frozen=True)
class Terms:
    players: int
    level: Fixture
    drives: int
    """For each player."""
    rerolls: int

    def __post_init__(self) -> None:
        if self.level.is_puzzle and self.players != 1:
            raise Unplayable(f"{self.level.name} is a puzzle for one player, not {self.players}.")
        if not self.level.is_puzzle and self.players not in PLAYERS[1:]:
            raise Unplayable(
                f"A Throw Team-Mate match is for {PLAYERS[1]} to {PLAYERS[-1]} players, not {self.players}."
            )
        if self.drives not in (1, len(self.level.drives)):
            raise Unplayable(f"{self.level.name} cannot be played over {self.drives} drives.")
        if self.rerolls not in ((self.level.rerolls,) if self.level.is_puzzle else REROLLS):
            raise Unplayable(f"{self.level.name} cannot be played with {self.rerolls} team re-rolls.")


def agree_terms(
    players: int, level: Fixture, variants: Mapping[str, int], entrants: Sequence[str] = ()
) -> Terms:
    if not level.is_puzzle:
        drives = 1 if "short" in variants else len(level.drives)
        return Terms(players, level, drives, variants.get("rerolls", USUAL_REROLLS))
    if variants:
        raise Unplayable(f"{level.name} is a puzzle, and takes no variants.")
    return Terms(players, level, 1, level.rerolls)
