"""The teams that a level file brings, as a person writes them: only what differs from a ready profile."""

from collections.abc import Sequence
from typing import Literal

from game.engine.frozen import frozen, replace
from game.rules.dog_bowl import profiles
from game.rules.dog_bowl.profiles import HIGHEST_STAT, Band, Kind, Profile, Team, Trait, Weapon
from game.rules.geometry import INCH
from game.rules.setup import Inches, Unplayable, is_printable
from game.rules.spelling import folded

MOST_TEAMS, MOST_PLAYERS, MOST_BANDS = 12, 6, 8
LONGEST_TEAM_NAME = 20
LONGEST_RANGE = 72
"""In inches, and more than the table's diagonal."""

_WEAPONS = {"pistol": profiles.PISTOL, "rifle": profiles.RIFLE, "heavy-gun": profiles.HEAVY_GUN}
_MOVES = (1, profiles.LONGEST_MOVE / INCH)
_SPANS = {
    **dict.fromkeys(("move", "second_move"), _MOVES),
    **dict.fromkeys(("cc", "bs", "ph", "arm"), (0, HIGHEST_STAT)),
    **dict.fromkeys(("wip", "damage"), (1, HIGHEST_STAT)),
    "wounds": (1, profiles.MOST_WOUNDS),
    "base": (1, profiles.WIDEST_BASE / INCH),
    "dice": (1, profiles.MOST_DICE),
}


@frozen
class BandEntry:
    up_to: Inches
    modifier: int = 0


@frozen
class PlayerEntry:
    """Whatever is left out is as the figure usually has it."""

    figure: Kind
    name: str = ""
    move: Inches | None = None
    second_move: Inches | None = None
    cc: int | None = None
    bs: int | None = None
    ph: int | None = None
    wip: int | None = None
    arm: int | None = None
    wounds: int | None = None
    base: Inches | None = None
    """Across."""
    weapon: Literal["pistol", "rifle", "heavy-gun"] | None = None
    dice: int | None = None
    damage: int | None = None
    ranges: tuple[BandEntry, ...] | None = None
    skills: tuple[Trait, ...] | None = None
    """In place of the figure's own."""

    def profile(self) -> Profile:
        for key, (least, most) in _SPANS.items():
            if (value := getattr(self, key)) is not None:
                _check_span(key, value, least, most)
        usual = profiles.PROFILES[self.figure]
        stats = {key: getattr(self, key) for key in ("cc", "bs", "ph", "wip", "arm", "wounds")}
        return replace(
            usual,
            **{key: value for key, value in stats.items() if value is not None},
            mov=(_length(self.move, usual.mov[0]), _length(self.second_move, usual.mov[1])),
            radius=_length(self.base, 2 * usual.radius) // 2,
            weapon=self._armed(_WEAPONS[self.weapon] if self.weapon else usual.weapon),
            traits=usual.traits if self.skills is None else tuple(t for t in Trait if t in self.skills),
            name=self.name.strip(),
        )

    def _armed(self, usual: Weapon) -> Weapon:
        bands = usual.bands if self.ranges is None else _bands(self.ranges)
        return Weapon(usual.name, self.dice or usual.dice, self.damage or usual.damage, bands)


@frozen
class TeamEntry:
    name: str
    players: tuple[PlayerEntry, ...]

    def team(self, number: int) -> Team:
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise Unplayable(f"Team {number} needs 1 to {MOST_PLAYERS} players, not {len(self.players)}.")
        members = []
        for place, player in enumerate(self.players, 1):
            try:
                members.append(player.profile())
            except Unplayable as reason:
                raise Unplayable(f"Team {number}, player {place} ({player.figure}): {reason}") from None
        return Team(self.name.strip(), "", tuple(members))


def check_team_count(count: int) -> None:
    if count > MOST_TEAMS:
        raise Unplayable(f"A table brings {MOST_TEAMS} teams at most, not {count}.")


def check_teams(teams: Sequence[Team]) -> None:
    """Each must be told from every other by name, in a list with commas between, and be able to score."""
    check_team_count(len(teams))
    taken = {folded(name) for word, team in profiles.TEAMS.items() for name in (word, team.title)}
    for number, team in enumerate(teams, 1):
        name = team.title
        if (
            len(name) > LONGEST_TEAM_NAME
            or "," in name
            or not (folded(name) and all(map(is_printable, name)))
        ):
            raise Unplayable(
                f"Team {number} needs a name of 1 to {LONGEST_TEAM_NAME} characters, with no comma."
            )
        if folded(name) in taken:
            raise Unplayable(f"Team {number} needs a name of its own: there is already a team called {name}.")
        taken.add(folded(name))
        if not any(member.can_carry for member in team.members):
            raise Unplayable(
                f"Team {number} ({name}) could never score. It needs a player who is no machine."
            )


def _bands(ranges: Sequence[BandEntry]) -> tuple[Band, ...]:
    if not 1 <= len(ranges) <= MOST_BANDS:
        raise Unplayable(f"`ranges` must have 1 to {MOST_BANDS} bands, not {len(ranges)}.")
    for band in ranges:
        _check_span("up_to", band.up_to, 1, LONGEST_RANGE)
        _check_span("modifier", band.modifier, -HIGHEST_STAT, HIGHEST_STAT)
    bands = sorted(Band(round(band.up_to * INCH), band.modifier) for band in ranges)
    if len({band.up_to for band in bands}) < len(bands):
        raise Unplayable("no two of its `ranges` may have the same `up_to`.")
    return tuple(bands)


def _check_span(key: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise Unplayable(f"`{key}` must be from {least:g} to {most:g}, not {str(value)[:20]}.")


def _length(in_inches: float | None, usual: int) -> int:
    return usual if in_inches is None else round(in_inches * INCH)
