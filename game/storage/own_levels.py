"""The player's own levels: the files in `levels/` in the data folder, or in a folder inside that."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.folders import data_home, shipped
from game.match.minigame import LevelFile, Minigame
from game.match.playability import caveats
from game.rules.setup import Level, Unplayable
from game.storage import levels
from game.storage.bin import bin_folder
from game.storage.files import (
    BadFile,
    draft_of,
    numbered,
    os_cause,
    read_bytes,
    rename_to_free,
    replace_file,
    safe_file_name,
)
from game.storage.shapes import LARGEST_TOML


@dataclass(frozen=True)
class OwnLevel:
    path: Path
    game: Minigame | None
    written: LevelFile | None
    """None, as the game is, if the file cannot be read."""
    level: Level | None
    """None if it cannot be played."""
    trouble: str = ""

    @property
    def key(self) -> str:
        """What the settings remember it by. No shipped level's name ends like a file's."""
        name = self.path.relative_to(levels_folder()).as_posix()
        return name.encode(errors="replace").decode()


def levels_folder() -> Path:
    return data_home() / "levels"


def own_levels(game: Minigame) -> list[OwnLevel]:
    """By file name. A file that cannot be read is listed if it may be this game's."""
    folder, found = levels_folder(), []
    for pattern in ("*.[tT][oO][mM][lL]", "*/*.[tT][oO][mM][lL]"):
        with suppress(OSError):
            found += [path for path in folder.glob(pattern) if not path.name.startswith(".")]
    listed = []
    for path in sorted(found, key=lambda path: (path.name.casefold(), path)):
        with suppress(OSError):
            facts = path.stat()
            own = _look_at(path, (facts.st_mtime_ns, facts.st_size, facts.st_ino))
            if own.game is game or (own.game is None and path.parent in (folder, folder / game.name)):
                listed.append(own)
    return listed


@lru_cache(maxsize=500)
def _look_at(path: Path, stamp: tuple[int, ...]) -> OwnLevel:
    game, written = None, None
    try:
        game, written = levels.read_written(path)
        level = levels.read_level(path)[1]
        caveats(game, level)
    except BadFile as error:
        return OwnLevel(path, game, written, None, error.cause)
    except Unplayable as reason:
        return OwnLevel(path, game, written, None, str(reason))
    return OwnLevel(path, game, written, level)


def save_level(game: Minigame, written: LevelFile, name: str, over: Path | None = None) -> Path:
    """Under a free name, or `over` one of the player's own. Returns where, or raises `BadFile`."""
    stem = safe_file_name(name).lower().replace(" ", "-")
    path = over or levels_folder() / game.name / f"{stem}.toml"
    # The data folder can be moved anywhere, and a link can lead anywhere.
    if path.parent.resolve().is_relative_to(shipped("levels").resolve()):
        raise BadFile(path, "is among the shipped levels, which are never changed")
    data = levels.level_text(game, written).encode()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if over:
            _keep_copy(over)
            replace_file(over, data)
            return over
        draft = draft_of(path)
        replace_file(draft, data)
        # `--level` takes a shipped level's name first, which would hide a file of the same name.
        taken = {each.name for each in shipped("levels", game.name).glob("*.toml")}
        return rename_to_free(draft, (each for each in numbered(path) if each.name not in taken))
    except OSError as error:
        raise BadFile(path, f"cannot be saved ({os_cause(error)})") from None


def _keep_copy(path: Path) -> None:
    """A file that a person has typed has comments and units, which the editor would lose."""
    with suppress(BadFile):
        if read_bytes(path, LARGEST_TOML) == levels.level_text(*levels.read_written(path)).encode():
            return
    if path.exists():
        bin_folder().mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, next(name for name in numbered(bin_folder() / path.name) if not name.exists()))
