"""The Orcs: their ranks and stat lines, and how a player names one."""

import re
from collections.abc import Sequence
from enum import StrEnum

from game.engine.frozen import frozen
from game.rules.melee import Profile
from game.rules.setup import Unplayable, is_printable
from game.rules.spelling import folded, suggestion

STATS = ("WS", "S", "T", "W", "I", "A")
STAT_RANGE = range(1, 11)
LONGEST_ORC_NAME = 20
_FORM = f"{'/'.join(STATS)}, as in 5/4/5/2/4/3"
_LIMITS = f"{STAT_RANGE[0]} to {STAT_RANGE[-1]}"


class Rank(StrEnum):
    """From the bottom of the tribe to the top."""

    BOY = "boy"
    BLACK_ORC = "black-orc"
    BIG_UN = "big-un"
    BOSS = "boss"
    BLACK_ORC_BOSS = "black-orc-boss"
    BIG_BOSS = "big-boss"
    BLACK_ORC_BIG_BOSS = "black-orc-big-boss"
    WARBOSS = "warboss"
    BLACK_ORC_WARBOSS = "black-orc-warboss"


@frozen
class Orc:
    """Only the profile counts in a joust. The rest is what he is called and how he looks."""

    profile: Profile
    rank: Rank | None = None
    """None for a stat line of a player's own."""
    is_savage: bool = False
    own_name: str = ""
    """For one whom a level brings. His rank is then only how he looks."""

    def __post_init__(self) -> None:
        if len(self.own_name) > LONGEST_ORC_NAME or not all(map(is_printable, self.own_name)):
            raise Unplayable(f"An Orc's `name` is plain text, {LONGEST_ORC_NAME} characters at most.")
        for stat, value in zip(STATS, self.stats, strict=True):
            if value not in STAT_RANGE:
                raise Unplayable(f"An Orc's {stat} is {_LIMITS}, not {value}.")

    @property
    def stats(self) -> tuple[int, ...]:
        """In the order of `STATS`."""
        line = self.profile
        return line.weapon_skill, line.strength, line.toughness, line.wounds, line.initiative, line.attacks

    @property
    def line(self) -> str:
        return "/".join(map(str, self.stats))

    @property
    def name(self) -> str:
        """As `parse_orc` reads it."""
        return self.own_name or ("savage-" * self.is_savage + self.rank if self.rank else self.line)

    @property
    def title(self) -> str:
        if self.own_name:
            return self.own_name
        if self.rank is None:
            return f"Orc {self.line}"
        return self.name.replace("-un", " 'un").replace("-", " ").title()


RANKS: dict[str, Orc] = {
    rank.value: Orc(Profile(*line), rank)
    for rank, line in {
        Rank.BOY: (3, 3, 4, 1, 2, 1),
        Rank.BLACK_ORC: (4, 3, 4, 1, 2, 1),
        Rank.BIG_UN: (4, 4, 4, 1, 3, 1),
        Rank.BOSS: (4, 4, 4, 1, 3, 2),
        Rank.BLACK_ORC_BOSS: (5, 5, 4, 1, 3, 2),
        Rank.BIG_BOSS: (5, 4, 5, 2, 4, 3),
        Rank.BLACK_ORC_BIG_BOSS: (6, 5, 5, 2, 4, 3),
        Rank.WARBOSS: (6, 4, 5, 3, 5, 4),
        Rank.BLACK_ORC_WARBOSS: (7, 5, 5, 3, 5, 4),
    }.items()
}
"""By name, the lowest first."""
DEFAULT_RANK = Rank.BIG_BOSS


def parse_orc(text: str, own: Sequence[Orc] = ()) -> Orc:
    """Read a rank, a Savage Orc's rank, a stat line, or the name of one of a level's `own`.

    >>> [parse_orc(text).title for text in ("big un", "Savage Orc Boss", "5 / 4 / 5 / 2 / 4 / 3")]
    ["Big 'Un", 'Savage Boss', 'Orc 5/4/5/2/4/3']
    """
    for orc in own:
        if folded(orc.name) == folded(text):
            return orc
    if re.search(r"[\d/]", text) and not (own and re.search(r"[^\W\d]", text)):
        return _parse_line(text)
    letters = re.sub(r"[\W_]", "", text.casefold())
    plain = letters.removeprefix("savage").removeprefix("orc") or (letters and Rank.BOY)
    for name, orc in RANKS.items():
        if plain == name.replace("-", ""):
            return Orc(orc.profile, orc.rank, letters.startswith("savage"))
    if own:
        known = [*(orc.name for orc in own), *RANKS]
        raise Unplayable(f"There is no Orc called {text[:40]!r}; {suggestion(text, known)}")
    raise Unplayable(
        f"There is no Orc called {text[:40]!r}. The ranks are: {', '.join(RANKS)}. "
        f"Put savage- before one for a Savage Orc, or give {_FORM}."
    )


def _parse_line(text: str) -> Orc:
    parts = [part.strip() for part in text.split("/")] if "/" in text else text.split()
    if len(parts) != len(STATS):
        raise Unplayable(f"A stat line is six numbers, {_FORM}; {text[:40]!r} has {len(parts)}.")
    for stat, part in zip(STATS, parts, strict=True):
        if not re.fullmatch(r"-?[0-9]{1,9}", part):
            raise Unplayable(f"An Orc's {stat} is a whole number from {_LIMITS}, not {part[:40]!r}.")
    return Orc(Profile(*map(int, parts)))
