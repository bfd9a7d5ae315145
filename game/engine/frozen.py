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
_nothing_but_fields: set[type] = set()
"""The kinds that check nothing as they are made and remember nothing afterwards, so a bare copy will do."""


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(kind: type[T]) -> type[T]:
    made: Any = dataclasses.dataclass(frozen=True, init=False)(kind)
    made.__init__ = _initialiser(made)
    remembers = any(
        isinstance(each, cached_property) for base in kind.__mro__ for each in vars(base).values()
    )
    if not remembers and not hasattr(kind, "__post_init__"):
        _nothing_but_fields.add(kind)
    return kind


def with_one(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """The same, but for the one at that place."""
    return (*items[:place], item, *items[place + 1 :])


def replacer(kind: type, field: str) -> Callable[[T, Any], T]:
    """`replace` for one field, in half the time. For the few changes that make up most of a match."""
    if kind not in _nothing_but_fields or field not in cast(Any, kind).__dataclass_fields__:
        raise TypeError(f"a bare copy of a {kind.__name__} cannot be given a new {field}")

    def replace_field(thing: T, value: Any) -> T:
        if type(thing) is not kind:
            return cast(T, replace(cast(Any, thing), **{field: value}))  # a subclass may check or remember
        copy: T = _new(kind)
        fields = copy.__dict__
        fields |= thing.__dict__
        fields[field] = value
        return copy

    return replace_field


def shared(make: Maker, typed: bool = True) -> Maker:
    """For frozen things that come in few varieties: each is made once, and handed out again after that.

    It is quicker if not `typed`, but then takes 1 for True, and a string for the enum member that equals it.
    """
    return cast(Maker, lru_cache(maxsize=512, typed=typed)(make))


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
        if (kind := type(thing)) in _nothing_but_fields:
            copy = _new(kind)
            before, after = thing.__dict__, copy.__dict__
            after |= before
            after |= changes
            if len(after) == len(before):
                return copy
        return dataclasses.replace(thing, **changes)
