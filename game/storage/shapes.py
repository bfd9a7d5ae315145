"""Between our frozen dataclasses and the plain data of JSON and TOML."""

import dataclasses
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import tomli_w
from msgspec import inspect

from game.rules.spelling import suggestion as suggestion
from game.storage.files import BadFile, decode, os_cause, read_bytes, replace_file

T = TypeVar("T")

LARGEST_TOML = 200_000

_PLAIN_WORDS = {
    "float": "a number",
    "int": "a whole number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


class Misshapen(ValueError):
    """Data that does not fit its dataclass. The message says where and how."""


def build(kind: type[T], data: object) -> T:
    """Check the data against the dataclass and make one. Unlike msgspec alone, refuse unknown keys."""
    _check_words(_shape(cast(Any, kind)), data, "")
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        raise Misshapen(_placed(place.rstrip("`"), _in_plain_words(problem))) from None


def plain(value: Any) -> Any:
    """Plain data for a value, leaving out fields that have their default."""
    if dataclasses.is_dataclass(value):
        pairs = [(field, getattr(value, field.name)) for field in dataclasses.fields(value)]
        return {field.name: plain(each) for field, each in pairs if each != field.default}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def read_toml(path: Path, kind: type[T], most_bytes: int = LARGEST_TOML) -> T:
    # Text copied from a web page has no-break spaces, which nobody can see in order to mend them.
    text = decode(read_bytes(path, most_bytes)).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return build(kind, tomllib.loads(text))
    except Misshapen as error:
        raise BadFile(path, str(error) if text.strip() else "is empty") from None
    except ValueError as error:
        raise BadFile(path, f"is not valid TOML: {error}") from None
    except RecursionError:
        raise BadFile(path, "is nested too deeply to read") from None


def save_toml(path: Path, value: object) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, tomli_w.dumps(plain(value)).encode())
    except OSError as error:
        return f"Cannot save to {path.parent}: {os_cause(error)}."
    return None


@cache
def _shape(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _check_words(shape: inspect.Type, data: object, place: str) -> None:
    match shape, data:
        case inspect.DataclassType(fields=fields), dict():
            known = {field.name: field.type for field in fields}
            for key, value in data.items():
                if key not in known:
                    raise Misshapen(_placed(place, f"unknown key {key!r}; {suggestion(key, list(known))}"))
                _check_words(known[key], value, f"{place}.{key}")
        case inspect.VarTupleType(item_type=item), list():
            for number, value in enumerate(data):
                _check_words(item, value, f"{place}[{number}]")
        case inspect.DictType(value_type=item), dict():
            for key, value in data.items():
                _check_words(item, value, f"{place}.{key}")
        case inspect.UnionType(types=[inspect.DataclassType() as optional, inspect.NoneType()]), dict():
            _check_words(optional, data, place)
        case inspect.EnumType(cls=enum), str():
            _check_word(data, [member.value for member in enum], place)
        case inspect.LiteralType(values=values), str():
            _check_word(data, list(map(str, values)), place)


def _check_word(word: str, known: list[str], place: str) -> None:
    if word not in known:
        raise Misshapen(_placed(place, f"unknown word {word!r}; {suggestion(word, known)}"))


def _in_plain_words(problem: str) -> str:
    def types(found: re.Match[str]) -> str:
        return " or ".join(_PLAIN_WORDS.get(name, name) for name in found[1].split(" | "))

    if not problem.startswith("Expected"):
        return problem.replace("Object missing required field", "missing")
    problem = problem.replace("Expected", "expected").replace("got `float`", "got a number with a point")
    return re.sub("`(.+?)`", types, problem)


def _placed(place: str, problem: str) -> str:
    """People count from one."""
    place = re.sub(r"\[(\d+)\]", lambda found: f" #{int(found[1]) + 1}", place).lstrip(".").replace(".", ", ")
    return f"{place}: {problem}" if place else problem
