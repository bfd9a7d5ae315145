"""A level as short TOML, laid out as a person would write it."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any

import tomli_w

from game.match.minigame import LevelFile, Minigame

_WIDEST = 110
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def level_text(game: Minigame, written: LevelFile) -> str:
    """It reads back equal. Keys that have their default are left out."""
    keys = _plain(written)
    heading = {key: keys.pop(key) for key in ("name", "blurb") if key in keys}
    return "\n".join(_lines({"game": game.name, **heading, **keys}, ())) + "\n"


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        pairs = [(field, getattr(value, field.name)) for field in dataclasses.fields(value)]
        return {field.name: _plain(each) for field, each in pairs if each not in (None, _default(field))}
    if isinstance(value, Mapping):
        return {_plain(key): _plain(each) for key, each in value.items()}
    if isinstance(value, (tuple, list, frozenset)):
        return [_plain(each) for each in (sorted(value) if isinstance(value, frozenset) else value)]
    return value.value if isinstance(value, Enum) else value


def _default(field: dataclasses.Field[Any]) -> object:
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def _lines(table: dict[str, Any], parents: tuple[str, ...]) -> Iterator[str]:
    # In TOML, whatever follows a heading belongs to it, so the headed keys come last.
    headed = {key: value for key, value in table.items() if _needs_heading(key, value)}
    for key, value in table.items():
        if key not in headed:
            yield from _pair(key, value)
    for key, value in headed.items():
        path = (*parents, _key(key))
        heading = f"[{'.'.join(path)}]"
        for each in value if isinstance(value, list) else [value]:
            yield ""
            yield f"[{heading}]" if isinstance(value, list) else heading
            yield from _lines(each, path)


def _needs_heading(key: str, value: object) -> bool:
    if isinstance(value, dict):
        return len(f"{key} = {_inline(value)}") > _WIDEST or any(map(_is_tables, value.values()))
    return (
        isinstance(value, list)
        and _is_tables(value)
        and any(_is_tables(inner) for each in value for inner in each.values())
    )


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _pair(key: str, value: Any) -> list[str]:
    line = f"{_key(key)} = {_inline(value)}"
    if isinstance(value, list) and len(value) > 1 and (_is_tables(value) or len(line) > _WIDEST):
        return [f"{_key(key)} = [", *(f"    {_inline(each)}," for each in value), "]"]
    return [line]


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    text = tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
    # The reader takes a bare no-break space for an ordinary one.
    return text.replace("\N{NO-BREAK SPACE}", "\\u00a0")


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)
