"""A large picture that is planned first and painted last, so that it and its workings are never both held."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import pygame
from pygame import Rect, Surface
from pygame.typing import Point as Pixel

from game.stage.icons import Point, draw_svg
from game.stage.noise import sweep_up

Layer = Callable[[Surface], object]
"""Paints on the picture. It should hold on to little, and make nothing as large as the picture."""

_BAND, _SKETCHED_BAND = 80_000, 250_000
"""Pixels worked on at a time. SVG is parsed again for each band, so it has fewer."""
_LARGE = 1_500_000


class Layers:
    """They wait until `surface` is asked for. Any that are added after that are painted at once."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._waiting: list[Layer] = []
        self._surface: Surface | None = None

    @property
    def surface(self) -> Surface:
        """Ask for it once the fields that went into the layers have been let go."""
        if self._surface is None:
            if self.size[0] * self.size[1] > _LARGE:
                sweep_up()
            self._surface = Surface(self.size, depth=32)
            self.paint_on(self._surface)
        return self._surface

    @surface.setter
    def surface(self, surface: Surface) -> None:
        self._surface, self._waiting = surface, []

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def paint_on(self, surface: Surface) -> None:
        """Use up the waiting layers on a part of another picture."""
        while self._waiting:
            self._waiting.pop(0)(surface)

    def add(self, layer: Layer) -> None:
        if self._surface is None:
            self._waiting.append(layer)
        else:
            layer(self._surface)

    def stamp(self, picture: Surface, at: Pixel | Rect, blend: int = 0) -> None:
        self.add(lambda surface: surface.blit(picture, at, special_flags=blend))

    def wash(self, coarse: Surface, blend: int = 0) -> None:
        """Stretch a small picture smoothly over the whole."""

        def paint(surface: Surface) -> None:
            for band, top in enlarged(coarse, self.size):
                surface.blit(band, (0, top), special_flags=blend)

        self.add(paint)

    def sketch(self, shapes: str, area: Rect, origin: Point, scale: float, opacity: float = 1) -> None:
        """Draw SVG that keeps within `area`, which is far quicker than over the whole. These are pixels."""
        seen = area.clip(self.rect)

        def paint(surface: Surface) -> None:
            deep = max(1, _SKETCHED_BAND // seen.w)
            for top in range(seen.top, seen.bottom, deep):
                band = Rect(seen.x, top, seen.w, deep).clip(seen)
                drawn = draw_svg(shapes, band.size, (origin[0] - band.x, origin[1] - band.y), scale)
                drawn.set_alpha(round(255 * opacity))
                surface.blit(drawn, band)

        if seen:
            self.add(paint)


def enlarged(coarse: Surface, size: tuple[int, int]) -> Iterator[tuple[Surface, int]]:
    """`smoothscale` in bands, each with its top. Neighbours share a row of `coarse`, so there is no seam."""
    (width, height), gaps = size, coarse.height - 1
    count = max(1, min(width * height // _BAND, gaps // 4))
    for first, last in pairwise(gaps * band // count for band in range(count + 1)):
        top, bottom = (round(row * height / gaps) for row in (first, last))
        rows = coarse.subsurface(0, first, coarse.width, last - first + 1)
        yield pygame.transform.smoothscale(rows, (width, bottom - top)), top
