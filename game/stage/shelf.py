"""A cache of pictures that is measured in bytes."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

import pygame

T = TypeVar("T")

_MEGABYTE = 1 << 20
_usual_budgets: "WeakKeyDictionary[Shelf[Any], int]" = WeakKeyDictionary()
_share = 1.0


class Shelf(Generic[T]):
    """It drops what was used longest ago when its pictures outgrow a budget."""

    def __init__(self, megabytes: int) -> None:
        _usual_budgets[self] = megabytes * _MEGABYTE
        self.budget = round(megabytes * _MEGABYTE * _share)
        self.used = 0
        self._items: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        found = self._items.get(key)
        if found is None:
            return None
        self._items.move_to_end(key)
        return found[0]

    def clear(self) -> None:
        self._items.clear()
        self.used = 0

    def put(self, key: Hashable, item: T, image: pygame.Surface | None = None) -> T:
        return self.put_weighed(key, item, weight(image))

    def put_weighed(self, key: Hashable, item: T, cost: int) -> T:
        if replaced := self._items.pop(key, None):
            self.used -= replaced[1]
        self._items[key] = (item, cost)
        self.used += cost
        while self.used > self.budget:
            self.used -= self._items.popitem(last=False)[1][1]
        return item


def make_room_for(size: tuple[int, int]) -> None:
    """A window larger than 1920×1080 has larger pictures, and needs larger shelves to keep as many."""
    share_out(max(1, size[0] * size[1] / (1920 * 1080)))


def share_out(share: float) -> None:
    """Every shelf in this process, and any still to come, gets that share of its usual budget."""
    global _share
    _share = share
    for shelf, usual in _usual_budgets.items():
        shelf.budget = round(usual * share)


def weight(image: pygame.Surface | None) -> int:
    """Bytes in memory, with an allowance for the bookkeeping."""
    return (image.width * image.height * 4 if image else 0) + 1024
