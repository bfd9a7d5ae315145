"""Caches of the pictures that belong to a place, which are all emptied when it is left."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, ParamSpec, Protocol, TypeVar

from pygame import Surface

from game.stage.shelf import Shelf

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")
P = ParamSpec("P")

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
"""As `malloc.h` numbers them."""
_emptiers: list[Callable[[], object]] = []


def kept(maxsize: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """`lru_cache`, until the place is left."""

    def keep(paint: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = lru_cache(maxsize)(paint)
        on_leaving(cached.cache_clear)
        return cached

    return keep


class _Pictured(Protocol):
    @property
    def image(self) -> Surface: ...


Picture = TypeVar("Picture", bound=Surface | _Pictured)


def shelved(megabytes: int) -> Callable[[Callable[P, Picture]], Callable[P, Picture]]:
    """As `kept`, for pictures whose sizes differ too much for a count of them to bound their memory."""

    def shelve(paint: Callable[P, Picture]) -> Callable[P, Picture]:
        shelf: Shelf[Picture] = Shelf(megabytes)
        on_leaving(shelf.clear)

        @wraps(paint)
        def painted(*arguments: P.args, **named: P.kwargs) -> Picture:
            key = (*arguments, *named.items())
            if (found := shelf.get(key)) is None:
                found = paint(*arguments, **named)
                shelf.put(key, found, found if isinstance(found, Surface) else found.image)
            return found

        vars(painted)["cache_clear"] = shelf.clear  # as what is `kept` has
        return painted

    return shelve


def on_leaving(empty: Callable[[], object]) -> None:
    _emptiers.append(empty)


def leave_place() -> None:
    for empty in _emptiers:
        empty()
    gc.collect()  # a scene and its parts refer to each other, and one of them holds the painted ground
    give_back()


def give_back() -> None:
    """glibc holds on to freed memory unless it is asked."""
    _ask_glibc("malloc_trim", 0)


def keep_large_pictures_apart() -> None:
    """Each gets memory of its own, which goes back with it. In the common heap they leave large holes."""
    _ask_glibc("mallopt", _MMAP_THRESHOLD, 1 << 19)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 1 << 23)


def _ask_glibc(function: str, *arguments: int) -> None:
    """Other C libraries have no such functions."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
