"""Lines and arrows are solid at every angle."""

import pygame
import pytest
from pygame import Vector2

from game.stage.canvas import Canvas


@pytest.mark.parametrize("angle", [128, 152])
def test_no_ground_shows_between_a_polygon_and_its_smooth_edge(angle: int) -> None:
    surface = pygame.Surface((1280, 720))
    along = Vector2(1, 0).rotate(angle)
    start, side = Vector2(75.7, 15.7), along.rotate(90) * 2.5
    end = start + along * 60
    Canvas(surface).polygon([start - side, end - side, end + side, start + side], (255, 255, 255))
    for y in range(int(start.y) + 4, int(end.y) - 4):
        row = [surface.get_at((x, y)).r for x in range(100)]
        dips = [min(max(row[:x]), max(row[x:])) - row[x] for x in range(1, 100)]
        assert max(dips) < 64
