"""The stat lines of a squig and a Big Boss, which a pit may alter for all who fight in it."""

from dataclasses import asdict

from game.engine.frozen import frozen, replace
from game.rules.common_rolls import NEVER, to_wound
from game.rules.melee import Profile
from game.rules.setup import Unplayable, check_stat_line

SQUIG = Profile(weapon_skill=3, strength=5, toughness=4, wounds=3, initiative=4, attacks=2)
BIG_BOSS = Profile(weapon_skill=4, strength=4, toughness=4, wounds=2, initiative=4, attacks=3)

MOST = 10
SPANS = {
    "weapon_skill": (1, MOST),
    "strength": (1, MOST),
    "toughness": (1, MOST),
    "wounds": (1, MOST),
    "attacks": (1, 6),
}


def rowdy_squig(squig: Profile) -> Profile:
    """Walls hurt under Rowdy rules, so it has a wound more."""
    return replace(squig, wounds=min(MOST, squig.wounds + 1))


def check_stat_lines(squig: Profile, boss: Profile) -> None:
    lines = {"squig": squig, "Big Boss": boss}
    for who, line in lines.items():
        check_stat_line(who, line, SPANS)
    for who, line in lines.items():
        check_can_wound("squig", squig, who, line)


def check_can_wound(who: str, own: Profile, whom: str, other: Profile) -> None:
    if to_wound(own.strength, other.toughness) == NEVER:
        enough = next(each for each in range(MOST + 1) if to_wound(each, other.toughness) < NEVER)
        raise Unplayable(
            f"A {who} of Strength {own.strength} can never wound a {whom} of Toughness {other.toughness}."
            f" Give the {who} Strength {enough} or more."
        )


@frozen
class SquigEntry:
    weapon_skill: int = SQUIG.weapon_skill
    strength: int = SQUIG.strength
    toughness: int = SQUIG.toughness
    wounds: int = SQUIG.wounds
    attacks: int = SQUIG.attacks

    def profile(self) -> Profile:
        return replace(SQUIG, **asdict(self))


@frozen
class BossEntry:
    weapon_skill: int = BIG_BOSS.weapon_skill
    strength: int = BIG_BOSS.strength
    toughness: int = BIG_BOSS.toughness
    wounds: int = BIG_BOSS.wounds
    attacks: int = BIG_BOSS.attacks

    def profile(self) -> Profile:
        return replace(BIG_BOSS, **asdict(self))
