"""A crowd's pictures, looked up a quarter at a time. Where each of them stands is never out of date."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count
from weakref import WeakKeyDictionary

from game.stage import atelier, figures
from game.stage.keeping import on_leaving
from game.stage.sprites import Sprite

FRAMES = 4
"""How long a glimpse lasts."""
_SLACK = 1.1
"""In a zoom, it is renewed sooner if it is out of scale by this much."""
_SIZES_A_DOUBLING = 12
"""In a zoom, so that those who look alike share their pictures."""


@dataclass(slots=True)
class Glimpse:
    pose: Hashable
    size: float
    sprite: Sprite
    lasts_until: int
    shadow: Sprite | None = None
    """Cast by an earlier picture of the same pose, perhaps."""

    def cast_shadow(self) -> Sprite:
        self.shadow = self.shadow or figures.cast_shadow(self.sprite)
        return self.shadow


_glimpses: WeakKeyDictionary[object, Glimpse] = WeakKeyDictionary()
on_leaving(_glimpses.clear)
_turns = count()


def glimpse(whose: object, pose: Hashable, size: float, look: Callable[[float], Sprite]) -> Glimpse:
    """`look` gives his picture at a size. `pose` is whatever must show at once if it changes."""
    last, now = _glimpses.get(whose), atelier.frame_number()
    is_same = last is not None and last.pose == pose
    if last and is_same and now < last.lasts_until and 1 / _SLACK < size / last.size < _SLACK:
        return last
    is_zooming = last is not None and not math.isclose(last.size, size)
    drawn = 2 ** (round(math.log2(size) * _SIZES_A_DOUBLING) / _SIZES_A_DOUBLING) if is_zooming else size
    # A crowd leaps up all at once, but must not go on being renewed in step.
    lasts = FRAMES if last and now >= last.lasts_until else 1 + next(_turns) % FRAMES
    new = _glimpses[whose] = Glimpse(pose, size, look(drawn), now + lasts)
    if last and is_same and not is_zooming and _is_about_as_tall(new.sprite, last.sprite):
        new.shadow = last.shadow
    return new


def forget_stale() -> None:
    """Those who have gone out of sight would keep their close-ups."""
    now = atelier.frame_number()
    for whose, last in list(_glimpses.items()):
        if last.lasts_until + FRAMES < now:
            del _glimpses[whose]


def _is_about_as_tall(one: Sprite, other: Sprite) -> bool:
    """If not, one of them was only a stand-in."""
    return abs(one.image.height - other.image.height) < 0.2 * one.image.height
