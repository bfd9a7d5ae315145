"""The stat lines of Dog Bowl's models and weapons, and the three ready teams."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.frozen import frozen
from game.rules.geometry import INCH
from game.rules.setup import Unplayable, is_printable
from game.rules.spelling import folded, suggestion

MOST_DICE, HIGHEST_STAT, MOST_WOUNDS = 6, 20, 5
LONGEST_MOVE, WIDEST_BASE = 12 * INCH, 2200
LONGEST_NICKNAME = 12


class Kind(StrEnum):
    TROOPER = "trooper"
    VETERAN = "veteran"
    BERSERKER = "berserker"
    HOUND = "hound"
    REMOTE = "remote"
    TAG = "tag"


class Trait(StrEnum):
    IRREGULAR = "irregular"
    IMPETUOUS = "impetuous"
    DOGGED = "dogged"
    NO_WOUND_INCAPACITATION = "no-wound-incapacitation"
    MACHINE = "machine"
    """Cannot hold a ball, and dodges badly."""


class Band(NamedTuple):
    up_to: int
    modifier: int


Bands = tuple[Band, ...]
"""Nearest first. Nothing reaches past the last."""


def _bands(*pairs: tuple[int, int]) -> Bands:
    return tuple(Band(up_to * INCH, modifier) for up_to, modifier in pairs)


@frozen
class Weapon:
    name: str
    dice: int
    damage: int
    bands: Bands

    def __post_init__(self) -> None:
        if not (
            1 <= self.dice <= MOST_DICE
            and 1 <= self.damage <= HIGHEST_STAT
            and self.bands
            and all(up_to > 0 and abs(modifier) <= HIGHEST_STAT for up_to, modifier in self.bands)
        ):
            raise Unplayable(f"The {self.name}'s dice, damage or range bands are out of range.")


BALL_BANDS = _bands((4, 3), (8, 0), (12, -3))
LONGEST_THROW = BALL_BANDS[-1].up_to
PISTOL = Weapon("pistol", 2, 11, _bands((4, 3), (8, 0), (12, -3), (24, -6)))
RIFLE = Weapon("rifle", 3, 13, _bands((8, 0), (16, 3), (24, -3), (48, -6)))
HEAVY_GUN = Weapon("heavy gun", 4, 15, _bands((8, 0), (32, 3), (48, -3)))


@frozen
class Profile:
    kind: Kind
    mov: tuple[int, int]
    """The lengths of the first and the second move."""
    cc: int
    bs: int
    ph: int
    wip: int
    arm: int
    wounds: int
    weapon: Weapon
    radius: int
    traits: tuple[Trait, ...] = ()
    name: str = ""
    """One that a level file gave him, in place of a nickname of ours."""

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_NICKNAME or not all(map(is_printable, self.name)):
            raise Unplayable(f"A player's `name` is plain text, {LONGEST_NICKNAME} characters at most.")
        if not (
            all(INCH <= length <= LONGEST_MOVE for length in self.mov)
            and all(0 <= stat <= HIGHEST_STAT for stat in (self.cc, self.bs, self.ph, self.arm))
            and 1 <= self.wip <= HIGHEST_STAT
            and 1 <= self.wounds <= MOST_WOUNDS
            and INCH <= 2 * self.radius <= WIDEST_BASE
        ):
            raise Unplayable(f"A number in the {self.title}'s stat line is out of range.")

    @property
    def title(self) -> str:
        return "TAG" if self.kind is Kind.TAG else self.kind.title()

    @property
    def can_carry(self) -> bool:
        return Trait.MACHINE not in self.traits

    @property
    def dodge_length(self) -> int:
        return self.mov[0] // 2

    def has(self, trait: Trait) -> bool:
        return trait in self.traits


_STEADY, _FAST = (4 * INCH, 4 * INCH), (6 * INCH, 4 * INCH)
_WILD = (Trait.IRREGULAR, Trait.IMPETUOUS)

TROOPER = Profile(Kind.TROOPER, _STEADY, 13, 11, 11, 13, 1, 1, RIFLE, 500)
VETERAN = Profile(Kind.VETERAN, _STEADY, 15, 12, 12, 14, 3, 1, RIFLE, 500, (Trait.NO_WOUND_INCAPACITATION,))
BERSERKER = Profile(Kind.BERSERKER, _STEADY, 18, 10, 14, 14, 1, 1, RIFLE, 500, (*_WILD, Trait.DOGGED))
HOUND = Profile(Kind.HOUND, _FAST, 18, 10, 16, 12, 3, 2, PISTOL, 800, _WILD)
REMOTE = Profile(Kind.REMOTE, _FAST, 8, 11, 8, 13, 0, 1, HEAVY_GUN, 800, (Trait.MACHINE,))
TAG = Profile(Kind.TAG, _FAST, 18, 15, 17, 12, 8, 3, HEAVY_GUN, 1100, (Trait.MACHINE,))
PROFILES = {profile.kind: profile for profile in (TROOPER, VETERAN, BERSERKER, HOUND, REMOTE, TAG)}


@frozen
class Team:
    title: str
    blurb: str
    members: tuple[Profile, ...]
    """The short game takes the first four."""


TEAMS = {
    "mongrels": Team(
        "Mongrels",
        "A bit of everything: a Hound to fetch, Veterans to hold on, a Remote to watch the lanes.",
        (HOUND, VETERAN, TROOPER, REMOTE, VETERAN, TROOPER),
    ),
    "pack": Team(
        "The Pack",
        "Fast, strong-armed and barely under control. Extra orders, but no cover and few to share.",
        (HOUND, BERSERKER, BERSERKER, TROOPER, HOUND, TROOPER),
    ),
    "ironworks": Team(
        "Ironworks",
        "Heavy guns clear the yard and every order is shared, but half of them have no hands.",
        (TAG, TROOPER, TROOPER, REMOTE, TROOPER, REMOTE),
    ),
}
DEFAULT_TEAM = "mongrels"


def find_team(name: str, own: Sequence[Team] = ()) -> Team:
    """One of a table's `own` or a ready one, however its name is typed."""
    teams = {team.title: team for team in own} | TEAMS
    for word, team in teams.items():
        if folded(name) in (folded(word), folded(team.title)):
            return team
    raise Unplayable(f"There is no team called {name[:40]!r}; {suggestion(name, teams)}")
