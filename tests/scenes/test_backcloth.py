"""Figures before a painted cloth."""

import pygame
import pytest
from pygame import FRect

from game.scenes.backcloth import draw_within
from game.stage import figures
from game.stage.canvas import Canvas


@pytest.mark.parametrize(
    ("figure", "x", "flip"), [("orc-warboss", 300, False), ("squig", 170, False), ("tag", 170, True)]
)
def test_a_cheering_figure_fills_the_cloth_and_stays_on_it(figure, x, flip, monkeypatch):
    monkeypatch.setattr(figures, "_HEIGHT_STEPS", 64)  # rough painting rounds heights up by a fifth
    surface, cloth = pygame.Surface((1280, 720), pygame.SRCALPHA), FRect(100, 100, 400, 220)
    gaps = []
    for frame in range(8):
        surface.fill((0, 0, 0, 0))
        draw_within(Canvas(surface), cloth, figure, "cheer", frame / 8, (x, 300), 135, flip=flip)
        drawn = surface.get_bounding_rect(200)
        gaps += [drawn.top - cloth.top, drawn.left - cloth.left]
    assert 0 <= min(gaps) < 12
