"""The state of a Git Tossing match."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.engine.frozen import frozen, replace, replacer
from game.engine.table import Table
from game.rules.dogs.pack import NO_DOGS, Pack, opening_pack
from game.rules.geometry import Board, Point
from game.rules.git_tossing.field import Obstacle
from game.rules.git_tossing.terms import ROUNDS, Terms


class Advantage(StrEnum):
    """In the order of the advantage table."""

    STRONGARM = "strongarm"
    EAGLE_EYES = "eagle-eyes"
    LUCK = "luck"
    SAUCE = "sauce"
    BELLOWER = "bellower"


_STRONGARM = Advantage.STRONGARM
"""Every toss asks about it, and an enum is slow to look in."""


class Loss(StrEnum):
    """The ways for a toss to count as nothing."""

    SAUCED = "sauced"
    STRAINED = "strained"
    DROPPED = "dropped"
    PIT = "pit"
    CROWD = "crowd"
    SQUASHED = "squashed"
    PIECES = "pieces"
    CHEATED = "cheated"


class Technique(StrEnum):
    """Under Rowdy rules, an Ogre may use one of these in each contest."""

    WINGS = "wings"
    SLINGSHOT = "slingshot"
    CANNON = "cannon"


class Wind(NamedTuple):
    heading: int
    """The way that it blows."""
    strength: int
    """How far it carries a git."""


CALM = Wind(0, 0)


@frozen
class Ogre:
    corner: int | None = None
    advantages: tuple[Advantage, ...] = ()
    luck: int = 0
    has_sauce: bool = False
    wins: int = 0


@frozen
class Git:
    owner: int
    at: Point | None = None
    """None while he is in hand, and once he is lost."""
    alive: bool = True
    score: int | None = None
    """None until his toss is over."""
    loss: Loss | None = None
    technique: Technique | None = None


@frozen
class State:
    terms: Terms
    ogres: tuple[Ogre, ...]
    contest: int = 0
    order: tuple[int, ...] = ()
    """The seats in tossing order. Empty until a contest has been set up, and again when it is over."""
    obstacles: tuple[Obstacle, ...] = ()
    gits: tuple[Git, ...] = ()
    """One for each toss begun in this contest. A git's id is his place here."""
    winners: tuple[int, ...] = ()
    """Of the last contest."""
    pack: Pack = NO_DOGS
    wind: Wind = CALM

    @property
    def board(self) -> Board:
        return self.terms.level.board

    @property
    def seats(self) -> range:
        return range(len(self.ogres))

    def has(self, seat: int, advantage: Advantage) -> bool:
        return advantage in self.ogres[seat].advantages

    def strength(self, seat: int) -> int:
        return self.terms.ogre.strength + (_STRONGARM in self.ogres[seat].advantages)

    def corner(self, seat: int) -> Point:
        corner = self.ogres[seat].corner
        if corner is None:
            raise LookupError(f"seat {seat} has no corner yet")
        return self.terms.level.corners[corner]

    def position(self, git: int) -> Point:
        at = self.gits[git].at
        if at is None:
            raise LookupError(f"git {git} is not on the field")
        return at

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        place = self.order.index(seat)
        return self.order[place:] + self.order[:place]

    def tosses_left(self, seat: int) -> int:
        return ROUNDS - sum(git.owner == seat and git.score is not None for git in self.gits)

    def best(self, seat: int) -> int:
        best = 0
        for git in self.gits:
            if git.owner == seat and git.score and git.score > best:
                best = git.score
        return best

    def longest_toss(self) -> int | None:
        """The id of the git to beat (the earliest of equals), or None if nothing has scored."""
        return next(iter(self.leading_tosses()), None)

    def leading_tosses(self) -> list[int]:
        """The ids of all the gits who share the best score, earliest first."""
        best = max((git.score or 0 for git in self.gits), default=0)
        return [number for number, git in enumerate(self.gits) if best and git.score == best]

    def squashable(self) -> dict[int, Point]:
        """The living gits from earlier tosses, and where they are."""
        return {
            number: git.at
            for number, git in enumerate(self.gits)
            if git.alive and git.at is not None and git.score is not None
        }

    def with_ogre(self, seat: int, **changes: Any) -> Self:
        return self.with_ogre_as(seat, replace(self.ogres[seat], **changes))

    def with_ogre_as(self, seat: int, ogre: Ogre) -> Self:
        ogres = list(self.ogres)
        ogres[seat] = ogre
        return _with_ogres(self, tuple(ogres))

    def with_git(self, git: int, **changes: Any) -> Self:
        return self.with_git_as(git, replace(self.gits[git], **changes))

    def with_git_as(self, number: int, git: Git) -> Self:
        gits = list(self.gits)
        gits[number] = git
        return with_gits(self, tuple(gits))


TossTable = Table[State]
_with_ogres, with_gits = replacer(State, "ogres"), replacer(State, "gits")
_NEWCOMER = Ogre()


def opening_state(terms: Terms) -> State:
    return State(terms, ogres=(_NEWCOMER,) * terms.players, pack=opening_pack(terms.players, terms.dogs))
