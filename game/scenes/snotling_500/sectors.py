"""Parts of a ring, laid on the track: a steering lock, or the tail of a wagon that can be rammed."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.stage import atelier
from game.stage.camera import Camera
from game.stage.canvas import Canvas
from game.stage.keeping import kept, shelved
from game.stage.theme import INK, Colour

_QUICKLY_SMOOTHED = 40_000
"""Pixels."""


class Sector(NamedTuple):
    """In inches and degrees. It reaches `half` to each side of its heading."""

    inner: float
    outer: float
    heading: int
    half: int
    colour: Colour
    opacity: float


def draw_sector(canvas: Canvas, camera: Camera, at: Vector2, sector: Sector) -> None:
    """Each step of a zoom needs a new picture, so a large one is rough until the camera rests."""
    inch = round(camera.inch * canvas.unit)
    box = _bounds(sector, inch)
    if box.w * box.h < _QUICKLY_SMOOTHED or not atelier.is_patient():
        picture = _painted(sector, inch, 2)
    else:
        smooth = atelier.picture(_painted, sector, inch, 2) if camera.is_still() else None
        picture = smooth or _painted(sector, inch, 1)
    canvas.stamp(picture, camera.to_screen(at) + (box.topleft + Vector2(box.size) / 2) / canvas.unit)


def _rim(sector: Sector, inch: int, grow: float) -> list[Vector2]:
    inner, outer, heading, half, *_ = sector
    return [
        Vector2(radius, 0).rotate(heading + way * (half + math.degrees(grow / radius)) * step / 10)
        for radius, way in ((outer * inch + grow, 1), (max(1, inner * inch - grow), -1))
        for step in range(-10, 11)
    ]


@kept(maxsize=64)
def _bounds(sector: Sector, inch: int) -> Rect:
    """In pixels from the ring's middle."""
    xs, ys = zip(*_rim(sector, inch, inch / 40), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(8, 8)


@shelved(megabytes=4)
def _painted(sector: Sector, inch: int, fine: int) -> pygame.Surface:
    """It is drawn `fine` times as large, which smooths the edges. SVG would take longer than a frame."""
    box, (*_, colour, opacity) = _bounds(sector, inch), sector
    picture = pygame.Surface((box.w * fine, box.h * fine), pygame.SRCALPHA)
    edge = INK if opacity > 0.5 else colour
    picture.fill((*edge, 0))
    for grow, paint, alpha in ((inch / 40, edge, min(1, opacity * 3)), (-inch / 40, colour, opacity)):
        placed = [(at - box.topleft) * fine for at in _rim(sector, inch, grow)]
        pygame.draw.polygon(picture, (*paint, round(255 * alpha)), placed)
    return pygame.transform.smoothscale(picture, box.size) if fine > 1 else picture
