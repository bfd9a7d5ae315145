"""What is agreed before a joust: the lists, and two Orcs who are certain to finish it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.common_rolls import NEVER, to_wound
from game.rules.joustin.lists import Lists
from game.rules.joustin.orcs import Orc, parse_orc
from game.rules.joustin.rolls import spear_roll, tilt_roll
from game.rules.melee import Profile
from game.rules.setup import Unplayable

PLAYERS = range(2, 3)


@dataclass(frozen=True)
class Terms:
    level: Lists
    orcs: tuple[Orc, ...]

    def __post_init__(self) -> None:
        _check_players(self.players)
        first, second = self.orcs
        if reason := stalemate(first.profile, second.profile):
            raise Unplayable(f"{first.title} against {second.title} might never end: {reason}.")

    @property
    def players(self) -> int:
        return len(self.orcs)


def agree_terms(players: int, level: Lists, variants: Mapping[str, int], entrants: Sequence[str]) -> Terms:
    _check_players(players)
    return Terms(level, tuple(map(parse_orc, entrants)))


def stalemate(first: Profile, second: Profile) -> str | None:
    """Why a joust could go on for ever, or None if it is certain to end.

    Any fall may be saved and any charge may miss, so it can always come down to plain swords.
    """
    both_ways = ((first, second), (second, first))
    if not any(spear_roll(0, *pair) for pair in both_ways):
        return "neither can wound the other, even with a spear"
    if not any(spear_roll(0, *pair) and _can_hit(*pair) for pair in both_ways):
        return "the only one whose spear can wound can never win a tilt"
    if all(to_wound(striker.strength, victim.toughness) == NEVER for striker, victim in both_ways):
        return "a spear can wound, but on foot neither's sword can"
    return None


def _can_hit(hitter: Profile, victim: Profile) -> bool:
    return max(tilt_roll(0, hitter).totals()) > min(tilt_roll(1, victim).totals())


def _check_players(players: int) -> None:
    if players not in PLAYERS:
        raise Unplayable(f"Joustin' is for {PLAYERS[0]} players, not {players}.")
