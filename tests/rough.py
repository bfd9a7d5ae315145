"""Rough painting. Paint is most of the cost of a scene, and only the tests of the painters look at it."""

import pygame

from game.stage import figures, ground, shading
from game.stage.backdrop import Backdrop

_strew = ground.Turf.strew


def paint_roughly(monkeypatch):
    """Every shape is still drawn and every painter still runs, but small, unlit and sparse."""
    monkeypatch.setattr(figures, "_BUCKETS", (48,))
    monkeypatch.setattr(figures, "_HEIGHT_STEPS", 2)
    monkeypatch.setattr(shading, "shade", _unlit)
    monkeypatch.setattr(Backdrop, "MOST_PIXELS", 40_000)
    monkeypatch.setattr(ground, "_SHAPES", 2)
    monkeypatch.setattr(ground, "_SAMPLES_PER_INCH", 3)
    monkeypatch.setattr(ground.Turf, "strew", _strew_thinly)


def forget_rough_ground():
    ground.sprites.cache_clear()
    ground.paint_ground.cache_clear()


def _unlit(drawing, box, scale):
    area = pygame.Rect([round(side * scale) for side in box]).inflate(8, 8)
    whole = drawing.wrapper.replace("<!---->", "".join(piece.markup for piece in drawing.pieces))
    image = shading._rasterise(whole, area, scale)
    return shading._cropped(shading.Cutout(shading._cut(image, image.get_rect()), complex(*area.topleft)))


def _strew_thinly(turf, sprites, density, chance):
    _strew(turf, sprites, density / 10, chance)
