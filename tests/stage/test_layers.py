"""Pictures that are planned first and painted in bands."""

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.stage import layers
from game.stage.icons import draw_svg
from game.stage.layers import Layers
from game.stage.noise import axis, noise, tinted


def gap(one, other):
    return np.abs(pygame.surfarray.array3d(one).astype(int) - pygame.surfarray.array3d(other)).max()


def test_layers_wait_for_the_surface_and_later_ones_do_not():
    picture, painted = Layers((4, 4)), []
    picture.add(lambda _: painted.append(1))
    picture.add(lambda _: painted.append(2))
    assert not painted
    surface = picture.surface
    picture.add(lambda _: painted.append(3))
    assert painted == [1, 2, 3]
    assert picture.surface is surface


@pytest.mark.parametrize("size", [(200, 400), (203, 397), (20, 9), (1, 1)])
def test_a_wash_has_no_seams(size, monkeypatch):
    monkeypatch.setattr(layers, "_BAND", 2000)
    across, down = (axis(side // 4 + 2, 0, 0.1) for side in size)
    coarse = tinted((200, 150, 100), 1 + 0.1 * noise(across, down, 1))
    picture = Layers(size)
    picture.wash(coarse)
    assert gap(picture.surface, pygame.transform.smoothscale(coarse, size)) <= 3


def test_a_sketch_has_no_seams(monkeypatch):
    monkeypatch.setattr(layers, "_SKETCHED_BAND", 700)
    shapes, picture, whole = '<circle r="40" fill="#f80" opacity=".5"/>', Layers((90, 90)), Surface((90, 90))
    picture.sketch(shapes, Rect(-20, 5, 200, 200), (45, 50), 1)
    whole.blit(draw_svg(shapes, whole.size, (45, 50)))
    assert gap(picture.surface, whole) <= 2
