"""A stretch of the table, such as all that a model can reach, painted as one shape."""

import pygame
from pygame import Vector2

from game.rules.geometry import INCH, Point
from game.scenes.plane import plane
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.icons import mix
from game.stage.keeping import kept
from game.stage.theme import INK, Colour

Polygons = tuple[tuple[Point, ...], ...]
_GRAIN = 48
"""Pixels to the inch at which an area is painted, before it is scaled to the view."""
_RIM = 5


def draw_area(
    canvas: Canvas, camera: Camera, polygons: Polygons, colour: Colour, is_hatched: bool, wash: int
) -> None:
    painting, centre = _painted(polygons, colour, is_hatched, wash)
    width = canvas.pixels(painting.width / _GRAIN * camera.inch)
    canvas.stamp(_fitted(painting, width), camera.to_screen(plane(centre)))


@kept(maxsize=8)
def _painted(polygons: Polygons, colour: Colour, is_hatched: bool, wash: int) -> tuple[pygame.Surface, Point]:
    """With the point that its middle goes on."""
    scale = _GRAIN / INCH
    xs, ys = zip(*(corner for polygon in polygons for corner in polygon), strict=True)
    centre = Point((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
    size = Vector2(max(xs) - min(xs), max(ys) - min(ys)) * scale + (4 * _RIM, 4 * _RIM)
    shapes = [[(Vector2(corner) - centre) * scale + size / 2 for corner in polygon] for polygon in polygons]
    painting = pygame.Surface(size, pygame.SRCALPHA)
    painting.fill((*colour, 0))
    # Drawing replaces pixels, so the fills rub out every edge that is not on the outside.
    for ink, width in ((mix(colour, INK, 0.75), 3 * _RIM + 2), (colour, 2 * _RIM + 1)):
        for shape in shapes:
            pygame.draw.lines(painting, ink, True, shape, width)
    for shape in shapes:
        pygame.draw.polygon(painting, (*colour, wash), shape)
    if is_hatched:
        stripes = pygame.Surface(size, pygame.SRCALPHA)
        stripes.fill("white")
        for x in range(-painting.height, painting.width, _GRAIN):
            pygame.draw.line(stripes, (40, 40, 40), (x, painting.height), (x + painting.height, 0), 16)
        painting.blit(stripes, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return painting, centre


@kept(maxsize=8)
def _fitted(painting: pygame.Surface, width: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(painting, width / painting.width)
