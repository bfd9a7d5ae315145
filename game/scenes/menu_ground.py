"""The grass behind the menus."""

from functools import partial

import pygame

from game.scenes.dressing import draw_onlookers
from game.stage import materials
from game.stage.atelier import GROUND_PAINTER
from game.stage.canvas import Canvas, unit_for
from game.stage.ground import open_ground
from game.stage.keeping import kept, on_leaving
from game.stage.spooling import Spooled, spool_at_once

_VIGNETTE = (161, 161)
_turfs: dict[tuple[int, int], Spooled] = {}
"""The latest two, since with larger text the window and an enlarged menu each want their own."""


def draw_ground(canvas: Canvas, has_margins: bool = True) -> None:
    """Onlookers stand in the margins of a wide window, unless the screen fills those too."""
    width, height = canvas.surface.size
    # Painted in steps of size, so that dragging the window's edge does not repaint it every frame.
    turf = _turf((-(-width // 320) * 320, -(-height // 180) * 180))
    canvas.surface.blit(turf, ((width - turf.width) // 2, (height - turf.height) // 2))
    if has_margins:
        draw_onlookers(canvas)


def _turf(size: tuple[int, int]) -> pygame.Surface:
    """The last is stretched while a worker paints another. They are too big for `atelier.picture`."""
    if size in _turfs:
        return _turfs[size].surface
    if not (_turfs and GROUND_PAINTER.is_open):
        return _keep(_paint_turf(size))
    GROUND_PAINTER.order(("turf", size), partial(_paint_turf, size), _keep)
    return _stretched(size)


@kept(maxsize=1)
def _stretched(size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.scale(_turfs[max(_turfs)].surface, size)


def _keep(turf: pygame.Surface) -> pygame.Surface:
    _turfs[turf.size] = spool_at_once(turf)
    for size in list(_turfs)[:-2]:
        del _turfs[size]
    _stretched.cache_clear()
    _rest()
    return turf


def _rest() -> None:
    """They take no memory during a match, and need no painting after it."""
    for turf in _turfs.values():
        turf.rest()


on_leaving(_rest)


def _paint_turf(size: tuple[int, int]) -> pygame.Surface:
    turf = open_ground(size, 46 * unit_for(size), "meadow", seed=7)
    turf.wash(materials.vignette(_VIGNETTE))
    return turf.surface
