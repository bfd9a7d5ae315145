"""From what was typed to the exact keys, words and numbers that a game's dataclass takes."""

import dataclasses
from collections.abc import Collection, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from game.rules.spelling import folded, suggestion
from game.storage.forgiving.numbers import measure
from game.storage.forgiving.places import Slip, Typed, shortened
from game.storage.limits import LARGEST_NUMBER

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LENGTHS = {"in": 'a length, such as 6 (inches) or "15 cm"', "mm": 'a length, such as 40 (mm) or "1.5 in"'}


class _Key(NamedTuple):
    name: str
    kind: Any
    is_required: bool


def fitted(kind: Any, file: Typed) -> Any:
    """Plain data that `shapes.build` takes for that dataclass, or raise `Slip`."""
    return _fit(kind, file, {"game", *_keys(kind)})


def _fit(kind: Any, typed: Typed, top_keys: Collection[str]) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        units = [each for each in ("in", "mm") if each in parts[1:]]
        return _decimal(typed, units[0]) if units else _fit(parts[0], typed, top_keys)
    if origin in (Union, UnionType):
        return _either([each for each in parts if each is not NoneType], typed, top_keys)
    if origin is Literal:
        return _choice(parts, typed)
    if origin is not None and issubclass(origin, Mapping):
        return {
            _fit(parts[0], Typed(each.key, each.place), ()): _fit(parts[1], each, top_keys)
            for each in _table(typed).values()
        }
    if origin is tuple and parts[-1] is not Ellipsis:
        return _row(parts, len(parts), f"a list of {len(parts)}", typed)
    if origin is not None:
        return [_fit(parts[0], each, top_keys) for each in _items(parts[0], typed)]
    if kind in _SIMPLE:
        return _SIMPLE[kind](typed)
    if issubclass(kind, Enum):
        return _choice([each.value for each in kind], typed)
    if issubclass(kind, tuple):
        return _named_row(kind, typed)
    return _fields(kind, typed, top_keys)


@cache
def _keys(kind: Any) -> dict[str, _Key]:
    """By their folded names."""
    hints = get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        required = {
            field.name: field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING
            for field in dataclasses.fields(kind)
        }
    else:
        required = {name: name not in kind._field_defaults for name in kind._fields}
    return {folded(name): _Key(name, hints[name], is_required) for name, is_required in required.items()}


def _fields(kind: Any, typed: Typed, top_keys: Collection[str]) -> dict[str, Any]:
    keys, given, data = _keys(kind), _table(typed), {}
    for spelling, each in given.items():
        if spelling not in keys:
            hint = suggestion(each.key, [key.name for key in keys.values()])
            if spelling in top_keys and each.place.line > typed.place.line:
                hint += " (The level's own keys go above the first [heading].)"
            place = typed.place._replace(line=each.place.line)
            raise Slip(place, f"unknown key {shortened(each.key)!r}; {hint}")
        data[keys[spelling].name] = _fit(keys[spelling].kind, each, top_keys)
    if missing := [f"`{key.name}`" for key in keys.values() if key.is_required and key.name not in data]:
        raise Slip(typed.place, f"missing {' and '.join(missing)}")
    return data


def _table(typed: Typed) -> dict[str, Typed]:
    if not isinstance(typed.value, dict):
        raise _unexpected("a table, as in { key = value }", typed)
    return typed.value


def _items(kind: Any, typed: Typed) -> list[Typed]:
    if isinstance(typed.value, list):
        return typed.value
    if isinstance(typed.value, str) and _native(kind) is str:
        return [typed]
    if isinstance(typed.value, dict):
        hint = f"put it in [ ], or head it [[{shortened(typed.key)}]]" if typed.key else "put it in [ ]"
        raise Slip(typed.place, f"expected a list, got a table; {hint}")
    raise _unexpected("a list", typed)


def _named_row(kind: Any, typed: Typed) -> list[Any]:
    """Such as a square, which is [x, y] or { x = 1, y = 2 }."""
    keys = _keys(kind).values()
    if isinstance(typed.value, dict):
        data = {**kind._field_defaults, **_fields(kind, typed, ())}
        return [data[key.name] for key in keys]
    form = f"[{', '.join(key.name for key in keys)}]"
    return _row([key.kind for key in keys], sum(key.is_required for key in keys), form, typed)


def _row(kinds: Collection[Any], fewest: int, form: str, typed: Typed) -> list[Any]:
    if not isinstance(typed.value, list):
        raise _unexpected(form, typed)
    if not fewest <= len(typed.value) <= len(kinds):
        raise Slip(typed.place, f"expected {form}, got a list of {len(typed.value)}")
    return [_fit(kind, each, ()) for kind, each in zip(kinds, typed.value, strict=False)]


def _either(kinds: list[Any], typed: Typed, top_keys: Collection[str]) -> Any:
    slips = []
    for kind in sorted(kinds, key=lambda each: _native(each) is not type(typed.value)):
        try:
            return _fit(kind, typed, top_keys)
        except Slip as slip:
            slips.append(slip)
    raise slips[0]


def _native(kind: Any) -> Any:
    """The type that a value of this kind has in a clean file."""
    origin = get_origin(kind) or kind
    if origin in (Annotated, Union, UnionType):
        return _native(get_args(kind)[0])
    if origin is Literal:
        return type(get_args(kind)[0])
    if origin in _SIMPLE:
        return origin
    if issubclass(origin, Enum):
        return type(next(iter(origin)).value)
    return dict if dataclasses.is_dataclass(origin) or issubclass(origin, Mapping) else list


def _choice(choices: Collection[Any], typed: Typed) -> Any:
    words = sorted(map(str, choices))
    if isinstance(typed.value, str):
        for choice in choices:
            if folded(str(choice)) == folded(typed.value):
                return choice
        raise Slip(typed.place, f"unknown word {typed.shown()}; {suggestion(typed.value, words)}")
    if not isinstance(typed.value, bool):
        for choice in choices:
            if choice == typed.value:
                return choice
    raise Slip(typed.place, f"expected one of: {', '.join(words)}; got {typed.shown()}")


def _text(typed: Typed) -> str:
    if not isinstance(typed.value, str):
        raise _unexpected("text in quotes", typed)
    return typed.value


def _truth(typed: Typed) -> bool:
    if isinstance(typed.value, bool):
        return typed.value
    if isinstance(typed.value, str) and folded(typed.value) in _TRUTHS:
        return _TRUTHS[folded(typed.value)]
    raise _unexpected("true or false", typed)


def _whole(typed: Typed) -> int:
    number = _number(typed, None, "a whole number")
    if not number.is_integer():
        raise _unexpected("a whole number", typed)
    return int(number)


def _decimal(typed: Typed, unit: str | None = None) -> float:
    return _number(typed, unit, _LENGTHS[unit] if unit else "a number")


def _number(typed: Typed, unit: str | None, wanted: str) -> float:
    if isinstance(typed.value, (bool, list, dict)):
        raise _unexpected(wanted, typed)
    number = measure(typed, unit, wanted) if isinstance(typed.value, str) else typed.value
    # NaN fails every comparison.
    if not -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        within, _, last = typed.place.path.rpartition(", ")
        problem = f"`{last}` must be an ordinary number, within {LARGEST_NUMBER:,} either way"
        raise Slip(typed.place._replace(path=within), f"{problem}, not {typed.shown()}")
    return float(number)


def _unexpected(wanted: str, typed: Typed) -> Slip:
    return Slip(typed.place, f"expected {wanted}, got {typed.shown()}")


_SIMPLE = {str: _text, bool: _truth, int: _whole, float: _decimal}
