"""Lines, arrows and rings are solid at every angle."""

import pygame
import pytest
from pygame import Vector2

from game.stage import canvas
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


@pytest.mark.parametrize(("radius", "width"), [(60, 0), (60, 10), (103, 11), (140, 16), (50, 45)])
def test_a_large_circle_is_as_smooth_and_as_solid_as_a_small_one(radius: int, width: int) -> None:
    ours, pygames = pygame.Surface((300, 300)), pygame.Surface((300, 300))
    canvas._large_circle(ours, (255, 0, 0), (150, 150), radius, width)
    pygame.draw.aacircle(pygames, (255, 0, 0), (150, 150), radius, width)
    assert abs(pygame.surfarray.array_red(ours).astype(int) - pygame.surfarray.array_red(pygames)).max() < 20
