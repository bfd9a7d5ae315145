"""The kinds of player, and what they can do."""

from enum import StrEnum
from typing import NamedTuple


class Skill(StrEnum):
    THROW_TEAM_MATE = "throw-team-mate"
    ALWAYS_HUNGRY = "always-hungry"
    REALLY_STUPID = "really-stupid"
    BONE_HEAD = "bone-head"
    LONER = "loner"
    STRONG_ARM = "strong-arm"
    ACCURATE = "accurate"
    PASS = "pass"
    RIGHT_STUFF = "right-stuff"
    DODGE = "dodge"
    STUNTY = "stunty"
    TITCHY = "titchy"

    @property
    def label(self) -> str:
        hyphened = {Skill.THROW_TEAM_MATE: "Throw Team-Mate", Skill.BONE_HEAD: "Bone-head"}
        return hyphened.get(self, self.replace("-", " ").title())


class Kind(StrEnum):
    TROLL = "troll"
    OGRE = "ogre"
    TREEMAN = "treeman"
    GOBLIN = "goblin"
    SNOTLING = "snotling"
    HALFLING = "halfling"
    LINEMAN = "lineman"


FIGURES = {"movement": (1, 9), "agility": (1, 6), "armour": (2, 11)}
"""The least and the most that a player may have."""
LONGEST_NAME = 16


class Profile(NamedTuple):
    kind: Kind
    movement: int
    agility: int
    armour: int
    skills: tuple[Skill, ...]
    own_name: str = ""
    """What a level calls a kind of its own, who looks like `kind`."""

    @property
    def name(self) -> str:
        return self.own_name or self.kind.capitalize()

    def trained(self, *skills: Skill) -> "Profile":
        return self._replace(skills=tuple(dict.fromkeys((*self.skills, *skills))))


_THROWS = Skill.THROW_TEAM_MATE
_SMALL = (Skill.RIGHT_STUFF, Skill.DODGE, Skill.STUNTY)
PROFILES = {
    profile.kind: profile
    for profile in (
        Profile(Kind.TROLL, 4, 1, 9, (_THROWS, Skill.ALWAYS_HUNGRY, Skill.REALLY_STUPID, Skill.LONER)),
        Profile(Kind.OGRE, 5, 2, 9, (_THROWS, Skill.BONE_HEAD)),
        Profile(Kind.TREEMAN, 2, 1, 10, (_THROWS, Skill.STRONG_ARM)),
        Profile(Kind.GOBLIN, 6, 3, 7, _SMALL),
        Profile(Kind.SNOTLING, 5, 3, 5, (*_SMALL, Skill.TITCHY)),
        Profile(Kind.HALFLING, 5, 3, 6, _SMALL),
        Profile(Kind.LINEMAN, 6, 3, 8, ()),
    )
}
