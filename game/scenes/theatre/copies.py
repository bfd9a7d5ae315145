"""Copying a show as it stands between two events.

`copy.deepcopy` would copy the state, the paintings and the whole window too, and is several times slower.
"""

from collections import deque
from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from random import Random
from types import FunctionType, MethodType, NoneType
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from pygame import FRect, Rect, Surface, Vector2

from game.scenes.manager import SceneManager
from game.stage.backdrop import Backdrop

T = TypeVar("T")

_SCALARS = frozenset({NoneType, bool, int, float, str})
_SHARED = (
    *_SCALARS,
    *(Enum, range, frozenset, type, FunctionType, type(cache(len))),
    *(Surface, Backdrop, WeakValueDictionary, SceneManager),
)
"""What never changes, and what is there only to save painting twice. Frozen dataclasses are shared too."""


def copy_of(original: T) -> T:
    """A copy that can be played on without changing the original. A closure is shared, so keep none."""
    copies: dict[int, Any] = {}

    def copy(value: Any) -> Any:
        kind = type(value)
        if _is_shared(cast(Any, kind)):
            return value
        if id(value) not in copies:
            _copy_anew(value, copy, copies)
        return copies[id(value)]

    return cast(T, copy(original))


def _copy_anew(value: Any, copy: Callable[[Any], Any], copies: dict[int, Any]) -> None:
    """A container is listed in `copies` before it is filled, since its contents may refer to it."""
    kind, key = type(value), id(value)
    if kind in (Vector2, FRect, Rect):
        copies[key] = value.copy()
    elif isinstance(value, tuple) and hasattr(value, "__copy__"):
        copies[key] = value.__copy__()
    elif isinstance(value, tuple):
        copies[key] = tuple.__new__(kind, map(copy, value))
    elif kind is list or kind is deque:
        copies[key] = [] if kind is list else deque(maxlen=value.maxlen)
        copies[key].extend(map(copy, value))
    elif isinstance(value, dict):
        copies[key] = value.copy()
        copies[key].clear()
        dict.update(copies[key], [(copy(name), copy(each)) for name, each in value.items()])
    elif kind is set:
        copies[key] = set(map(copy, value))
    elif kind is Random:
        copies[key] = Random(0)
        copies[key].setstate(value.getstate())
    elif kind is MethodType:
        copies[key] = MethodType(value.__func__, copy(value.__self__))
    elif kind is partial:
        copies[key] = partial(copy(value.func), *copy(value.args), **copy(value.keywords))
    else:
        copies[key] = object.__new__(kind)
        copies[key].__dict__ = {
            name: each if type(each) in _SCALARS else copy(each) for name, each in vars(value).items()
        }


@cache
def _is_shared(kind: Any) -> bool:
    return issubclass(kind, _SHARED) or getattr(getattr(kind, "__dataclass_params__", None), "frozen", False)
