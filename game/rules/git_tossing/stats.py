"""The stat lines of the Ogres and the gits, and the form they have in a level file."""

from dataclasses import fields
from typing import Literal, NamedTuple

from game.engine.frozen import frozen
from game.rules.setup import Unplayable, is_printable

GitKind = Literal["gnoblar", "dwarf"]

RANGES = {
    "strength": (1, 10),
    "toughness": (1, 10),
    "weapon_skill": (1, 10),
    "leadership": (2, 12),
    "weight": (0, 9),
}
LONGEST_GIT_NAME = 14


class Fists(NamedTuple):
    weapon_skill: int
    strength: int


FISTS = {"gnoblar": Fists(2, 2), "dwarf": Fists(4, 3)}


@frozen
class OgreStats:
    strength: int
    leadership: int


@frozen
class GitStats:
    kind: GitKind
    toughness: int
    leadership: int
    weight: int = 0
    """Dice taken off the range roll."""
    wilful: bool = False
    """Obeys only when he fails his Stupidity test, and otherwise makes for the nearest edge."""
    name: str = ""
    own_fists: Fists | None = None
    """These two are empty for the usual ones of his kind."""

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_GIT_NAME or not all(map(is_printable, self.name)):
            raise Unplayable(f"A git's `name` is plain text, {LONGEST_GIT_NAME} characters at most.")
        if self.own_fists:
            for key, value in self.own_fists._asdict().items():
                _check_figure("A git", key, value)

    @property
    def title(self) -> str:
        return self.name or self.kind.title()

    @property
    def fists(self) -> Fists:
        """For fighting dogs."""
        return self.own_fists or FISTS[self.kind]


OGRE = OgreStats(strength=4, leadership=7)
GNOBLAR = GitStats("gnoblar", toughness=3, leadership=5)
DWARF = GitStats("dwarf", toughness=4, leadership=9, weight=1, wilful=True)


def check_line(whose: str, line: OgreStats | GitStats) -> None:
    for field in fields(line):
        if field.name in RANGES:
            _check_figure(whose, field.name, getattr(line, field.name))


def _check_figure(whose: str, key: str, value: int) -> None:
    least, most = RANGES[key]
    if not least <= value <= most:
        raise Unplayable(f"{whose}'s `{key}` is {least} to {most}, not {value}.")


def check_lift(ogre: OgreStats, git: GitStats) -> None:
    if git.weight >= ogre.strength:
        raise Unplayable(
            f"The Ogres cannot lift the {git.title}: their `strength` of {ogre.strength} "
            f"must be more than his `weight` of {git.weight}."
        )


@frozen
class OgreEntry:
    strength: int = OGRE.strength
    leadership: int = OGRE.leadership

    def stats(self) -> OgreStats:
        return OgreStats(self.strength, self.leadership)


@frozen
class GitEntry:
    name: str = ""
    toughness: int = GNOBLAR.toughness
    leadership: int = GNOBLAR.leadership
    weight: int = GNOBLAR.weight
    wilful: bool = GNOBLAR.wilful
    weapon_skill: int = GNOBLAR.fists.weapon_skill
    strength: int = GNOBLAR.fists.strength

    def stats(self, kind: GitKind) -> GitStats:
        fists = Fists(self.weapon_skill, self.strength)
        own_fists = None if fists == FISTS[kind] else fists
        name = " ".join(self.name.split())
        return GitStats(kind, self.toughness, self.leadership, self.weight, self.wilful, name, own_fists)


@frozen
class DwarfEntry(GitEntry):
    toughness: int = DWARF.toughness
    leadership: int = DWARF.leadership
    weight: int = DWARF.weight
    wilful: bool = DWARF.wilful
    weapon_skill: int = DWARF.fists.weapon_skill
    strength: int = DWARF.fists.strength


USUAL_OGRE, USUAL_GIT, USUAL_DWARF = OgreEntry(), GitEntry(), DwarfEntry()
