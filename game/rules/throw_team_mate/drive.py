"""One drive as it stands: who is where, and what has been used up.

These are named tuples because the odds and the AI copy and hash them by the thousand.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.frozen import with_one
from game.rules.dogs.pack import Plight
from game.rules.throw_team_mate.pitch import Square, neighbours
from game.rules.throw_team_mate.players import Profile, Skill

RUSHES = 2
"""The extra squares that a player may try for."""
STANDING_UP = 3


class Stance(StrEnum):
    STANDING = "standing"
    PRONE = "prone"
    STUNNED = "stunned"
    KNOCKED_OUT = "knocked-out"
    CASUALTY = "casualty"
    EATEN = "eaten"


class Player(NamedTuple):
    profile: Profile
    at: Square | None
    """None in the dugout, the crowd, the infirmary or a Troll."""
    is_attacker: bool = True
    stance: Stance = Stance.STANDING
    has_acted: bool = False
    """True from the start of his action."""
    has_flown: bool = False
    has_used_dodge: bool = False
    is_gormless: bool = False
    """He has failed his Really Stupid or Bone-head roll."""
    has_met_dog: bool = False
    """He meets one at most on the ground, and one more after a flight."""
    moves_lost: int = 0
    """To a dog that he landed by, before his action began."""
    plight: Plight | None = None
    """Filled in by `State.dogged_drive`."""

    @property
    def rushes(self) -> int:
        """There is no sudden dash for a player whom a dog has given away."""
        return 0 if self.plight and self.plight.startled else RUSHES

    @property
    def half_move(self) -> int:
        return (self.profile.movement + 1) // 2

    @property
    def can_catch(self) -> bool:
        is_busy = self.plight and (self.plight.is_helpless or self.plight.blocked_by is not None)
        return self.is_standing and not self.is_gormless and not is_busy

    @property
    def is_standing(self) -> bool:
        return self.at is not None and self.stance == Stance.STANDING

    @property
    def has_dodge_left(self) -> bool:
        return self.has(Skill.DODGE) and not self.has_used_dodge

    def has(self, skill: Skill) -> bool:
        return skill in self.profile.skills


class Drive(NamedTuple):
    players: tuple[Player, ...]
    """A player's id is his place here: the attackers, then the defence's whole roster."""
    ball: Square
    """Where it is, carried or loose."""
    carrier: int | None = None
    can_reroll: bool = False
    """Whether a team re-roll is to be had in this drive."""
    is_puzzle: bool = False
    active: int | None = None
    """The player in the middle of his action. An order to anybody else ends it."""
    moves: int = 0
    """The squares that he has left. Each rush takes it further below 0."""
    passer: int | None = None
    """Who declared the pass action."""
    has_handed_off: bool = False
    dogs: tuple[Square, ...] = ()
    """The dogs for a path to keep clear of. Filled in by `State.dogged_drive`."""
    is_wary: bool = False
    """For the AI: chances are marked down for meeting those dogs, and so are no longer exact."""

    def dogs_for(self, player: int) -> tuple[Square, ...]:
        return () if self.players[player].has_met_dog else self.dogs

    def position(self, player: int) -> Square:
        at = self.players[player].at
        if at is None:
            raise LookupError(f"player {player} is not on the pitch")
        return at

    def player_at(self, square: Square) -> int | None:
        return next((number for number, each in enumerate(self.players) if each.at == square), None)

    def attackers(self) -> list[int]:
        return [number for number, each in enumerate(self.players) if each.is_attacker]

    def defenders(self) -> list[int]:
        return [number for number, each in enumerate(self.players) if not each.is_attacker]

    def taken(self, but: int | None = None) -> frozenset[Square]:
        return frozenset(each.at for number, each in enumerate(self.players) if each.at and number != but)

    def markers(self) -> tuple[Square, ...]:
        """Where the defenders stand who have a tackle zone."""
        defence = [each for each in self.players if not each.is_attacker]
        return tuple([each.at for each in defence if each.at and each.stance == Stance.STANDING])

    def tackle_zones(self) -> Mapping[Square, int]:
        """How many of the defence's are on each square. Any square may be looked up."""
        return zones_around(self.markers())

    def flier(self) -> int | None:
        """The one player who may score, once there is one."""
        return next((number for number, each in enumerate(self.players) if each.has_flown), None)

    def can_act(self, player: int) -> bool:
        him = self.players[player]
        if self.is_puzzle and self.flier() not in (None, player):
            return False
        is_fit = him.is_attacker and him.at is not None and him.stance in (Stance.STANDING, Stance.PRONE)
        return is_fit and (player == self.active or not him.has_acted)

    def can_throw(self, player: int) -> bool:
        """Whether the pass action is his, or is still there for him to declare."""
        him = self.players[player]
        is_free = self.passer is None and not him.has_acted
        return him.has(Skill.THROW_TEAM_MATE) and self.can_act(player) and (is_free or self.passer == player)

    def throwers(self) -> list[int]:
        return [each for each in self.attackers() if self.can_throw(each)]

    def moves_of(self, player: int) -> int:
        """The squares that he could go before rushing, once he is on his feet."""
        him = self.players[player]
        moves = self.moves if player == self.active else him.profile.movement - him.moves_lost
        return max(0, moves - STANDING_UP) if him.stance == Stance.PRONE else moves

    def with_player(self, player: int, **changes: Any) -> "Drive":
        changed = self.players[player]._replace(**changes)
        ball = changed.at if player == self.carrier and changed.at else self.ball
        return self._replace(players=with_one(self.players, player, changed), ball=ball)

    def with_defence(self, squares: Iterable[Square | None]) -> "Drive":
        """`squares` has one entry for each defender of the roster."""
        placed = dict(zip(self.defenders(), squares, strict=True))
        players = list(self.players)
        for number, square in placed.items():
            if square != players[number].at:
                players[number] = players[number]._replace(at=square)
        return self._replace(players=tuple(players))


@lru_cache(maxsize=500)
def zones_around(markers: tuple[Square, ...]) -> Mapping[Square, int]:
    return Counter(square for marker in markers for square in neighbours(marker))
