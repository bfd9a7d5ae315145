"""The stat lines of a wagon and its crew, which a track may alter for everybody who races on it."""

from dataclasses import asdict

from game.engine.frozen import frozen, replace
from game.rules.melee import Profile
from game.rules.setup import check_stat_line

WAGON = Profile(weapon_skill=2, strength=4, toughness=4, wounds=3, initiative=0, attacks=0)
CREW = Profile(weapon_skill=2, strength=2, toughness=0, wounds=0, initiative=0, attacks=3)
"""They are never struck, and nobody strikes back, so the rest of their line is not needed."""

WAGON_SPANS = {"weapon_skill": (1, 10), "strength": (1, 10), "toughness": (1, 7), "wounds": (1, 10)}
"""A Classic race is sure to end only because a wagon that keeps crashing is wrecked, so none is tougher."""
CREW_SPANS = {"weapon_skill": (1, 10), "strength": (1, 10), "attacks": (0, 10)}


def check_stat_lines(wagon: Profile, crew: Profile) -> None:
    check_stat_line("wagon", wagon, WAGON_SPANS)
    check_stat_line("crew", crew, CREW_SPANS)


@frozen
class WagonEntry:
    weapon_skill: int = WAGON.weapon_skill
    strength: int = WAGON.strength
    toughness: int = WAGON.toughness
    wounds: int = WAGON.wounds

    def profile(self) -> Profile:
        return replace(WAGON, **asdict(self))


@frozen
class CrewEntry:
    weapon_skill: int = CREW.weapon_skill
    strength: int = CREW.strength
    attacks: int = CREW.attacks

    def profile(self) -> Profile:
        return replace(CREW, **asdict(self))
