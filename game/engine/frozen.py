"""Frozen dataclasses that are quick to make and to copy, since a match is mostly that.

The standard ones set each field through `object.__setattr__`, and `replace` looks at every field again. These
are ordinary dataclasses in all else. They take half the time to make, and a fifth of the time to copy.

>>> @frozen
... class Git:
...     wounds: int
...     is_dazed: bool = False
>>> replace(Git(2), is_dazed=True)
Git(wounds=2, is_dazed=True)
"""

import dataclasses
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")
Maker = TypeVar("Maker", bound=Callable[..., object])

_Filler = Callable[[object, dict[str, Any]], None]

_new = object.__new__
_nothing_but_fields: dict[type, _Filler] = {}
"""The kinds that check nothing as they are made and remember nothing afterwards, so a bare copy will do."""


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(kind: type[T]) -> type[T]:
    made: Any = dataclasses.dataclass(frozen=True, init=False)(kind)
    made.__init__ = _initialiser(made)
    remembers = any(
        isinstance(each, cached_property) for base in kind.__mro__ for each in vars(base).values()
    )
    if not remembers and not hasattr(kind, "__post_init__"):
        _nothing_but_fields[kind] = _filler(kind)
    return kind


def with_one(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """The same, but for the one at that place."""
    return (*items[:place], item, *items[place + 1 :])


def shared(make: Maker) -> Maker:
    """For frozen things that come in few varieties: each is made once, and handed out again after that."""
    return cast(Maker, lru_cache(maxsize=512, typed=True)(make))


if TYPE_CHECKING:
    remembered = cached_property
else:

    class remembered(cached_property):  # noqa: N801 (it is used as a decorator)
        """A `cached_property` without the lock that Python 3.11 takes, for things made by the thousand."""

        def __get__(self, thing, kind=None):
            if thing is None:
                return self
            value = thing.__dict__[self.attrname] = self.func(thing)
            return value


def _filler(kind: type) -> _Filler:
    """What gives one of them its whole `__dict__` at once, frozen though it is."""
    fill: _Filler = next(vars(base)["__dict__"] for base in kind.__mro__ if "__dict__" in vars(base)).__set__
    return fill


def _initialiser(kind: type) -> Any:
    """Written out as source, as `dataclasses` does it: a loop over the fields would lose the gain."""
    fields = dataclasses.fields(kind)
    if any(
        each.kw_only or not each.init or each.default_factory is not dataclasses.MISSING for each in fields
    ):
        raise TypeError(f"{kind.__name__} needs the standard dataclass")
    defaults = {each.name: each.default for each in fields if each.default is not dataclasses.MISSING}
    names = [each.name for each in fields]
    parameters = "".join(
        f", {name}=_defaults[{name!r}]" if name in defaults else f", {name}" for name in names
    )
    values = ", ".join(f"{name!r}: {name}" for name in names)
    check = "; self.__post_init__()" * hasattr(kind, "__post_init__")
    scope: dict[str, Any] = {"_defaults": defaults, "_fill": _filler(kind)}
    exec(f"def __init__(self{parameters}): _fill(self, {{{values}}}){check}", scope)
    scope["__init__"].__qualname__ = f"{kind.__qualname__}.__init__"
    return scope["__init__"]


if TYPE_CHECKING:
    from dataclasses import replace as replace  # whose keywords a type checker knows how to check
else:

    def replace(thing, /, **changes):
        kind, before = type(thing), thing.__dict__
        after, fill = before | changes, _nothing_but_fields.get(kind)
        if fill is None or len(after) != len(before):
            return dataclasses.replace(thing, **changes)
        copy = _new(kind)
        fill(copy, after)
        return copy
