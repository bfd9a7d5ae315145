"""Level files: the shipped ones, and any that a player names."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, cast

from game.folders import shipped
from game.match.games import GAMES, find_game
from game.match.minigame import LevelFile, Minigame
from game.rules.setup import Level, Unplayable
from game.storage.files import BadFile
from game.storage.level_writing import level_text as level_text
from game.storage.shapes import Misshapen, build, read_toml, suggestion


def read_level(path: Path) -> tuple[Minigame, Level]:
    """The level in a file, and the game that it says it is for."""
    game, _, level = _read(path)
    return game, level


def describe_level(path: Path) -> str:
    """What a level file holds, in the file's own words and units, with the defaults filled in."""
    game, written, level = _read(path)
    keys = [field.name for field in fields(cast(Any, written)) if field.name not in ("name", "blurb")]
    facts = [_fact(key, getattr(written, key)) for key in keys if getattr(written, key) not in ("", None)]
    return f"a level for {game.title}: {level.name} ({', '.join(facts)})"


def shipped_levels(game: Minigame) -> dict[str, Level]:
    """By file name, the default first."""
    paths = sorted(
        shipped("levels", game.name).glob("*.toml"), key=lambda path: (path.stem != game.default_level, path)
    )
    return {path.stem: _shipped_level(path) for path in paths}


def find_level(game: Minigame, name_or_path: str) -> Level:
    levels, path = shipped_levels(game), Path(name_or_path)
    if name_or_path in levels:
        return levels[name_or_path]
    if not path.suffix and len(path.parts) < 2 and not path.is_file():
        raise Unplayable(
            f"{game.title} has no level {name_or_path!r}; {suggestion(name_or_path, list(levels))}"
        )
    made_for, level = read_level(path)
    if made_for is not game:
        raise BadFile(path, f"is a level for {made_for.title}, not {game.title}")
    return level


@cache
def _shipped_level(path: Path) -> Level:
    """Unlike a player's own file, it does not change while the game runs."""
    return read_level(path)[1]


def read_written(path: Path) -> tuple[Minigame, LevelFile]:
    """What a file says, checked for form alone: a draft that cannot be played still opens."""
    keys = read_toml(path, dict[str, object])
    name = keys.pop("game", None)
    if not isinstance(name, str):
        example = f'game = "{next(iter(GAMES))}"'
        raise BadFile(path, f"does not say which game it is for, as in {example}" if keys else "is empty")
    try:
        game = find_game(name)
        return game, build(game.level_file, keys)
    except (Misshapen, Unplayable) as error:
        raise BadFile(path, str(error)) from None


def _read(path: Path) -> tuple[Minigame, LevelFile, Level]:
    game, written = read_written(path)
    try:
        level = written.level()
        return game, written, game.furnish(level, _usual_level) if game.furnish else level
    except Unplayable as error:
        raise BadFile(path, str(error)) from None


def _usual_level(game: Minigame) -> Level:
    return _shipped_level(shipped("levels", game.name, f"{game.default_level}.toml"))


def _fact(key: str, value: object) -> str:
    shown = len(value) if isinstance(value, tuple) else f"{value:g}" if isinstance(value, float) else value
    return f"{key}: {shown}"
