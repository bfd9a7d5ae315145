"""What each named player has been coached in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from game.storage.keepsake import Keepsake

MOST_PUPILS = 100


@dataclass(frozen=True)
class Pupil:
    name: str
    learned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By game, the decisions that he met in matches that were played out."""
    excused: bool = False
    """He has asked for no more."""


@dataclass(frozen=True)
class Pupils:
    players: tuple[Pupil, ...] = ()
    """The one who was coached last comes first."""

    def named(self, name: str) -> Pupil:
        return next((each for each in self.players if _is_same(each.name, name)), Pupil(name))

    def having_learned(self, name: str, game: str, topics: Iterable[str]) -> "Pupils":
        pupil = self.named(name)
        known = tuple(sorted({*pupil.learned.get(game, ()), *topics}))
        return self._with(replace(pupil, learned=pupil.learned | {game: known}))

    def excusing(self, name: str) -> "Pupils":
        return self._with(replace(self.named(name), excused=True))

    def _with(self, pupil: Pupil) -> "Pupils":
        others = (each for each in self.players if not _is_same(each.name, pupil.name))
        return Pupils((pupil, *others)[:MOST_PUPILS])


class PupilsFile(Keepsake[Pupils]):
    file_name, format, title = "coaching.toml", 1, "The coach's notebook"
    most_bytes = 1_000_000

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(Pupils(), complain)


def _is_same(name: str, other: str) -> bool:
    return name.strip().casefold() == other.strip().casefold()
