"""The state of a Throw Team-Mate match or puzzle."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from game.engine.table import Table
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.orders import Plan
from game.rules.throw_team_mate.terms import Terms


class Phase(StrEnum):
    BETWEEN = "between"
    """Before a drive, or after the last."""
    SETTING_UP = "setting-up"
    """Waiting for the defence, or for a puzzle's plan."""
    DRIVING = "driving"


@dataclass(frozen=True)
class State:
    terms: Terms
    drive: Drive
    """The one being played, or just ended. Before any has begun, the first."""
    points: tuple[int, ...]
    squares_left: tuple[int, ...]
    """From the ball to the end zone, summed over each seat's finished drives. Fewest wins a tie."""
    rerolls: tuple[int, ...]
    phase: Phase = Phase.BETWEEN
    begun: int = 0
    """How many drives, counting every seat's."""
    round: int = 0
    """Which of the level's drives this is, from 0."""
    seat: int = 0
    """The attacker."""
    plan: Plan = ()
    """A puzzle's committed orders that are still to be carried out."""
    stars: int | None = None
    chance: float | None = None
    """The committed plan's."""

    @property
    def lineup(self) -> Lineup:
        return self.terms.level.drives[self.round]

    @property
    def rival(self) -> int:
        """The seat that sets out the defence."""
        return (self.seat + 1) % self.terms.players

    def with_drive(self, **changes: Any) -> Self:
        return replace(self, drive=self.drive._replace(**changes))

    def with_player(self, player: int, **changes: Any) -> Self:
        return replace(self, drive=self.drive.with_player(player, **changes))


ThrowTable = Table[State]


def opening_state(terms: Terms) -> State:
    noughts = (0,) * terms.players
    drive = terms.level.drives[0].drive(terms.rerolls > 0, terms.level.is_puzzle)
    return State(terms, drive, noughts, noughts, (terms.rerolls,) * terms.players)
