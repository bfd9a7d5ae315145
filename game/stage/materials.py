"""What the interface is made of: wood, hide and iron.

The panels are painted by `joinery`. Surfaces come from a cache, so copy one before changing it.
"""

import math
from collections.abc import Hashable
from weakref import WeakValueDictionary

import numpy as np
import pygame

from game.stage import atelier
from game.stage.joinery import RECIPES, paint_panel
from game.stage.joinery import Material as Material
from game.stage.joinery import Size as Size
from game.stage.joinery import rim as rim
from game.stage.keeping import kept, on_leaving
from game.stage.noise import Field, axis, ramp
from game.stage.shelf import Shelf
from game.stage.theme import INK, Colour

_SHADOW_REACH = 18
_DARKEST, _FAINTEST_SHADOW = 170, 4
_PALE = 150
_LARGE = 200_000  # pixels: few panels of this size are kept, since each can be megabytes
_seen: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
_plain_panels: Shelf[pygame.Surface] = Shelf(4)
on_leaving(_plain_panels.clear)


def panel(material: Material, size: Size, unit: float, tint: Colour | None = None) -> pygame.Surface:
    """A panel of exactly `size` pixels at `unit` pixels to the unit. `tint` replaces its own colour."""
    if atelier.is_patient():
        return _panel_in_time(material, size, unit, tint)
    return (_large_panel if size[0] * size[1] > _LARGE else _small_panel)(material, size, unit, tint)


def panel_shadow(size: Size, unit: float) -> pygame.Surface:
    """A soft shadow to be centred on a panel of `size`. The drop is already in the picture."""
    return _shadow(*_shadow_profiles(size, unit))


@kept(maxsize=96)
def shadow_strips(size: Size, unit: float) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """As much of `panel_shadow` as can be seen round the panel, and where each piece lies from its corner."""
    (across, down), reach = _shadow_profiles(size, unit), round(_SHADOW_REACH * unit)
    xs, ys = (np.flatnonzero(_DARKEST * each >= _FAINTEST_SHADOW).tolist() for each in (across, down))
    seen = pygame.Rect(xs[0], ys[0], len(xs), len(ys))
    hidden = pygame.Rect((reach, reach), size).inflate(-8 * unit, -8 * unit).clip(seen)
    strips = (
        pygame.Rect(seen.x, seen.y, seen.w, hidden.top - seen.y),
        pygame.Rect(seen.x, hidden.bottom, seen.w, seen.bottom - hidden.bottom),
        pygame.Rect(seen.x, hidden.y, hidden.x - seen.x, hidden.h),
        pygame.Rect(hidden.right, hidden.y, seen.right - hidden.right, hidden.h),
    )
    return [
        (_shadow(across[each.x : each.right], down[each.y : each.bottom]), (each.x - reach, each.y - reach))
        for each in filter(None, map(seen.clip, strips))
    ]


@kept(maxsize=2)
def vignette(size: Size) -> pygame.Surface:
    """A veil that is clear in the middle and darkens towards the corners."""
    across = axis(161, -1, 1 / 80)
    reach = (np.abs(across[None, :]) ** 2.6 + np.abs(across[:, None]) ** 2.6) ** (1 / 2.6)
    return pygame.transform.smoothscale(_veil(140 * ramp(reach, 0.62, 1.45)), size)


def _panel_in_time(material: Material, size: Size, unit: float, tint: Colour | None) -> pygame.Surface:
    """Until it is painted: the same in a near tint, one of about its size, or a plain one."""
    if found := atelier.picture(paint_panel, material, size, unit, tint):
        _seen[material, (_hue(tint), *size)] = _seen[material, (tint, size[0])] = found
        if _plain_panels.used and not atelier.lacks_pictures():
            _plain_panels.clear()
        return found
    if found := _seen.get((material, (_hue(tint), *size))):
        return found
    if (found := _seen.get((material, (tint, size[0])))) and 0.5 < found.height / size[1] < 2:
        return pygame.transform.scale(found, size)
    key = (material, size, unit, tint)
    plain = _plain_panels.get(key) or _plain_panel(*key)
    return _plain_panels.put(key, plain, plain)


def _hue(tint: Colour | None) -> tuple[int, bool] | None:
    """Roughly, so that a lit button is like itself unlit, and no seat is like another.

    A pale panel has dark lettering, so a dark one of its hue cannot stand in for it.
    """
    if tint is None:
        return None
    colour = pygame.Color(tint)
    return round(colour.hsva[0] / 30), colour.grayscale().r > _PALE


def _plain_panel(material: Material, size: Size, unit: float, tint: Colour | None) -> pygame.Surface:
    plain, radius = pygame.Surface(size, pygame.SRCALPHA), round(7 * unit)
    pygame.draw.rect(plain, tint or RECIPES[material].colour, plain.get_rect(), 0, radius)
    pygame.draw.rect(plain, INK, plain.get_rect(), math.ceil(2 * unit), radius)
    return plain


def _veil(alpha: Field) -> pygame.Surface:
    veil = pygame.Surface((alpha.shape[1], alpha.shape[0]), pygame.SRCALPHA)
    veil.fill((16, 10, 14))
    pygame.surfarray.pixels_alpha(veil)[...] = alpha.T
    return veil


def _shadow_profiles(size: Size, unit: float) -> tuple[Field, Field]:
    """How dark each column is, and each row, from 0 to 1."""
    reach = round(_SHADOW_REACH * unit)

    def profile(length: int, drop: float) -> Field:
        places = axis(length + 2 * reach, -reach, 1) / unit - drop
        return ramp(places, -11, 7) * ramp(places - length / unit, 11, -7)

    return profile(size[0], 2), profile(size[1], 5)


def _shadow(across: Field, down: Field) -> pygame.Surface:
    return _veil(np.outer(_DARKEST * down, across))


_small_panel = kept(maxsize=256)(paint_panel)
_large_panel = kept(maxsize=24)(paint_panel)
