"""The state of a Throw Team-Mate match or puzzle."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Self

from game.engine.frozen import frozen, replace
from game.engine.table import Table
from game.rules.dogs.pack import NO_DOGS, Dog, Pack, opening_pack
from game.rules.throw_team_mate.drive import Drive
from game.rules.throw_team_mate.level import Lineup
from game.rules.throw_team_mate.orders import Plan
from game.rules.throw_team_mate.pitch import Square
from game.rules.throw_team_mate.terms import Terms
from game.rules.throw_team_mate.territories import square_of


class Phase(StrEnum):
    BETWEEN = "between"
    """Before a drive, or after the last."""
    SETTING_UP = "setting-up"
    """Waiting for the defence, or for a puzzle's plan."""
    DRIVING = "driving"


@frozen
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
    pack: Pack = NO_DOGS
    lairs: tuple[tuple[int, Dog], ...] = ()
    """The dogs found in this round, as they were found. Each drive begins with them so."""

    @property
    def lineup(self) -> Lineup:
        return self.terms.level.drives[self.round]

    @property
    def rival(self) -> int:
        """The seat that sets out the defence."""
        return (self.seat + 1) % self.terms.players

    def dogged_drive(self) -> Drive:
        """The drive with its players' plights and the dogs that all can see, for giving orders."""
        drive = self.drive
        for player, plight in self.pack.plights:
            drive = drive.with_player(player, plight=plight)
        return drive._replace(dogs=self.squares_of(self.pack.shown())) if self.pack.each else drive

    def squares_of(self, dogs: Mapping[int, Dog]) -> tuple[Square, ...]:
        return tuple(square_of(dog.at) for dog in self.pack.at_home(dogs).values())

    def with_drive(self, **changes: Any) -> Self:
        return replace(self, drive=self.drive._replace(**changes))

    def with_player(self, player: int, **changes: Any) -> Self:
        return replace(self, drive=self.drive.with_player(player, **changes))


ThrowTable = Table[State]


def opening_state(terms: Terms) -> State:
    noughts = (0,) * terms.players
    drive = terms.level.drives[0].drive(terms.rerolls > 0, terms.level.is_puzzle)
    pack = opening_pack(terms.players, terms.dogs)
    return State(terms, drive, noughts, noughts, (terms.rerolls,) * terms.players, pack=pack)
