"""The grass behind the menus."""

from functools import partial

import pygame

from game.scenes.dressing import draw_onlookers
from game.stage import materials
from game.stage.atelier import GROUND_PAINTER
from game.stage.canvas import Canvas, unit_for
from game.stage.ground import paint_ground
from game.stage.keeping import kept

_turfs: dict[tuple[int, int], pygame.Surface] = {}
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
        return _turfs[size]
    if not (_turfs and GROUND_PAINTER.is_open):
        return _keep(_paint_turf(size))
    GROUND_PAINTER.order(("turf", size), partial(_paint_turf, size), _keep)
    return _stretched(size)


@kept(maxsize=1)
def _stretched(size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.scale(_turfs[max(_turfs)], size)


def _keep(turf: pygame.Surface) -> pygame.Surface:
    _turfs[turf.size] = turf
    for size in list(_turfs)[:-2]:
        del _turfs[size]
    _stretched.cache_clear()
    return turf


def _paint_turf(size: tuple[int, int]) -> pygame.Surface:
    # Both uncached, since the one is painted on and the other is not wanted again.
    turf = paint_ground.__wrapped__(size, 46 * unit_for(size), "meadow", seed=7)
    turf.blit(materials.vignette.__wrapped__(size), (0, 0))
    return turf
