"""Level files: the shipped ones, and any that a player names."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, cast

from game.folders import shipped
from game.match.games import GAMES, PLAYABLE
from game.match.minigame import LevelFile, Minigame
from game.match.playability import misfits
from game.rules.setup import Level, Unplayable
from game.rules.spelling import folded, suggestion
from game.storage.files import BadFile
from game.storage.forgiving.fitting import fitted
from game.storage.forgiving.numbers import comes_to
from game.storage.forgiving.places import Place, Slip, Typed, line_blamed
from game.storage.forgiving.syntax import parse
from game.storage.forgiving.text import read_text
from game.storage.level_writing import level_text as level_text
from game.storage.shapes import Misshapen, build


def read_level(path: Path) -> tuple[Minigame, Level]:
    """The level in a file, and the game that it says it is for."""
    game, written, typed = _read(path)
    try:
        return game, _level(game, written)
    except Unplayable as reason:
        raise _unplayable(path, typed, reason) from None


def read_written(path: Path) -> tuple[Minigame, LevelFile]:
    """What a file says, checked for form alone: a draft that cannot be played still opens."""
    game, written, _ = _read(path)
    return game, written


def describe_level(path: Path) -> str:
    """What a level file holds, in its own words and units, and any numbers of players that it cannot seat."""
    game, written, typed = _read(path)
    try:
        level = _level(game, written)
        reasons = misfits(game, level)
    except Unplayable as reason:
        raise _unplayable(path, typed, reason) from None
    keys = [field.name for field in fields(cast(Any, written)) if field.name not in ("name", "blurb")]
    facts = [_fact(key, getattr(written, key)) for key in keys if not _is_blank(getattr(written, key))]
    description = f"a level for {game.title}: {level.name} ({', '.join(facts)})"
    notes = [*_caveats(reasons), *filter(None, [level.remark()])]
    return f"{description}. {' '.join(map(str, notes))}" if notes else description


def shipped_levels(game: Minigame) -> dict[str, Level]:
    """By file name, the default first."""
    paths = sorted(
        shipped("levels", game.name).glob("*.toml"), key=lambda path: (path.stem != game.default_level, path)
    )
    return {path.stem: _shipped_level(path) for path in paths}


def find_level(game: Minigame, name_or_path: str) -> Level:
    """A shipped level or one of the player's own, by its file's name or its title, or the level at a path."""
    levels, path = shipped_levels(game), Path(name_or_path)
    if name_or_path in levels:
        return levels[name_or_path]
    if not os.path.isfile(path):  # noqa: PTH113 - Path's own raises on a name that is too long
        for name, level in levels.items():
            if _as_name(name_or_path) in (_as_name(name), _as_name(level.name)):
                return level
        path = _own_path(game, name_or_path, list(levels)) or path
    made_for, level = read_level(path)
    if made_for is not game:
        raise BadFile(path, f"is a level for {made_for.title}, not {game.title}")
    return level


def _own_path(game: Minigame, name: str, shipped_names: list[str]) -> Path | None:
    """None if it is no level's name but may be a path."""
    # That module reads its files with this one.
    from game.storage.own_levels import own_levels

    own, wanted = own_levels(game), _as_name(name)
    for matches in (
        [each for each in own if name in (each.key, each.path.name, each.path.stem)],
        [each for each in own if wanted in (_as_name(each.path.name), _as_name(each.path.stem))],
        [each for each in own if wanted == _as_name(getattr(each.written, "name", "")) != ""],
    ):
        if len(matches) > 1:
            paths = " or ".join(str(each.path) for each in matches[:5])
            raise Unplayable(f"{name!r} could mean {paths}; give the path.")
        if matches:
            return matches[0].path
    if Path(name).suffix or len(Path(name).parts) > 1:
        return None
    known = dict.fromkeys([*shipped_names, *(each.path.stem for each in own)])
    raise Unplayable(f"{game.title} has no level {name!r}; {suggestion(name, known)}")


@cache
def _shipped_level(path: Path) -> Level:
    """Unlike a player's own file, it does not change while the game runs."""
    return read_level(path)[1]


def _read(path: Path) -> tuple[Minigame, LevelFile, Typed]:
    text = read_text(path)
    try:
        typed = parse(text)
        game = _take_game(typed)
        return game, build(game.level_file, fitted(game.level_file, typed)), typed
    except (Slip, Misshapen) as error:
        raise BadFile(path, str(error)) from None


def _take_game(file: Typed) -> Minigame:
    """It is taken out, as it is no key of the game's own."""
    keys = cast(dict[str, Typed], file.value)
    if not keys:
        raise Slip(Place(), "is empty")
    example = f'game = "{next(iter(GAMES))}"'
    if "game" not in keys:
        for each in keys.values():
            if sorted(folded(each.key)) == sorted("game") or folded(each.key) in ("games", "gam", "minigame"):
                raise Slip(Place(each.place.line), f"unknown key {each.key!r}; did you mean 'game'?")
        raise Slip(Place(), f"does not say which game it is for, as in {example} on its first line")
    named = keys.pop("game")
    if not isinstance(named.value, str):
        raise Slip(named.place, f"expected a game's name, as in {example}, got {named.shown()}")
    for game in PLAYABLE.values():
        if _as_name(named.value) in (_as_name(game.name), _as_name(game.title)):
            return game
    raise Slip(named.place, f"there is no game called {named.shown()}; {suggestion(named.value, PLAYABLE)}")


def _as_name(words: str) -> str:
    """The same with or without "The"."""
    return folded(words).removeprefix("the")


def _level(game: Minigame, written: LevelFile) -> Level:
    level = written.level()
    return game.furnish(level, _usual_level) if game.furnish else level


def _unplayable(path: Path, file: Typed, reason: Unplayable) -> BadFile:
    return BadFile(path, str(Slip(Place(line_blamed(file, str(reason), comes_to)), str(reason))))


def _usual_level(game: Minigame) -> Level:
    return _shipped_level(shipped("levels", game.name, f"{game.default_level}.toml"))


def _caveats(reasons: Mapping[int, Unplayable]) -> Iterator[str]:
    """Reasons that differ only in their figures are given once."""
    for _, alike in groupby(reasons, lambda players: re.sub(r"[\d.]", "", str(reasons[players]))):
        counts = list(alike)
        is_run = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
        numbers = f"{counts[0]} to {counts[-1]}" if is_run else " or ".join(map(str, counts))
        yield f"Not for {numbers} players: {reasons[counts[0]]}"


def _fact(key: str, value: object) -> str:
    if is_dataclass(value):
        return f"{key}: its own"
    if isinstance(value, (tuple, Mapping)):
        return f"{key}: {len(value)}"
    if isinstance(value, bool):
        return f"{key}: {str(value).lower()}"
    return f"{key}: {value:g}" if isinstance(value, float) else f"{key}: {value}"


def _is_blank(value: Any) -> bool:
    """So is a stat line that changes nothing."""
    if is_dataclass(value):
        return all(getattr(value, field.name) == field.default for field in fields(value))
    return value in ("", None)
