"""Stepping through a ring of choices, as a stepper's arrows do."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def stepped(options: Sequence[object], current: object, step: int) -> int:
    """The place of the option `step` on from the current one, going round at the ends."""
    return (options.index(current) + step) % len(options)


def cycled(options: Sequence[T], current: T, step: int) -> T:
    """That option itself.

    >>> cycled("abc", "a", 1), cycled("abc", "a", -1)
    ('b', 'c')
    """
    return options[stepped(options, current, step)]
